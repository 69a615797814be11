"""The few drawing verbs that the artwork is written in."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen

from calculation_qt.ui.art.paths import outline

Shape = QPainterPath | str
CONTOUR_WIDTH = 0.5


def _path(shape: Shape) -> QPainterPath:
    return outline(shape) if isinstance(shape, str) else shape


@cache
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@cache
def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


class Canvas:
    """Paints shapes without touching the painter's own pen and brush."""

    def __init__(self, painter: QPainter, line_colour: str = "#000000") -> None:
        self._painter = painter
        self._line_colour = line_colour

    def fill(self, shape: Shape, paint: str | QGradient) -> None:
        brush = _brush(paint) if isinstance(paint, str) else QBrush(paint)
        self._painter.fillPath(_path(shape), brush)

    def stroke(self, shape: Shape, colour: str | None = None, width: float = CONTOUR_WIDTH) -> None:
        self._painter.strokePath(_path(shape), _pen(colour or self._line_colour, width))

    def draw(self, shape: Shape, colour: str) -> None:
        """Fill a shape and give it a contour."""
        self.fill(shape, colour)
        self.stroke(shape)

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, angle: float = 0) -> Iterator[None]:
        """Paint, antialiased, with the origin moved to (x, y)."""
        self._painter.save()
        try:
            self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._painter.translate(x, y)
            self._painter.rotate(angle)
            self._painter.scale(scale, scale)
            yield
        finally:
            self._painter.restore()

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        """Paint inside a shape. Qt does not antialias a clip, so cover its edge with a line."""
        self._painter.save()
        try:
            self._painter.setClipPath(_path(shape), Qt.ClipOperation.IntersectClip)
            yield
        finally:
            self._painter.restore()
