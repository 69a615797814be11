"""The end of a game, told on the table: a win, a loss, or the offer to finish."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from calculation_qt.engine.endgame import winning_finish
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Result
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.wording.names import duration


class Ending(QObject):
    def __init__(self, stage: Stage, games: Games, review: Callable[[], None]) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, stage.session
        self._games, self._start_review = games, review
        self.can_finish = False
        stage.shown.connect(self._follow)

    def _follow(self) -> None:
        game = self._session.game
        self.can_finish = bool(winning_finish(game.position))
        if self.can_finish:
            self._stage.bar.post("ending", self._offer)
        elif game.state == "playing":
            self._stage.bar.withdraw("ending")
        else:
            self._stage.bar.post("ending", self._win if game.state == "won" else self._loss)

    def _offer(self) -> Notice:
        text = translate("Ending", "The stock is empty and the win is certain.")
        return Notice(text, Choice(translate("Ending", "Finish"), self._session.finish))

    def _win(self) -> Notice:
        saved = self._session.saved
        time = duration(saved.seconds)
        if saved.practice:
            text = translate("Ending", "You won! This was practice, so it is not counted.")
        elif saved.assisted and saved.result is Result.CLEAN_WIN:
            text = translate("Ending", "You won! This game is already counted as a clean win.")
        elif saved.assisted:
            text = translate("Ending", "You won in {time}! It counts as an assisted win.")
        else:
            text = translate("Ending", "You won in {time}, with no undo and no hints!")
        return Notice(text.format(time=time), self._new_game(), (self._review(),))

    def _loss(self) -> Notice:
        left = sum(map(len, self._session.game.position.piles))
        text = translate(
            "Ending", "No moves remain: the game is lost with %n card(s) left.", None, left
        )
        again = Choice(translate("Ending", "Play this deal again"), self._games.restart)
        return Notice(text, self._new_game(), (self._review(), again))

    def _new_game(self) -> Choice:
        return Choice(translate("Ending", "New game"), self._games.new)

    def _review(self) -> Choice:
        return Choice(translate("Ending", "Review"), self._start_review)
