"""Everything that the table shows, as one value."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from calculation_qt.engine import Card, Move, Position
from calculation_qt.ui.table.scene.geometry import TURNED, Spot

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Explanation
    from calculation_qt.method import Place

Tags = tuple[tuple[Card, int], ...]
"""Cards, each with the foundation that it is meant for."""


class Notes(TypedDict, total=False):
    """The fields of `TableState` that an activity sets."""

    marks: Tags
    plan: Tags
    takes_jobs: bool
    homes: bool
    previews: bool
    handled: Card | None
    hint: Move | None
    played: Move | None
    chances: tuple[tuple[Move, float], ...]
    explanation: "Explanation | None"
    spotlight: "tuple[Spot | Card | Place, ...]"
    meter: bool
    win_chance: float | None


NO_NOTES = Notes()


class TableState(NamedTuple):
    position: Position

    # From the planner.
    marks: Tags = ()
    """The player's jobs."""
    plan: Tags = ()
    """The method's jobs."""
    takes_jobs: bool = False
    homes: bool = False
    previews: bool = False
    """Whether a pile shows what the turned card would do there."""

    # From the pointer and the keyboard.
    selected: Spot | None = None
    drop: Spot | None = None
    """Where the held card would go if it were put down now."""
    dragging: bool = False
    handled: Card | None = None
    """The waste card that was last placed or touched."""
    lit_rank: int | None = None
    pointed_pile: int | None = None
    pointed_place: tuple[int, int] | None = None
    focus: Spot | None = None
    focus_depth: int = 0
    """How many cards lie on top of the one in focus."""
    key_caps: bool = False

    # From the coach.
    hint: Move | None = None
    played: Move | None = None
    """In a review, the move that was made instead of the hint."""
    chances: tuple[tuple[Move, float], ...] = ()
    explanation: "Explanation | None" = None
    """What the sentence under the table speaks of."""
    spotlight: "tuple[Spot | Card | Place, ...]" = ()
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
        if not self.previews or self.active_source != TURNED or self.position.turned is None:
            return None
        spot = self.drop or (None if self.dragging or self.focus_depth else self.focus)
        return spot.source if spot else None

    @property
    def jobs(self) -> Tags:
        """One for a card, and the player's before the method's."""
        return live_jobs(self.position, self.plan + self.marks)

    @property
    def tags(self) -> dict[Card, int]:
        """The jobs as they are shown: what a sentence speaks of comes first."""
        spoken_of = self.explanation.jobs.items() if self.explanation else ()
        return dict(live_jobs(self.position, (*self.plan, *self.marks, *spoken_of)))


def cards_in_play(position: Position) -> list[Card]:
    """Those that can have a job: the waste, and the turned card."""
    return [*chain(*position.piles), *filter(None, [position.turned])]


@lru_cache(maxsize=4)
def live_jobs(position: Position, tags: Tags) -> Tags:
    """Those whose card is in play and whose place is unbuilt. A later one displaces an earlier."""
    in_play = set(cards_in_play(position))
    jobs = {
        card: job for card, job in tags if card in in_play and job in position.awaiting(card.rank)
    }
    last = {(card.rank, job): card for card, job in tags if jobs.get(card) == job}
    return tuple((card, job) for (_, job), card in last.items())


def free_jobs(position: Position, jobs: Mapping[Card, int], card: Card) -> list[int]:
    """The foundations that still need the card's rank, and have no other card meant for it."""
    taken = {job for other, job in jobs.items() if other.rank == card.rank and other != card}
    return [job for job in position.awaiting(card.rank) if job not in taken]
