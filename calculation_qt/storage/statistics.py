"""Figures drawn from the counted games, in the order of their endings."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from calculation_qt.engine import Rules
from calculation_qt.storage import rows
from calculation_qt.storage.counting import COUNTED
from calculation_qt.storage.database import Database
from calculation_qt.storage.saved_game import Result, SavedGame
from calculation_qt.storage.schema import DamageError

TREND_WINDOW = 20
_TREND_POINTS = 120

Trend = list[tuple[int, float]]
"""(game number, the mean of the latest games up to it)."""


class CountedGame(NamedTuple):
    piles: int
    start: str
    grade: str | None
    result: str
    fresh: int
    """The cards were new to the player at the first move."""
    tally: str | None
    """As it is stored, and only of a game with no help."""
    seconds: float
    with_jobs: int = 0
    """Jobs were on the screen."""

    @property
    def rules(self) -> Rules:
        return Rules(self.piles, self.start)

    @property
    def clean(self) -> bool:
        return self.result == Result.CLEAN_WIN


class Statistics(NamedTuple):
    games: list[CountedGame]
    first_tries: list[CountedGame]
    """The games on new cards: the clean wins among these make a streak or a level."""
    played: int
    wins: int
    win_rate: float | None
    """Of the games on new cards, as `win_trend` is: a replay or a pasted game does not move it."""
    clean_wins: int
    assisted_wins: int
    lost: int
    unfinished: int
    streak: int
    best_streak: int
    best_clean_seconds: float | None
    reviewed: int
    """The games with no help whose cards have been judged."""
    by_method: float | None
    """The mean share of their cards."""
    wholly_by_method: int
    win_trend: Trend
    method_trend: Trend


class Standing(NamedTuple):
    """Of a win among the games that ended before it; for its time, among those of its variant."""

    streak: int
    best_time: bool = False


def statistics(
    database: Database, rules: Rules | None = None, grade: str | None = None
) -> Statistics:
    """No `rules` means every variant, and no `grade` every deal."""
    games = _outcomes(database, rules, grade)
    first_tries = [game for game in games if game.fresh]
    results, streaks = Counter(game.result for game in games), _streaks(games)
    counts = (game.tally and rows.cards_by_method(game.tally) for game in games)
    shares = [(at, cards[0] / cards[1]) for at, cards in enumerate(counts, 1) if cards]
    won = (Result.CLEAN_WIN, Result.ASSISTED_WIN)
    tries = [(at, game.result in won) for at, game in enumerate(games, 1) if game.fresh]
    return Statistics(
        games,
        first_tries,
        played=len(games),
        wins=sum(results[result] for result in won),
        win_rate=fmean(win for _, win in tries) if tries else None,
        clean_wins=results[Result.CLEAN_WIN],
        assisted_wins=results[Result.ASSISTED_WIN],
        lost=results[Result.LOST],
        unfinished=results[Result.UNFINISHED],
        streak=streaks[-1],
        best_streak=max(streaks),
        best_clean_seconds=min((game.seconds for game in games if game.clean), default=None),
        reviewed=len(shares),
        by_method=fmean(share for _, share in shares) if shares else None,
        wholly_by_method=sum(share == 1 for _, share in shares),
        win_trend=_trend(tries),
        method_trend=_trend(shares),
    )


def standing(database: Database, saved: SavedGame) -> Standing:
    row = database.read(lambda db: rows.find(db, saved.id))
    if row is None or not row.place or row.result != Result.CLEAN_WIN:
        return Standing(0)
    games = _outcomes(database, None, None, row.place)
    times = [it.seconds for it in games[:-1] if it.clean and it[:2] == (row.piles, row.start)]
    return Standing(_streaks(games)[-1], row.kept_seconds < min(times, default=0))


def rule_tally(database: Database, games: int = TREND_WINDOW) -> dict[str, tuple[int, int]]:
    """How often each rule was kept and broken, in the latest reviewed games that had no help."""
    latest = f"WHERE {COUNTED} AND tally NOTNULL AND NOT end_help ORDER BY place DESC LIMIT ?"
    total: dict[str, tuple[int, int]] = {}
    for row in database.read(lambda db: rows.select(db, latest, games)):
        for rule, (kept, broken) in rows.read_tally(row.tally or "{}").items():
            kept_before, broken_before = total.get(rule, (0, 0))
            total[rule] = (kept_before + kept, broken_before + broken)
    return total


def trend_window(games: int) -> int:
    """How many games each point of a trend averages."""
    return max(TREND_WINDOW, games // _TREND_POINTS)


def counted_games(db: sqlite3.Connection) -> str:
    """The condition in SQL. The game that is being played counts once it ends or is left."""
    table = rows.ON_TABLE.read(db)
    playing = table.game if table and table.playing else 0
    return f"{COUNTED} AND NOT (result = 'unfinished' AND id = {playing})"


def _outcomes(
    database: Database, rules: Rules | None, grade: str | None, upto: int | None = None
) -> list[CountedGame]:
    piles, start = (rules.piles, rules.start) if rules else (None, None)
    wanted = {"piles = ?": piles, "start = ?": start, "grade = ?": grade, "place <= ?": upto}
    tests = {test: value for test, value in wanted.items() if value}
    query = f"""SELECT piles, start, grade, result, fresh, iif(end_help, NULL, tally),
        ifnull(end_seconds + 0.0, 0), iif(end_moves ISNULL, jobs, end_jobs) != '' FROM games
        WHERE {" AND ".join([database.read(counted_games), *tests])} ORDER BY place"""

    def read(db: sqlite3.Connection) -> list[CountedGame]:
        # Checksums would make this ten times slower; the check after each launch has read them.
        games = list(map(CountedGame._make, db.execute(query, list(tests.values()))))
        if not {game.result for game in games} <= set(Result):
            raise DamageError("a result is not as it was written")
        return games

    return database.read(read)


def _streaks(games: Sequence[CountedGame]) -> list[int]:
    runs = groupby(game.clean for game in games if game.fresh)
    return [0, *(sum(run) for _, run in runs)]


def _trend(points: Sequence[tuple[int, float]]) -> Trend:
    values, window = [value for _, value in points], trend_window(len(points))
    ends = range(len(points), 0, -max(1, len(points) // _TREND_POINTS))[::-1]
    return [(points[end - 1][0], fmean(values[max(0, end - window) : end])) for end in ends]
