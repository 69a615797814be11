"""Numbers the windows that are open on one folder. The first has seat 0."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Seat:
    """An SQLite lock on an empty file, which the system frees however its owner ends.

    A `QLockFile` left by a killed window cannot be cleared on a full or read-only disk.
    """

    def __init__(self, folder: Path) -> None:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self.number = 0
        while (lock := _lock(folder, self.number)) is None:
            self.number += 1
        self._lock = lock

    def leave(self) -> None:
        self._lock.close()


def is_taken(folder: Path, number: int) -> bool:
    if lock := _lock(folder, number):
        lock.close()
    return lock is None


def _lock(folder: Path, number: int) -> sqlite3.Connection | None:
    """None if a window holds it. Where no lock can be had, every seat is free."""
    name = f"window-{number}.lock" if number else "window.lock"
    try:
        lock = sqlite3.connect(folder / name, timeout=0, isolation_level=None)
    except sqlite3.OperationalError:
        return sqlite3.connect(":memory:")
    try:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            lock.close()
            return None
    return lock
