"""The player's game. Every change passes through here, and is saved before it is shown."""

from collections.abc import Iterable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from calculation_qt.control.clock import Clock
from calculation_qt.control.history import History
from calculation_qt.engine import Card, Game, Move
from calculation_qt.engine.endgame import winning_finish
from calculation_qt.method import Jobs
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.jobs import changes_giving, jobs_in
from calculation_qt.storage.rows import deck_key
from calculation_qt.storage.saved_game import Result, SavedGame


class Change(Enum):
    OPENED = auto()
    MOVED = auto()
    FINISHED = auto()
    UNDONE = auto()
    REDONE = auto()


class Session(QObject):
    changed = Signal(Change)
    jobs_changed = Signal()
    """Jobs were given on their own, with no move."""

    def __init__(self, archive: Archive, saved: SavedGame, primary: bool, parent: QObject) -> None:
        """Only the `primary` window's game is the one that the next launch resumes."""
        super().__init__(parent)
        self.archive = archive
        self.saved = saved
        self.previous: SavedGame | None = None
        self.clock = Clock(self)
        self._primary = primary
        self._history = History(saved, self)
        resumed = primary and saved.id is not None and saved.id == archive.current_id()
        self._looking = not resumed
        """The game has only been looked at since it was opened, so not even its clock is saved."""
        self._set_clock()
        if primary and not resumed:
            archive.make_current(saved)

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def jobs(self) -> dict[Card, int]:
        return jobs_in(self.game, self.saved.jobs)

    @property
    def can_undo(self) -> bool:
        return self._history.canUndo()

    @property
    def can_redo(self) -> bool:
        return self._history.canRedo()

    @property
    def in_progress_id(self) -> int | None:
        """The stored game that statistics leave out because it is still being played."""
        playing = self.saved.result is Result.UNFINISHED and not self._looking
        return self.saved.id if playing else None

    def open(self, saved: SavedGame) -> None:
        """Puts another game on the table; this one stays in the history."""
        left = self.saved
        if saved is left or (saved.id is not None and saved.id == left.id):
            return
        self.save()
        if left.line.moves:
            self.previous = left
        elif self.previous is not None and self.previous.line == saved.line:
            self.previous = None
        self.saved, self._looking = saved, True
        self._history.load(saved)
        self._set_clock()
        if self._primary:
            self.archive.make_current(saved)
        self.changed.emit(Change.OPENED)

    def stored(self, game_id: int) -> SavedGame | None:
        return self.saved if game_id == self.saved.id else self.archive.load(game_id)

    def earlier_game(self) -> SavedGame | None:
        """The game that was on the table before this one, or else the latest in the history."""
        if self.previous is not None:
            return self.archive.load(self.previous.id) or self.previous
        others = (entry.id for entry in self.archive.history(2) if entry.id != self.saved.id)
        return self.archive.load(next(others, None))

    def play(self, move: Move, jobs: Jobs | None = None, *, watched: bool = False) -> None:
        """`jobs` are as they stand after the move. A `watched` move is the coach's or solver's."""
        self._decide(self.game.play(move), watched)
        if jobs is not None:
            self.saved.jobs = changes_giving(jobs, self.game, self.saved.jobs)
        self._commit(Change.MOVED)

    def finish(self) -> None:
        """Plays out a certain win as one decision."""
        if moves := winning_finish(self.game.position):
            game = self.game
            for move in moves:
                game = game.play(move)
            self._decide(game, watched=self.saved.watched)
            self._commit(Change.FINISHED)

    def undo(self) -> None:
        self.go_back_to(len(self.game.moves) - 1)

    def go_back_to(self, move_count: int) -> None:
        saved, moves = self.saved, self.game.moves
        if not 0 <= move_count < len(moves):
            return
        while saved.cursor > move_count:
            self._history.undo()
            saved.undos += not saved.result.won
        # Each card placed from the stock turned the next one, except the last.
        hidden = self.game.position.stock_count
        if hidden and not saved.result.won:
            saved.turned_back |= any(move.source is None for move in moves[saved.cursor :])
        self._commit(Change.UNDONE)

    def redo(self) -> None:
        if self.can_redo:
            self._history.redo()
            self._commit(Change.REDONE)

    def set_jobs(self, jobs: Jobs) -> None:
        self.saved.jobs = changes_giving(jobs, self.game, self.saved.jobs)
        self._write()
        self.jobs_changed.emit()

    def note_help(self, game: Game | None = None) -> None:
        """The player has been told something about the game on the table, or about `game`."""
        self.archive.note_help(game or self.game)
        if self.saved.result.won:
            return
        if game is None:
            self.saved.hints += 1
            self._write()
        elif deck_key(game) == deck_key(self.game) and not self.saved.assisted:
            self.saved.seen_before = True

    def note_proved_lost(self) -> None:
        """No win is possible from the position on the table."""
        if self.saved.played and self.saved.ending is None and not self._looking:
            self._write(proved_lost=True)

    def note_review(
        self, saved: SavedGame, game: Game, score: float | None, mistakes: Iterable[str]
    ) -> None:
        """Keeps the first review of a game's ending. It is no help until it is shown."""
        if saved.id is not None and saved.id == self.saved.id:
            saved = self.saved
        if saved.ending is not None and saved.ending.game == game:
            self.archive.note_review(saved, score, mistakes)

    def save(self) -> None:
        """Saves the clock; everything else is saved as it happens."""
        if not self._looking:
            self._write()

    def _decide(self, after: Game, watched: bool) -> None:
        saved = self.saved
        self._history.decide(after)
        saved.played = True
        saved.own_move |= not watched
        saved.watched |= watched and not saved.result.won

    def _write(self, proved_lost: bool = False) -> None:
        self._looking = False
        self.saved.seconds = self.clock.seconds
        if self.saved.played:
            self.saved.settle(proved_lost)
        self.archive.save(self.saved, current=self._primary)

    def _set_clock(self) -> None:
        self.clock.reset(self.saved.seconds)
        self._hold_clock_if_idle()

    def _hold_clock_if_idle(self) -> None:
        self.clock.hold("idle", not self.saved.played or self.game.state != "playing")

    def _commit(self, change: Change) -> None:
        self._hold_clock_if_idle()
        self._write()
        self.changed.emit(change)
