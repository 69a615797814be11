"""What all cards share: their size, the player's choice of style, inks, paper and suit signs."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QLinearGradient, QPainterPath

from calculation_qt.ui.art.canvas import Canvas, rounded_box, symmetric

CARD_WIDTH = 100
CARD_HEIGHT = 140
CORNER_RADIUS = 7.0
CENTRE_X = CARD_WIDTH / 2
CENTRE_Y = CARD_HEIGHT / 2
SUIT_HEIGHT = 100

# The diamond is taller than the rest and the heart shorter, so that all four weigh the same.
_RIGHT_HALVES = {
    "S": "M0 -52 C11 -31 45 -15 45 11 C45 25 35 33 24 33 C15 33 8 28 4 21 C5 35 9 44 19 50 L0 50",
    "H": "M0 -24 C3 -38 12 -46 24 -46 C38 -46 47 -35 47 -20 C47 6 15 24 0 50",
    "D": "M0 -53 Q17 -23 41 0 Q17 23 0 53",
    "C": (
        "M0 -51 C13 -51 22 -41 22 -29 C22 -21 18 -15 12 -9 C17 -12 21 -13 27 -13"
        " C40 -13 49 -3 49 10 C49 23 40 33 27 33 C17 33 9 27 4 18 C4 34 9 44 19 50 L0 50"
    ),
}


class DeckStyle(NamedTuple):
    """How faces are drawn. Hashable, so it can be part of a pixmap cache's key."""

    large_index: bool = False
    russian: bool = False
    high_contrast: bool = False


def index_band(style: DeckStyle) -> float:
    """The height of the top strip that must stay uncovered for the index to be read."""
    return 36.0 if style.large_index else 26.0


class Palette(NamedTuple):
    suit: str  # indices and pips
    robe: str
    lining: str  # sets off the robe
    panel: str  # behind a court figure
    halo: str
    paper: str = "#fffefa"
    paper_shade: str = "#f7f2e6"
    edge: str = "#b4ad9c"
    edge_width: float = 0.7
    line: str = "#1d2233"
    gold: str = "#e9b949"
    deep_gold: str = "#b98a2c"
    skin: str = "#fbe0c4"
    skin_shade: str = "#f0c5a2"
    blush: str = "#f2b09a"
    lips: str = "#c22a35"
    steel: str = "#d3dbe4"


_PALETTES = {
    "S": Palette("#171b28", robe="#27406f", lining="#c5353c", panel="#d9e3ee", halo="#f1f5f9"),
    "C": Palette("#171b28", robe="#1f6562", lining="#28375c", panel="#d9e8de", halo="#f1f7f0"),
    "H": Palette("#c41e2f", robe="#c52c39", lining="#27406f", panel="#f7dcd5", halo="#fdf3ec"),
    "D": Palette("#c41e2f", robe="#d1492f", lining="#74213c", panel="#f8e5c2", halo="#fef7e6"),
}


def palette_for(suit: str, style: DeckStyle) -> Palette:
    palette = _PALETTES[suit]
    if not style.high_contrast:
        return palette
    return palette._replace(
        suit="#a80010" if suit in "DH" else "#000000",
        panel="#ffffff",
        halo="#ffffff",
        paper="#ffffff",
        paper_shade="#ffffff",
        edge="#000000",
        edge_width=1.6,
        line="#000000",
        deep_gold="#6b4a00",
    )


def paint_paper(canvas: Canvas, palette: Palette) -> None:
    """Paint a blank card centred on the origin, with its edge wholly inside the card's box."""
    # The edge is a fill, because Qt smears a line thinner than a pixel beyond its true width.
    canvas.fill(rounded_box(CENTRE_X, CENTRE_Y, CORNER_RADIUS), palette.edge)
    inset = palette.edge_width
    sheet = rounded_box(CENTRE_X - inset, CENTRE_Y - inset, CORNER_RADIUS - inset)
    light = QLinearGradient(0, -CENTRE_Y, 0, CENTRE_Y)
    light.setColorAt(0, QColor(palette.paper))
    light.setColorAt(1, QColor(palette.paper_shade))
    canvas.fill(sheet, light)


def suit_shape(suit: str) -> QPainterPath:
    """A suit sign about `SUIT_HEIGHT` tall, centred on the origin."""
    return symmetric(_RIGHT_HALVES[suit])


def paint_suit(
    canvas: Canvas, suit: str, colour: str, x: float, y: float, height: float, angle: float = 0
) -> None:
    with canvas.placed(x, y, height / SUIT_HEIGHT, angle):
        canvas.fill(suit_shape(suit), colour)
