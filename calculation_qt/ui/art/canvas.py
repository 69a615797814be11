"""The few drawing verbs that the artwork is written in, and its outlines, written as text.

Their notation is a subset of SVG's: absolute M, L, Q, C and Z, plus `O x y radius` for a circle,
with a space between all tokens but a command and its first number. The paths are cached and
shared, so callers must not change them.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen, QTransform

Shape = QPainterPath | str
CONTOUR_WIDTH = 0.5


@cache
def outline(text: str) -> QPainterPath:
    path = QPainterPath()
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", text):
        numbers = [float(number) for number in arguments.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        match command, points:
            case "M", [start]:
                path.moveTo(start)
            case "L", [_, *_]:
                for corner in points:
                    path.lineTo(corner)
            case "Q", [control, end]:
                path.quadTo(control, end)
            case "C", [first_control, second_control, end]:
                path.cubicTo(first_control, second_control, end)
            case "O", [centre]:
                path.addEllipse(centre, numbers[2], numbers[2])
            case "Z", []:
                path.closeSubpath()
            case _:
                raise ValueError(f"malformed outline step: {command}{arguments}")
    return path


def _mirrored(path: QPainterPath) -> QPainterPath:
    return QTransform.fromScale(-1, 1).map(path)


@cache
def symmetric(right_half: str) -> QPainterPath:
    """One closed shape, from the half of its outline that lies to the right of x = 0."""
    path = QPainterPath(outline(right_half))
    path.connectPath(_mirrored(path).toReversed())
    path.closeSubpath()
    return path


@cache
def pair(text: str) -> QPainterPath:
    """An outline together with its mirror image in x = 0."""
    path = QPainterPath(outline(text))
    path.addPath(_mirrored(path))
    return path


@cache
def rosette(motif: str, count: int, phase: float = 0.0) -> QPainterPath:
    """A motif repeated around the origin, starting `phase` of a step round."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for step in range(count):
        path.addPath(QTransform().rotate(360 * (step + phase) / count).map(outline(motif)))
    return path


@cache
def row(motif: str, guide: str, count: int) -> QPainterPath:
    """A motif repeated from one end of a guide to the other, its x axis following the guide."""
    path = QPainterPath()
    track = QPainterPath(outline(guide))
    track.setCachingEnabled(True)
    for step in range(count):
        fraction = track.percentAtLength(track.length() * step / (count - 1))
        point = track.pointAtPercent(fraction)
        place = QTransform.fromTranslate(point.x(), point.y())
        path.addPath(place.rotate(-track.angleAtPercent(fraction)).map(outline(motif)))
    return path


@cache
def rounded_box(half_width: float, half_height: float, radius: float) -> QPainterPath:
    """A rounded rectangle centred on the origin."""
    path = QPainterPath()
    path.addRoundedRect(-half_width, -half_height, 2 * half_width, 2 * half_height, radius, radius)
    return path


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
