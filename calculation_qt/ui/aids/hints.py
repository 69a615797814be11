"""The move of the player's level, checked by the coach; or the strongest, with every chance."""

from functools import partial

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import Hint
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Task
from calculation_qt.control.session import Change
from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.method import Jobs
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host.activity import Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.moves import spoken_chances
from calculation_qt.ui.wording.phrases import say


class Hints(Aid):
    """Nothing is shown until the coach has answered, so a hint never changes once it is seen."""

    _hint: Hint | None = None
    _answered: Task | None = None
    _play_on_arrival = False

    def offers(self) -> Offers:
        if self.session.game.state != "playing":
            return {}
        return {
            "hint": partial(self._ask, tasks.teach),
            "strongest": partial(self._ask, tasks.strongest),
        }

    def jobs_after(self, move: Move) -> Jobs:
        """Empty unless the move follows the hint on the table."""
        return self._hint.jobs if self._hint and self._hint.move == move else {}

    def hide(self) -> None:
        self.host.analyst.cancel(self)
        self._hint = self._answered = None
        self._play_on_arrival = False

    def follow(self, change: Change | None) -> None:
        if change is not None:
            self.hide()

    def overlay(self, view: View) -> View:
        # It is there while the coach thinks too, since a quick Enter comes before the answer.
        play_it = Choice(translate("Coach", "Play it"), self._follow_hint)
        if (hint := self._hint) and hint.move:
            notice = Notice(
                say(hint.explanation.phrase),
                play_it,
                escape=self.hide,
                spoken=spoken_chances(view.game.position, hint.chances),
            )
            view = view._replace(notice=notice)
            return view.noting(hint=hint.move, explanation=hint.explanation, chances=hint.chances)
        if self.host.analyst.is_asking(self):
            thinking = translate("Coach", "The coach is thinking…")
            return view._replace(notice=Notice(thinking, play_it, escape=self.hide))
        return view

    def _ask(self, task: Task) -> None:
        if task is self._answered:
            return
        self.play.hide_answers()
        jobs = self.host.shown.notes.get("jobs", self.session.jobs)
        asked = (self.session.game.visible(), jobs, self.host.settings.values.level)
        self.host.analyst.ask(self, Question(task, asked, partial(self._take, task)))

    def _take(self, task: Task, hint: Hint) -> None:
        self._hint, self._answered = hint, task
        self.session.note_help(Help.HINT)
        if self._play_on_arrival and self.host.top is self.play:
            self._follow_hint()

    def _follow_hint(self) -> None:
        if self._hint is None:
            self._play_on_arrival = True
        elif self._hint.move:
            self.play.play(self._hint.move)
