"""The move of the player's level, checked by the coach; or the strongest, with every chance."""

from collections.abc import Callable, Mapping
from functools import partial

from calculation_qt.analysis import tasks
from calculation_qt.analysis.hints import method_hint
from calculation_qt.analysis.results import Hint, Strongest
from calculation_qt.control.analyst import Question
from calculation_qt.control.session import Change
from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.method import Explanation, Jobs
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.activity import Offers, View
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.moves import spoken_chances
from calculation_qt.ui.wording.phrases import say


class Hints(Aid):
    _hint: Hint | None = None
    _strongest: Strongest | None = None
    _taken = False
    """The hint was taken before the coach had checked it."""

    def offers(self) -> Offers:
        playing = self.session.game.state == "playing"
        return {"hint": self._teach, "strongest": self._ask_strongest} if playing else {}

    def jobs_after(self, move: Move) -> Jobs:
        """Empty unless the move follows the hint on the table."""
        return self._hint.jobs if self._hint and self._hint.move == move else {}

    def hide(self) -> None:
        self.host.analyst.cancel(self)
        self._hint, self._strongest, self._taken = None, None, False

    def follow(self, change: Change | None) -> None:
        if change is not None:
            self.hide()

    def overlay(self, view: View) -> View:
        if (hint := self._hint) and hint.move:
            return self._advising(view, hint.move, hint.explanation, self._play_hint, {})
        if (strongest := self._strongest) and (move := strongest.advice.move):
            chances = {} if strongest.advice.hopeless else strongest.advice.chances
            play = partial(self.play.play, move)
            return self._advising(view, move, strongest.explanation, play, chances)
        if self.host.analyst.is_asking(self):
            thinking = translate("Coach", "The coach is thinking…")
            return view._replace(notice=Notice(thinking, escape=self.hide))
        return view

    def _teach(self) -> None:
        if self._hint is not None:
            return
        self.play.hide_answers()
        jobs = self.host.shown.notes.get("jobs", self.session.jobs)
        asked = (self.session.game.visible(), jobs, self.host.settings.values.level)
        self._hint = method_hint(*asked)
        self.session.note_help(Help.HINT)
        self.host.analyst.ask(self, Question(tasks.teach, asked, self._take_check))

    def _take_check(self, checked: Hint) -> None:
        agreed = self._hint is not None and self._hint.move == checked.move
        taken, self._hint, self._taken = self._taken, checked, False
        if taken and agreed and self.host.top is self.play:
            self._play_hint()

    def _play_hint(self) -> None:
        self._taken = self.host.analyst.is_asking(self)
        if not self._taken and self._hint is not None and self._hint.move is not None:
            self.play.play(self._hint.move)

    def _ask_strongest(self) -> None:
        if self._strongest is None:
            self.play.hide_answers()
            asked = (self.session.game.visible(),)
            question = Question(tasks.strongest, asked, self._take_strongest)
            self.host.analyst.ask(self, question)

    def _take_strongest(self, strongest: Strongest) -> None:
        self._strongest = strongest
        self.session.note_help(Help.HINT)

    def _advising(
        self,
        view: View,
        move: Move,
        explanation: Explanation,
        play: Callable[[], object],
        chances: Mapping[Move, float],
    ) -> View:
        notice = Notice(
            say(explanation.phrase),
            Choice(translate("Coach", "Play it"), play),
            escape=self.hide,
            spoken=spoken_chances(view.game.position, chances),
        )
        view = view._replace(notice=notice)
        return view.noting(hint=move, explanation=explanation, chances=chances)
