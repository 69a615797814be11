"""The keys by which a tool or a test makes a move."""

from calculation_qt.engine import Move, Position
from calculation_qt.ui.table.input.keys import FOUNDATION_KEYS, PILE_KEYS, PILE_TOP_KEYS


def keys_for(move: Move, position: Position) -> list[str]:
    """The one or two keys that make a legal move."""
    if not move.to_foundation:
        return [PILE_KEYS[move.target]]
    if move.source is None:
        return [FOUNDATION_KEYS[move.target]]
    several = len(position.fitting(move.source)) > 1
    return [PILE_TOP_KEYS[move.source], *FOUNDATION_KEYS[move.target] * several]
