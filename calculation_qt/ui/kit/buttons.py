"""The painted buttons. Qt gives them their keys and their roles for screen readers."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QVBoxLayout, QWidget

from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.kit.flow import Grid, RowCell, line_of, wrap_height
from calculation_qt.ui.kit.page import label
from calculation_qt.ui.theme import Theme, faded

_SWITCH_WIDTH, _SWITCH_HEIGHT = 2.3, 1.3


class PaintedButton(QAbstractButton):
    by_keys = False
    """Whether the player last steered by keys. A focus ring would only puzzle a mouse's user."""

    def __init__(self, theme: Theme, name: str, description: str = "") -> None:
        super().__init__()
        self.theme = theme
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)

    def paint(self, painter: QPainter, box: QRectF, line: int) -> None:
        raise NotImplementedError

    def focus_box(self, box: QRectF, line: int) -> QRectF:
        return box

    @property
    def wash(self) -> str:
        """What lies over it under the pointer."""
        lit = self.underMouse() and self.isEnabled()
        return faded(self.theme.ink, 0.16 if self.isDown() else 0.08 if lit else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = line_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, QRectF(self.rect()), line)
            if self.hasFocus() and PaintedButton.by_keys:
                draw_focus(painter, self.focus_box(QRectF(self.rect()), line), line, self.theme)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        PaintedButton.by_keys = True
        self.update()
        super().keyReleaseEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        PaintedButton.by_keys = False
        super().mousePressEvent(event)


class Chooser(Grid):
    """Buttons of which one is chosen. Tab stops at that one, and the arrows choose another."""

    chosen = Signal(object)
    """The new value, when the player picks it."""

    def __init__(
        self,
        name: str,
        options: Mapping[Any, QAbstractButton],
        value: object,
        column: float = 9,
        gap: float = 0.55,
    ) -> None:
        super().__init__(options.values(), column, gap)
        self.options = dict(options)
        self.setAccessibleName(name)
        self._group = QButtonGroup(self)
        for index, button in enumerate(options.values()):
            button.setCheckable(True)
            button.setAutoExclusive(True)
            self._group.addButton(button, index)
        self.show_value(value)
        self._group.idToggled.connect(self._toggled)

    @property
    def value(self) -> Any:
        return list(self.options)[self._group.checkedId()]

    def show_value(self, value: object) -> None:
        self._group.blockSignals(True)
        self.options[value].setChecked(True)
        self._group.blockSignals(False)
        self._move_tab_stop()

    def _toggled(self, index: int, checked: bool) -> None:
        if checked:
            self._move_tab_stop()
            self.chosen.emit(self.value)

    def _move_tab_stop(self) -> None:
        for button in self.options.values():
            stop = button.isChecked()
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stop else Qt.FocusPolicy.ClickFocus)

    def take_focus(self) -> None:
        self.options[self.value].setFocus()


def draw_plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | None,
    rim: str | None = None,
    width: float = 1,
) -> None:
    inset = width / 2 if rim else 0
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(rim), width) if rim else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_focus(painter: QPainter, box: QRectF, line: int, theme: Theme) -> None:
    """Dashed, as on the table, over a dark line so that it shows on any ground."""
    width = max(line / 8, 2)
    draw_plate(painter, box, line * 0.5, None, theme.chrome, width * 2)
    painter.setPen(QPen(QColor(theme.ink), width, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(box.adjusted(width, width, -width, -width), line * 0.5, line * 0.5)


def draw_badge(painter: QPainter, box: QRectF, icon: str, theme: Theme) -> None:
    draw_plate(painter, box, box.width() / 2, theme.ink, theme.field, box.width() / 12)
    inset = box.width() * 0.2
    draw_icon(painter, icon, box.adjusted(inset, inset, -inset, -inset), theme.chrome, 3.4)


def rim_of(theme: Theme) -> str:
    return theme.outline if theme.name == "contrast" else faded(theme.ink, 0.13)


def let_clicks_through(*widgets: QWidget) -> None:
    for widget in widgets:
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class Segments(Chooser):
    """A few short words side by side, or in rows where they would not fit."""

    def __init__(self, theme: Theme, name: str, texts: Mapping[Any, str], value: object) -> None:
        options = {key: _Segment(theme, text, name) for key, text in texts.items()}
        super().__init__(name, options, value, column=0, gap=0)
        self._theme = theme

    def rows(self, widgets: list[QWidget], width: int) -> list[list[RowCell]]:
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


def _spread(row: list[tuple[QWidget, int]], width: int) -> list[RowCell]:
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
