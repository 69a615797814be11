"""A game together with everything that is kept about it, and the rules by which it counts."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import IntFlag, StrEnum
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine import Card, Game
from calculation_qt.engine.cards import RANK_LETTERS
from calculation_qt.storage.jobs import JobChanges, jobs_in

Tally = Mapping[str, tuple[int, int]]
"""For each rule of the method, how often it was kept and how often broken."""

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


class Help(IntFlag):
    """The values are stored."""

    NONE = 0
    UNDO = 1
    """One that put a card back in the stock."""
    HINT = 2
    PLANNER = 4
    WIN_CHANCE = 8
    SOLVER = 16
    WATCHED = 32
    SEEN = 64
    """The cards were played, shown or helped with outside this game."""


class Ending(NamedTuple):
    game: Game
    seconds: float
    jobs: JobChanges = ()
    help: Help = Help.NONE


@dataclass(eq=False)
class SavedGame:
    line: Game
    """The game with every move that redo can reach."""
    cursor: int = 0
    """How many of those moves are on the table."""
    finish_from: int | None = None
    """The moves from here on were one decision: the automatic finish."""
    jobs: JobChanges = ()
    borrowed: frozenset[int] = frozenset()
    """The moves of the line that the coach made, or that came in a record."""
    kind: Kind = Kind.ORDINARY
    parent: int | None = None
    day: date | None = None
    """The day whose deal this is."""
    grade: str | None = None
    started: float = field(default_factory=lambda: time.time())
    dealt_on: date = field(default_factory=lambda: date.today())
    """By the calendar of that moment, which no later time zone changes."""
    seconds: float = 0
    undos: int = 0
    hints: int = 0
    help: Help = Help.NONE
    played: bool = False
    """A move was made in it here."""
    own_move: bool = False
    counts: bool = True
    """It is in the statistics, or will be from the player's own first move."""
    result: Result = Result.UNFINISHED
    ending: Ending | None = None
    score: float | None = None
    tally: Tally | None = None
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
    def kept_seconds(self) -> float:
        return (self.ending or self).seconds

    @property
    def counted(self) -> bool:
        return self.counts and self.own_move

    @property
    def assisted(self) -> bool:
        return bool(self.help)

    @property
    def listed(self) -> bool:
        """It belongs in the history; `schema.LISTED` says the same."""
        return self.played or (self.kind is Kind.IMPORTED and self.counts)

    @property
    def foreign(self) -> bool:
        """Someone else's finished game."""
        return self.kind is Kind.IMPORTED and not self.counts

    @property
    def earns(self) -> bool:
        """It ended by the player's own moves, on new cards and with no help."""
        return self.counted and self.ending is not None and not self.ending.help

    @property
    def crowns(self) -> bool:
        """A day's deal lies won on the table, and the player laid most of its stock."""
        if self.day is None or self.foreign or self.game.state != "won":
            return False
        laid = [at for at, move in enumerate(self.game.moves) if move.source is None]
        return 2 * len(self.borrowed.intersection(laid)) < len(laid)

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
            self.result = Result.ASSISTED_WIN if self.help else Result.CLEAN_WIN
        elif self.ending is None and (proved_lost or game.state == "lost"):
            self.result = Result.LOST
        elif self.ending is None or not _goes_beyond(game, self.ending.game):
            return
        self.ending = Ending(game, self.seconds, self.jobs, self.help)
        self.score = self.tally = None


def deck_key(game: Game) -> str:
    """Leaves out aces to fours, so that one deal has one key in every variant."""
    return "".join(RANK_LETTERS[card.rank - 1] for card in game.stock if card.rank > 4)


def _goes_beyond(game: Game, earlier: Game) -> bool:
    count = len(earlier.moves)
    return len(game.moves) > count and game.moves[:count] == earlier.moves
