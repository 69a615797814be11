"""Figures drawn from the counted games, in the order of their endings."""

import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import compress
from typing import NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.storage import ledger
from calculation_qt.storage.database import Database
from calculation_qt.storage.rows import find, select
from calculation_qt.storage.saved_game import Result, SavedGame

TREND_WINDOW = 20
_TREND_POINTS = 120
_SCORE, _ACCURACY = 1, 2
"""Offsets in an entry of the ledger."""
_MARKS = {result: mark for mark, result in enumerate(Result, start=1)}
_WON = bytes([0, *(result.won for result in Result)]).ljust(256, b"\0")
_CLEAN = bytes([0, *(result is Result.CLEAN_WIN for result in Result)]).ljust(256, b"\0")
_PERCENT = bytes([0, *range(255)])

Trend = list[tuple[int, float]]
"""(game number, the mean of the latest games up to it)."""


@dataclass(frozen=True)
class Statistics:
    """Works on whole columns of the ledger, since a loop over 100,000 games would be felt.

    A figure is worked out only when it is asked for.
    """

    entries: bytes = field(repr=False)
    rules: Rules | None
    grade: str | None = None

    @property
    def played(self) -> int:
        return len(self._results)

    @property
    def clean_wins(self) -> int:
        return self._results.count(_MARKS[Result.CLEAN_WIN])

    @property
    def assisted_wins(self) -> int:
        return self._results.count(_MARKS[Result.ASSISTED_WIN])

    @property
    def lost(self) -> int:
        return self._results.count(_MARKS[Result.LOST])

    @property
    def unfinished(self) -> int:
        return self._results.count(_MARKS[Result.UNFINISHED])

    @property
    def wins(self) -> int:
        return self._won.count(1)

    @property
    def streak(self) -> int:
        """Wins in a row, clean or assisted, up to the latest ending."""
        return len(self._won) - len(self._won.rstrip(b"\1"))

    @property
    def best_streak(self) -> int:
        won, best, end = self._won + b"\0", 0, 0
        while (start := won.find(b"\1" * (best + 1), end)) >= 0:
            end = won.index(0, start)
            best = end - start
        return best

    @property
    def best_clean_seconds(self) -> float | None:
        times = memoryview(self.entries).cast("I")[1::2]
        best = min(compress(times, self._chosen.translate(_CLEAN)), default=None)
        return None if best is None else best / 1000

    @property
    def reviewed(self) -> int:
        return len(self._scores)

    @property
    def mean_score(self) -> float | None:
        return _mean(self._scores)

    @property
    def best_score(self) -> float | None:
        return next((best / 100 for best in range(100, -1, -1) if best in self._scores), None)

    @cached_property
    def mean_accuracy(self) -> float | None:
        """Of the games that the first release reviewed."""
        return _mean(self._column(_ACCURACY).translate(_PERCENT, b"\0"))

    @cached_property
    def win_trend(self) -> Trend:
        window = trend_window(self.played)
        return [
            (end, self._won.count(1, max(0, end - window), end) / min(end, window))
            for end in _trend_ends(self.played)
        ]

    @cached_property
    def score_trend(self) -> Trend:
        window = trend_window(self.reviewed)
        trend, start, count = [], 0, 0
        for end in _trend_ends(self.played):
            if fresh := end - start - self._game_scores.count(0, start, end):
                count += fresh
                trend.append((end, _mean(self._scores[max(0, count - window) : count]) or 0.0))
            start = end
        return trend

    @property
    def recent_win_rate(self) -> float | None:
        return self.win_trend[-1][1] if self.win_trend else None

    @property
    def recent_score(self) -> float | None:
        return self.score_trend[-1][1] if self.score_trend else None

    @cached_property
    def _chosen(self) -> bytes:
        """For each entry the mark of its result, or zero if it is of another variant or grade."""
        marks = bytes(
            _MARKS[result] * (self.rules in (None, rules) and self.grade in (None, grade))
            for rules, grade, result in ledger.CLASSES
        )
        return self.entries[:: ledger.ENTRY.size].translate((b"\0" + marks).ljust(256, b"\0"))

    @cached_property
    def _results(self) -> bytes:
        return self._chosen.translate(None, b"\0")

    @cached_property
    def _won(self) -> bytes:
        return self._results.translate(_WON)

    @cached_property
    def _game_scores(self) -> bytes:
        """With a zero for each game that has no score."""
        return self._column(_SCORE)

    @cached_property
    def _scores(self) -> bytes:
        return self._game_scores.translate(_PERCENT, b"\0")

    def _column(self, offset: int) -> bytes:
        """One byte of each chosen game's entry."""
        column = self.entries[offset :: ledger.ENTRY.size]
        unwanted = self._chosen.translate(b"\xff".ljust(256, b"\0"))
        masked = int.from_bytes(column) | int.from_bytes(unwanted)
        return masked.to_bytes(len(column)).translate(None, b"\xff")


class Honour(Enum):
    FIRST_WIN = auto()
    FIRST_CLEAN_WIN = auto()
    FIRST_OF_GRADE = auto()
    BEST_TIME = auto()
    BEST_STREAK = auto()
    BEST_SCORE = auto()


class Honours(NamedTuple):
    streak: int
    earned: list[Honour]


def statistics(
    database: Database,
    rules: Rules | None,
    in_progress: int | None = None,
    grade: str | None = None,
) -> Statistics:
    """`in_progress` is the game on the table, which counts only once it ends or is left.

    No `rules` means every variant, and no `grade` every deal.
    """
    entries, place = _read(database, in_progress)
    if place:
        entries = entries[: (place - 1) * ledger.ENTRY.size] + entries[place * ledger.ENTRY.size :]
    return Statistics(entries, rules, grade)


def honours(database: Database, saved: SavedGame) -> Honours:
    """What a game achieved in its variant, compared with those that ended before it."""
    return _honours(*_read(database, saved.id), saved.line.rules, saved.grade, saved.result.won)


def common_mistakes(database: Database) -> list[tuple[str, int]]:
    """The kinds of mistake in the latest reviewed games, with their counts, commonest first."""
    latest = """WHERE place > 0 AND place > ? AND mistakes IS NOT NULL AND NOT end_watched
        ORDER BY place DESC LIMIT ?"""

    def count(db: sqlite3.Connection) -> Counter[str]:
        rows = select(db, latest, ledger.last_place(db) - ledger.RECENT_PLACES, TREND_WINDOW)
        return Counter(kind for row in rows for kind in (row.mistakes or "").splitlines())

    return database.read(count).most_common()


def trend_window(games: int) -> int:
    """How many games each point of a trend averages."""
    return max(TREND_WINDOW, games // _TREND_POINTS)


def _read(database: Database, game_id: int | None) -> tuple[bytes, int]:
    entries, row = database.read(lambda db: (ledger.read(db), find(db, game_id)))
    return entries, row.place if row else 0


# The result card asks at every refresh. The ledger is the key, so no answer can be stale.
@lru_cache(maxsize=1)
def _honours(entries: bytes, place: int, rules: Rules, grade: str | None, won: bool) -> Honours:
    if not place:
        return Honours(Statistics(entries, rules).streak, [])
    earlier = entries[: (place - 1) * ledger.ENTRY.size]
    before = Statistics(earlier, rules)
    after = Statistics(entries[: place * ledger.ENTRY.size], rules)
    earned = {
        Honour.FIRST_WIN: won and not before.wins,
        Honour.FIRST_CLEAN_WIN: after.clean_wins and not before.clean_wins,
        Honour.FIRST_OF_GRADE: won and grade and not Statistics(earlier, rules, grade).wins,
        Honour.BEST_TIME: before.clean_wins
        and after.best_clean_seconds != before.best_clean_seconds,
        Honour.BEST_STREAK: after.best_streak > before.best_streak > 0,
        Honour.BEST_SCORE: before.reviewed and after.best_score != before.best_score,
    }
    return Honours(after.streak, [honour for honour, holds in earned.items() if holds])


def _mean(percentages: bytes) -> float | None:
    return sum(percentages) / len(percentages) / 100 if percentages else None


def _trend_ends(games: int) -> range:
    return range(games, 0, -max(1, games // _TREND_POINTS))[::-1]
