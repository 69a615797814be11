"""A game together with everything that is kept about it."""

import time
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine import Card, Game
from calculation_qt.storage.jobs import JobChanges, jobs_in

GRADES = ("easy", "medium", "hard")
"""In the order of the ledger's codes, which is part of the stored format."""

_at = lru_cache(maxsize=4)(Game.at)


class Result(StrEnum):
    UNFINISHED = "unfinished"
    LOST = "lost"
    ASSISTED_WIN = "assisted win"
    CLEAN_WIN = "clean win"

    @property
    def won(self) -> bool:
        return self in (Result.ASSISTED_WIN, Result.CLEAN_WIN)


class Kind(StrEnum):
    ORDINARY = "ordinary"
    DAILY = "daily"
    RETRY = "retry"
    IMPORTED = "imported"


class Ending(NamedTuple):
    game: Game
    seconds: float
    jobs: JobChanges = ()
    watched: bool = False


@dataclass(eq=False)
class SavedGame:
    line: Game
    """The game with every move that redo can reach."""
    cursor: int = 0
    """How many of those moves are on the table."""
    finish_from: int | None = None
    """The moves from here on were one decision: the automatic finish."""
    jobs: JobChanges = ()
    kind: Kind = Kind.ORDINARY
    parent: int | None = None
    day: date | None = None
    grade: str | None = None
    started: float = field(default_factory=lambda: time.time())
    seconds: float = 0
    undos: int = 0
    hints: int = 0
    played: bool = False
    """A move was made in it here, so it belongs in the history."""
    own_move: bool = False
    counts: bool = True
    """It is in the statistics, or will be from the player's own first move."""
    seen_before: bool = False
    turned_back: bool = False
    """An undo has put a card back in the stock."""
    watched: bool = False
    result: Result = Result.UNFINISHED
    ending: Ending | None = None
    on_time: bool = False
    """A daily game that was won in time for the streak of days."""
    accuracy: float | None = None
    """What the first release's review gave. It cannot be compared with `score`."""
    score: float | None = None
    mistakes: tuple[str, ...] | None = None
    """None until the ending has been reviewed."""
    id: int | None = None

    @property
    def game(self) -> Game:
        """The game as it stands on the table."""
        return self.line if self.cursor == len(self.line.moves) else _at(self.line, self.cursor)

    @property
    def record(self) -> Game:
        """The game to look back on."""
        if self.ending is not None:
            return self.ending.game
        return self.game if self.cursor else self.line

    @property
    def counted(self) -> bool:
        return self.counts and self.own_move

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.watched or self.seen_before or self.turned_back)

    def jobs_at(self, count: int) -> dict[Card, int]:
        """The jobs after that many moves of `record`."""
        return jobs_in(self.record.at(count), (self.ending or self).jobs)

    def settle(self, proved_lost: bool = False) -> None:
        """Keeps the table as the ending, if it is one. The first win is final, and a loss stands
        until the game is won; one that was only proved grows with the moves that follow it."""
        game = self.game
        if self.result.won:
            return
        if game.state == "won":
            self.result = Result.ASSISTED_WIN if self.assisted else Result.CLEAN_WIN
            self.on_time = self._is_in_time()
        elif self.ending is None and (proved_lost or game.state == "lost"):
            self.result = Result.LOST
        elif self.ending is None or not _goes_beyond(game, self.ending.game):
            return
        self.ending = Ending(game, self.seconds, self.jobs, self.watched)
        self.accuracy = self.score = self.mistakes = None
        self.counts = self.counted

    def _is_in_time(self) -> bool:
        """A game begun on its day may be finished after midnight."""
        if self.day is None or not self.counted or self.watched:
            return False
        begun = date.fromtimestamp(self.started)
        return begun <= self.day and date.today() <= self.day + timedelta(1)


def _goes_beyond(game: Game, earlier: Game) -> bool:
    count = len(earlier.moves)
    return len(game.moves) > count and game.moves[:count] == earlier.moves
