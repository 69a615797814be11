"""The game on the table. Every change passes through here, and is saved before it is shown."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from calculation_qt.control.clock import Clock
from calculation_qt.control.history import History
from calculation_qt.engine import Card, Game, Move
from calculation_qt.engine.endgame import winning_finish
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.saved_game import Result, SavedGame


class Change(Enum):
    OPENED = auto()
    MOVED = auto()
    FINISHED = auto()
    UNDONE = auto()
    REDONE = auto()


class Session(QObject):
    changed = Signal(Change)
    marks_changed = Signal()

    def __init__(self, archive: Archive, saved: SavedGame, primary: bool, parent: QObject) -> None:
        """Only the `primary` window's game is the one that the next launch resumes."""
        super().__init__(parent)
        self.archive = archive
        self.saved = saved
        self.previous: SavedGame | None = None
        self.clock = Clock(self)
        self._primary = primary
        self._history = History(saved.line, self)
        self._load()
        # Writing back a game that has just been resumed would only slow the launch.
        if saved.id is None or saved.id != archive.current_id():
            self.save()

    @property
    def game(self) -> Game:
        return self._history.game

    @property
    def can_undo(self) -> bool:
        return self._history.stack.canUndo()

    @property
    def can_redo(self) -> bool:
        return self._history.stack.canRedo()

    @property
    def in_progress_id(self) -> int | None:
        """The stored game that statistics leave out because it is still being played."""
        return self.saved.id if self.saved.result is Result.UNFINISHED else None

    def open(self, saved: SavedGame) -> None:
        """Puts another game on the table; this one stays in the history."""
        left = self.saved
        if saved is left or (saved.id is not None and saved.id == left.id):
            return
        self.save()
        self.saved = saved
        if left.line.moves:
            self.previous = left
        elif self.previous is not None and self.previous.id == saved.id:
            self.previous = None
        self._load()
        self.save()
        self.archive.drop_if_unplayed(left)
        self.changed.emit(Change.OPENED)

    def stored(self, game_id: int) -> SavedGame | None:
        """A game from the history, and never a second copy of one that is already loaded."""
        for saved in (self.saved, self.previous):
            if saved is not None and saved.id == game_id:
                return saved
        return self.archive.load(game_id)

    def earlier_game(self) -> SavedGame | None:
        """The game that was on the table before this one, or else the latest in the history."""
        if self.previous is not None and self.previous is not self.saved:
            return self.previous
        others = (entry.id for entry in self.archive.history(2) if entry.id != self.saved.id)
        game_id = next(others, None)
        return None if game_id is None else self.archive.load(game_id)

    def play(self, move: Move) -> None:
        self._decide(self.game.play(move), None)
        self._commit(Change.MOVED)

    def finish(self) -> None:
        """Plays out a certain win as one decision."""
        if moves := winning_finish(self.game.position):
            game = self.game
            for move in moves:
                game = game.play(move)
            self._decide(game, len(self.game.moves))
            self._commit(Change.FINISHED)

    def undo(self) -> None:
        self.go_back_to(len(self.game.moves) - 1)

    def go_back_to(self, move_count: int) -> None:
        if not 0 <= move_count < len(self.game.moves):
            return
        while len(self.game.moves) > move_count:
            self._history.stack.undo()
            self.saved.undos += 1
        self._commit(Change.UNDONE)

    def redo(self) -> None:
        if self.can_redo:
            self._history.stack.redo()
            self._commit(Change.REDONE)

    def note_help(self) -> None:
        """The coach or the solver has told the player something about this game."""
        self.saved.hints += 1
        self.save()

    def mark(self, card: Card, foundation: int | None) -> None:
        """Pencils a foundation on a card, taking that tag from any other card of its rank."""
        self.saved.marks = {
            other: tag
            for other, tag in self.saved.marks.items()
            if other != card and (other.rank, tag) != (card.rank, foundation)
        }
        if foundation is not None:
            self.saved.marks[card] = foundation
        self.save()
        self.marks_changed.emit()

    def save(self) -> None:
        self.saved.seconds = self.clock.seconds
        self.saved.cursor = len(self.game.moves)
        self.saved.note_state(self.game.state)
        self.archive.save(self.saved, current=self._primary)

    def _load(self) -> None:
        self._history.load(self.saved)
        self.clock.reset(self.saved.seconds)
        self._hold_clock_if_idle()

    def _decide(self, after: Game, finish_from: int | None) -> None:
        self._history.decide(after)
        self.saved.line, self.saved.finish_from = after, finish_from
        if not self.saved.result.won:
            self.saved.accuracy = None

    def _hold_clock_if_idle(self) -> None:
        self.clock.hold("idle", not self.saved.line.moves or self.game.state != "playing")

    def _commit(self, change: Change) -> None:
        self._hold_clock_if_idle()
        self.save()
        self.changed.emit(change)
