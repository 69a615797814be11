"""Puzzles, one after another, each near the player's rating."""

import time

from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.engine import Game, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Plan
from calculation_qt.phrase import Phrase
from calculation_qt.school.puzzles.course import Course
from calculation_qt.school.puzzles.making import make
from calculation_qt.school.puzzles.puzzle import Puzzle as Numbered
from calculation_qt.school.puzzles.theme import Theme
from calculation_qt.storage import school
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.activities.solving import Problem, Solving
from calculation_qt.ui.panels.message_bar import Choice
from calculation_qt.ui.table.state import Notes
from calculation_qt.ui.wording.phrases import say


class Puzzle(Solving):
    def __init__(self, host: Host, theme: str | None = None) -> None:
        """With a `theme`, only its puzzles come."""
        super().__init__(host)
        self._database, self._only = host.session.archive.database, theme
        self._spares: list[Numbered] = []
        self._lessons_done = school.lessons_done(self._database)
        self.puzzle: Numbered | None = None
        self._theme: Theme
        self._next()

    def titles(self) -> tuple[str, str]:
        if self.puzzle is None:
            return translate("Names", "Custom deck"), translate("Puzzle", "Puzzle")
        label = translate("Puzzle", "Puzzle {number}").format(number=self.puzzle.number)
        return say(self._theme.title), label

    def onward(self) -> Choice | None:
        return self.puzzle and Choice(translate("Puzzle", "Next puzzle"), self._next)

    def extras(self) -> tuple[Choice, ...]:
        if self._theme.lesson in self._lessons_done:
            return ()
        return (Choice(translate("Puzzle", "Lesson"), self._open_lesson),)

    def refute(self, move: Move) -> None:
        played_out = None if self._theme.needs_stock else self.problem.game.play(move)
        self.explain(self._theme.why_wrong(move), played_out)

    def accept(self, move: Move) -> None:
        if not self._theme.goes_on(move):
            self.finish(self._theme.why_right(move))
            return
        game = self.sheet.game
        self._theme = type(self._theme)(Plan(game.position))
        going_on = (Phrase("Puzzle", "Right so far. Go on."),)
        self.pose(self._problem(game)._replace(jobs=self.sheet.jobs, task=going_on))

    def score(self, right: bool) -> tuple[Phrase, ...]:
        assert self.puzzle is not None
        number, theme, difficulty = self.puzzle.number, self.puzzle.theme, self.puzzle.difficulty
        before = round(self._course().rating.value)
        attempt = school.Attempt(number, theme, difficulty, right, time.time())
        school.add_attempt(self._database, attempt)
        course = self._course()
        self._make_ahead(course)
        rating = round(course.rating.value)
        change = f"{rating - before:+}".replace("-", "−")
        return (
            Phrase("Puzzle", "Rating {rating} ({change}).").format(rating=rating, change=change),
        )

    def _open_lesson(self) -> None:
        from calculation_qt.ui.commands.lessons import open_lesson

        open_lesson(self.host, self._theme.lesson)

    def _next(self) -> None:
        course = self._course()
        self.puzzle = course.next()
        if self.puzzle is None:
            self.clear(Phrase("Puzzle", "Making the next puzzle…"))
        else:
            game, self._theme = self.puzzle.posed()
            self.begin(self._problem(game))
        self._make_ahead(course)

    def _problem(self, game: Game) -> Problem:
        theme = self._theme
        notes = Notes(homes=theme.shows_homes, takes_jobs=theme.takes_jobs)
        return Problem(game, theme.plan.jobs, tuple(theme.right), (theme.task(),), notes)

    def _course(self) -> Course:
        return Course(school.attempts(self._database), self._spares, self._only)

    def _make_ahead(self, course: Course) -> None:
        if self.host.analyst.is_asking(self) or (number := course.to_make()) is None:
            return
        urgency = Urgency.BACKGROUND if self.puzzle else Urgency.LONG
        question = Question(make, (number,), self._keep, urgency)
        self.host.analyst.ask(self, question._replace(on_failure=self._give_up))

    def _keep(self, made: Numbered) -> None:
        self._spares.append(made)
        if self.puzzle is None:
            self._next()
        else:
            self._make_ahead(self._course())

    def _give_up(self) -> None:
        if self.puzzle is None:
            self.leave()
