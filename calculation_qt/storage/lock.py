"""Decides which of several windows is the first."""

import sqlite3
from pathlib import Path

from calculation_qt.storage.paths import LOCK


class WindowLock:
    """An SQLite lock on an empty file, which the system frees however its owner ends.

    A `QLockFile` left by a killed window cannot be cleared on a full or read-only disk.
    """

    def __init__(self, folder: Path) -> None:
        self._connection: sqlite3.Connection | None = None
        self.is_first = True
        try:
            self._connection = sqlite3.connect(folder / LOCK, timeout=0, isolation_level=None)
            self._connection.execute("PRAGMA journal_mode = MEMORY")
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            self.is_first = error.sqlite_errorcode != sqlite3.SQLITE_BUSY

    def release(self) -> None:
        if self._connection is not None:
            self._connection.close()
