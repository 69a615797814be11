"""Puzzles, one after another, each near the player's rating."""

from functools import partial

from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.method import RULES
from calculation_qt.phrase import Phrase
from calculation_qt.school import drills
from calculation_qt.school.lessons import finished
from calculation_qt.school.puzzles import Puzzle, attempt_at, next_puzzle, rating_of
from calculation_qt.storage.school import ATTEMPTS, Attempt, attempts
from calculation_qt.ui.activities.answering import Answering, Phase
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.panels.message_bar import Choice


class Puzzles(Answering):
    def __init__(self, host: Host, theme: str | None = None, first: Puzzle | None = None) -> None:
        """With a `theme`, only its puzzles come."""
        super().__init__(host)
        self._database, self._theme = host.session.archive.database, theme
        self._lessons_finished = finished(self._database)
        self._met: list[Puzzle] = []
        self._open(first)

    @property
    def puzzle(self) -> Puzzle:
        return self._met[-1]

    def titles(self) -> tuple[str, str]:
        """The theme would give the answer away."""
        name = translate("Progress", "Level {level}").format(level=self.puzzle.level)
        return name, translate("Puzzle", "Puzzle {number}").format(number=self.puzzle.number)

    def task(self) -> tuple[Phrase, ...]:
        heading = Phrase("Puzzle", "Puzzle {number}.").format(number=self.puzzle.number)
        return heading, self.exercise.task

    def onward(self) -> Choice:
        return Choice(translate("Puzzle", "Next puzzle"), self._open)

    def extras(self) -> tuple[Choice, ...]:
        skip = Choice(translate("Puzzle", "Skip"), self._open)
        lesson = RULES[self.puzzle.theme].lesson
        if self.phase is Phase.ASKING or lesson in self._lessons_finished:
            return (skip,)
        return skip, Choice(translate("Puzzle", "Lesson"), partial(open_lesson, self.host, lesson))

    def record(self) -> Game | None:
        """A copy can be taken to any adviser, in this program or outside it."""
        self.host.session.note_seen(self.exercise.game)
        return super().record()

    def score(self, right: bool) -> tuple[Phrase, ...]:
        if not right:
            drills.remember_puzzle(self._database, self.exercise, self.puzzle.theme)
        unrated = self._why_unrated()
        before = rating_of(self._attempts())
        attempt = attempt_at(self.puzzle, right, before, rated=unrated is None)
        if not ATTEMPTS.add(self._database, str(attempt.number), attempt):
            return (Phrase("Puzzle", "Only the first answer is rated."),)
        rating = rating_of(self._attempts())
        change = f"{rating - before:+}".replace("-", "−")
        rated = Phrase("Puzzle", "Rating {rating} ({change}).").format(rating=rating, change=change)
        return (unrated or rated,)

    def _why_unrated(self) -> Phrase | None:
        if self.host.session.archive.is_known(self.exercise.game):
            return Phrase("Puzzle", "Not rated: this table was copied or opened as a game.")
        if self.puzzle.level > self.host.settings.values.level:
            return Phrase("Puzzle", "Not rated: this rule is above your level.")
        return None

    def _open(self, puzzle: Puzzle | None = None) -> None:
        level = self.host.settings.values.level
        self._met.append(puzzle or next_puzzle(self._attempts(), level, self._theme, self._met))
        self.pose(self.puzzle.exercise())

    def _attempts(self) -> list[Attempt]:
        return attempts(self._database)
