"""The ways to connect to a store."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

from calculation_qt.storage import schema


def connect(target: Path | str, wait: float = 0) -> sqlite3.Connection:
    """`target` is a file or a URI. A connection may be handed to another thread."""
    connection = sqlite3.connect(
        target, wait, isolation_level=None, check_same_thread=False, uri=isinstance(target, str)
    )
    # Damaged text must reach the checksum, and not end the query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def file_uri(path: PurePath) -> str:
    """Unlike `as_uri`, keeps a server's name in the path, where SQLite wants it."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), "/:")


def open_for_reading(path: Path, wait: float = 0) -> sqlite3.Connection:
    """Changes nothing in the folder, and works in a read-only one and under a lock."""
    uri = file_uri(path.absolute())
    # With no log the file is whole, and an ordinary reader would leave an empty log behind.
    if Path(f"{path}-wal").exists():
        connection = connect(f"{uri}?mode=ro", wait)
        try:
            connection.execute("PRAGMA user_version")
        except sqlite3.DatabaseError:
            connection.close()
        else:
            return connection
    return connect(f"{uri}?immutable=1")


def empty_store() -> sqlite3.Connection:
    memory = connect(":memory:")
    schema.create(memory)
    return memory


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    memory = connect(":memory:")
    with source:
        # A backup would wait for ever for its lock, so the lock is taken first.
        source.execute("BEGIN")
        source.execute("SELECT 1 FROM sqlite_master").fetchall()
        source.backup(memory)
    return memory
