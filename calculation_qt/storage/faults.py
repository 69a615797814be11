"""What can go wrong with the store, and how the player is told."""

import sqlite3
from enum import Enum, auto
from typing import NamedTuple


class Fault(Enum):
    DAMAGED = auto()
    """The file is kept under the name in `detail`, and `games` were salvaged from it."""
    NEWER = auto()
    """The file is left alone; games last only until the window closes."""
    UNWRITABLE = auto()
    BAD_GAME = auto()
    """One stored game could not be replayed; it stays in the file as it is."""


class Trouble(NamedTuple):
    fault: Fault
    detail: str
    games: int = 0
    over: bool = False
    """The fault has ended, and everything is saved."""


class DamageError(Exception):
    """SQLite reads the file, but what it holds is not what was written."""


class NewerDatabaseError(Exception):
    """A later release wrote this database."""


class UnreadableError(Exception):
    """A reader that may not repair the store has failed."""


# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, DamageError, NewerDatabaseError)

_DISK_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOLFS,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def fault_of(error: Exception) -> Fault:
    """Raises the error again if the file is not to blame, as with a mistake in a query."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if isinstance(error, NewerDatabaseError):
        return Fault.NEWER
    if isinstance(error, OSError) or code in _DISK_CODES:
        return Fault.UNWRITABLE
    corrupt = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    if corrupt or isinstance(error, DamageError | UnicodeDecodeError):
        return Fault.DAMAGED
    raise error


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
