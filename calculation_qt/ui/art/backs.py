"""The card backs: a patterned field and a rosette around a plain medallion."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from calculation_qt.ui.art.canvas import Canvas, outline, pair, rosette, rounded_box, symmetric
from calculation_qt.ui.art.deck import CENTRE_X, CENTRE_Y, DeckStyle, paint_paper, palette_for


class _Design(NamedTuple):
    light: str
    dark: str
    thread: str  # the field's pattern
    metal: str
    tile: str  # repeated on a square grid of `_TILE_SIZE`
    petal: str  # repeated around the medallion
    petal_count: int


_TILE_SIZE = 12
_DESIGNS = {
    "indigo": _Design(
        "#34499a",
        "#1a2459",
        "#5a6fbd",
        "#e6c578",
        tile="M0 -6 Q1 -1 6 0 Q1 1 0 6 Q-1 1 -6 0 Q-1 -1 0 -6 Z O0 0 0.4",
        petal="M-7 -21 C-9 -28 -3 -31 0 -35 C3 -31 9 -28 7 -21",
        petal_count=16,
    ),
    "crimson": _Design(
        "#ab2638",
        "#671222",
        "#c9565e",
        "#f0cf8a",
        tile="M0 -6 L6 0 0 6 -6 0 Z M0 -2 L2 0 0 2 -2 0 Z",
        petal="M-7 -21 C-13 -38 13 -38 7 -21",
        petal_count=18,
    ),
    "forest": _Design(
        "#2b7d58",
        "#124430",
        "#58a07b",
        "#ead08c",
        tile="M0 -6 C0 -2 6 -4 6 0 C6 4 0 2 0 6 C0 2 -6 4 -6 0 C-6 -4 0 -2 0 -6 O0 0 0.5 O6 6 0.5",
        petal="M0 -20 Q-8 -28 0 -35 Q8 -28 0 -20 L0 -30",
        petal_count=20,
    ),
    "graphite": _Design(
        "#474d5a",
        "#20232b",
        "#6a7180",
        "#dcc9a0",
        tile="M0 -6 L1.8 -1.8 6 0 1.8 1.8 0 6 -1.8 1.8 -6 0 -1.8 -1.8 Z M6 4 L8 6 6 8 4 6 Z",
        petal="M-12 -19 L0 -35 12 -19",
        petal_count=16,
    ),
}
BACKS = tuple(_DESIGNS)

_FRAME = (
    "M0 -61.5 L33.5 -61.5 C33.5 -57 37 -53.5 41.5 -53.5 L41.5 53.5"
    " C37 53.5 33.5 57 33.5 61.5 L0 61.5"
)
_FINIAL_GROUND = "M0 -57.5 C4 -51 14 -51 14 -43 C14 -38 10 -35 8 -33 L0 -33"
_CORNER_STAR = "M39 -62 Q39.5 -59.5 42 -59 Q39.5 -58.5 39 -56 Q38.5 -58.5 36 -59 Q38.5 -59.5 39 -62"
_FINIAL_BUD = "M0 -53 C3.4 -48 3 -44 0 -39 C-3 -44 -3.4 -48 0 -53 Z"
_FINIAL_LEAF = "M1.2 -38.8 C3 -44 6 -47 10.4 -46 C9.6 -41.4 6 -39 1.2 -38.8 Z"


def paint_back(painter: QPainter, name: str) -> None:
    """Paint one of `BACKS` in the 100 by 140 box at the origin.

    The middle, to a radius of 20, is plain and dark, so that a white number can be read on it.
    """
    design = _DESIGNS[name]
    canvas = Canvas(painter)
    with canvas.placed(CENTRE_X, CENTRE_Y):
        paint_paper(canvas, palette_for("S", DeckStyle()))
        _paint_field(canvas, design)
        for angle in (0, 180):
            with canvas.placed(0, 0, angle=angle):
                _paint_end(canvas, design)
        _paint_medallion(canvas, design)


@cache
def _tiling(tile: str) -> QPainterPath:
    path = QPainterPath()
    for row in range(-5, 6):
        for column in range(-3, 4):
            path.addPath(outline(tile).translated(column * _TILE_SIZE, row * _TILE_SIZE))
    return path


def _paint_field(canvas: Canvas, design: _Design) -> None:
    glow = QRadialGradient(0, 0, 85)
    glow.setColorAt(0.3, QColor(design.light))
    glow.setColorAt(1, QColor(design.dark))
    canvas.fill(rounded_box(46.5, 66.5, 4), glow)
    with canvas.clipped(symmetric(_FRAME)):
        canvas.stroke(_tiling(design.tile), design.thread, 0.55)
    canvas.stroke(symmetric(_FRAME), design.metal, 0.9)
    canvas.stroke(rounded_box(43.8, 63.8, 2), design.metal, 0.35)


def _paint_end(canvas: Canvas, design: _Design) -> None:
    canvas.fill(pair(_CORNER_STAR), design.metal)
    canvas.fill(symmetric(_FINIAL_GROUND), design.dark)
    canvas.stroke(symmetric(_FINIAL_GROUND), design.metal, 0.7)
    canvas.fill(_FINIAL_BUD, design.metal)
    canvas.fill(pair(_FINIAL_LEAF), design.metal)


def _paint_medallion(canvas: Canvas, design: _Design) -> None:
    canvas.fill("O0 0 36.5", design.dark)
    canvas.stroke("O0 0 36.5", design.metal, 0.7)
    canvas.fill(rosette(design.petal, design.petal_count), design.light)
    canvas.stroke(rosette(design.petal, design.petal_count), design.metal, 0.45)
    canvas.fill(rosette("O0 -34.2 0.6", design.petal_count, 0.5), design.metal)
    canvas.fill("O0 0 23.5", design.dark)
    canvas.stroke("O0 0 23.5", design.metal, 1.1)
    canvas.stroke("O0 0 21.5", design.metal, 0.35)
