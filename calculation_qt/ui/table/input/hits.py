"""What lies under the pointer, and where a dropped card is meant to go."""

from typing import NamedTuple

from calculation_qt.engine import SEQUENCES, Card, Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.spots import Spot, move_between
from calculation_qt.ui.table.marks.badges import under_place
from calculation_qt.ui.table.scene.layout import Layout

# A drop goes to the greatest overlap; a spot that would refuse the card must win it clearly.
_LEGAL_ADVANTAGE = 2.5
_LEAST_OVERLAP = 0.15
_TAG_SHARE = 0.4


class Hit(NamedTuple):
    spot: Spot | None = None
    card: Card | None = None
    """A waste card, covered or not, the turned card, or a foundation's top card."""
    place: tuple[int, int] | None = None
    """A foundation, and a place on its track."""
    rank: int | None = None
    on_slot: bool = False
    """Where the spot's top card lies or would lie."""
    on_tag: bool = False
    """On the corner of a waste card where its job is shown."""

    @property
    def waste_card(self) -> Card | None:
        return self.card if self.spot and self.spot.kind == "pile" else None


def hit_at(x: float, y: float, position: Position, layout: Layout, look: Appearance) -> Hit:
    spot, card, on_tag = layout.spot_at(x, y), None, False
    if spot is None:
        return Hit()
    if spot.kind == "pile":
        card = layout.pile_card_at(position, spot.number, x, y)
        on_tag = card is not None and _tag_corner(card, spot, position, layout).contains(x, y)
    elif spot.kind == "turned":
        card = position.turned
    elif spot.kind == "foundation" and layout.foundation(spot.number).contains(x, y):
        card = next(reversed(position.foundations[spot.number]), None)
    elif spot.kind == "foundation" and look.tracks:
        for index, cell in enumerate(layout.tracks[spot.number]):
            if cell.joined(under_place(layout, spot.number, index)).contains(x, y):
                return Hit(spot, None, (spot.number, index), SEQUENCES[spot.number][index])
    elif spot.kind == "unseen" and look.counts:
        cells = enumerate(layout.unseen_cells, 1)
        return Hit(spot, rank=next((rank for rank, cell in cells if cell.contains(x, y)), None))
    on_slot = layout.top_box(spot, position).contains(x, y)
    return Hit(spot, card, None, card and card.rank, on_slot, on_tag)


def _tag_corner(card: Card, spot: Spot, position: Position, layout: Layout) -> Box:
    pile = position.piles[spot.number]
    box = layout.pile_card(spot.number, pile.index(card), len(pile))
    return Box(box.right - _TAG_SHARE * box.w, box.y, _TAG_SHARE * box.w, layout.band)


def takes(position: Position, source: Spot, target: Spot | None) -> bool:
    move = move_between(source, target) if target else None
    return move is not None and position.refusal(move) is None


def drop_target(source: Spot, card: Box, position: Position, layout: Layout) -> Spot | None:
    """A foundation that fits comes before all else, however little of its card is covered."""
    shares = {spot: layout.zone(spot).overlap(card) / (card.w * card.h) for spot in layout.spots()}
    fitting = [Spot("foundation", index) for index in position.fitting(source.source)]
    touched = [
        spot
        for spot in fitting
        if layout.foundation(spot.number).overlap(card) or shares[spot] >= _LEAST_OVERLAP
    ]
    if touched:
        return max(touched, key=shares.__getitem__)
    scores = {
        spot: share * (_LEGAL_ADVANTAGE if spot == source or takes(position, source, spot) else 1)
        for spot, share in shares.items()
        if share >= _LEAST_OVERLAP
    }
    return max(scores, key=scores.__getitem__, default=None)
