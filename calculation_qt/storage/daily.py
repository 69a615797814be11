"""The calendar of daily deals. A day's crown is a fact of its own, which nothing takes away."""

import sqlite3
import time
from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from calculation_qt.engine import Game
from calculation_qt.engine.deal import daily_number
from calculation_qt.storage import rows
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Topic
from calculation_qt.storage.saved_game import SavedGame

_DAY = timedelta(1)
_FIRST_DAY = date(2000, 1, 1)


class Crown(NamedTuple):
    game: int | None
    on_time: bool


CROWNS = Topic("crown", Crown)
"""By the day, such as 2026-12-29."""


class Day(Enum):
    WON = auto()
    WON_LATE = auto()
    """It fills the calendar, but adds nothing to a streak."""
    TRIED = auto()
    MISSED = auto()
    OPEN = auto()
    """Today, not yet played."""
    FUTURE = auto()

    @property
    def won(self) -> bool:
        return self in (Day.WON, Day.WON_LATE)


class Month(NamedTuple):
    days: dict[date, Day]

    @property
    def full(self) -> bool:
        return all(day.won for day in self.days.values())


class DayStreak(NamedTuple):
    now: int
    best: int


def day_of(game: Game) -> date | None:
    """The day whose deal this is: by its number, or by its cards if it is today's and has none."""
    day = today = date.today()
    if game.deal is not None:
        with suppress(ValueError):
            day = date.fromisoformat(game.deal)
    if not _FIRST_DAY <= day <= today:
        return None
    daily = Game.numbered(daily_number(day))
    return day if [card.rank for card in game.stock] == [c.rank for c in daily.stock] else None


def crown(database: Database, saved: SavedGame) -> None:
    """Keeps the day as won, if this game has just won it."""
    if saved.day is None or not saved.crowns:
        return
    # A game begun on its day may be finished on the next, or within a day across time zones.
    soon = date.today() <= saved.day + _DAY or time.time() - saved.started < _DAY.total_seconds()
    key, new = saved.day.isoformat(), Crown(saved.id, saved.dealt_on <= saved.day and soon)

    def crown(db: sqlite3.Connection) -> None:
        old = CROWNS.read(db, key)
        if old is None or new.on_time > old.on_time:
            CROWNS.write(db, key, new)

    database.write(crown)


def state_of(database: Database, day: date, today: date) -> Day:
    if won := CROWNS.get(database, day.isoformat()):
        return Day.WON if won.on_time else Day.WON_LATE
    tries = ("WHERE day = ? AND own_move LIMIT 1", day.isoformat())
    if database.read(lambda db: rows.select(db, *tries)):
        return Day.TRIED
    return Day.MISSED if day < today else Day.OPEN if day == today else Day.FUTURE


def month(database: Database, year: int, month: int, today: date) -> Month:
    dates = (date(year, month, day + 1) for day in range(monthrange(year, month)[1]))
    return Month({day: state_of(database, day, today) for day in dates})


def day_streak(database: Database, today: date) -> DayStreak:
    """Today does not break the streak before it is over."""
    won = (date.fromisoformat(day) for day, each in CROWNS.all(database).items() if each.on_time)
    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - _DAY, 0) + 1
    # After a flight westwards, tomorrow may have been won already.
    now = next((runs[day] for day in (today + _DAY, today, today - _DAY) if day in runs), 0)
    return DayStreak(now, max(runs.values(), default=0))
