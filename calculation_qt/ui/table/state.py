"""Everything that the table shows, as one value."""

from collections.abc import Mapping
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple, TypedDict

from calculation_qt.engine import SEQUENCES, Card, Move, Position
from calculation_qt.method import Explanation, Jobs, Place
from calculation_qt.ui.spots import TURNED, Spot


class Prospect(NamedTuple):
    """What would come of laying the turned card on a pile."""

    job: int
    lock: tuple[Card, ...]


class Notes(TypedDict, total=False):
    """The fields of `TableState` that an activity sets."""

    jobs: Jobs
    homes: bool
    takes_jobs: bool
    prospects: tuple[Prospect, ...]
    stranded: tuple[Place, ...]
    handled: Card | None
    gold: bool
    hint: Move | None
    played: Move | None
    chances: Mapping[Move, float]
    explanation: Explanation | None
    spotlight: tuple[Spot | Card | Place, ...]
    meter: bool
    celebrates: bool
    win_chance: float | None


NO_NOTES = Notes()


class TableState(NamedTuple):
    position: Position
    celebrates: bool = True
    """Whether a win is the player's own."""

    # From the planner.
    jobs: Jobs = MappingProxyType({})
    homes: bool = False
    takes_jobs: bool = False
    prospects: tuple[Prospect, ...] = ()
    """One for each pile, or none."""
    stranded: tuple[Place, ...] = ()
    gold: bool = True
    """Whether what may be built is marked, if the player wants that."""

    # From the pointer and the keyboard.
    selected: Spot | None = None
    drop: Spot | None = None
    """Where the held card would go if it were put down now."""
    dragging: bool = False
    handled: Card | None = None
    """The waste card that was last placed or touched."""
    lit_rank: int | None = None
    pointed_pile: int | None = None
    focus: Spot | None = None
    focus_depth: int = 0
    """How many cards lie on top of the one in focus."""
    key_caps: bool = False

    # From the coach.
    hint: Move | None = None
    played: Move | None = None
    """In a review, the move that was made instead of the hint."""
    chances: Mapping[Move, float] = MappingProxyType({})
    explanation: Explanation | None = None
    """What the sentence under the table speaks of."""
    spotlight: tuple[Spot | Card | Place, ...] = ()
    meter: bool = False
    win_chance: float | None = None

    @property
    def advises(self) -> bool:
        """Whether arrows or crosses may lie on the piles."""
        return bool(self.hint or self.played or self.explanation)

    @property
    def active_source(self) -> Spot:
        """Where the card whose targets are highlighted lies."""
        return self.selected or TURNED

    @property
    def held_card(self) -> Card | None:
        return self.position.card_at(self.selected.source) if self.selected else None

    @property
    def focused_card(self) -> Card | None:
        if self.focus is None or self.focus.kind not in ("pile", "turned"):
            return None
        if self.focus.kind == "turned":
            return self.position.turned
        pile = self.position.piles[self.focus.number]
        return pile[-1 - self.focus_depth] if self.focus_depth < len(pile) else None

    @property
    def card_in_hand(self) -> Card | None:
        """The card that a job would be given to."""
        in_pile = None if self.focus == TURNED else self.focused_card
        return self.held_card or in_pile or self.handled

    @property
    def previewed_pile(self) -> int | None:
        if not self.prospects or self.active_source != TURNED:
            return None
        spot = self.drop or (None if self.dragging or self.focus_depth else self.focus)
        return spot.source if spot else None

    @property
    def tags(self) -> dict[Card, int]:
        """The jobs as they are shown: those that a sentence speaks of displace the others."""
        heights, in_play = self.position.heights, set(cards_in_play(self.position))
        spoken_of = self.explanation.jobs if self.explanation else {}
        jobs = {**self.jobs, **spoken_of}
        holders = {
            (card.rank, jobs[card]): card
            for card in (*self.jobs, *spoken_of)
            if card in in_play and card.rank in SEQUENCES[jobs[card]][heights[jobs[card]] :]
        }
        return {card: job for (_, job), card in holders.items()}

    def invited(self, source: int | None) -> list[int]:
        """The foundations that a card fits, but for places that other waste cards are meant for."""
        card, fitting = self.position.card_at(source), self.position.fitting(source)
        if card is None or not (fitting and self.jobs):
            return fitting
        taken = taken_jobs(self.position, self.tags, card)
        return [each for each in fitting if each not in taken]


def cards_in_play(position: Position) -> list[Card]:
    """Those that can have a job: the waste, and the turned card."""
    return [*chain(*position.piles), *filter(None, [position.turned])]


def taken_jobs(position: Position, jobs: Jobs, card: Card) -> set[int]:
    """The jobs that other waste cards of this rank have."""
    others = (card, position.turned)
    return {job for other, job in jobs.items() if other.rank == card.rank and other not in others}
