"""Decides whom a key is for: a button, the message bar, the activity, the table or a menu."""

from collections.abc import Callable

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from calculation_qt.ui.frame.actions import Actions
from calculation_qt.ui.frame.controls import TableControls
from calculation_qt.ui.frame.stack import ActivityStack

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class KeyRouter:
    def __init__(self, host: ActivityStack, controls: TableControls, commands: Actions) -> None:
        self._host, self._controls, self._commands = host, controls, commands

    def route(self, event: QKeyEvent) -> bool:
        key, repeated = Qt.Key(event.key()), event.isAutoRepeat()
        if self._commands.trigger_shortcut(QKeyCombination(event.modifiers(), key), repeated):
            return True
        if event.modifiers() & _COMMAND_MODIFIERS:
            return False
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        return self._plain_key(key, repeated, shifted)

    def _plain_key(self, key: Qt.Key, repeated: bool, shifted: bool) -> bool:
        host, notice = self._host, self._host.area.bar.notice
        focused = host.window.focusWidget()
        if key in _ENTER and isinstance(focused, QPushButton):
            focused.click()
        elif key == Qt.Key.Key_Escape:
            holding = host.area.table.state.selected is not None
            self._controls.let_go()
            if not holding and notice and notice.escape:
                host.run(notice.escape)
            elif not holding and host.window.isFullScreen():
                host.carry_out("full_screen")
        elif key in _ENTER and (main := self._main_choice()):
            host.run(main)
        elif repeated and host.shown.keypad:
            pass  # The key that laid a card must not go on to name the next.
        elif host.top.key(key):
            host.refresh()
        else:
            covered = host.shown.cover is not None
            return not covered and self._controls.keyboard.press(key, repeated, shifted)
        return True

    def _main_choice(self) -> Callable[[], object] | None:
        """None while Enter is meant for a card, which a notice that came unasked must not take."""
        host = self._host
        notice, state = host.area.bar.notice, host.area.table.state
        if state.selected is not None or notice is None or notice.main is None:
            return None
        return None if notice.unasked and state.focus is not None else notice.main.act
