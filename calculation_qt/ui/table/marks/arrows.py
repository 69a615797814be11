"""Arrows for moves. They go round whatever must be read: indices, tags, tracks and counts."""

import math
from collections.abc import Iterator
from functools import lru_cache, reduce

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from calculation_qt.engine import Move, Position
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table.marks.anchors import band, picture, sized, under_place
from calculation_qt.ui.table.marks.routes import Point, route
from calculation_qt.ui.table.scene.board import heading_box
from calculation_qt.ui.table.scene.decals import OVER_CARDS, Decal
from calculation_qt.ui.table.scene.geometry import TURNED, Box, Spot, source_of, target_of
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.theme import faded

_SHAFT, _RIM = 5, 8.5
_HEAD, _WING = 20, 12
_CUT = 4
"""How far a rounded corner lies inside the sharp one."""
_CLEARANCE = _RIM / 2 + _CUT + 1


@lru_cache(maxsize=4)
def arrow(
    move: Move, position: Position, layout: Layout, look: Appearance, colour: str, dashed: bool
) -> tuple[Decal, ...]:
    """Nothing, where there is no way round."""
    unit = layout.unit
    start, end = (
        picture(spot, position, layout, look).centre for spot in (source_of(move), target_of(move))
    )
    obstacles = [box.grown(_CLEARANCE * unit) for box in _lettering(position, layout, look)]
    way = route(start, end, obstacles, Box(0, 0, layout.width, layout.height))
    if way is None:
        return ()
    box = reduce(Box.joined, (Box(x, y, 0, 0) for x, y in way)).grown(_HEAD * unit)
    points = tuple(((x - box.x) / unit, (y - box.y) / unit) for x, y in way)
    return (Decal(box, paint_arrow, (points, colour, dashed), OVER_CARDS + 1 - dashed / 2),)


def _lettering(position: Position, layout: Layout, look: Appearance) -> Iterator[Box]:
    for pile in range(layout.pile_count):
        top = layout.top_box(Spot("pile", pile), position)
        yield heading_box(layout.pile_card(pile), layout).joined(band(top, look))
    yield band(layout.top_box(TURNED, position), look)
    if look.counts:
        yield layout.unseen
    for index in FOUNDATIONS:
        yield band(layout.foundation(index), look)
        yield sized(layout.step_label(index), layout, 28, 20)
        if look.tracks:
            yield layout.tracks[index][0].joined(under_place(layout, index, -1))


def paint_arrow(sketch: Sketch, way: tuple[Point, ...], colour: str, dashed: bool) -> None:
    points = [QPointF(*point) for point in way]
    tip, heading = points[-1], _direction(points[-1] - points[-2])
    neck, wing = tip - heading * _HEAD, QPointF(heading.y(), -heading.x()) * _WING
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, neck + wing, neck - wing]))
    head.closeSubpath()
    shaft = _rounded([*points[:-1], neck])
    rim = faded(sketch.theme.chrome, 0.85)
    sketch.stroke(shaft, rim, _RIM)
    sketch.stroke(head, rim, _RIM - _SHAFT)
    sketch.stroke(shaft, colour, _SHAFT, dashed)
    sketch.painter.fillPath(head, QColor(colour))


def _rounded(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        back, onward = _direction(before - corner), _direction(after - corner)
        sharpness = max(_length(back + onward) / 4, 0.01)
        reach = min(_CUT / sharpness, _length(before - corner) / 2, _length(after - corner) / 2)
        path.lineTo(corner + back * reach)
        path.quadTo(corner, corner + onward * reach)
    path.lineTo(points[-1])
    return path


def _length(span: QPointF) -> float:
    return math.hypot(span.x(), span.y())


def _direction(span: QPointF) -> QPointF:
    return span / (_length(span) or 1)
