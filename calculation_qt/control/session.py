"""The player's game. Every change passes through here, and is saved before it is shown."""

from enum import Enum, auto
from functools import reduce
from itertools import pairwise

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from calculation_qt.control.clock import Clock
from calculation_qt.engine import Card, Game, Move
from calculation_qt.engine.position import cards_used, winning_finish
from calculation_qt.method import Jobs
from calculation_qt.storage import counting, daily
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.jobs import changes_giving, jobs_in
from calculation_qt.storage.saved_game import Help, Kind, Result, SavedGame, Tally, deck_key


class Change(Enum):
    OPENED = auto()
    MOVED = auto()
    FINISHED = auto()
    UNDONE = auto()
    REDONE = auto()
    NAMED = auto()
    """A real card was named, or its name was taken back."""


class Session(QObject):
    changed = Signal(Change)
    jobs_changed = Signal()
    """Jobs were given on their own, with no move."""
    store_changed = Signal()
    """Other games have come, or the statistics were reset."""

    def __init__(self, archive: Archive, saved: SavedGame, parent: QObject) -> None:
        super().__init__(parent)
        self.archive = archive
        self.saved = saved
        self.previous: SavedGame | None = None
        self.clock = Clock(self)
        self._history = _UndoStack(saved, self)
        self._looking = not archive.is_being_played(saved)
        """The game has only been looked at since it was opened, so not even its clock is saved."""
        self._learn_if_seen()
        self._set_clock()
        if self._looking:
            archive.make_current(saved)

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def jobs(self) -> dict[Card, int]:
        return jobs_in(self.game, self.saved.jobs)

    @property
    def can_undo(self) -> bool:
        return self._history.canUndo() or self._undo_takes_name

    @property
    def can_redo(self) -> bool:
        return self._history.canRedo()

    @property
    def was_restarted(self) -> bool:
        """No move has been made since an unfinished game gave way to its own cards."""
        left, line = self.previous, self.saved.line
        if left is None or line.moves or not left.line.moves:
            return False
        return left.game.state == "playing" and left.line.stock == line.stock

    def open(self, saved: SavedGame) -> None:
        """Puts another game on the table; this one stays in the history."""
        left = self.saved
        if saved is left or (saved.id is not None and saved.id == left.id):
            return
        self.save()
        if left.line.moves or left.listed:
            self.previous = left
        elif self.previous is not None and self.previous.line == saved.line:
            self.previous = None
        self._lay(saved)

    def follow_store(self, resumed: int | None = None) -> None:
        """A joined store may have a later state of this game. An idle table takes `resumed`."""
        saved = self.saved
        stored = self.archive.load(saved.id if saved.listed else resumed or saved.id)
        if stored and _stand(stored) != _stand(saved):
            self._lay(stored)
        self.store_changed.emit()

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
        self._decide(self.game.play(move), own=not watched)
        if watched and not self.saved.result.won:
            self.saved.help |= Help.WATCHED
        if jobs is not None:
            self.saved.jobs = changes_giving(jobs, self.game, self.saved.jobs)
        self._commit(Change.MOVED)

    def finish(self) -> None:
        """Plays out a certain win as one decision."""
        if moves := winning_finish(self.game.position):
            game = self.game
            for move in moves:
                game = game.play(move)
            self._decide(game, own=self.saved.cursor - 1 not in self.saved.borrowed)
            self._commit(Change.FINISHED)

    def name_card(self, rank: int) -> None:
        """The rank of the real card that has been turned. The last one names itself."""
        saved = self.saved
        rest = [card for card in saved.line.stock[saved.named :] if card.rank == rank]
        if saved.awaits_name and rest:
            # Any suit would do, but a mixture looks like a real deal.
            saved.line = self.game.turning(rest[rank % len(rest)])
            saved.unnamed = saved.unnamed - 1 if saved.unnamed > 2 else 0
            if saved.ending is not None:
                kept = reduce(Game.play, saved.ending.game.moves, saved.line.at(0))
                saved.ending = saved.ending._replace(game=kept)
            self._commit(Change.NAMED)

    def take_back_name(self) -> None:
        """It costs nothing, and a loss that came with the card goes with it."""
        saved, game = self.saved, self.game
        if not saved.turned_by_name:
            return
        # Builds from the piles are made again after the right card, since none may be made before.
        last = [at for at, move in enumerate(game.moves, 1) if move.source is None]
        saved.line, saved.cursor = game.at(count := max(last, default=0)), count
        saved.unnamed, saved.finish_from = max(saved.unnamed, 1) + 1, None
        saved.jobs = tuple(
            job for job in saved.jobs if job.moves <= count and job.card != game.position.turned
        )
        if saved.ending and cards_used(saved.ending.game.moves) >= saved.named:
            saved.ending, saved.result = None, Result.UNFINISHED
        self._history.load(saved)
        self._commit(Change.NAMED)

    def undo(self) -> None:
        if self._undo_takes_name:
            self.take_back_name()
        else:
            self.go_back_to(len(self.game.moves) - 1)

    def go_back_to(self, move_count: int) -> None:
        saved, moves = self.saved, self.game.moves
        if not 0 <= move_count < len(moves):
            return
        turned_next = not saved.awaits_name
        while saved.cursor > move_count:
            self._history.undo()
            saved.undos += not saved.result.won
        # Each card placed from the stock turned the next one, except the last.
        laid = any(move.source is None for move in moves[saved.cursor :])
        if laid and turned_next and self.game.position.stock_count and not saved.result.won:
            saved.help |= Help.UNDO
        self._commit(Change.UNDONE)

    def redo(self) -> None:
        if self.can_redo:
            self._history.redo()
            self._commit(Change.REDONE)

    def set_jobs(self, jobs: Jobs) -> None:
        self.saved.jobs = changes_giving(jobs, self.game, self.saved.jobs)
        self._write()
        self.jobs_changed.emit()

    def note_help(self, kind: Help) -> None:
        """Help is shown on the game on the table. Only hints are counted each time."""
        saved = self.saved
        if saved.result.won or (kind in saved.help and kind is not Help.HINT):
            return
        saved.help |= kind
        saved.hints += 1
        self._write()
        self.archive.note_seen(self.game)

    def note_seen(self, game: Game) -> None:
        """These cards are shown or explained elsewhere, as in a review or a puzzle."""
        self.archive.note_seen(game)
        if deck_key(game) == deck_key(self.game) and not self.saved.result.won:
            self.saved.help |= Help.SEEN

    def note_proved_lost(self) -> None:
        """No win is possible from the position on the table."""
        if self.saved.played and self.saved.ending is None and not self._looking:
            self._write(proved_lost=True)

    def note_review(self, saved: SavedGame, game: Game, score: float | None, tally: Tally) -> None:
        """Keeps the first review of a game's ending. It is no help until it is shown."""
        if saved.id is not None and saved.id == self.saved.id:
            saved = self.saved
        if saved.ending is not None and saved.ending.game == game:
            self.archive.note_review(saved, score, tally)

    def save(self) -> None:
        """Saves the clock; everything else is saved as it happens."""
        if not self._looking:
            self._write()

    @property
    def _undo_takes_name(self) -> bool:
        """Only when naming was the last thing done, since it cuts off what redo could reach."""
        moves = self.game.moves
        built = bool(moves) and moves[-1].source is not None
        return self.saved.turned_by_name and not (built or self.can_redo)

    def _learn_if_seen(self) -> None:
        """Its cards may have been shown while it was off the table."""
        saved = self.saved
        if counting.can_be_clean(saved) and self.archive.is_known(saved.line, saved.id):
            saved.help |= Help.SEEN

    def _lay(self, saved: SavedGame) -> None:
        self.saved, self._looking = saved, True
        self._learn_if_seen()
        self._history.load(saved)
        self._set_clock()
        self.archive.make_current(saved)
        self.changed.emit(Change.OPENED)

    def _decide(self, after: Game, own: bool) -> None:
        # So a kill can lose no move but this one.
        self.archive.database.flush()
        saved, before = self.saved, self.saved.cursor
        self._history.decide(after)
        saved.played = True
        if not own:
            saved.borrowed |= set(range(before, saved.cursor))
        saved.own_move |= own and not saved.result.won

    def _write(self, proved_lost: bool = False) -> None:
        self._looking = False
        self.saved.seconds = self.clock.seconds
        if self.saved.played and not self.saved.awaits_name:
            counting.settle(self.saved, proved_lost)
        self.archive.save(self.saved, current=True)

    def _set_clock(self) -> None:
        self.clock.reset(self.saved.seconds)
        self._hold_clock_if_idle()

    def _hold_clock_if_idle(self) -> None:
        over = self.saved.result.won or self.game.state != "playing"
        self.clock.hold("idle", over or not self.saved.played)

    def _commit(self, change: Change) -> None:
        self._hold_clock_if_idle()
        saved, won = self.saved, self.game.state == "won"
        if won and not saved.result.won and saved.kind is not Kind.REAL:
            # It may have been dealt by its number before its day came.
            saved.day = saved.day or daily.day_of(self.game, or_tomorrow=True)
        self._write()
        if won and change is not Change.REDONE:
            daily.crown(self.archive.database, saved)
        self.changed.emit(change)


def _stand(saved: SavedGame) -> tuple[object, ...]:
    return saved.id, saved.line.moves, saved.cursor, saved.result


class _UndoStack(QUndoStack):
    """One command for each decision, which moves the cursor of the saved game's line."""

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
        saved.borrowed = frozenset(at for at in saved.borrowed if at < before)
        self.push(_Decision(saved, before, len(after.moves)))


class _Decision(QUndoCommand):
    def __init__(self, saved: SavedGame, before: int, after: int) -> None:
        super().__init__()
        self._saved, self._before, self._after = saved, before, after

    def redo(self) -> None:
        self._saved.cursor = self._after

    def undo(self) -> None:
        self._saved.cursor = self._before
