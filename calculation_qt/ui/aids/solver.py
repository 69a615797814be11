"""Could this deal be won? The solver answers, and always says that it sees the hidden cards."""

from functools import partial

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import Solution
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.session import Change
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.storage.counting import can_be_clean
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.watch import Watch
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host.activity import Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice


class Solver(Aid):
    _answer: tuple[Game, Solution] | None = None
    _warns = False

    def offers(self) -> Offers:
        game = self.session.game
        if game.state == "won" or self.session.saved.unnamed:
            return {}
        return {"solve": partial(self._ask_first, game)}

    def follow(self, change: Change | None) -> None:
        if change is not None:
            self.host.analyst.cancel(self)
            self.dismiss()

    def dismiss(self) -> None:
        """Drops an answer; a search goes on."""
        self._answer, self._warns = None, False

    def overlay(self, view: View) -> View:
        if self._warns:
            text = translate("Clean", "The solver is help: after it, a win is not clean.")
            ask = Choice(translate("Clean", "Ask anyway"), partial(self._solve, view.game))
            cancel = Choice(translate("Solver", "Cancel"), self.dismiss)
            return view._replace(notice=Notice(text, ask, (cancel,), self.dismiss))
        if self._answer is not None:
            return view._replace(notice=self._notice(*self._answer))
        if not self.host.analyst.is_asking(self) or "hint" in view.notes:
            return view
        text = translate("Solver", "The solver is looking at the hidden cards…")
        cancel = Choice(translate("Solver", "Cancel"), partial(self.host.analyst.cancel, self))
        return view._replace(notice=Notice(text, None, (cancel,), cancel.act))

    def _ask_first(self, game: Game) -> None:
        self.play.hide_answers()
        self._warns = can_be_clean(self.session.saved)
        if not self._warns:
            self._solve(game)

    def _solve(self, game: Game) -> None:
        self.play.hide_answers()
        take = partial(self._take, game)
        self.host.analyst.ask(self, Question(tasks.solve, (game,), take, Urgency.LONG))

    def _take(self, game: Game, solution: Solution) -> None:
        self.play.hide_answers()
        self.session.note_help(Help.SOLVER)
        if solution.verdict == "unwinnable" and game == self.session.game:
            self.session.note_proved_lost()
        self._answer = (game, solution)

    def _notice(self, game: Game, solution: Solution) -> Notice:
        main = None
        if solution.verdict == "unknown":
            text = translate("Solver", "it ran out of time without an answer")
        elif solution.verdict == "winnable":
            main = Choice(
                translate("Solver", "Play the solution"), partial(self._play, game, solution)
            )
            if game.moves:
                text = translate("Solver", "this position can be won")
            else:
                text = translate("Solver", "this deal can be won from the start")
        elif game.moves:
            text = translate("Solver", "this position cannot be won")
            main = Choice(
                translate("Solver", "And from the start?"), partial(self._solve, game.at(0))
            )
        else:
            text = translate("Solver", "this deal cannot be won")
        looked = translate("Solver", "The solver looked at the hidden cards: {answer}.")
        close = Choice(translate("Window", "Close"), self.dismiss)
        return Notice(looked.format(answer=text), main, (close,), self.dismiss)

    def _play(self, game: Game, solution: Solution) -> None:
        self.dismiss()
        self.host.enter(Watch(self.host, game, solution.moves))
