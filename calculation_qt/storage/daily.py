"""The calendar of daily deals. A day's crown is a fact of its own, which nothing takes away."""

import sqlite3
import time
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from calculation_qt.engine import Game
from calculation_qt.engine.deal import daily_number
from calculation_qt.storage import counting, rows
from calculation_qt.storage.counting import DAY, WhyNot
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Topic
from calculation_qt.storage.saved_game import SavedGame

_FIRST_DAY = date(2000, 1, 1)


class Crown(NamedTuple):
    game: int | None
    on_time: bool
    clean: bool = False
    """The win was of the kind that earns honours."""
    early: bool = False
    """It was won the day before, and shows only when its day comes."""

    def shows(self, day: date, today: date) -> bool:
        return day <= today or not self.early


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


def day_of(game: Game, or_tomorrow: bool = False) -> date | None:
    """The day whose deal this is: by its number, or by its cards if it is today's and has none.

    A friend to the east may already have sent tomorrow's.
    """
    day = today = date.today()
    if game.deal is not None:
        with suppress(ValueError):
            day = date.fromisoformat(game.deal)
    if not _FIRST_DAY <= day <= today + DAY * or_tomorrow:
        return None
    daily = Game.numbered(daily_number(day))
    return day if [card.rank for card in game.stock] == [c.rank for c in daily.stock] else None


def crown(database: Database, saved: SavedGame) -> None:
    """Keeps the day as won, if this game has just won it."""
    why_not = counting.why_no_crown(saved)
    if saved.day is None or why_not not in (None, WhyNot.EARLY):
        return
    key, on_time = saved.day.isoformat(), counting.is_on_time(saved, saved.day, time.time())
    new = Crown(saved.id, on_time, not counting.why_no_honour(saved), why_not is WhyNot.EARLY)

    def crown(db: sqlite3.Connection) -> None:
        old = CROWNS.read(db, key)
        if old is None or new.on_time > old.on_time:
            CROWNS.write(db, key, new)

    database.write(crown)


def state_of(database: Database, day: date, today: date) -> Day:
    if (won := CROWNS.get(database, day.isoformat())) and won.shows(day, today):
        return Day.WON if won.on_time else Day.WON_LATE
    if day > today:
        return Day.FUTURE
    tries = ("WHERE day = ? AND own_move LIMIT 1", day.isoformat())
    if database.read(lambda db: rows.select(db, *tries)):
        return Day.TRIED
    return Day.MISSED if day < today else Day.OPEN


def month(database: Database, year: int, month: int, today: date) -> Month:
    dates = (date(year, month, day + 1) for day in range(monthrange(year, month)[1]))
    return Month({day: state_of(database, day, today) for day in dates})


def crowns(database: Database) -> dict[date, Crown]:
    return {date.fromisoformat(day): crown for day, crown in CROWNS.all(database).items()}


def day_streak(database: Database, today: date) -> DayStreak:
    won = crowns(database).items()
    return streak_of((day for day, each in won if each.on_time and each.shows(day, today)), today)


def streak_to_save(database: Database, today: date) -> int:
    """The days in a row that a win of yesterday's game, begun on its day, would carry on."""
    yesterday = today - DAY
    begun = ("WHERE day = ? AND dealt_on <= day AND played LIMIT 1", yesterday.isoformat())
    if state_of(database, yesterday, today).won:
        return 0
    if not database.read(lambda db: rows.select(db, *begun)):
        return 0
    earlier = (day for day, each in crowns(database).items() if each.on_time and day < yesterday)
    return streak_of(earlier, yesterday).now


def streak_of(days: Iterable[date], today: date) -> DayStreak:
    """Today does not break the streak before it is over."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - DAY, 0) + 1
    # After a flight westwards, tomorrow may have been won already.
    now = next((runs[day] for day in (today + DAY, today, today - DAY) if day in runs), 0)
    return DayStreak(now, max(runs.values(), default=0))
