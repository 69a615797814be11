"""The four suit signs."""

from PySide6.QtGui import QPainterPath

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.paths import symmetric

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


def suit_shape(suit: str) -> QPainterPath:
    """A suit sign about `SUIT_HEIGHT` tall, centred on the origin."""
    return symmetric(_RIGHT_HALVES[suit])


def paint_suit(
    canvas: Canvas, suit: str, colour: str, x: float, y: float, height: float, angle: float = 0
) -> None:
    with canvas.placed(x, y, height / SUIT_HEIGHT, angle):
        canvas.fill(suit_shape(suit), colour)
