"""The keys that play cards, by their places on a QWERTY keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

PILE_KEYS = "1234"
PILE_TOP_KEYS = "QWER"
FOUNDATION_KEYS = "ASDF"
MARK_KEY = "M"

_QWERTY = {
    ord(cyrillic): ord(latin)
    for cyrillic, latin in zip(
        "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM", strict=True
    )
}


def latin_key(event: QKeyEvent) -> Qt.Key:
    """Binding both alphabets would make shortcuts ambiguous where both layouts are installed."""
    return Qt.Key(_QWERTY.get(event.key(), event.key()))
