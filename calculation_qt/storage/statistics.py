"""Figures drawn from the counted games. Each game is one row, so it counts once."""

import csv
import sqlite3
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import TextIO

from calculation_qt.engine import Rules
from calculation_qt.storage.database import Database
from calculation_qt.storage.saved_game import Result

TREND_WINDOW = 20
_TREND_POINTS = 120
_WINS = frozenset((Result.CLEAN_WIN.value, Result.ASSISTED_WIN.value))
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
    query = f"""SELECT result, win_seconds, accuracy FROM games
        WHERE {_COUNTED} AND piles = :piles AND start = :start ORDER BY id"""
    values = {"skipped": in_progress, "piles": rules.piles, "start": rules.start}
    rows = database.run(lambda db: db.execute(query, values).fetchall()) or []
    results = Counter(row[0] for row in rows)
    won = [row[0] in _WINS for row in rows]
    runs = [sum(run) for _, run in groupby(won)]
    clean = Result.CLEAN_WIN.value
    reviewed = [number for number, row in enumerate(rows, start=1) if row[2] is not None]
    accuracies = [rows[number - 1][2] for number in reviewed]
    return Statistics(
        played=len(rows),
        clean_wins=results[Result.CLEAN_WIN],
        assisted_wins=results[Result.ASSISTED_WIN],
        lost=results[Result.LOST],
        unfinished=results[Result.UNFINISHED],
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        best_clean_seconds=min((row[1] for row in rows if row[0] == clean), default=None),
        reviewed=len(reviewed),
        mean_accuracy=sum(accuracies) / len(accuracies) if accuracies else None,
        win_trend=_trend(won),
        accuracy_trend=[(reviewed[count - 1], mean) for count, mean in _trend(accuracies)],
    )


def trend_window(games: int) -> int:
    """How many games each point of a trend averages."""
    return max(TREND_WINDOW, games // _TREND_POINTS)


def _trend(values: list[float] | list[bool]) -> list[tuple[int, float]]:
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
