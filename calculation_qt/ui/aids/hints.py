"""The method's move, checked by the coach; or the strongest move, with every move's chance."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from calculation_qt.analysis import tasks
from calculation_qt.control.analyst import Question
from calculation_qt.control.session import Change
from calculation_qt.engine import Card, Move
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.activity import Offers, View
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.moves import spoken_chances
from calculation_qt.ui.wording.phrases import say

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Hint, Strongest


class Hints(Aid):
    _hint: "Hint | None" = None
    _strongest: "Strongest | None" = None
    _earlier_jobs: Mapping[Card, int] = {}
    """Those that hints have given so far, so that one hint does not undo the plan of the last."""
    _taken = False
    """The hint was taken before the coach had checked it."""

    def offers(self) -> Offers:
        playing = self.session.game.state == "playing"
        return {"hint": self._teach, "strongest": self._ask_strongest} if playing else {}

    def jobs_after(self, move: Move) -> Mapping[Card, int]:
        """Empty unless the move follows the hint on the table."""
        return self._hint.jobs if self._hint and self._hint.move == move else {}

    def hide(self) -> None:
        self.host.analyst.cancel(self)
        self._hint, self._strongest, self._taken = None, None, False

    def follow(self, change: Change | None) -> None:
        if change is None:
            return
        if change is not Change.MOVED:
            self._earlier_jobs = {}
        elif self._hint is not None:
            self._earlier_jobs = self._hint.jobs_after(self.session.game.moves[-1])
        self.hide()

    def overlay(self, view: View) -> View:
        if self._hint is not None and self._hint.move is not None:
            return self._with_hint(view, self._hint, self._hint.move)
        if self._strongest is not None and self._strongest.advice.move is not None:
            return self._with_strongest(view, self._strongest, self._strongest.advice.move)
        if self.host.analyst.is_asking(self):
            thinking = translate("Coach", "The coach is thinking…")
            return view._replace(notice=Notice(thinking, escape=self.hide))
        return view

    def _teach(self) -> None:
        from calculation_qt.analysis.hints import method_hint

        if self._hint is not None:
            return
        self.play.hide_answers()
        asked = (self.session.game.visible(), {**self._earlier_jobs, **self.session.jobs})
        self._hint = method_hint(*asked)
        self.session.note_help(Help.HINT)
        self.host.analyst.ask(self, Question(tasks.teach, asked, self._take_check))

    def _take_check(self, checked: "Hint") -> None:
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

    def _take_strongest(self, strongest: "Strongest") -> None:
        self._strongest = strongest
        self.session.note_help(Help.HINT)

    def _with_hint(self, view: View, hint: "Hint", move: Move) -> View:
        notice = Notice(
            say(*hint.explanation.phrases),
            Choice(translate("Coach", "Play it"), self._play_hint),
            escape=self.hide,
        )
        return view._replace(notice=notice).noting(hint=move, explanation=hint.explanation)

    def _with_strongest(self, view: View, strongest: "Strongest", move: Move) -> View:
        chances = {} if strongest.advice.hopeless else strongest.advice.chances
        notice = Notice(
            say(*strongest.explanation.phrases),
            Choice(translate("Coach", "Play it"), partial(self.play.play, move)),
            escape=self.hide,
            spoken=spoken_chances(view.game.position, chances) if chances else "",
        )
        return view._replace(notice=notice).noting(
            hint=move, explanation=strongest.explanation, chances=chances
        )
