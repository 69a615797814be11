"""The aces: one engraved suit sign in a golden compass rose."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import pair, ring, symmetric
from calculation_qt.ui.art.suits import suit_shape

_POINT = "M0 -42 Q0.8 -37 4 -33.2 Q0 -34 -4 -33.2 Q-0.8 -37 0 -42 Z"
_SCROLLS = (
    "M2.5 -35.4 C6 -39.6 12 -38.6 12 -35.4 C12 -33.4 9 -33.4 9.2 -35.4"
    " M-2.5 -35.4 C-6 -39.6 -12 -38.6 -12 -35.4 C-12 -33.4 -9 -33.4 -9.2 -35.4"
)
_PETAL = "M0 -39.5 Q2.4 -36 0 -33.4 Q-2.4 -36 0 -39.5 Z O4.4 -35 0.8 O-4.4 -35 0.8"

# The palmette inside the sign, and how far down it sits in each suit.
_BUD = "M0 -24 C7 -14 7 -6 0 8"
_LEAVES = "M2 9 C5 -2 11 -9 21 -8 C19 2 12 8 2 9 Z M3 13 Q11 10 17 14 Q10 18 3 13 Z"
_PALMETTE_Y = {"S": 0, "H": -1, "D": 0, "C": -4}


def paint_ace(canvas: Canvas, suit: str, palette: Palette) -> None:
    """Paint an ace's emblem around the origin."""
    canvas.fill("O0 0 33.4", palette.halo)
    canvas.stroke("O0 0 33.4", palette.deep_gold, 0.8)
    canvas.fill(ring("O0 -31 0.5", 64), palette.deep_gold)
    canvas.fill(ring(_POINT, 4), palette.deep_gold)
    canvas.stroke(ring(_SCROLLS, 4), palette.deep_gold, 0.6)
    canvas.fill(ring(_PETAL, 4, 0.5), palette.deep_gold)
    with canvas.placed(0, {"H": 2.0, "D": 0.0}.get(suit, -2.0), 0.48):
        canvas.fill(suit_shape(suit), palette.suit)
        with canvas.placed(0, _PALMETTE_Y[suit], 0.95):
            canvas.fill(symmetric(_BUD), palette.gold)
            canvas.fill(pair(_LEAVES), palette.gold)
