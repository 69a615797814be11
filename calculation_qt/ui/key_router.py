"""Decides whom a key is for: a button, the message bar, the review, the table or a menu."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from calculation_qt.ui.chrome.actions import Actions
from calculation_qt.ui.presenters.cast import Cast
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.table.keyboard import Keyboard
from calculation_qt.ui.table.keys import latin_key

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_REVIEW_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class KeyRouter:
    def __init__(self, stage: Stage, cast: Cast, commands: Actions) -> None:
        self._stage, self._cast, self._commands = stage, cast, commands
        self._keyboard = Keyboard(stage.move_input, stage.spots)

    def route(self, event: QKeyEvent) -> bool:
        key, repeated = latin_key(event), event.isAutoRepeat()
        if not event.modifiers() & _COMMAND_MODIFIERS and self._plain_key(key, repeated):
            return True
        return self._commands.trigger_shortcut(QKeyCombination(event.modifiers(), key), repeated)

    def _plain_key(self, key: Qt.Key, repeated: bool) -> bool:
        stage, notice = self._stage, self._stage.bar.notice
        focused = stage.window.focusWidget()
        if key in _ENTER and repeated:
            return True
        if key in _ENTER and isinstance(focused, QPushButton):
            focused.click()
        elif stage.mode is Mode.PAUSED:
            return False
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key in _ENTER and notice and notice.main and not self._is_handling_cards():
            notice.main.act()
        elif stage.mode is Mode.REVIEWING and key in _REVIEW_STEPS:
            self._cast.reviewer.step(_REVIEW_STEPS[key])
        else:
            return self._keyboard.press(key, repeated)
        return True

    def _is_handling_cards(self) -> bool:
        """Then a notice that came unasked must not take the Enter that was meant for a card."""
        stage, state = self._stage, self._stage.table.state
        unasked = stage.bar.topic in ("welcome", "verdict")
        return state.selected is not None or (unasked and state.focus is not None)

    def _escape(self) -> None:
        stage, notice = self._stage, self._stage.bar.notice
        holding = stage.table.state.selected is not None
        stage.pointer.cancel()
        stage.move_input.let_go()
        if not holding and notice and notice.escape:
            notice.escape()
