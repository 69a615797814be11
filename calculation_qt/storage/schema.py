"""The store's two tables, and how their rows are written and checked."""

import json
import os
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from calculation_qt.engine import Rules

VERSION = 4
MOVES_FIELD = "moves: "
LISTED = "(played OR kind = 'imported' AND counts)"
"""The games of the history. A deck that was typed in is there even before its first move."""
IDS_A_MILLISECOND = 4096
LOCAL = "local/"
"""Begins the topics that belong to one folder, and are never joined."""
HONOURS_DUE = f"{LOCAL}honours due"
"""The topic that says that games have come in whose honours are not yet given."""
SETTINGS = "settings"
"""The topic under which a backup holds the settings."""


class DamageError(Exception):
    """SQLite reads the file, but what it holds is not what was written."""


class NewerStoreError(Exception):
    """A later release wrote this file."""


# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, DamageError, NewerStoreError)


class GameRow(NamedTuple):
    """`SavedGame` explains most of these. Only the types that SQLite gives back may be used."""

    id: int
    """Grows with the time of the deal, so that two stores' games fall into one order."""
    revision: int
    """The millisecond of the last change on the table, plus one for each other write since."""
    place: int
    """In the order of endings, as a millisecond; 0 for a game that is not in the statistics."""
    kind: str
    parent: int | None
    day: str | None
    dealt_on: str
    grade: str | None
    started: float
    piles: int
    start: str
    deal: str | None
    deck_key: str
    deck: str
    """The game's record without its moves."""
    moves: str
    cursor: int
    finish_from: int | None
    jobs: str
    borrowed: str
    seconds: float
    undos: int
    hints: int
    played: int
    own_move: int
    counts: int
    fresh: int
    help: int
    result: str = "unfinished"
    end_moves: str | None = None
    end_jobs: str = ""
    end_seconds: float | None = None
    end_help: int = 0
    accuracy: float | None = None
    """What the first release's review gave. Only the plain CSV still has it."""
    score: float | None = None
    tally: str | None = None

    @property
    def rules(self) -> Rules:
        return Rules(self.piles, self.start)

    @property
    def birth(self) -> tuple[float, str]:
        """The same in every store that has this game, whatever its id there."""
        return self.started, self.deck_key

    @property
    def stand(self) -> tuple[str, int, str]:
        return self.moves, self.cursor, self.result

    @property
    def listed(self) -> bool:
        """As `LISTED`."""
        return bool(self.played or (self.kind == "imported" and self.counts))

    @property
    def kept_moves(self) -> list[str]:
        """Those of the ending, or else those on the table."""
        if self.end_moves is None:
            return self.moves.split()[: self.cursor]
        return self.end_moves.split()

    @property
    def kept_seconds(self) -> float:
        return self.seconds if self.end_seconds is None else self.end_seconds

    def record(self, moves: str) -> str:
        return f"{self.deck}{MOVES_FIELD}{moves}\n" if moves else self.deck


class FactRow(NamedTuple):
    id: int
    """Each write takes a higher one."""
    topic: str
    key: str
    value: str | None
    """JSON. None marks a fact as cleared, so that mending from a backup does not revive it."""


class Contents(NamedTuple):
    """A whole store, each table in the order of its ids."""

    games: list[GameRow]
    facts: list[FactRow]

    def renumbered(self, ids: Mapping[int, int]) -> "Contents":
        """A fact names a game in a field that is called `game`."""

        def game_row(game: GameRow) -> GameRow:
            parent = game.parent and ids.get(game.parent, game.parent)
            return game._replace(id=ids.get(game.id, game.id), parent=parent)

        def fact_row(fact: FactRow) -> FactRow:
            value = json.loads(fact.value or "{}")
            if value.get("game") not in ids:
                return fact
            return fact._replace(value=json.dumps(value | {"game": ids[value["game"]]}))

        if not ids:
            return self
        return Contents(list(map(game_row, self.games)), list(map(fact_row, self.facts)))


AnyRow = TypeVar("AnyRow", GameRow, FactRow)
TABLES: dict[type[GameRow | FactRow], str] = {GameRow: "games", FactRow: "facts"}

# Columns have no types, so that SQLite gives back exactly what the checksum was made of.
_STATEMENTS = (
    *(
        f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, {', '.join(kind._fields[1:])}, checksum)"
        for kind, name in TABLES.items()
    ),
    "CREATE UNIQUE INDEX facts_by_key ON facts (topic, key)",
    "CREATE INDEX games_by_deck ON games (deck_key)",
    "CREATE INDEX games_by_place ON games (place) WHERE place > 0",
    "CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL",
    f"PRAGMA user_version = {VERSION}",
)


def connect(path: Path | None = None, mode: str = "ro", wait: float = 0) -> sqlite3.Connection:
    """To memory, or to a file that exists. The connection may be handed to another thread."""
    target = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}" if path else ":memory:"
    db = sqlite3.connect(
        target, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )
    # Damaged text must reach the checksum, and not end the query.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def empty_store() -> sqlite3.Connection:
    db = connect()
    for statement in _STATEMENTS:
        db.execute(statement)
    return db


def filled_store(contents: Contents) -> sqlite3.Connection:
    db = empty_store()
    put_all(db, contents.games, contents.facts)
    return db


def put_all(db: sqlite3.Connection, games: list[GameRow], facts: list[FactRow]) -> None:
    """In one transaction."""
    with db:
        db.execute("BEGIN")
        for game in games:
            put(db, game)
        for fact in facts:
            put_fact(db, *fact[1:])


def loaded(data: bytes) -> sqlite3.Connection:
    db = connect()
    db.deserialize(data)
    return db


def open_and_close(path: Path, mode: str, wait: float = 0) -> bool:
    """Raises if the file is locked. False if SQLite cannot read it as it is."""
    try:
        with closing(connect(path, mode, wait)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if not (is_damage(error) or error_code(error) == sqlite3.SQLITE_READONLY):
            raise
        return False
    return True


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    memory = connect()
    with source:
        # A backup would wait for ever for its lock, so the lock is taken first.
        source.execute("BEGIN")
        source.execute("SELECT 1 FROM sqlite_master").fetchall()
        source.backup(memory)
    return memory


def put(db: sqlite3.Connection, row: GameRow | FactRow) -> None:
    statement = f"INSERT OR REPLACE INTO {TABLES[type(row)]} VALUES ({'?, ' * len(row)}?)"
    db.execute(statement, (*row, _checksum(row)))


def put_fact(db: sqlite3.Connection, topic: str, key: str, value: str | None) -> None:
    latest = db.execute("SELECT max(id) FROM facts").fetchone()[0] or 0
    put(db, FactRow(latest + 1, topic, key, value))


def select(
    db: sqlite3.Connection, kind: type[AnyRow], clauses: str, *values: object
) -> list[AnyRow]:
    rows = db.execute(f"SELECT * FROM {TABLES[kind]} {clauses}", values).fetchall()
    return [kind(*checked(cells)) for cells in rows]


def contents(db: sqlite3.Connection) -> Contents:
    return Contents(select(db, GameRow, "ORDER BY id"), select(db, FactRow, "ORDER BY id"))


def checked(cells: Sequence[Any]) -> Sequence[Any]:
    """A stored row without its checksum."""
    if _checksum(cells[:-1]) != cells[-1]:
        raise DamageError(f"row {cells[0]} is not as it was written")
    return cells[:-1]


def check_tables(db: sqlite3.Connection) -> None:
    """After this check, an error in a query is the query's own fault."""
    if db.execute("PRAGMA user_version").fetchone()[0] != VERSION or not _is_ours(db):
        raise DamageError("the tables are not this version's")


def check_whole(db: sqlite3.Connection) -> None:
    """Reads every page, index and row of a store of this version."""
    check_tables(db)
    if not is_intact(db, VERSION):
        raise DamageError("the file is not sound")
    for table in TABLES.values():
        for cells in db.execute(f"SELECT * FROM {table}"):
            checked(cells)


def is_intact(db: sqlite3.Connection, version: int) -> bool:
    """Of the tables and their indexes, but not of the values. Version 3 brought today's tables."""
    fits = version > 0 and (version >= 3) == _is_ours(db)
    return fits and db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"


def is_damage(error: Exception) -> bool:
    corrupt = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or isinstance(error, DamageError | UnicodeDecodeError)


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _checksum(cells: Sequence[Any]) -> int:
    return zlib.crc32(ascii(tuple(cells)).encode())


def _is_ours(db: sqlite3.Connection) -> bool:
    try:
        return set(db.execute("SELECT name, sql FROM sqlite_master")) >= _our_parts()
    except sqlite3.OperationalError as error:
        if error_code(error) != sqlite3.SQLITE_ERROR:
            raise
        raise DamageError(str(error)) from error


@cache
def _our_parts() -> set[tuple[str, str]]:
    with closing(empty_store()) as model:
        return set(model.execute("SELECT name, sql FROM sqlite_master"))
