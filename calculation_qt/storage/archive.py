"""Stores games and finds them again."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from calculation_qt.engine import Game, Rules
from calculation_qt.storage import ledger, rows, writing
from calculation_qt.storage.database import Database
from calculation_qt.storage.faults import Fault, Trouble
from calculation_qt.storage.rows import BadRowError, Row, deck_key, select, to_row
from calculation_qt.storage.saved_game import Kind, Result, SavedGame

NEWCOMER_GAMES = 5
_LAST_ID = 2**63 - 1


class Entry(NamedTuple):
    """A line of the history list."""

    id: int
    started: float
    rules: Rules
    deal: str | None
    moves: int
    seconds: float
    result: Result
    kind: Kind
    grade: str | None
    counted: bool
    counts: bool
    score: float | None
    accuracy: float | None


class Archive:
    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.database = Database(folder, report)
        # Each loaded game as it last agreed with the store, to tell our changes from others'.
        self._bases: WeakKeyDictionary[SavedGame, Row] = WeakKeyDictionary()

    def save(self, saved: SavedGame, *, current: bool = False) -> None:
        """Writes a game, which learns in return what other games and windows know of it."""
        if saved.played or current:
            row = self._row(saved)
            job = partial(writing.save_game, ours=row, base=self._bases.get(saved))
            rows.take_outcome(saved, self.database.write(job, minor=not saved.played))
            self._bases[saved] = row
        if current and saved.id != self.current_id():
            self.make_current(saved)

    def make_current(self, saved: SavedGame) -> None:
        """Names the game that the next launch resumes, and leaves its row as it is."""
        row = self._row(saved)
        self._bases.setdefault(saved, row)
        self.database.write(partial(writing.save_current, row=row), minor=True)

    def note_help(self, game: Game) -> None:
        """The player has been told about these cards, or shown them."""
        self.database.write(partial(writing.save_known, deck_key=deck_key(game)), minor=True)

    def note_review(self, game: SavedGame, score: float | None, mistakes: Iterable[str]) -> None:
        if score is not None and not 0 <= score <= 1:
            raise ValueError(f"a score lies between 0 and 1, and {score} does not")
        job = partial(
            writing.save_review,
            game_id=game.id,
            moves=to_row(game).end_moves,
            score=None if score is None else float(score),
            mistakes="\n".join(mistakes),
        )
        if game.ending is not None and (row := self.database.write(job, minor=True)):
            rows.take_outcome(game, row)

    def reset_statistics(self, keeping: int | None) -> None:
        """The games stay in the history, but no longer count."""
        self.database.write(partial(writing.reset_statistics, keeping=keeping))

    def load(self, game_id: int | None) -> SavedGame | None:
        return self._loaded(self.database.read(partial(rows.find, game_id=game_id)))

    def current(self) -> SavedGame | None:
        return self._loaded(self.database.read(rows.current_row))

    def current_id(self) -> int | None:
        row = self.database.read(rows.current_row)
        return None if row is None else row.id

    def is_known(self, game: Game) -> bool:
        return self.database.read(partial(writing.is_known, deck_key=deck_key(game)))

    def games_of_deck(self, game: Game) -> list[Row]:
        """The played games that had these cards in any variant, newest first."""
        return self._select("WHERE deck_key = ? AND played ORDER BY id DESC", deck_key(game))

    def daily_game(self, day: date) -> SavedGame | None:
        """The game that won the day, or else the latest try."""
        tries = self._select("WHERE day = ? AND played ORDER BY id DESC", day.isoformat())
        return self._loaded(max(tries, key=lambda row: row.wins_day, default=None))

    def history(self, limit: int, before: int | None = None) -> list[Entry]:
        """A page of played games, newest first, that follows the game with id `before`."""
        page = "WHERE id < ? AND played ORDER BY id DESC LIMIT ?"
        return list(map(_entry, self._select(page, before or _LAST_ID, limit)))

    def unreviewed(self, limit: int) -> list[int]:
        """Recent counted games that the player finished and that have no review, latest first."""
        oldest = self.database.read(ledger.last_place) - ledger.RECENT_PLACES
        waiting = """WHERE place > 0 AND place > ? AND end_moves IS NOT NULL AND mistakes IS NULL
            AND NOT end_watched ORDER BY place DESC LIMIT ?"""
        return [row.id for row in self._select(waiting, oldest, limit)]

    def is_newcomer(self) -> bool:
        """A reset of the statistics makes nobody a newcomer again."""
        own = self._select("WHERE own_move AND kind != 'retry' LIMIT ?", NEWCOMER_GAMES)
        return len(own) < NEWCOMER_GAMES

    def _select(self, clauses: str, *values: object) -> list[Row]:
        return self.database.read(lambda db: list(select(db, clauses, *values)))

    def _row(self, saved: SavedGame) -> Row:
        saved.id = saved.id or self.database.read(writing.new_id)
        return to_row(saved)

    def _loaded(self, row: Row | None) -> SavedGame | None:
        if row is None:
            return None
        try:
            saved = rows.from_row(row)
        except BadRowError as error:
            self.database.report(Trouble(Fault.BAD_GAME, str(error)))
            return None
        self._bases[saved] = row
        return saved


def _entry(row: Row) -> Entry:
    return Entry(
        row.id,
        row.started,
        row.rules,
        row.deal,
        len(row.kept_moves),
        row.kept_seconds,
        Result(row.result),
        Kind(row.kind),
        row.grade,
        bool(row.place),
        row.will_count,
        row.score,
        row.accuracy,
    )
