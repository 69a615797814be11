"""The database's tables, as the steps that build them."""

import sqlite3

# Step n takes a database from version n to n + 1. Released steps never change: add a new one.
_MIGRATIONS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL,
            started REAL NOT NULL,
            piles INTEGER NOT NULL,
            start TEXT NOT NULL,
            deal TEXT,
            deck_key TEXT NOT NULL,
            record TEXT NOT NULL,
            length INTEGER NOT NULL,
            cursor INTEGER NOT NULL,
            finish_from INTEGER,
            marks TEXT NOT NULL,
            seconds REAL NOT NULL,
            undos INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            seen_before INTEGER NOT NULL,
            practice INTEGER NOT NULL,
            result TEXT NOT NULL,
            win_seconds REAL,
            accuracy REAL,
            counted INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_deck ON games (deck_key)",
        # Covers the statistics, which then never read the records.
        """CREATE INDEX counted_games ON games (piles, start, id, result, win_seconds, accuracy)
            WHERE counted""",
        "CREATE TABLE current (one INTEGER PRIMARY KEY CHECK (one = 1), game INTEGER NOT NULL)",
    ),
)
VERSION = len(_MIGRATIONS)


class NewerDatabaseError(Exception):
    """A later release wrote this database."""


def stored_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerDatabaseError(version)
    if version <= 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("the file belongs to another program")
    return max(version, 0)


def upgrade(connection: sqlite3.Connection) -> None:
    if stored_version(connection) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Another window may have upgraded it while this one waited for the lock.
        for step in _MIGRATIONS[stored_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")
