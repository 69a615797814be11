"""The database's tables."""

import sqlite3
from contextlib import closing
from functools import cache

from calculation_qt.storage import school
from calculation_qt.storage.faults import DamageError, NewerDatabaseError

VERSION = 2

# `rows.Row` explains the columns of `games`.
_TABLES = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY, revision INTEGER, place INTEGER, kind TEXT,"
    " parent INTEGER, day TEXT, grade TEXT, started REAL, piles INTEGER, start TEXT, deal TEXT,"
    " deck_key TEXT, deck TEXT, moves TEXT, cursor INTEGER, finish_from INTEGER, jobs TEXT,"
    " seconds REAL, undos INTEGER, hints INTEGER, played INTEGER, own_move INTEGER,"
    " counts INTEGER, seen_before INTEGER, turned_back INTEGER, watched INTEGER, result TEXT,"
    " end_moves TEXT, end_jobs TEXT, end_seconds REAL, end_watched INTEGER, on_time INTEGER,"
    " accuracy REAL, score REAL, mistakes TEXT, checksum INTEGER)",
    "CREATE TABLE current (one INTEGER PRIMARY KEY CHECK (one = 1), game INTEGER NOT NULL)",
    "CREATE TABLE known_decks (deck_key TEXT PRIMARY KEY NOT NULL)",
    "CREATE TABLE ledger (block INTEGER PRIMARY KEY, entries BLOB, checksum INTEGER)",
    "CREATE INDEX games_by_deck ON games (deck_key)",
    "CREATE INDEX games_by_place ON games (place) WHERE place > 0",
    "CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL",
)


def create(connection: sqlite3.Connection) -> None:
    for statement in (*_TABLES, *school.TABLES):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def stored_version(connection: sqlite3.Connection) -> int:
    """0 for an empty file. After this check, an error in a query is the query's own fault."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > 127 and any((version ^ ours).bit_count() == 1 for ours in range(1, VERSION + 1)):
        raise DamageError("a bit of the version number has flipped")
    if version > VERSION:
        raise NewerDatabaseError(version)
    try:
        parts = _parts(connection)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        raise DamageError(str(error)) from error
    if (version <= 0 and parts) or (version == VERSION and not parts >= _expected_parts()):
        raise DamageError("the tables are not this program's")
    return max(version, 0)


def is_sound(connection: sqlite3.Connection) -> bool:
    """Reads the whole file, and compares every index with its table."""
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def _parts(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT name, sql FROM sqlite_master"))


@cache
def _expected_parts() -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        create(model)
        return _parts(model)
