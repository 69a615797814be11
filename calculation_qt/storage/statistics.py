"""Figures drawn from the counted games. Each game is one row, so it counts once."""

import csv
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TextIO

from calculation_qt.engine import Rules
from calculation_qt.storage.database import Database
from calculation_qt.storage.saved_game import Result

TREND_WINDOW = 20
_TREND_POINTS = 120
_WIN_OR_NOT = {ord(result[0]): int(result.won) for result in Result}
_COUNTED = "counted AND id IS NOT :skipped"


@dataclass(frozen=True)
class Statistics:
    played: int
    clean_wins: int
    assisted_wins: int
    lost: int
    unfinished: int
    streak: int
    """Wins in a row, clean or assisted, up to the latest game."""
    best_streak: int
    best_clean_seconds: float | None
    reviewed: int
    mean_accuracy: float | None
    win_trend: list[tuple[int, float]]
    """(game number, share of wins among the latest games up to it)."""
    accuracy_trend: list[tuple[int, float]]

    @property
    def wins(self) -> int:
        return self.clean_wins + self.assisted_wins


def statistics(database: Database, rules: Rules, in_progress: int | None = None) -> Statistics:
    """`in_progress` is the game on the table, which counts only once it ends or is left."""
    games = f"games WHERE {_COUNTED} AND piles = :piles AND start = :start"
    values = {"skipped": in_progress, "piles": rules.piles, "start": rules.start}

    def fetch(db: sqlite3.Connection) -> tuple[str, float | None, list[float]]:
        # A letter a game, a capital if it was reviewed: a row a game is too slow in a long history.
        letter = "iif(accuracy IS NULL, substr(result, 1, 1), upper(substr(result, 1, 1)))"
        query = f"""SELECT group_concat({letter}, ''), min(iif(result = :clean, win_seconds, NULL))
            FROM (SELECT result, win_seconds, accuracy FROM {games} ORDER BY id)"""
        letters, best = db.execute(query, values | {"clean": Result.CLEAN_WIN.value}).fetchone()
        query = f"SELECT accuracy FROM {games} AND accuracy IS NOT NULL ORDER BY id"
        return letters or "", best, [row[0] for row in db.execute(query, values)]

    letters, best_clean_seconds, accuracies = database.run(fetch) or ("", None, [])
    reviewed = [number for number, letter in enumerate(letters, start=1) if letter < "a"]
    results = letters.lower()
    won = results.translate(_WIN_OR_NOT).encode()
    runs = won.split(b"\0")
    return Statistics(
        played=len(results),
        clean_wins=results.count(Result.CLEAN_WIN[0]),
        assisted_wins=results.count(Result.ASSISTED_WIN[0]),
        lost=results.count(Result.LOST[0]),
        unfinished=results.count(Result.UNFINISHED[0]),
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        best_clean_seconds=best_clean_seconds,
        reviewed=len(reviewed),
        mean_accuracy=sum(accuracies) / len(accuracies) if accuracies else None,
        win_trend=_trend(won),
        accuracy_trend=[(reviewed[count - 1], mean) for count, mean in _trend(accuracies)],
    )


def trend_window(games: int) -> int:
    """How many games each point of a trend averages."""
    return max(TREND_WINDOW, games // _TREND_POINTS)


def _trend(values: Sequence[float]) -> list[tuple[int, float]]:
    window = trend_window(len(values))
    ends = reversed(range(len(values), 0, -max(1, len(values) // _TREND_POINTS)))
    return [(end, sum(values[max(0, end - window) : end]) / min(end, window)) for end in ends]


def write_csv(database: Database, file: TextIO, in_progress: int | None = None) -> None:
    """One line for each counted game."""
    columns = "started, piles, start, deal, result, cursor, seconds, undos, hints, seen_before"
    query = f"SELECT {columns}, accuracy FROM games WHERE {_COUNTED} ORDER BY id"

    def fetch(db: sqlite3.Connection) -> list[sqlite3.Row]:
        return db.execute(query, {"skipped": in_progress}).fetchall()

    writer = csv.writer(file)
    writer.writerow([*columns.replace("cursor", "moves").split(", "), "accuracy"])
    for started, piles, start, deal, result, moves, seconds, *aids, accuracy in (
        database.run(fetch) or ()
    ):
        writer.writerow(
            [
                datetime.fromtimestamp(started).isoformat(" ", "seconds"),
                piles,
                start,
                # Spreadsheets round long numbers; `#` keeps it text and means nothing in a deal.
                f"#{deal}" if deal else "",
                result,
                moves,
                int(seconds),
                *aids,
                "" if accuracy is None else round(accuracy, 3),
            ]
        )
