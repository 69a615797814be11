"""Arrows for moves: one plain curve, bent away from other cards and from what must be read."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from calculation_qt.engine import Move, Position
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.spots import STOCK, TURNED, Spot, source_of, target_of
from calculation_qt.ui.table.marks.badges import band, over_place, picture, sized, under_place
from calculation_qt.ui.table.scene.decals import OVER_CARDS, Decal
from calculation_qt.ui.table.scene.felt import heading_box
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.theme import faded

_Curve = tuple[complex, ...]
"""The four points of a cubic Bézier curve."""

_SHAFT, _RIM = 5, 8.5
_HEAD, _WING = 20, 12
# Where the two inner points lie along the straight line and off it, as shares of its length.
_BENDS = [
    (complex(first, side * off), complex(second, side * off))
    for off in (0.12, 0.25, 0.4, 0.6, 0.85)
    for side in (1, -1)
    for first, second in ((0.3, 0.7), (0, 0.6), (0.4, 1), (0, 1))
]
_STEPS = 24
# What a stretch of the curve costs, where one over the felt costs 1.
_OVER_CARD, _OVER_LETTERING, _OFF_TABLE = 7, 40, 200


@lru_cache(maxsize=4)
def arrow(
    move: Move, position: Position, layout: Layout, look: Appearance, colour: str, dashed: bool
) -> Decal:
    unit, ends = layout.unit, (source_of(move), target_of(move))
    start, end = (complex(*picture(spot, position, layout, look).centre) for spot in ends)
    lettering = list(_lettering(position, layout, look))
    tolls = [(box.grown(_RIM * unit), _OVER_LETTERING) for box in lettering]
    tolls += [(box, _OVER_CARD) for box in _other_cards(ends, position, layout)]
    curves = ((start, *(start + (end - start) * each for each in bend), end) for bend in _BENDS)
    curve = min(curves, key=lambda each: _cost(each, tolls, layout))
    box = Box(*_path(curve).boundingRect().getRect()).grown(_HEAD * unit)  # type: ignore[misc]
    points = tuple((point - complex(box.x, box.y)) / unit for point in curve)
    spared = tuple(
        Box(*(length / unit for length in each._replace(x=each.x - box.x, y=each.y - box.y)))
        for each in lettering
        if each.overlap(box)
    )
    return Decal(box, paint_arrow, (points, spared, colour, dashed), OVER_CARDS + 1 - dashed / 2)


def _lettering(position: Position, layout: Layout, look: Appearance) -> Iterator[Box]:
    for pile in range(layout.pile_count):
        top = layout.top_box(Spot("pile", pile), position)
        heading = heading_box(layout.pile_card(pile), layout)
        yield heading.joined(band(top, look)) if position.piles[pile] else heading
    yield band(layout.top_box(TURNED, position), look)
    if look.counts:
        yield layout.unseen
    for index in FOUNDATIONS:
        yield band(layout.foundation(index), look)
        yield sized(layout.step_label(index), layout, 28, 20)
        if look.tracks:
            yield layout.tracks[index][0].joined(under_place(layout, index, -1))
            yield over_place(layout, index, 1 - layout.pile_count).joined(
                over_place(layout, index, -1)
            )


def _other_cards(ends: tuple[Spot, Spot], position: Position, layout: Layout) -> Iterator[Box]:
    piles = (Spot("pile", pile) for pile, cards in enumerate(position.piles) if cards)
    for spot in (*piles, TURNED, STOCK, *(Spot("foundation", index) for index in FOUNDATIONS)):
        if spot not in ends:
            yield layout.top_box(spot, position)


def _cost(curve: _Curve, tolls: list[tuple[Box, int]], layout: Layout) -> float:
    edges = [(box.x, box.y, box.right, box.bottom, toll) for box, toll in tolls]
    cost, last = 0.0, curve[0]
    for step in range(1, _STEPS + 1):
        point = _along(curve, step / _STEPS)
        x, y = point.real, point.imag
        met = [
            toll for left, top, right, foot, toll in edges if left < x < right and top < y < foot
        ]
        on_table = 0 < x < layout.width and 0 < y < layout.height
        cost += abs(point - last) * (max(met, default=1) if on_table else _OFF_TABLE)
        last = point
    return cost


def _along(curve: _Curve, share: float) -> complex:
    rest = 1 - share
    start, first, second, end = curve
    return rest**3 * start + 3 * rest * share * (rest * first + share * second) + share**3 * end


def _path(curve: _Curve) -> QPainterPath:
    start, first, second, end = (QPointF(point.real, point.imag) for point in curve)
    path = QPainterPath(start)
    path.cubicTo(first, second, end)
    return path


def paint_arrow(
    sketch: Sketch, curve: _Curve, spared: tuple[Box, ...], colour: str, dashed: bool
) -> None:
    """Where no curve gets round the `spared` boxes, it passes behind them."""
    whole = _path(curve)
    shaft = whole.trimmed(0, 1 - _HEAD / whole.length())
    neck, tip = shaft.currentPosition(), whole.currentPosition()
    angle = math.radians(QLineF(neck, tip).angle())
    wing = QPointF(math.sin(angle), math.cos(angle)) * _WING
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, neck + wing, neck - wing]))
    head.closeSubpath()
    rim, painter = faded(sketch.theme.chrome, 0.85), sketch.painter
    sketch.stroke(shaft, rim, _RIM)
    sketch.stroke(head, rim, _RIM - _SHAFT)
    sketch.stroke(shaft, colour, _SHAFT, dashed)
    painter.fillPath(head, QColor(colour))
    painter.setCompositionMode(painter.CompositionMode.CompositionMode_Clear)
    for box in spared:
        painter.fillRect(QRectF(*box), Qt.GlobalColor.black)
