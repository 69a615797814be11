"""The keys that play cards, by their places on a QWERTY keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from calculation_qt.engine import Move, Position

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


def keys_for(move: Move, position: Position) -> list[str]:
    """The one or two keys that make a legal move."""
    if not move.to_foundation:
        return [PILE_KEYS[move.target]]
    if move.source is None:
        return [FOUNDATION_KEYS[move.target]]
    several = len(position.fitting(move.source)) > 1
    return [PILE_TOP_KEYS[move.source], *FOUNDATION_KEYS[move.target] * several]
