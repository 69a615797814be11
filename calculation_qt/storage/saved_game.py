"""A game together with everything that is kept about it."""

import time
from dataclasses import dataclass, field
from enum import StrEnum

from calculation_qt.engine import Card, Game


class Result(StrEnum):
    UNFINISHED = "unfinished"
    LOST = "lost"
    ASSISTED_WIN = "assisted win"
    CLEAN_WIN = "clean win"

    @property
    def won(self) -> bool:
        return self in (Result.ASSISTED_WIN, Result.CLEAN_WIN)


@dataclass(eq=False)
class SavedGame:
    line: Game
    """The game with every move that redo can reach."""
    cursor: int = 0
    """How many of those moves are on the table."""
    finish_from: int | None = None
    """The moves from here on were one decision: the automatic finish."""
    marks: dict[Card, int] = field(default_factory=dict)
    seconds: float = 0
    undos: int = 0
    hints: int = 0
    seen_before: bool = False
    practice: bool = False
    """Never counted: the guided game, a retry from a review, a finished record."""
    result: Result = Result.UNFINISHED
    win_seconds: float | None = None
    accuracy: float | None = None
    started: float = field(default_factory=time.time)
    id: int | None = None
    revision: int = 0

    @property
    def game(self) -> Game:
        """The game as it stands on the table."""
        return self.line if self.cursor == len(self.line.moves) else self.line.at(self.cursor)

    @property
    def assisted(self) -> bool:
        return bool(self.undos or self.hints or self.seen_before)

    def note_state(self, state: str) -> None:
        """The first win is final. A loss stands until the game is won after all."""
        if self.result.won:
            return
        if state == "won":
            self.result = Result.ASSISTED_WIN if self.assisted else Result.CLEAN_WIN
            self.win_seconds = self.seconds
        elif state == "lost":
            self.result = Result.LOST
