"""The keys that play cards, by their places on a QWERTY keyboard, and what to call them."""

import re
from functools import cache

from PySide6.QtCore import QLocale, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from calculation_qt.i18n import current_language

PILE_KEYS = "1234"
PILE_TOP_KEYS = "QWER"
FOUNDATION_KEYS = "ASDF"
MARK_KEY = "M"

_CYRILLIC = dict(zip("QWERTYUIOPASDFGHJKLZXCVBNM,", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБ", strict=True))
_QWERTY = {ord(cyrillic): ord(latin) for latin, cyrillic in _CYRILLIC.items()}
_LAST_LETTER = re.compile(r"(?<![A-Za-z])[A-Z,]$")


class KeyboardLayout(QObject):
    """Windows and macOS say which layout is on; X11 shows it only by the letters that it sends."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.russian = _system_is_russian()
        QGuiApplication.inputMethod().localeChanged.connect(self._ask_system)

    def notice(self, event: QKeyEvent) -> None:
        letter = event.text().upper()
        if letter.isalpha() and (letter.isascii() or letter in _CYRILLIC.values()):
            self._become(not letter.isascii())

    def _ask_system(self) -> None:
        self._become(_system_is_russian())

    def _become(self, russian: bool) -> None:
        if russian != self.russian:
            self.russian = russian
            self.changed.emit()


@cache
def keyboard_layout() -> KeyboardLayout:
    return KeyboardLayout()


def key_name(key: str | QKeySequence) -> str:
    """A key or a shortcut as the player's keyboard has it.

    A reader of Russian would take a lone Latin P for the letter on another key, so gets both.
    """
    name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    if keyboard_layout().russian:
        return _LAST_LETTER.sub(lambda letter: _CYRILLIC[letter[0]], name)
    if current_language() == "ru":
        return _LAST_LETTER.sub(lambda letter: f"{letter[0]}/{_CYRILLIC[letter[0]]}", name)
    return name


def latin_key(event: QKeyEvent) -> Qt.Key:
    """Binding both alphabets would make shortcuts ambiguous where both layouts are installed."""
    return Qt.Key(_QWERTY.get(event.key(), event.key()))


def _system_is_russian() -> bool:
    return QGuiApplication.inputMethod().locale().language() == QLocale.Language.Russian
