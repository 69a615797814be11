"""Stores games and finds them again."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from calculation_qt.engine import Game, Rules
from calculation_qt.storage.database import Database, Fault, Trouble
from calculation_qt.storage.rows import BadRowError, current_id, deck_key, read_game, to_row
from calculation_qt.storage.saved_game import Result, SavedGame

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
    practice: bool
    accuracy: float | None


class Archive:
    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.database = Database(folder, report)
        self._unsaved: list[SavedGame] = []
        self._generations: WeakKeyDictionary[SavedGame, int] = WeakKeyDictionary()

    def save(self, saved: SavedGame, *, current: bool = False) -> None:
        """Writes a game, after any that the disk refused earlier."""
        waiting = [game for game in self._unsaved if game is not saved and game.line.moves]
        self._unsaved = [*waiting, saved]
        while self._unsaved:
            game = self._unsaved[0]
            job = partial(self._write, saved=game, current=current and game is saved)
            written = self.database.run(job, write=True)
            if written is None:
                return
            game.id, game.revision, game.practice = written
            self._generations[game] = self.database.generation
            del self._unsaved[0]

    def load(self, game_id: int) -> SavedGame | None:
        try:
            saved = self.database.run(partial(read_game, game_id=game_id))
        except BadRowError as error:
            self.database.report(Trouble(Fault.BAD_GAME, str(error)))
            return None
        if saved is not None:
            self._generations[saved] = self.database.generation
        return saved

    def current_id(self) -> int | None:
        return self.database.run(current_id)

    def current(self) -> SavedGame | None:
        game_id = self.current_id()
        return None if game_id is None else self.load(game_id)

    def drop_if_unplayed(self, saved: SavedGame) -> None:
        if not saved.line.moves and self._has_row(saved):
            self._change("DELETE FROM games WHERE id = ? AND length = 0", saved.id)

    def games_of_deck(self, game: Game) -> list[int]:
        """The played games that had these cards in any variant, newest first."""
        query = "SELECT id FROM games WHERE deck_key = ? AND length > 0 ORDER BY id DESC"
        rows = self.database.run(lambda db: db.execute(query, (deck_key(game),)).fetchall())
        return [row[0] for row in rows or ()]

    def history(self, limit: int, before: int | None = None) -> list[Entry]:
        """A page of played games, newest first, that follows the game with id `before`."""
        query = """SELECT id, started, piles, start, deal, cursor, seconds, result, practice,
            accuracy FROM games WHERE id < ? AND length > 0 ORDER BY id DESC LIMIT ?"""
        values = (before or _LAST_ID, limit)
        rows = self.database.run(lambda db: db.execute(query, values).fetchall())
        entries = []
        for game_id, started, piles, start, deal, moves, seconds, result, *rest in rows or ():
            try:
                rules, outcome = Rules(piles, start), Result(result)
            except ValueError as error:
                self.database.report(Trouble(Fault.BAD_GAME, str(error)))
            else:
                entries.append(Entry(game_id, started, rules, deal, moves, seconds, outcome, *rest))
        return entries

    def reset_statistics(self, keeping: int | None) -> None:
        """The games stay in the history, but no longer count."""
        self._change("UPDATE games SET counted = 0 WHERE counted AND id IS NOT ?", keeping)

    def _change(self, statement: str, *values: object) -> None:
        self.database.run(lambda db: db.execute(statement, values), write=True)

    def _has_row(self, saved: SavedGame) -> bool:
        return self._generations.get(saved) == self.database.generation

    def _write(
        self, db: sqlite3.Connection, saved: SavedGame, current: bool
    ) -> tuple[int, int, bool]:
        row = to_row(saved) | {"revision": saved.revision + 1}
        game_id = saved.id if self._has_row(saved) else None
        if game_id is not None and not _update(db, game_id, saved, row):
            # Another window changed this game. Ours goes on as a copy that is not counted again.
            theirs = db.execute("SELECT length FROM games WHERE id = ?", (game_id,)).fetchone()
            row["practice"] = saved.practice or bool(theirs and theirs[0])
            game_id = None
        if game_id is None:
            game_id = insert_game(db, row)
        if current:
            db.execute("INSERT OR REPLACE INTO current VALUES (1, ?)", (game_id,))
        return game_id, saved.revision + 1, bool(row["practice"])


def insert_game(db: sqlite3.Connection, row: dict[str, object]) -> int:
    row = row | {"counted": bool(row["length"]) and not row["practice"]}
    names = ", ".join(row)
    values = ", ".join(f":{name}" for name in row)
    return db.execute(f"INSERT INTO games ({names}) VALUES ({values})", row).lastrowid or 0


def _update(db: sqlite3.Connection, game_id: int, saved: SavedGame, row: dict[str, object]) -> bool:
    changes = ", ".join(f"{name} = :{name}" for name in row)
    # A game begins to count with its first move, and only a reset stops that.
    statement = f"""UPDATE games SET {changes},
        counted = counted OR (length = 0 AND :length > 0 AND NOT :practice)
        WHERE id = :id AND revision = :known"""
    return db.execute(statement, row | {"id": game_id, "known": saved.revision}).rowcount == 1
