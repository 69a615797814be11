"""Where marks attach to the things that the layout places."""

from collections.abc import Iterable

from calculation_qt.engine import Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, index_band
from calculation_qt.ui.table.geometry import Box, Spot, centred
from calculation_qt.ui.table.layout import Layout


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((b.x, b.y, b.right, b.bottom) for b in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def on_card(layout: Layout, x: float = 0, y: float = 0, w: float = 100, h: float = 140) -> Box:
    """For a decal that sticks to a card, from lengths in units."""
    return Box(*(length * layout.unit for length in (x, y, w, h)))


def band(card: Box, look: Appearance) -> Box:
    """The strip with a card's index and its tag."""
    return card._replace(h=card.h * index_band(look.deck) / CARD_HEIGHT)


def picture(spot: Spot, position: Position, layout: Layout, look: Appearance) -> Box:
    """The rest of a spot's top card, which may be drawn over."""
    card = layout.top_box(spot, position)
    top = band(card, look).bottom
    return Box(card.x, top, card.w, card.bottom - top)


def under_place(layout: Layout, foundation: int, index: int) -> Box:
    cell = layout.tracks[foundation][index]
    return Box(cell.x, cell.bottom, cell.w, 20 * layout.unit)


def lane(layout: Layout, pile: int) -> Box:
    return layout.pile_card(pile)._replace(h=layout.pile_area.h)


def sized(box: Box, layout: Layout, w: float, h: float) -> Box:
    """A box of so many units in the middle of another."""
    return centred(*box.centre, w * layout.unit, h * layout.unit)
