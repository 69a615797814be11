"""The aces: one engraved suit sign in a golden compass rose."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import ring
from calculation_qt.ui.art.suits import suit_shape

_POINT = "M0 -42 Q0.8 -37 4 -33.2 Q0 -34 -4 -33.2 Q-0.8 -37 0 -42 Z"
_SCROLLS = (
    "M2.5 -35.4 C6 -39.6 12 -38.6 12 -35.4 C12 -33.4 9 -33.4 9.2 -35.4"
    " M-2.5 -35.4 C-6 -39.6 -12 -38.6 -12 -35.4 C-12 -33.4 -9 -33.4 -9.2 -35.4"
)
_PETAL = "M0 -39.5 Q2.4 -36 0 -33.4 Q-2.4 -36 0 -39.5 Z O4.4 -35 0.8 O-4.4 -35 0.8"

_STAR_POINT = "M0 0 L-3.6 -3.6 0 -17 3.6 -3.6 Z"
_STAR_FACET = "M0 0 L0 -17 3.6 -3.6 Z"
_ENGRAVING_GAP = 4.4

# Where each sign looks centred in the ring, and where the star looks centred in the sign.
_SIGN_Y = {"S": -2.0, "H": 2.4, "D": 0.0, "C": -2.4}
_STAR_Y = {"S": 0.0, "H": -1.0, "D": 0.0, "C": 0.0}


def paint_ace(canvas: Canvas, suit: str, palette: Palette) -> None:
    """Paint an ace's emblem around the origin."""
    canvas.fill("O0 0 33.4", palette.halo)
    canvas.stroke("O0 0 33.4", palette.deep_gold, 0.8)
    canvas.fill(ring("O0 -31 0.5", 64), palette.deep_gold)
    canvas.fill(ring(_POINT, 4), palette.deep_gold)
    canvas.stroke(ring(_SCROLLS, 4), palette.deep_gold, 0.6)
    canvas.fill(ring(_PETAL, 4, 0.5), palette.deep_gold)
    with canvas.placed(0, _SIGN_Y[suit], 0.465):
        _paint_engraved_sign(canvas, suit, palette)


def _paint_engraved_sign(canvas: Canvas, suit: str, palette: Palette) -> None:
    sign = suit_shape(suit)
    # A wide stroke under a narrower one leaves a line that follows the sign at an even distance.
    canvas.stroke(sign, palette.deep_gold, 2 * _ENGRAVING_GAP)
    canvas.stroke(sign, palette.halo, 2 * _ENGRAVING_GAP - 2.6)
    canvas.fill(sign, palette.suit)
    with canvas.placed(0, _STAR_Y[suit]):
        with canvas.placed(0, 0, 0.68):
            canvas.fill(ring(_STAR_POINT, 4, 0.5), palette.gold)
        canvas.fill(ring(_STAR_POINT, 4), palette.paper)
        canvas.fill(ring(_STAR_FACET, 4), palette.gold)
