"""The undo history: one command for each decision, which moves the saved game's cursor."""

from itertools import pairwise

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import SavedGame


class History(QUndoStack):
    """The moves themselves are only in `saved.line`."""

    def __init__(self, saved: SavedGame, parent: QObject) -> None:
        super().__init__(parent)
        self.load(saved)

    def load(self, saved: SavedGame) -> None:
        self._saved, cursor = saved, saved.cursor
        self.clear()
        length = len(saved.line.moves)
        stops = [*range(length if saved.finish_from is None else saved.finish_from + 1), length]
        for before, after in pairwise(stops):
            self.push(_Decision(saved, before, after))
        self.setIndex(sum(stop <= cursor for stop in stops[1:]))

    def decide(self, after: Game) -> None:
        """Replaces whatever redo could reach. Several moves are the automatic finish."""
        saved, before = self._saved, self._saved.cursor
        saved.line = after
        saved.finish_from = before if len(after.moves) > before + 1 else None
        saved.jobs = tuple(change for change in saved.jobs if change.moves <= before)
        self.push(_Decision(saved, before, len(after.moves)))


class _Decision(QUndoCommand):
    def __init__(self, saved: SavedGame, before: int, after: int) -> None:
        super().__init__()
        self._saved, self._before, self._after = saved, before, after

    def redo(self) -> None:
        self._saved.cursor = self._after

    def undo(self) -> None:
        self._saved.cursor = self._before
