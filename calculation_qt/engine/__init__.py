"""The rules of Calculation: immutable values, and their records."""

from calculation_qt.engine.cards import Card
from calculation_qt.engine.errors import (
    CalculationError,
    IllegalMoveError,
    NotationError,
    RecordError,
)
from calculation_qt.engine.game import Game
from calculation_qt.engine.position import Position, Visible
from calculation_qt.engine.rules import SEQUENCES, Move, Rules

__all__ = [
    "SEQUENCES",
    "CalculationError",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "RecordError",
    "Rules",
    "Visible",
]
