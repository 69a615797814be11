"""Painters of the rings, tags and arrows that point things out."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from calculation_qt.ui.table.geometry import Box
from calculation_qt.ui.table.sketch import Sketch
from calculation_qt.ui.theme import faded

GLOW = 7
"""How far a ring's box reaches beyond what it surrounds, in units."""


def paint_ring(sketch: Sketch, colour: str, width: float, wash: float = 0) -> None:
    edge = sketch.box.grown(width - GLOW)
    for spread in (1.5, 3):
        sketch.plate(edge.grown(spread), 9 + spread, None, faded(colour, 0.16), spread)
    sketch.plate(edge, 7 + width, faded(colour, wash) if wash else None, colour, width)


def paint_focus(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 12, None, sketch.theme.chrome, 4.5)
    sketch.plate(sketch.box.grown(-0.75), 11, None, sketch.theme.ink, 3, dashed=True)


def paint_lit_cell(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 8, faded(sketch.theme.accent, 0.16), sketch.theme.accent, 2)


def paint_lit_card(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 7, "#48ffc933", "#c98500", 2.5)


def paint_lift_shadow(sketch: Sketch) -> None:
    for inset in range(0, 16, 2):
        sketch.plate(sketch.box.grown(-inset), 22 - inset, "#0c000000")


def paint_pill(sketch: Sketch, text: str, fill: str, ink: str, line: str | None = None) -> None:
    box = sketch.box
    sketch.plate(box, min(box.h, box.w) / 2, fill, line, 1.2)
    sketch.text(Box(3, 0, box.w - 6, box.h), text, box.h * 0.68, ink, bold=True)


def paint_way_out(sketch: Sketch, steps: str) -> None:
    """The arrowhead is drawn, since finding a font that has one stalls the move."""
    box, theme = sketch.box, sketch.theme
    sketch.plate(box, box.h / 2, theme.accent)
    head = QPainterPath()
    head.addPolygon(QPolygonF([QPointF(10, 5.5), QPointF(18, box.h / 2), QPointF(10, box.h - 5.5)]))
    sketch.painter.fillPath(head, QColor(theme.on_accent))
    sketch.text(Box(19, 0, box.w - 25, box.h), steps, box.h * 0.68, theme.on_accent, bold=True)


def paint_pencil_tag(sketch: Sketch, text: str, foundation: int) -> None:
    """Square and outlined, where the coach's tags are round and filled."""
    box = sketch.box
    sketch.plate(
        box, 2.5, "#fffdf2", QColor(sketch.theme.steps[foundation]).darker(150).name(), 1.8
    )
    sketch.text(Box(2, 0, box.w - 4, box.h), text, box.h * 0.7, "#22201a", bold=True)


def paint_key_cap(sketch: Sketch, key: str) -> None:
    sketch.plate(sketch.box, 4, sketch.theme.chrome, sketch.theme.soft_ink, 1.2)
    sketch.text(sketch.box, key, 13, sketch.theme.ink, bold=True)


def paint_arrow(
    sketch: Sketch, start: tuple[float, float], end: tuple[float, float], colour: str, dashed: bool
) -> None:
    """A gently bowed arrow between two points of the sketch."""
    tail, tip = QPointF(*start), QPointF(*end)
    span = tip - tail
    length = math.hypot(span.x(), span.y())
    sideways = QPointF(span.y(), -span.x()) / length
    bow = (tail + tip) / 2 + sideways * min(length * 0.14, 34) * (1 if span.x() > 0 else -1)
    heading = (tip - bow) / math.hypot((tip - bow).x(), (tip - bow).y())
    neck, wing = tip - heading * 20, QPointF(heading.y(), -heading.x()) * 12
    shaft = QPainterPath(tail)
    shaft.quadTo(bow, neck)
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, neck + wing, neck - wing]))
    head.closeSubpath()
    rim = faded(sketch.theme.chrome, 0.85)
    sketch.stroke(shaft, rim, 8.5)
    sketch.stroke(head, rim, 4)
    sketch.stroke(shaft, colour, 5, dashed)
    sketch.painter.fillPath(head, QColor(colour))
