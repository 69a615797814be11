"""The store's two tables, and how their rows are written and checked."""

import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from calculation_qt.engine import Rules

VERSION = 3
MOVES_FIELD = "moves: "
LISTED = "(played OR kind = 'imported' AND counts)"
"""The games of the history. A deck that was typed in is there even before its first move."""


class DamageError(Exception):
    """SQLite reads the file, but what it holds is not what was written."""


class NewerStoreError(Exception):
    """A later release wrote this file."""


# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, DamageError, NewerStoreError)


class GameRow(NamedTuple):
    """`SavedGame` explains most of these. Only the types that SQLite gives back may be used."""

    id: int
    revision: int
    """Grows with every write, so that the newer of two copies can be told."""
    place: int
    """In the order of endings, from 1; 0 for a game that has never counted."""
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


def connect(target: Path | str = ":memory:", wait: float = 0) -> sqlite3.Connection:
    """The connection may be handed to another thread."""
    db = sqlite3.connect(target, timeout=wait, isolation_level=None, check_same_thread=False)
    # Damaged text must reach the checksum, and not end the query.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def empty_store() -> sqlite3.Connection:
    db = connect()
    for statement in _STATEMENTS:
        db.execute(statement)
    return db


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


def checked(cells: Sequence[Any]) -> Sequence[Any]:
    """A stored row without its checksum."""
    if _checksum(cells[:-1]) != cells[-1]:
        raise DamageError(f"row {cells[0]} is not as it was written")
    return cells[:-1]


def stored_version(db: sqlite3.Connection) -> int:
    """After this check, an error in a query of this version is the query's own fault."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    # Our own tables under a number that is one bit away from ours are no new version.
    if version > VERSION and not ((version ^ VERSION).bit_count() == 1 and _is_ours(db)):
        raise NewerStoreError(version)
    if version < 1 or (version == VERSION) != _is_ours(db):
        raise DamageError("the tables are not this program's")
    return version


def check_whole(db: sqlite3.Connection) -> None:
    """Reads every page, index and row of a store of this version."""
    if stored_version(db) != VERSION or not is_sound(db):
        raise DamageError("the file is not sound")
    for table in TABLES.values():
        for cells in db.execute(f"SELECT * FROM {table}"):
            checked(cells)


def is_sound(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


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
