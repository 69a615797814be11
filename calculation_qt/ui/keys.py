"""Keys go by their places, named as on a QWERTY keyboard, and are shown as the player has them."""

from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

PILE_KEYS = "1234"
PILE_TOP_KEYS = "QWER"
FOUNDATION_KEYS = "ASDF"
JOB_KEY = "M"

_LAYOUTS = {
    "qwerty": "QWERTYUIOP ASDFGHJKL; ZXCVBNM,",
    "ru": "ЙЦУКЕНГШЩЗ ФЫВАПРОЛДЖ ЯЧСМИТЬБ",
    "uk": "ЙЦУКЕНГШЩЗ ФІВАПРОЛДЖ ЯЧСМИТЬБ",
    "be": "ЙЦУКЕНГШЎЗ ФЫВАПРОЛДЖ ЯЧСМІТЬБ",
    "fr_FR": "AZERTYUIOP QSDFGHJKLM WXCVBN,;",
    "el": ";ΣΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ΄ ΖΧΨΩΒΝΜ,",
    "dvorak": "',.PYFGCRL AOEUIDHTNS ;QJKXBMW",
    "colemak": "QWFPGJLUY; ARSTDHNEIO ZXCVBKM,",
}
"""By the locale that has them, if any does."""
_PLACES = _LAYOUTS["qwerty"]
_ROWS = zip((2, 16, 30, 44), ("1234567890", *_PLACES.split()), strict=True)
_SCAN_CODES = {code: place for first, row in _ROWS for code, place in enumerate(row, first)}
_MAC_CODES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K; , NM"))
_XKB_OFFSET = 8
_CHORDS = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_CONTROL = Qt.KeyboardModifier.ControlModifier


def key_by_place(event: QKeyEvent) -> Qt.Key:
    """With Ctrl a Latin letter stays itself, as in every other program."""
    key, modifiers = event.key(), event.modifiers()
    if modifiers & _CHORDS or (modifiers & _CONTROL and key < 128):
        return Qt.Key(key)
    return Qt.Key(ord(place) if (place := _place(event)) else key)


def _place(event: QKeyEvent) -> str:
    """Empty for a key that is neither a digit's nor a letter's."""
    if event.key() >= Qt.Key.Key_Escape:
        return ""
    platform = QGuiApplication.platformName()
    if platform == "cocoa":
        return _MAC_CODES.get(event.nativeVirtualKey(), "").strip()
    offset = 0 if platform == "windows" else _XKB_OFFSET
    return _SCAN_CODES.get(event.nativeScanCode() - offset, "")


class KeyboardLayout(QObject):
    """Windows and macOS tell a layout's language; the rest shows only in the letters typed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.letters = _letters(_PLACES)
        """What is on the key in each place."""
        # Elsewhere this locale is the system's, whatever the keyboard.
        if QGuiApplication.platformName() in ("windows", "cocoa"):
            self._ask_system()
            QGuiApplication.inputMethod().localeChanged.connect(self._ask_system)

    def notice(self, event: QKeyEvent) -> None:
        place, letter = _place(event), event.text().upper()
        if place in self.letters and letter.isalpha() and letter != self.letters[place]:
            known = map(_letters, _LAYOUTS.values())
            unknown = self.letters | {place: letter}
            self._become(next((each for each in known if each[place] == letter), unknown))

    def _ask_system(self) -> None:
        locale = QGuiApplication.inputMethod().locale().name()
        self._become(_letters(_LAYOUTS.get(locale) or _LAYOUTS.get(locale[:2], _PLACES)))

    def _become(self, letters: dict[str, str]) -> None:
        if letters != self.letters:
            self.letters = letters
            self.changed.emit()


def _letters(layout: str) -> dict[str, str]:
    return dict(zip(_PLACES, layout, strict=True))


@cache
def keyboard_layout() -> KeyboardLayout:
    return KeyboardLayout()


def key_name(key: str | QKeySequence) -> str:
    """A key or a shortcut as the player's keyboard has it."""
    sequence = QKeySequence(key)
    name = sequence.toString(QKeySequence.SequenceFormat.NativeText)
    place = sequence.toString().removeprefix("Shift+")
    letters = keyboard_layout().letters
    return name[:-1] + letters[place] if place in letters else name
