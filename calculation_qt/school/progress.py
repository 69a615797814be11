"""Answers "am I getting better, and what next?" from what is stored."""

import time
from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from calculation_qt.analysis.results import Kind
from calculation_qt.engine import Rules
from calculation_qt.method import LEVELS
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.drills import due_count
from calculation_qt.school.lessons import course, lesson_for, next_lesson
from calculation_qt.storage import school
from calculation_qt.storage.database import Database
from calculation_qt.storage.statistics import Statistics, rule_tally, statistics, trend_window

ENOUGH_GAMES = 10
# This many puzzles of a theme are enough for one day.
_PUZZLES_A_DAY, _DAY_SECONDS = 5, 24 * 3600
_KINDS = {kind.value: kind for kind in Kind if kind is not Kind.NONE}


class Step(NamedTuple):
    what: Literal["lesson", "drills", "puzzles", "easy deal", "game"]
    name: str = ""
    """Of the lesson, or of the puzzles' theme."""
    mends: Kind | None = None


@dataclass(frozen=True)
class Progress:
    rules: Rules
    figures: Statistics
    mistakes: list[tuple[Kind, int]]
    """In the latest reviewed games of every variant, commonest first."""
    attempts: list[school.Attempt]
    lessons_done: set[str]
    drills_due: int

    @classmethod
    def read(cls, database: Database, rules: Rules) -> "Progress":
        broken = Counter({kind: count for kind, (_, count) in rule_tally(database).items()})
        return cls(
            rules,
            statistics(database, rules),
            [(_KINDS[kind], count) for kind, count in broken.most_common() if kind in _KINDS],
            school.attempts(database),
            school.lessons_done(database) & {lesson.name for lesson in course()},
            due_count(database),
        )

    @property
    def recent_win_rate(self) -> float | None:
        return self.figures.win_trend[-1][1] if self.figures.played else None

    @property
    def level(self) -> int | None:
        """The highest that the recent win rate reaches; 0 below them all, None with few games."""
        rate = self.recent_win_rate
        if rate is None or self.figures.played < ENOUGH_GAMES:
            return None
        # In whole percentages, as they are shown.
        rates = {level: round(win_rate(level, self.rules), 2) for level in LEVELS}
        return max((level for level in LEVELS if round(rate, 2) >= rates[level]), default=0)

    @property
    def earlier_win_rate(self) -> float | None:
        """Of the games before the recent ones, if there were enough."""
        last = self.figures.played - trend_window(self.figures.played)
        earlier = [rate for game, rate in self.figures.win_trend if ENOUGH_GAMES <= game <= last]
        return earlier[-1] if earlier else None

    @property
    def next_step(self) -> Step:
        """Learn what goes wrong most, go over what is due, learn on, practise, and play."""
        kind = self.mistakes[0][0] if self.mistakes else None
        answer = lesson_for(kind.value) if kind else None
        if answer and answer.name not in self.lessons_done:
            return Step("lesson", answer.name, kind)
        if self.drills_due:
            return Step("drills")
        if lesson := next_lesson(self.lessons_done | self._outgrown()):
            return Step("lesson", lesson.name)
        # Each kind of mistake has a theme of the same name.
        if kind and self._puzzles_today(kind.value) < _PUZZLES_A_DAY:
            return Step("puzzles", kind.value, kind)
        return Step("game" if self.level else "easy deal")

    def _outgrown(self) -> set[str]:
        """The lessons up to the level that the player's results have reached."""
        lessons = course()
        passed = [at for at, each in enumerate(lessons, 1) if 0 < each.level <= (self.level or 0)]
        return {lesson.name for lesson in lessons[: max(passed, default=0)]}

    def _puzzles_today(self, theme: str) -> int:
        since = time.time() - _DAY_SECONDS
        return sum(each.theme == theme and each.time > since for each in self.attempts)
