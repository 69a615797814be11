"""Starting games. The one that is left always stays in the history."""

from datetime import date

from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import daily_number
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Result, SavedGame
from calculation_qt.ui.presenters.stage import Mode, Stage


class Games(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, stage.session
        self._archive = stage.session.archive

    def open(self, saved: SavedGame) -> None:
        session = self._session
        left, unfinished = session.saved, session.game.state == "playing"
        self._stage.enter(Mode.PLAYING)
        session.open(saved)
        if unfinished and session.previous is left and not left.practice:
            self._stage.say(translate("Games", "Your last game is kept: Game → Previous Game"))

    def new(self) -> None:
        self.open(new_games.random_deal(self._archive, self._stage.settings.values.rules))

    def deal(self, game: Game) -> None:
        self.open(new_games.dealt(self._archive, game))

    def restart(self) -> None:
        saved = self._session.saved
        if saved.line.moves:
            self.replay(saved)

    def replay(self, saved: SavedGame) -> None:
        self.open(SavedGame(saved.line.at(0), seen_before=True, practice=saved.practice))

    def daily(self) -> None:
        """Always the classic game, so that everyone plays the same; goes on with it if begun."""
        game = Game.numbered(daily_number(date.today()))
        for game_id in self._archive.games_of_deck(game)[:1]:
            begun = self._session.stored(game_id)
            if begun and begun.result is Result.UNFINISHED and begun.line.rules == game.rules:
                self.open(begun)
                return
        self.deal(game)

    def previous(self) -> None:
        if saved := self._session.earlier_game():
            self.open(saved)
        else:
            self._stage.say(translate("Games", "There is no earlier game"))

    def choose(self, by_number: bool = False) -> None:
        from calculation_qt.ui.dialogs.new_game import NewGameDialog

        stage = self._stage
        dialog = NewGameDialog(stage.window, stage.theme, stage.settings.values.rules, by_number)
        dialog.chosen.connect(self._start_chosen)
        dialog.open()

    def type_deck(self) -> None:
        from calculation_qt.ui.dialogs.deck import DeckDialog

        stage = self._stage
        dialog = DeckDialog(stage.window, stage.theme, stage.settings.values.piles)
        dialog.entered.connect(lambda game: self.open(new_games.from_record(self._archive, game)))
        dialog.open()

    def _start_chosen(self, rules: Rules, number: str | None) -> None:
        self._stage.settings.change(piles=rules.piles, start=rules.start)
        if number is None:
            self.new()
        else:
            self.deal(Game.numbered(number, rules))
