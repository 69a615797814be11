"""What the painted buttons share. Qt gives them their keys and their roles for screen readers."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QWidget

from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.flow import Grid, line_of
from calculation_qt.ui.theme import Theme, faded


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
