"""Figures drawn from the counted games, in the order of their endings."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.storage import rows, seats
from calculation_qt.storage.database import Database
from calculation_qt.storage.saved_game import Result, SavedGame
from calculation_qt.storage.schema import DamageError, GameRow

TREND_WINDOW = 20
_TREND_POINTS = 120

Trend = list[tuple[int, float]]
"""(game number, the mean of the latest games up to it)."""


class Outcome(NamedTuple):
    piles: int
    start: str
    grade: str | None
    result: str
    fresh: int
    """The cards were new to the player at the first move."""
    score: float | None
    """Only one that was earned."""
    seconds: float

    @property
    def rules(self) -> Rules:
        return Rules(self.piles, self.start)

    @property
    def clean(self) -> bool:
        return self.result == Result.CLEAN_WIN


@dataclass(frozen=True)
class Statistics:
    games: Sequence[Outcome]

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def clean_wins(self) -> int:
        return self._results.count(Result.CLEAN_WIN)

    @property
    def assisted_wins(self) -> int:
        return self._results.count(Result.ASSISTED_WIN)

    @property
    def lost(self) -> int:
        return self._results.count(Result.LOST)

    @property
    def unfinished(self) -> int:
        return self._results.count(Result.UNFINISHED)

    @property
    def wins(self) -> int:
        return self.clean_wins + self.assisted_wins

    @cached_property
    def first_tries(self) -> list[Outcome]:
        """The games on new cards: the clean wins among these make a streak or a level."""
        return [game for game in self.games if game.fresh]

    @property
    def streak(self) -> int:
        return self._streaks[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks)

    @property
    def best_clean_seconds(self) -> float | None:
        return min((game.seconds for game in self.first_tries if game.clean), default=None)

    @cached_property
    def scores(self) -> list[float]:
        return [game.score for game in self.games if game.score is not None]

    @property
    def mean_score(self) -> float | None:
        return _mean(self.scores) if self.scores else None

    @property
    def best_score(self) -> float | None:
        return max(self.scores, default=None)

    @property
    def recent_score(self) -> float | None:
        return self.score_trend[-1][1] if self.scores else None

    @cached_property
    def win_trend(self) -> Trend:
        won = {result for result in Result if result.won}
        return _trend([(at, result in won) for at, result in enumerate(self._results, 1)])

    @cached_property
    def score_trend(self) -> Trend:
        games = enumerate(self.games, 1)
        return _trend([(at, game.score) for at, game in games if game.score is not None])

    @cached_property
    def _results(self) -> list[str]:
        return [game.result for game in self.games]

    @cached_property
    def _streaks(self) -> list[int]:
        runs = groupby(game.clean for game in self.first_tries)
        return [0, *(sum(run) for _, run in runs)]


class Standing(NamedTuple):
    """Of a game among those that ended before it; for its time and score, of its variant."""

    streak: int
    best_time: bool = False
    best_streak: bool = False
    best_score: bool = False


def statistics(
    database: Database, rules: Rules | None = None, grade: str | None = None
) -> Statistics:
    """No `rules` means every variant, and no `grade` every deal."""
    return Statistics(_outcomes(database, rules, grade))


def standing(database: Database, saved: SavedGame) -> Standing:
    row, reset = database.read(lambda db: (rows.find(db, saved.id), rows.reset_place(db)))
    if row is None or row.place <= reset or not saved.earns:
        return Standing(0)
    return _standing(database, row, reset)


def rule_tally(database: Database, games: int = TREND_WINDOW) -> dict[str, tuple[int, int]]:
    """How often each rule was kept and broken, in the latest reviewed games that had no help."""
    latest = """WHERE place > 0 AND place > ? AND tally NOTNULL AND NOT end_help
        ORDER BY place DESC LIMIT ?"""
    total: dict[str, tuple[int, int]] = {}
    for row in database.read(lambda db: rows.select(db, latest, rows.reset_place(db), games)):
        for rule, (kept, broken) in rows.read_tally(row.tally or "{}").items():
            kept_before, broken_before = total.get(rule, (0, 0))
            total[rule] = (kept_before + kept, broken_before + broken)
    return total


def trend_window(games: int) -> int:
    """How many games each point of a trend averages."""
    return max(TREND_WINDOW, games // _TREND_POINTS)


def counted_games(database: Database) -> str:
    """The condition in SQL. A game that a window is playing counts once it ends or is left."""
    playing = ", ".join(
        str(table.game)
        for seat, table in rows.ON_TABLE.all(database).items()
        if table.playing and (seat == "0" or seats.is_taken(database.folder, int(seat)))
    )
    after = database.read(rows.reset_place)
    return f"place > 0 AND place > {after} AND NOT (result = 'unfinished' AND id IN ({playing}))"


def _outcomes(
    database: Database, rules: Rules | None, grade: str | None, upto: int | None = None
) -> list[Outcome]:
    piles, start = (rules.piles, rules.start) if rules else (None, None)
    wanted = {"piles = ?": piles, "start = ?": start, "grade = ?": grade, "place <= ?": upto}
    tests = {test: value for test, value in wanted.items() if value}
    query = f"""SELECT piles, start, grade, result, fresh, iif(end_help, NULL, score + 0.0),
        ifnull(end_seconds + 0.0, 0) FROM games
        WHERE {" AND ".join([counted_games(database), *tests])} ORDER BY place"""

    def read(db: sqlite3.Connection) -> list[Outcome]:
        # Checksums would make this ten times slower; the check after each launch has read them.
        games = list(map(Outcome._make, db.execute(query, list(tests.values()))))
        if not {game.result for game in games} <= set(Result):
            raise DamageError("a result is not as it was written")
        return games

    return database.read(read)


# The result card asks at every refresh. What lies before a place changes only with a reset.
@lru_cache(maxsize=1)
def _standing(database: Database, row: GameRow, reset: int) -> Standing:
    games = _outcomes(database, None, None, row.place)
    streak, longest = Statistics(games).streak, Statistics(games[:-1]).best_streak
    before = Statistics([game for game in games[:-1] if game[:2] == (row.piles, row.start)])
    fastest, best = before.best_clean_seconds, before.best_score
    return Standing(
        streak,
        games[-1].clean and fastest is not None and games[-1].seconds < fastest,
        streak > longest > 0,
        row.score is not None and best is not None and row.score > best,
    )


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _trend(points: Sequence[tuple[int, float]]) -> Trend:
    values, window = [value for _, value in points], trend_window(len(points))
    ends = range(len(points), 0, -max(1, len(points) // _TREND_POINTS))[::-1]
    return [(points[end - 1][0], _mean(values[max(0, end - window) : end])) for end in ends]
