"""Everything that the table shows, as one value."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from calculation_qt.engine import Card, Move, Position
from calculation_qt.ui.table.geometry import Spot

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Explanation

Tags = tuple[tuple[Card, int], ...]
"""Cards, each with the foundation that it is meant for."""


class TableState(NamedTuple):
    position: Position
    marks: Tags = ()

    # From the pointer and the keyboard.
    selected: Spot | None = None
    drop: Spot | None = None
    dragging: bool = False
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
    chances: tuple[tuple[Move, float], ...] = ()
    plan: Tags = ()
    explanation: "Explanation | None" = None
    """What the sentence under the table speaks of."""
    meter: bool = False
    win_chance: float | None = None

    @property
    def active_source(self) -> Spot:
        """Where the card whose targets are highlighted lies."""
        return self.selected or Spot("turned")

    @property
    def focused_card(self) -> Card | None:
        if self.focus is None or self.focus.kind not in ("pile", "turned"):
            return None
        if self.focus.kind == "turned":
            return self.position.turned
        pile = self.position.piles[self.focus.number]
        return pile[-1 - self.focus_depth] if self.focus_depth < len(pile) else None


def live_tags(tags: Tags, position: Position) -> Iterator[tuple[Card, int, int]]:
    """(card, foundation, pile) for each tagged waste card whose place is still to be filled."""
    for card, foundation in tags:
        for pile, cards in enumerate(position.piles):
            if card in cards and foundation in position.awaiting(card.rank):
                yield card, foundation, pile
