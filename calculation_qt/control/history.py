"""The undo history: one command for each decision."""

from itertools import pairwise

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import SavedGame


class History(QObject):
    """Holds the game on the table. It sends no signals, so none can outlive the window."""

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._table = [game]
        self.stack = QUndoStack(self)

    @property
    def game(self) -> Game:
        return self._table[0]

    def load(self, saved: SavedGame) -> None:
        self.stack.clear()
        games = [saved.line.at(0)]
        for move in saved.line.moves:
            games.append(games[-1].play(move))
        if saved.finish_from is not None:
            del games[saved.finish_from + 1 : -1]
        self._table[0] = games[0]
        for before, after in pairwise(games):
            self.stack.push(_Decision(self._table, before, after))
        self.stack.setIndex(sum(len(game.moves) <= saved.cursor for game in games[1:]))

    def decide(self, after: Game) -> None:
        self.stack.push(_Decision(self._table, self.game, after))


class _Decision(QUndoCommand):
    def __init__(self, table: list[Game], before: Game, after: Game) -> None:
        super().__init__()
        self._table, self._before, self._after = table, before, after

    def redo(self) -> None:
        self._table[0] = self._after

    def undo(self) -> None:
        self._table[0] = self._before
