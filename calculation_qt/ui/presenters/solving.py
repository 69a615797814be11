"""Could this deal be won? The solver answers, and always says that it sees the hidden cards."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.control.analyst import Failure
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.autoplay import Autoplay
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.stage import Stage

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Solution


class Solving(QObject):
    def __init__(self, stage: Stage, games: Games, autoplay: Autoplay) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, stage.session
        self._games, self._autoplay = games, autoplay
        stage.shown.connect(self.dismiss)
        stage.mode_changed.connect(self.dismiss)
        stage.analyst.failed.connect(self._note_failure)

    def ask(self) -> None:
        self._solve(self._session.game)

    def dismiss(self) -> None:
        self._stage.analyst.cancel("solve")
        self._stage.bar.withdraw("solver")

    def _solve(self, game: Game) -> None:
        self._stage.bar.post("solver", self._searching)
        self._stage.analyst.ask("solve", game, partial(self._receive, game))

    def _searching(self) -> Notice:
        text = translate("Solver", "The solver is looking at the hidden cards…")
        return Notice(
            text, None, (Choice(translate("Solver", "Cancel"), self.dismiss),), self.dismiss
        )

    def _receive(self, game: Game, solution: "Solution") -> None:
        self._session.note_help()
        self._stage.bar.post("solver", partial(self._answer, game, solution))

    def _answer(self, game: Game, solution: "Solution") -> Notice:
        main = None
        if solution.verdict == "unknown":
            text = translate(
                "Solver",
                "The solver looked at the hidden cards, but ran out of time without an answer.",
            )
        elif solution.verdict == "winnable":
            main = Choice(
                translate("Solver", "Play the solution"), partial(self._play, game, solution)
            )
            if game.moves:
                text = translate(
                    "Solver", "The solver looked at the hidden cards: this position can be won."
                )
            else:
                text = translate(
                    "Solver",
                    "The solver looked at the hidden cards: this deal can be won from the start.",
                )
        elif game.moves:
            text = translate(
                "Solver", "The solver looked at the hidden cards: this position cannot be won."
            )
            main = Choice(
                translate("Solver", "And from the start?"), partial(self._solve, game.at(0))
            )
        else:
            text = translate(
                "Solver", "The solver looked at the hidden cards: this deal cannot be won."
            )
        return Notice(
            text, main, (Choice(translate("Window", "Close"), self.dismiss),), self.dismiss
        )

    def _play(self, game: Game, solution: "Solution") -> None:
        self.dismiss()
        if game != self._session.game:
            self._games.open(new_games.practice(game))
        self._autoplay.play_solution(solution.moves)

    def _note_failure(self, failure: Failure) -> None:
        if failure.topic == "solve":
            self.dismiss()
