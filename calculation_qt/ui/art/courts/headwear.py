"""Crowns, tiaras and caps: at a small size they are what tells the three ranks apart."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.courts.cast import KING, QUEEN, Character
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import pair, row, symmetric
from calculation_qt.ui.art.suits import paint_suit

# For each suit: half of the outline, and the pearls on its right-hand tips.
_CROWNS = {
    "S": ("M0 -41.4 L3.6 -35.8 6.8 -40.2 8.4 -35.4 13 -39 9 -31 0 -31", ""),
    "H": (
        "M0 -41.2 Q2.6 -33.4 6.6 -39 Q7.6 -33.4 12.4 -37.8 L9 -31 0 -31",
        "O6.7 -39.5 1 O12.7 -38.3 1",
    ),
    "C": (
        "M0 -41.2 C3.6 -40 3.4 -37 3.2 -35.6 Q5.4 -36.2 6.6 -39.6 Q8.4 -37.6 8.2 -35.4"
        " Q11 -36 12.8 -38.8 Q12.4 -34 9 -31 L0 -31",
        "",
    ),
    "D": ("M0 -41.4 L4.4 -37.6 4.4 -35.4 11.8 -39.4 9 -31 0 -31", "O12.1 -39.7 1.1"),
}
_TIARAS = {
    "S": ("M0 -41.2 L2.6 -36.6 5.4 -39 6 -35.2 9.2 -36.2 7.4 -31 Q4 -32.8 0 -32.8", ""),
    "H": (
        "M0 -40.8 Q3.4 -39.6 3.4 -36.8 Q6 -38.6 8.8 -36.6 L7.4 -31 Q4 -32.8 0 -32.8",
        "O9.2 -37.2 0.9 O4.8 -38.8 0.9",
    ),
    "C": (
        "M0 -41 Q2.4 -34.8 5 -38.2 Q5.8 -34 9 -35.8 L7.4 -31 Q4 -32.8 0 -32.8",
        "O5.2 -38.9 0.9 O9.5 -36.3 0.9",
    ),
    "D": (
        "M0 -41 Q3 -38 9.2 -36.2 L7.4 -31 Q4 -32.8 0 -32.8",
        "O3.4 -39.6 0.8 O6.4 -38.2 0.8 O9.5 -37.1 0.8",
    ),
}
_BERET = "M-8.6 -31 C-15 -32 -14.6 -38.4 -6 -39.6 C1 -40.8 11.6 -38.6 11.4 -34.6 L8.6 -31 Z"
_TOQUE = "M-8.6 -31 L-11.6 -37.4 Q-1 -41.6 10.6 -38.4 L8.6 -31 Z"
_PLUME = "M5 -33 C6 -41 16 -43 21.4 -34.6 Q19 -35.6 17.6 -35.2 L18 -33.2 C13 -36 10 -34 5 -33 Z"


def paint_headwear(canvas: Canvas, character: Character, palette: Palette) -> None:
    if character.rank == KING:
        _paint_crown(canvas, character.suit, palette)
    elif character.rank == QUEEN:
        _paint_tiara(canvas, character.suit, palette)
    else:
        _paint_cap(canvas, character.suit, palette)


def _paint_crown(canvas: Canvas, suit: str, palette: Palette) -> None:
    points, pearls = _CROWNS[suit]
    canvas.draw(symmetric("M0 -39.4 C6 -39.4 10 -37 9 -31 L0 -31"), palette.robe)
    canvas.draw(symmetric(points), palette.gold)
    canvas.draw(pair(pearls), palette.paper)
    paint_suit(canvas, suit, palette.suit, 0, -35.8, 3.8)
    canvas.draw(symmetric("M0 -33 Q5 -33 9.6 -32.2 L9 -29.2 Q5 -30 0 -30"), palette.gold)
    canvas.fill(row("O0 0 0.75", "M-7 -31 Q0 -32 7 -31", 5), palette.lining)


def _paint_tiara(canvas: Canvas, suit: str, palette: Palette) -> None:
    points, pearls = _TIARAS[suit]
    canvas.draw(symmetric(points), palette.gold)
    canvas.draw(pair(pearls), palette.paper)
    paint_suit(canvas, suit, palette.suit, 0, -36, 3.6)
    canvas.fill(pair("O3.6 -34.3 0.6 O6.4 -33.4 0.6"), palette.lining)


def _paint_cap(canvas: Canvas, suit: str, palette: Palette) -> None:
    canvas.draw(_BERET if suit in "HC" else _TOQUE, palette.robe)
    canvas.stroke("M-5.6 -33 L-7.4 -37 M-1.6 -33.4 L-2.2 -38 M2.4 -33.4 L3 -38", palette.gold, 0.6)
    canvas.draw(symmetric("M0 -33.4 Q5 -33.4 9.4 -32.4 L9 -29.6 Q5 -30.6 0 -30.6"), palette.lining)
    canvas.draw(_PLUME, palette.paper)
    canvas.stroke("M6 -33.6 C10 -38.6 15 -39 18.6 -36.6", width=0.3)
    canvas.draw("O5.6 -32.4 1.7", palette.gold)
