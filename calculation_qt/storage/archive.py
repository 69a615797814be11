"""Stores games and finds them again."""

import json
import sqlite3
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from calculation_qt.engine import Game, Rules
from calculation_qt.storage import counting, daily, rows, schema
from calculation_qt.storage.counting import CLEAN_WIN, COUNTED
from calculation_qt.storage.database import Database, Fault, Trouble
from calculation_qt.storage.facts import Flag
from calculation_qt.storage.keeper import Keeper
from calculation_qt.storage.rows import KNOWN, ON_TABLE, OnTable, to_row
from calculation_qt.storage.saved_game import Help, Kind, Result, SavedGame, Tally, deck_key
from calculation_qt.storage.schema import LISTED, GameRow

NEWCOMER_GAMES = 5
_RECENT_GAMES = 200
_LAST_ID = 2**63 - 1


class Entry(NamedTuple):
    """A line of the history list."""

    id: int
    started: float
    rules: Rules
    deal: str | None
    day: date | None
    moves: int
    seconds: float
    result: Result
    help: Help
    kind: Kind
    grade: str | None
    counted: bool
    """By the rules. A reset of the statistics does not change it."""
    by_method: tuple[int, int] | None
    """So many cards of so many, in a reviewed game with no help."""


class Archive:
    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.database = Database(folder, report)
        self.keeper = Keeper(self.database)

    def save(self, saved: SavedGame, *, current: bool = False) -> None:
        """Writes a game, which learns in return what the store knows of its cards and its ending.

        A `current` one is being played.
        """
        if saved.listed or current:
            save = partial(rows.save_game, row=self._row(saved), moment=rows.now())
            rows.take_outcome(saved, self.database.write(save, minor=not saved.listed))
        if current:
            self.make_current(saved, playing=True)

    def make_current(self, saved: SavedGame, playing: bool = False) -> None:
        """Names the game on the table, and leaves its row as it is."""
        if saved.id and ON_TABLE.get(self.database) == (saved.id, playing):
            return
        row, moment = self._row(saved), rows.now()

        def make_current(db: sqlite3.Connection) -> None:
            if rows.find(db, row.id) is None:
                rows.save_game(db, row, moment)
            # A game that is not in the history is stored only while it is on the table.
            if (left := ON_TABLE.read(db)) and left.game != row.id:
                db.execute(f"DELETE FROM games WHERE id = ? AND NOT {LISTED}", (left.game,))
            ON_TABLE.write(db, "", OnTable(row.id, playing))

        self.database.write(make_current, minor=not saved.listed or saved.played)

    def note_seen(self, game: Game) -> None:
        """The player has been told about these cards, or shown them."""
        key = deck_key(game)
        self.database.write(lambda db: KNOWN.write(db, key, Flag()), minor=True)

    def note_review(self, saved: SavedGame, score: float | None, tally: Tally) -> None:
        """The first review of an ending stays."""
        if score is not None and not 0 <= score <= 1:
            raise ValueError(f"a score lies between 0 and 1, and {score} does not")
        moves, text = to_row(saved).end_moves, json.dumps(dict(tally))

        def save(db: sqlite3.Connection) -> GameRow | None:
            row = rows.find(db, saved.id)
            if row is None or row.end_moves != moves or row.tally is not None:
                return row
            kept = score if row.score is None else row.score
            new = row._replace(score=None if kept is None else float(kept), tally=text)
            return rows.put(db, row, new)

        if saved.ending is not None and (row := self.database.write(save, minor=True)):
            rows.take_outcome(saved, row)

    def reset_statistics(self) -> None:
        """The games stay in the history. One counts again only if it is played on."""

        def reset(db: sqlite3.Connection) -> None:
            for row in rows.select(db, f"WHERE {COUNTED}"):
                schema.put(db, row._replace(place=0, revision=row.revision + 1))

        self.database.write(reset)
        self.database.flush()

    def load(self, game_id: int | None) -> SavedGame | None:
        return self._loaded(self.database.read(partial(rows.find, game_id=game_id)))

    def current(self) -> SavedGame | None:
        """The game that the next launch resumes."""
        return self._loaded(self.database.read(rows.current_row))

    def is_being_played(self, saved: SavedGame) -> bool:
        return ON_TABLE.get(self.database) == (saved.id, True)

    def is_known(self, game: Game, apart_from: int | None = None) -> bool:
        return self.database.read(partial(rows.is_known, key=deck_key(game), apart_from=apart_from))

    def games_of_deck(self, game: Game) -> list[GameRow]:
        """The games of the history that had these cards in any variant, newest first."""
        same = "deck_key = ? OR deck_key GLOB 'real *' AND deck = ?"
        deck = rows.to_row(SavedGame(game)).deck
        return self._select(f"WHERE ({same}) AND {LISTED} ORDER BY id DESC", deck_key(game), deck)

    def daily_game(self, day: date) -> SavedGame | None:
        """The game that won the day, or else the latest try."""
        crown = daily.CROWNS.get(self.database, day.isoformat())
        latest = "WHERE day = ? AND played AND kind = 'daily' ORDER BY id DESC LIMIT 1"
        tries = self._select("WHERE id = ?", crown.game) if crown else []
        return self._loaded(next(iter(tries or self._select(latest, day.isoformat())), None))

    def history(self, limit: int, before: int | None = None) -> list[Entry]:
        """A page of games, newest first, that follows the game with id `before`."""
        page = f"WHERE id < ? AND {LISTED} ORDER BY id DESC LIMIT ?"
        return [_entry(row) for row in self._select(page, before or _LAST_ID, limit)]

    def clean_wins(self) -> list[GameRow]:
        """Oldest first, from before any reset too."""
        return self._select(f"WHERE {CLEAN_WIN} ORDER BY id")

    def unreviewed(self, limit: int) -> list[int]:
        """Recent games that had no help and have no review, latest first."""
        waiting = f"""WHERE id IN (SELECT id FROM games WHERE {COUNTED}
            ORDER BY place DESC LIMIT {_RECENT_GAMES})
            AND end_moves NOTNULL AND NOT end_help AND tally ISNULL ORDER BY +place DESC LIMIT ?"""
        return [row.id for row in self._select(waiting, limit)]

    def is_newcomer(self) -> bool:
        """A reset of the statistics makes nobody a newcomer again."""
        own = self._select("WHERE own_move AND kind != 'retry' LIMIT ?", NEWCOMER_GAMES)
        return len(own) < NEWCOMER_GAMES

    def _select(self, clauses: str, *values: object) -> list[GameRow]:
        return self.database.read(lambda db: rows.select(db, clauses, *values))

    def _row(self, saved: SavedGame) -> GameRow:
        saved.id = saved.id or self.database.read(rows.new_id)
        return to_row(saved)

    def _loaded(self, row: GameRow | None) -> SavedGame | None:
        if row is None:
            return None
        try:
            return rows.from_row(row)
        except ValueError as error:
            self.database.report(Trouble(Fault.BAD_GAME, str(error)))
            return None


def _entry(row: GameRow) -> Entry:
    counted = not counting.why_not_counted(row)
    return Entry(
        row.id,
        row.started,
        row.rules,
        row.deal,
        date.fromisoformat(row.day) if row.day else None,
        len(row.kept_moves),
        row.kept_seconds,
        Result(row.result),
        Help(row.end_help),
        Kind(row.kind),
        row.grade,
        counted,
        rows.cards_by_method(row.tally) if counted and not row.end_help else None,
    )
