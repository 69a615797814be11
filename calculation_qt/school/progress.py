"""Answers "which rules do I keep, and what next?" from what is stored."""

import time
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple

from calculation_qt.method import RULES, Rule
from calculation_qt.method.ladder import win_rate
from calculation_qt.school import drills
from calculation_qt.school.lessons import course, finished
from calculation_qt.storage.database import Database
from calculation_qt.storage.saved_game import CARDS
from calculation_qt.storage.school import Attempt, attempts
from calculation_qt.storage.statistics import TREND_WINDOW, CountedGame, rule_tally, statistics

# A rule needs work if it was broken this often, and in this share of the moves that it decided.
_OFTEN, _LARGE_SHARE = 3, 0.1
_PUZZLES_A_DAY = 5


class Suggestion(NamedTuple):
    what: Literal["lesson", "drills", "puzzles", "game"]
    name: str = ""
    """Of the lesson, or of the puzzles' theme."""
    mends: Rule | None = None


@dataclass(frozen=True)
class Progress:
    level: int
    """The player's own choice. No level is ever named from results."""
    games: list[CountedGame]
    """The latest first tries, of every variant."""
    tally: dict[str, tuple[int, int]]
    """How often each rule of the level was kept and broken, if it came up."""
    attempts: list[Attempt]
    lessons_finished: set[str]
    drills_due: bool
    cards: tuple[int, int] = (0, 0)
    """How many were played by the method in the games of the tally, and how many not."""

    @classmethod
    def read(cls, database: Database, level: int) -> "Progress":
        tally = rule_tally(database)
        names = [name for name, rule in RULES.items() if rule.level <= level]
        return cls(
            level,
            statistics(database).first_tries[-TREND_WINDOW:],
            {name: tally[name] for name in names if sum(tally.get(name, ()))},
            attempts(database),
            set(finished(database)),
            any(drills.waiting(database, level, due=True)),
            tally.get(CARDS, (0, 0)),
        )

    @property
    def wins(self) -> int:
        return sum(game.clean for game in self.games)

    def only(self, *, with_jobs: bool) -> "Progress":
        """Of the games with the jobs on screen, or else of those without."""
        return replace(self, games=[each for each in self.games if each.with_jobs == with_jobs])

    @property
    def level_wins(self) -> float:
        """How many the level would win of deals like these, in variant and in grade."""
        return sum(win_rate(self.level, game.rules, game.grade) for game in self.games)

    @property
    def weakest(self) -> Rule | None:
        """Of the rules that need work, the one broken most often."""
        weak = {
            name: broken
            for name, (kept, broken) in self.tally.items()
            if broken >= max(_OFTEN, _LARGE_SHARE * (kept + broken))
        }
        return RULES[max(weak, key=weak.__getitem__)] if weak else None

    @property
    def suggestion(self) -> Suggestion:
        """Mend the weakest rule first. A higher level waits until games show that all are kept."""
        rule = self.weakest
        if rule and rule.lesson not in self.lessons_finished:
            return Suggestion("lesson", rule.lesson, rule)
        if self.drills_due:
            return Suggestion("drills")
        if rule and self._puzzles_today(rule.name) < _PUZZLES_A_DAY:
            return Suggestion("puzzles", rule.name, rule)
        keeps_the_rules = bool(self.tally)
        lessons = [
            lesson
            for lesson in course()
            if lesson.name not in self.lessons_finished
            and (lesson.level > self.level) == keeps_the_rules
        ]
        return Suggestion("lesson", lessons[0].name) if lessons and not rule else Suggestion("game")

    def _puzzles_today(self, theme: str) -> int:
        days = [date.fromtimestamp(each.time) for each in self.attempts if each.theme == theme]
        return days.count(date.fromtimestamp(time.time()))
