"""Opens the database and keeps it usable, whatever happens to its file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from calculation_qt.storage.paths import DATABASE, unused_name
from calculation_qt.storage.schema import NewerDatabaseError, stored_version, upgrade

T = TypeVar("T")

_BUSY_SECONDS = 1.0


class Fault(Enum):
    DAMAGED = auto()
    """The file was set aside under the name in `detail`, and a new one begun."""
    NEWER = auto()
    """The file was left alone; games last only until the window closes."""
    UNWRITABLE = auto()
    BAD_GAME = auto()
    """One stored game could not be replayed; it stays in the file as it is."""


class Trouble(NamedTuple):
    fault: Fault
    detail: str


class Database:
    """Never raises for a bad file or disk: it reports a `Trouble` and carries on."""

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.path = folder / DATABASE
        self.report = report
        self.generation = 0
        """Grows when the file is replaced, which makes earlier row ids meaningless."""
        self._failing = False
        self._connection = self._open()

    def run(self, job: Callable[[sqlite3.Connection], T], *, write: bool = False) -> T | None:
        """Runs a job in one transaction. None means that it failed and has been reported."""
        for _ in range(2):
            try:
                with self._connection as connection:
                    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    answer = job(connection)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    self._report_once(error)
                    return None
                self._connection.close()
                self._connection = self._replace_damaged()
            else:
                self._failing = self._failing and not write
                return answer
        return None

    def close(self) -> None:
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        try:
            return _open_file(self.path)
        except NewerDatabaseError:
            self.report(Trouble(Fault.NEWER, str(self.path)))
            return _in_memory(None)
        except (sqlite3.DatabaseError, OSError) as error:
            if _is_damage(error):
                return self._replace_damaged()
            self._report_once(error)
            return _in_memory(self.path)

    def _replace_damaged(self) -> sqlite3.Connection:
        self.generation += 1
        kept = unused_name(self.path, "damaged")
        try:
            for suffix in ("-wal", "-shm", "-journal", ""):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
            self.report(Trouble(Fault.DAMAGED, str(kept)))
            return _open_file(self.path)
        except (sqlite3.DatabaseError, OSError) as error:
            self._report_once(error)
            return _in_memory(None)

    def _report_once(self, error: Exception) -> None:
        if not self._failing:
            self._failing = True
            detail = error.strerror if isinstance(error, OSError) else None
            self.report(Trouble(Fault.UNWRITABLE, detail or str(error)))


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Changes nothing in the file, and works in a read-only folder too."""
    uri = path.absolute().as_uri()
    try:
        return _checked(_connect(f"{uri}?mode=ro"))
    except sqlite3.OperationalError:
        return _checked(_connect(f"{uri}?immutable=1"))


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)


def _checked(connection: sqlite3.Connection) -> sqlite3.Connection:
    try:
        stored_version(connection)
    except Exception:
        connection.close()
        raise
    return connection


def _open_file(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        # Closing a writable connection would fold the log into a file that must stay as it is.
        open_for_reading(path).close()
    connection = _connect(path.absolute().as_uri())
    try:
        # With a write-ahead log a commit survives a killed process without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        upgrade(connection)
    except Exception:
        connection.close()
        raise
    return connection


def _in_memory(source: Path | None) -> sqlite3.Connection:
    """A stand-in that lasts until the window closes, holding what can be read of `source`."""
    memory = _connect(":memory:")
    if source is not None:
        try:
            with closing(open_for_reading(source)) as stored:
                stored.backup(memory)
        except (sqlite3.DatabaseError, NewerDatabaseError):
            return _in_memory(None)
    upgrade(memory)
    return memory


def _is_damage(error: Exception) -> bool:
    # SQLITE_ERROR is what a missing table or column gives.
    missing_part = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return type(error) is sqlite3.DatabaseError or missing_part
