"""Figures drawn from the counted games, in the order of their endings."""

import sqlite3
from array import array
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import compress
from typing import NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.storage import ledger
from calculation_qt.storage.database import Database
from calculation_qt.storage.rows import find, select
from calculation_qt.storage.saved_game import Result, SavedGame

TREND_WINDOW = 20
_TREND_POINTS = 120
_MARKS = {result: mark for mark, result in enumerate(Result, start=1)}
_WON = bytes([0, *(result.won for result in Result)]).ljust(256, b"\0")
_CLEAN = bytes([0, *(result is Result.CLEAN_WIN for result in Result)]).ljust(256, b"\0")
_PERCENT = bytes([0, *range(255)])

Trend = list[tuple[int, float]]
"""(game number, the mean of the latest games up to it)."""


@dataclass(frozen=True)
class Statistics:
    played: int
    clean_wins: int
    assisted_wins: int
    lost: int
    unfinished: int
    streak: int
    """Wins in a row, clean or assisted, up to the latest ending."""
    best_streak: int
    best_clean_seconds: float | None
    reviewed: int
    mean_score: float | None
    best_score: float | None
    mean_accuracy: float | None
    """Of the games that the first release reviewed."""
    win_trend: Trend
    score_trend: Trend

    @property
    def wins(self) -> int:
        return self.clean_wins + self.assisted_wins

    @property
    def recent_win_rate(self) -> float | None:
        return self.win_trend[-1][1] if self.win_trend else None

    @property
    def recent_score(self) -> float | None:
        return self.score_trend[-1][1] if self.score_trend else None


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
    return _figures(entries, rules, grade)


def honours(database: Database, saved: SavedGame) -> Honours:
    """What a game achieved in its variant, compared with those that ended before it."""
    entries, place = _read(database, saved.id)
    rules = saved.line.rules
    if not place:
        return Honours(_figures(entries, rules).streak, [])
    earlier = entries[: (place - 1) * ledger.ENTRY.size]
    before, after = _figures(earlier, rules), _figures(entries[: place * ledger.ENTRY.size], rules)
    won = saved.result.won
    earned = {
        Honour.FIRST_WIN: won and not before.wins,
        Honour.FIRST_CLEAN_WIN: after.clean_wins and not before.clean_wins,
        Honour.FIRST_OF_GRADE: won
        and saved.grade
        and not _figures(earlier, rules, saved.grade).wins,
        Honour.BEST_TIME: before.clean_wins
        and after.best_clean_seconds != before.best_clean_seconds,
        Honour.BEST_STREAK: after.best_streak > before.best_streak > 0,
        Honour.BEST_SCORE: before.reviewed and after.best_score != before.best_score,
    }
    return Honours(after.streak, [honour for honour, holds in earned.items() if holds])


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


def _figures(entries: bytes, rules: Rules | None, grade: str | None = None) -> Statistics:
    """Works on whole columns of bytes, since a loop over 100,000 games would be felt."""
    marks = bytes(
        _MARKS[result] * (rules in (None, its_rules) and grade in (None, its_grade))
        for its_rules, its_grade, result in ledger.CLASSES
    )
    step = ledger.ENTRY.size
    chosen = entries[::step].translate((b"\0" + marks).ljust(256, b"\0"))
    results = chosen.translate(None, b"\0")
    won = results.translate(_WON)
    game_scores = _picked(entries[1::step], chosen)
    scores = game_scores.translate(_PERCENT, b"\0")
    accuracies = _picked(entries[2::step], chosen).translate(_PERCENT, b"\0")
    times = compress(array("I", entries)[1::2], chosen.translate(_CLEAN))
    best_time = min(times, default=None)
    best_streak = 0
    while b"\1" * (best_streak + 1) in won:
        best_streak = len(won[won.index(b"\1" * (best_streak + 1)) :].partition(b"\0")[0])
    return Statistics(
        played=len(results),
        clean_wins=results.count(_MARKS[Result.CLEAN_WIN]),
        assisted_wins=results.count(_MARKS[Result.ASSISTED_WIN]),
        lost=results.count(_MARKS[Result.LOST]),
        unfinished=results.count(_MARKS[Result.UNFINISHED]),
        streak=len(won) - len(won.rstrip(b"\1")),
        best_streak=best_streak,
        best_clean_seconds=None if best_time is None else best_time / 1000,
        reviewed=len(scores),
        mean_score=_mean(scores),
        best_score=next((best / 100 for best in range(100, -1, -1) if best in scores), None),
        mean_accuracy=_mean(accuracies),
        win_trend=_win_trend(won),
        score_trend=_score_trend(game_scores, scores),
    )


def _picked(column: bytes, chosen: bytes) -> bytes:
    """The bytes of a column where `chosen` is not zero."""
    unwanted = chosen.translate(b"\xff".ljust(256, b"\0"))
    masked = int.from_bytes(column) | int.from_bytes(unwanted)
    return masked.to_bytes(len(column)).translate(None, b"\xff")


def _mean(percentages: bytes) -> float | None:
    return sum(percentages) / len(percentages) / 100 if percentages else None


def _trend_ends(games: int) -> range:
    return range(games, 0, -max(1, games // _TREND_POINTS))[::-1]


def _win_trend(won: bytes) -> Trend:
    window = trend_window(len(won))
    return [
        (end, won.count(1, max(0, end - window), end) / min(end, window))
        for end in _trend_ends(len(won))
    ]


def _score_trend(game_scores: bytes, scores: bytes) -> Trend:
    """`game_scores` has a zero for each game with no score, and `scores` leaves those out."""
    window = trend_window(len(scores))
    trend, start, count = [], 0, 0
    for end in _trend_ends(len(game_scores)):
        if fresh := end - start - game_scores.count(0, start, end):
            count += fresh
            trend.append((end, _mean(scores[max(0, count - window) : count]) or 0.0))
        start = end
    return trend
