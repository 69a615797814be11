"""A position with jobs, whole or partial, and all that can be counted on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from calculation_qt.engine import Card, Move, Position
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method.board import (
    BIT,
    SLOTS_OF_RANK,
    TRACK,
    Board,
    Place,
    places_in,
    shortest_circle,
    unbuilt_slots,
)
from calculation_qt.method.search import Given, filled, mended

# Enough for about six changes, in a tenth of a second.
_MENDING_STEPS = 2000


Jobs = Mapping[Card, int]
"""The foundation that each waste card is meant for."""


class JobChange(NamedTuple):
    card: Card
    old: int
    new: int


@dataclass(frozen=True)
class Placing:
    """A way to place the turned card."""

    move: Move
    place: Place
    after: "Plan" = field(repr=False)

    @property
    def job(self) -> int:
        return self.place.foundation

    @property
    def lock(self) -> tuple[Card, ...] | None:
        """The circle that this placing makes; the card is its second."""
        return None if self.move.to_foundation else self.after.circle(through=self.place)


class Plan:
    """A card without a job holds nothing up, and leaves its place open.

    Jobs are dropped if their card is not in the waste or their place is built. Of two cards with
    one job, the one in the leftmost pile keeps it, and within a pile the upper one.
    """

    def __init__(self, position: Position, jobs: Jobs | None = None) -> None:
        self.position = position
        unbuilt = free = unbuilt_slots(position.heights)
        self._slots: dict[Card, int] = {}
        for card in chain(*map(reversed, position.piles)) if jobs else ():
            if jobs and jobs.get(card) in FOUNDATIONS:
                slot = SLOTS_OF_RANK[card.rank][jobs[card]]
                if free & BIT[slot]:
                    free ^= BIT[slot]
                    self._slots[card] = slot
        self.jobs: Jobs = {card: TRACK[slot] for card, slot in self._slots.items()}
        piles = ([self._slots[c] for c in pile if c in self._slots] for pile in position.piles)
        self.board = Board(unbuilt, unbuilt ^ free, tuple(map(tuple, piles)))

    @classmethod
    def of(cls, position: Position, board: Board) -> "Plan":
        """The position with the jobs of a board that holds all its waste cards."""
        pairs = zip(chain(*position.piles), chain(*board.piles), strict=True)
        return cls(position, {card: TRACK[slot] for card, slot in pairs})

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Plan) and self.position == other.position and self.jobs == other.jobs
        )

    def __hash__(self) -> int:
        return hash((self.position, self.board))

    @property
    def jobless(self) -> tuple[Card, ...]:
        return tuple(card for card in chain(*self.position.piles) if card not in self.jobs)

    def place_of(self, card: Card) -> Place | None:
        return Place.of(card.rank, self.jobs[card]) if card in self.jobs else None

    def holder(self, place: Place) -> Card | None:
        return self._holders.get(place.slot)

    def pile_of(self, card: Card) -> int:
        return next(index for index, pile in enumerate(self.position.piles) if card in pile)

    def displaced_by(self, move: Move) -> Card | None:
        """The other waste card that is meant for the place on which this move builds."""
        if not move.to_foundation:
            return None
        holder = self.holder(Place(move.target, self.position.heights[move.target]))
        return None if holder == self.position.card_at(move.source) else holder

    def changes_from(self, jobs: Jobs) -> tuple[JobChange, ...]:
        changes = (JobChange(card, jobs.get(card, job), job) for card, job in self.jobs.items())
        return tuple(change for change in changes if change.old != change.new)

    def possible_jobs(self, card: Card) -> tuple[int, ...]:
        """The foundations that still need this rank."""
        return tuple(self.position.awaiting(card.rank))

    def free_jobs(self, card: Card) -> tuple[int, ...]:
        """The possible jobs that no other card holds."""
        slots = SLOTS_OF_RANK[card.rank]
        return tuple(
            job for job in self.possible_jobs(card) if self._holders.get(slots[job], card) == card
        )

    @property
    def open_places(self) -> tuple[Place, ...]:
        return places_in(self.board.open)

    @property
    def stranded(self) -> tuple[Place, ...]:
        """Each track's last open place, if it cannot be built now and no pile can take it."""
        return places_in(self.board.stranded)

    @cached_property
    def lock(self) -> tuple[Card, ...] | None:
        """A shortest circle. Its first card lies under the second, which the foundation takes
        after the third, and so on round to the first."""
        return self.circle()

    def circle(self, through: Place | None = None) -> tuple[Card, ...] | None:
        slots = self.board.locked and shortest_circle(self.board.piles, through and through.slot)
        return tuple(self._holders[slot] for slot in slots) if slots else None

    @property
    def due(self) -> tuple[Move, ...]:
        """The waste plays whose jobs have come up."""
        return tuple(
            Move(source, job, True)
            for source, pile in enumerate(self.position.piles)
            if pile
            and (job := self.jobs.get(pile[-1])) is not None
            and self.position.needs(job) == pile[-1].rank
        )

    def with_job(self, card: Card, job: int | None) -> "Plan":
        """A card that held the job gets this card's old one, or none."""
        jobs = dict(self.jobs)
        old = jobs.pop(card, None)
        if job is not None:
            if job not in self.possible_jobs(card):
                raise ValueError(f"{card} cannot have job {job!r}: no such place is left")
            holder = self.holder(Place.of(card.rank, job))
            if holder is not None and holder != card:
                del jobs[holder]
                if old is not None:
                    jobs[holder] = old
            jobs[card] = job
        return Plan(self.position, jobs)

    def edited(self, jobs: Jobs, card: Card, job: int) -> Jobs:
        """These `jobs`, which may hold one for the turned card, once the player has given one.

        A card that held the job gets this card's old one, or else a free one.
        """
        turned = self.position.turned
        if card != turned:
            kept = {each: jobs[each] for each in jobs if each == turned}
            return {**kept, **self.with_job(card, job).jobs}
        edited = {**jobs, card: job}
        if holder := self.holder(Place.of(card.rank, job)):
            free = self.free_jobs(card)
            sound = (each for each in free if not self.with_job(holder, each).lock)
            edited[holder] = jobs.get(card, next(sound, free[0]))
        return edited

    def after(self, move: Move, job: int | None = None, next_card: Card | None = None) -> "Plan":
        """After a legal move. `job` is for a card that goes on a pile.

        A card whose place is taken gets the moved card's old job, or else a free one.
        """
        position = self.position.after(move, next_card)
        card = self.position.card_at(move.source)
        assert card is not None
        if move.source is not None:
            return Plan(position, self.with_job(card, move.target).jobs)
        plan = Plan(position, self.jobs)
        job = move.target if move.to_foundation else job
        if job is None:
            return plan
        holder = self.holder(Place.of(card.rank, job))
        plan = plan if move.to_foundation else plan.with_job(card, job)
        return plan._employing(holder) if holder else plan

    def _employing(self, card: Card) -> "Plan":
        """With the card's latest free job that makes no lock, or else its latest."""
        latest = sorted(self.free_jobs(card), key=lambda job: -Place.of(card.rank, job).index)
        return min((self.with_job(card, job) for job in latest), key=lambda p: p.board.locked)

    def placings(self) -> tuple[Placing, ...]:
        """Every free job of the turned card on every pile and on its foundation, locks included."""
        card = self.position.turned
        return tuple(
            self.placing(move, job)
            for job in (self.free_jobs(card) if card else ())
            for move in self.position.legal_moves()
            if move.source is None and (move.target == job or not move.to_foundation)
        )

    def placing(self, move: Move, job: int) -> Placing:
        """One move of the turned card."""
        card = self.position.turned
        if card is None or move.source is not None:
            raise ValueError(f"{move} does not place a turned card")
        place = Place.of(card.rank, move.target if move.to_foundation else job)
        return Placing(move, place, self.after(move, job))

    def completed(self, liked: "Plan | None" = None) -> "Plan | None":
        """Whole jobs without a lock that keep as many of these as possible, and lean to the
        `liked` ones for the rest. None is a proof that the waste can never be cleared."""
        leaning = liked._given if liked else {}
        board = mended(self.board.unbuilt, self._ranks, self._given, leaning, _MENDING_STEPS)
        return None if board is None else Plan.of(self.position, board)

    def whole(self, liked: "Plan | None" = None) -> "Plan":
        """With a job for every waste card. These jobs stay as they are, even in a lock."""
        if not self.jobless:
            return self
        completed = self.completed(liked)
        return completed if completed and not completed.changes_from(self.jobs) else self.filled()

    def filled(self) -> "Plan":
        """Every card without a job gets its latest free one, whatever locks that makes."""
        return Plan.of(self.position, filled(self.board.unbuilt, self._ranks, self._given))

    @property
    def _ranks(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(card.rank for card in pile) for pile in self.position.piles)

    @property
    def _given(self) -> Given:
        return {
            (index, depth): self._slots[card]
            for index, pile in enumerate(self.position.piles)
            for depth, card in enumerate(pile)
            if card in self._slots
        }

    @cached_property
    def _holders(self) -> dict[int, Card]:
        return {slot: card for card, slot in self._slots.items()}
