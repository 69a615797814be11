"""The segmented control and the switch."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.buttons import (
    Chooser,
    PaintedButton,
    draw_plate,
    let_clicks_through,
)
from calculation_qt.ui.kit.flow import Cell, line_of, wrap_height
from calculation_qt.ui.kit.labels import label
from calculation_qt.ui.theme import Theme, faded

_SWITCH_WIDTH, _SWITCH_HEIGHT = 2.3, 1.3


class Segments(Chooser):
    """A few short words side by side, or in rows where they would not fit."""

    def __init__(self, theme: Theme, name: str, texts: Mapping[Any, str], value: object) -> None:
        options = {key: _Segment(theme, text, name) for key, text in texts.items()}
        super().__init__(name, options, value, column=0, gap=0)
        self._theme = theme

    def rows(self, widgets: list[QWidget], width: int) -> list[list[Cell]]:
        """Each takes what its word needs, and an equal share of the rest."""
        rows: list[list[tuple[QWidget, int]]] = [[]]
        for widget in widgets:
            least = widget.minimumSizeHint().width()
            if rows[-1] and sum(each for _, each in rows[-1]) + least > width:
                rows.append([])
            rows[-1].append((widget, least))
        return [_spread(row, width) for row in rows]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        box = QRectF(0, 0, self.width(), self.heightForWidth(self.width()))
        rim = theme.outline if theme.name == "contrast" else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_plate(painter, box, line_of(self) * 0.55, faded(theme.ink, 0.1), rim)


def _spread(row: list[tuple[QWidget, int]], width: int) -> list[Cell]:
    edges = [0, *accumulate(least for _, least in row)]
    edges = [edge + (width - edges[-1]) * index // len(row) for index, edge in enumerate(edges)]
    return [(widget, edges[at], edges[at + 1] - edges[at]) for at, (widget, _) in enumerate(row)]


class _Segment(PaintedButton):
    def __init__(self, theme: Theme, text: str, group: str) -> None:
        super().__init__(theme, text, group)
        self.setText(text)

    def sizeHint(self) -> QSize:
        line = line_of(self)
        return QSize(
            self.fontMetrics().horizontalAdvance(self.text()) + line * 3 // 2, round(line * 2)
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(line_of(self) * 2 // 3, 0)

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        theme, inset = self.theme, line * 0.16
        fill = theme.ink if self.isChecked() else self.wash
        draw_plate(painter, box.adjusted(inset, inset, -inset, -inset), line * 0.42, fill)
        ink = theme.ink if self.isEnabled() else theme.faint_ink
        painter.setPen(QColor(theme.chrome if self.isChecked() else ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class Switch(PaintedButton):
    """A whole row that is on or off: its name, what it does, and a switch at the right."""

    def __init__(self, theme: Theme, line: int, name: str, note: str = "") -> None:
        super().__init__(theme, name, note)
        self.setCheckable(True)
        wrap_height(self)
        column = QVBoxLayout(self)
        pad = round(line * 0.35)
        column.setContentsMargins(0, pad, round(line * (_SWITCH_WIDTH + 1)), pad)
        column.setSpacing(0)
        for text in (label(name), *([label(note, "note")] if note else [])):
            let_clicks_through(text)
            column.addWidget(text)

    def focus_box(self, box: QRectF, line: int) -> QRectF:
        around = QRectF(0, 0, line * (_SWITCH_WIDTH + 0.7), line * (_SWITCH_HEIGHT + 0.6))
        around.moveCenter(box.center())
        around.moveRight(box.right())
        return around

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        theme, on = self.theme, self.isChecked()
        track = QRectF(0, 0, line * _SWITCH_WIDTH, line * _SWITCH_HEIGHT)
        track.moveCenter(box.center())
        track.moveRight(box.right() - line * 0.35)
        halo = line * 0.25
        draw_plate(painter, track.adjusted(-halo, -halo, halo, halo), line * 0.9, self.wash)
        side, rim = track.height(), max(line / 12, 1)
        draw_plate(
            painter, track, side / 2, theme.ink if on else None, None if on else theme.soft_ink, rim
        )
        knob = QRectF(track.right() - side if on else track.left(), track.top(), side, side)
        inset = side * (0.1 if on else 0.24)
        knob.adjust(inset, inset, -inset, -inset)
        draw_plate(painter, knob, knob.width() / 2, theme.chrome if on else theme.soft_ink)
        if on:
            draw_icon(painter, "tick", knob.adjusted(inset, inset, -inset, -inset), theme.ink, 3)


class IconButton(PaintedButton):
    def __init__(self, theme: Theme, icon: str, name: str) -> None:
        super().__init__(theme, name)
        self._icon = icon
        self.setToolTip(name)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(line_of(self) * 2.1)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        theme, inset = self.theme, line * 0.45
        for fill in (faded(theme.ink, 0.1 if self.isEnabled() else 0.04), self.wash):
            draw_plate(painter, box, line * 0.5, fill)
        ink = theme.ink if self.isEnabled() else theme.faint_ink
        draw_icon(painter, self._icon, box.adjusted(inset, inset, -inset, -inset), ink, 2.4)
