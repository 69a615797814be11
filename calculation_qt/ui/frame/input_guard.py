"""Sees the player's input before any window does, and lets through what was meant."""

from typing import NamedTuple, Self, cast

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from calculation_qt.control.clock import Clock
from calculation_qt.ui.keys import key_by_place, keyboard_layout

# A system repeats a held key only after a delay, and then faster than a finger can come back.
_LEAST_DELAY_MS, _LONGEST_DELAY_MS, _FINGER_MS = 100, 1000, 4
_NEVER_REPEATED = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_USES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


class InputGuard(QObject):
    """Flags the repeats of a held key, gives keys by their places, and drops stray second clicks.

    It also tells the clock whether anybody is there.
    """

    def __init__(self, window: QWidget, clock: Clock) -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._window, self._clock = window.windowHandle(), clock
        self._focused = False
        self._held = _HeldKey()
        self._meant: QKeyEvent | None = None
        self._click: _Click | None = None
        self._stray = False
        self._window.installEventFilter(self)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._follow_focus)
        self._follow_focus(application.focusWindow())

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _USES or (kind == QEvent.Type.MouseMove and self._focused):
            self._clock.attend()
        if isinstance(event, QKeyEvent) and event is not self._meant:
            return self._takes_key(window, event)
        if isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseButtonPress:
            first, self._click = self._click, _Click.of(event, cast(QWindow, window))
            self._stray = first is not None and self._click.strays_from(first)
        return kind in _PRESSES and self._stray

    def _follow_focus(self, window: QWindow | None) -> None:
        self._focused = window is self._window
        self._clock.attend() if self._focused else self._clock.go_away()
        if window is not None:
            window.installEventFilter(self)

    def _takes_key(self, window: QObject, event: QKeyEvent) -> bool:
        kind, key = event.type(), key_by_place(event)
        if kind == QEvent.Type.KeyRelease:
            self._held.release(event)
            return False
        repeated = event.isAutoRepeat() or self._held.is_repeat(event)
        misread = (key, repeated) != (event.key(), event.isAutoRepeat())
        if kind == QEvent.Type.ShortcutOverride:
            if not misread:
                # If it is a shortcut, no press follows.
                self._held.press(event, repeated)
                keyboard_layout().notice(event)
            event.setAccepted(misread)
            return misread
        self._held.press(event, repeated)
        keyboard_layout().notice(event)
        if repeated and key in _NEVER_REPEATED:
            return True
        if misread:
            # It keeps its text, which is all that a text field reads.
            self._meant = meant = QKeyEvent(kind, key, event.modifiers(), event.text(), repeated)
            QGuiApplication.sendEvent(window, meant)
        return misread


class _HeldKey:
    """X11 under load and remote desktops repeat a key without saying so."""

    def __init__(self) -> None:
        self._code = self._since = self._pressed = 0
        self._released: int | None = None

    def is_repeat(self, event: QKeyEvent) -> bool:
        now = event.timestamp()
        if not self._code or event.nativeScanCode() != self._code:
            return False
        if now - self._since < _LEAST_DELAY_MS:
            return False
        if self._released is None:
            # After longer than this, the release went to another program.
            return now - self._pressed < _LONGEST_DELAY_MS
        return now - self._released < _FINGER_MS

    def press(self, event: QKeyEvent, repeated: bool) -> None:
        self._code, self._pressed, self._released = event.nativeScanCode(), event.timestamp(), None
        if not repeated:
            self._since = event.timestamp()

    def release(self, event: QKeyEvent) -> None:
        if event.nativeScanCode() == self._code:
            self._released = event.timestamp()


class _Click(NamedTuple):
    """Qt's own double clicks end at a window's edge, but a closing dialog uncovers the table."""

    time: int
    point: QPoint
    target: object
    """A button with other words is another. None for a main button, which never repeats."""

    @classmethod
    def of(cls, event: QMouseEvent, window: QWindow) -> Self:
        point = event.globalPosition().toPoint()
        top = QApplication.activePopupWidget() or QWidget.find(window.winId())
        target: object = top and (top.childAt(top.mapFromGlobal(point)) or top)
        if isinstance(target, QAbstractButton):
            target = None if target.property("main") else (target, target.text())
        return cls(event.timestamp(), point, target)

    def strays_from(self, first: Self) -> bool:
        """Whether it is the second half of a double click that was meant for something else."""
        hints = QGuiApplication.styleHints()
        soon = 0 <= self.time - first.time < hints.mouseDoubleClickInterval()
        near = (self.point - first.point).manhattanLength() <= hints.touchDoubleTapDistance()
        return soon and near and (self.target is None or self.target != first.target)
