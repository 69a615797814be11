"""Where marks attach to the things that the layout places."""

from calculation_qt.engine import Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, index_band
from calculation_qt.ui.table.scene.geometry import Box, Spot, centred
from calculation_qt.ui.table.scene.layout import Layout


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
    return layout.beside_track(foundation, index, 1)._replace(h=20 * layout.unit)


def sized(box: Box, layout: Layout, w: float, h: float) -> Box:
    """A box of so many units in the middle of another."""
    return centred(*box.centre, w * layout.unit, h * layout.unit)
