"""A game together with everything that is kept about it."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import IntFlag, StrEnum
from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine import Card, Game, Position
from calculation_qt.engine.cards import RANK_LETTERS
from calculation_qt.engine.position import cards_used
from calculation_qt.engine.written import write_record
from calculation_qt.storage.jobs import JobChanges, jobs_in

Tally = Mapping[str, tuple[int, int]]
"""For each rule of the method, how often it was kept and how often broken."""
CARDS = "cards"
"""The entry of a tally for the cards that were played by the method, and the others."""

_at = lru_cache(maxsize=4)(Game.at)


class Result(StrEnum):
    UNFINISHED = "unfinished"
    LOST = "lost"
    ASSISTED_WIN = "assisted win"
    CLEAN_WIN = "clean win"

    @property
    def won(self) -> bool:
        return self in (Result.ASSISTED_WIN, Result.CLEAN_WIN)

    @property
    def rank(self) -> int:
        return list(Result).index(self)

    def lasting_rank(self, kind: str) -> int:
        """It never falls in the life of a game, though a misnamed real card takes its loss back."""
        return self.rank if self.won or kind != Kind.REAL else Result.UNFINISHED.rank


class Kind(StrEnum):
    ORDINARY = "ordinary"
    DAILY = "daily"
    RETRY = "retry"
    IMPORTED = "imported"
    REAL = "real"
    """Played with real cards, which the player names as they are turned."""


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
    unnamed: int = 0
    """How many of the last real cards have no order yet. In `line` they only fill the stock."""

    @property
    def game(self) -> Game:
        """The game as it stands on the table."""
        return self.line if self.cursor == len(self.line.moves) else _at(self.line, self.cursor)

    @property
    def record(self) -> Game:
        """The game to look back on."""
        if self.ending is not None:
            return self.ending.game
        return self.as_named(self.game if self.cursor else self.line)

    @property
    def named(self) -> int:
        return len(self.line.stock) - self.unnamed

    @property
    def awaits_name(self) -> bool:
        """The card that `game` has turned is only a stand-in."""
        return self.unnamed > 0 and cards_used(self.game.moves) == self.named

    @property
    def position(self) -> Position:
        """As the player sees it."""
        return replace(self.game.position, turned=None) if self.awaits_name else self.game.position

    @property
    def turned_by_name(self) -> bool:
        """The turned card is the last that the player named, so that can be taken back."""
        last = len(self.line.stock) - max(self.unnamed, 1) - 1
        is_open = self.kind is Kind.REAL and not self.result.won
        return is_open and cards_used(self.game.moves) == last

    def as_named(self, game: Game) -> Game:
        """Without a last move that would turn a stand-in."""
        too_far = self.unnamed and game.moves and cards_used(game.moves) == self.named
        return game.at(len(game.moves) - 1) if too_far else game

    @property
    def is_over(self) -> bool:
        """On the table it is won, out of moves, or proved lost."""
        ending = self.ending
        return self.game.state != "playing" or (ending is not None and ending.game == self.game)

    @property
    def kept_seconds(self) -> float:
        return (self.ending or self).seconds

    @property
    def listed(self) -> bool:
        """It belongs in the history; `schema.LISTED` says the same."""
        return self.played or (self.kind is Kind.IMPORTED and self.counts)

    @property
    def foreign(self) -> bool:
        """Someone else's finished game."""
        return self.kind is Kind.IMPORTED and not self.counts

    def written(self, game: Game) -> str:
        """The record of `game`, with only the cards that have been named."""
        stock = game.stock[: self.named]
        return write_record(game.rules, game.deal, game.starters, stock, game.moves)

    def jobs_at(self, count: int) -> dict[Card, int]:
        """The jobs after that many moves of `record`."""
        return jobs_in(self.record.at(count), (self.ending or self).jobs)


def deck_key(game: Game) -> str:
    """Leaves out aces to fours, so that one deal has one key in every variant."""
    return "".join(RANK_LETTERS[card.rank - 1] for card in game.stock if card.rank > 4)
