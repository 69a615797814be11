"""The calendar of daily deals. A game's day is fixed when it is dealt, whatever the clock does."""

from calendar import monthrange
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from calculation_qt.storage.database import Database
from calculation_qt.storage.rows import Row, select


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


def month(database: Database, year: int, month: int, today: date) -> Month:
    dates = [date(year, month, day + 1) for day in range(monthrange(year, month)[1])]
    span = ("WHERE day BETWEEN ? AND ? AND own_move", str(dates[0]), str(dates[-1]))
    rows = database.read(lambda db: list(select(db, *span)))
    return Month(
        {day: _state([row for row in rows if row.day == str(day)], day, today) for day in dates}
    )


def day_streak(database: Database, today: date) -> DayStreak:
    """Today does not break the streak before it is over."""
    # After a flight westwards, tomorrow may have been won already.
    won = ("WHERE day <= ? AND on_time", str(date.fromordinal(today.toordinal() + 1)))
    days = database.read(lambda db: {row.day for row in select(db, *won) if row.day})
    runs: dict[int, int] = {}
    for day in sorted(date.fromisoformat(day).toordinal() for day in days):
        runs[day] = runs.get(day - 1, 0) + 1
    latest = max(runs, default=0)
    now = runs[latest] if latest >= today.toordinal() - 1 else 0
    return DayStreak(now, max(runs.values(), default=0))


def _state(tries: list[Row], day: date, today: date) -> Day:
    if any(row.on_time for row in tries):
        return Day.WON
    if tries:
        return Day.WON_LATE if any(row.wins_day for row in tries) else Day.TRIED
    return Day.MISSED if day < today else Day.OPEN if day == today else Day.FUTURE
