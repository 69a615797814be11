"""Keeps the store usable, whatever happens to its file.

A write is made at once and committed a moment later by a thread, so that no move waits for the
disk. While the file cannot be written, a copy in memory stands in for it, and the writes wait to
be made on the file too.
"""

import errno
import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from calculation_qt.storage import backups, paths, recovery, schema
from calculation_qt.storage.recovery import Damage
from calculation_qt.storage.schema import FAILURES, DamageError, NewerStoreError

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]

# Long enough for all the writes of one move to share a commit.
_COMMIT_AFTER_SECONDS = 0.05
# Enough for another window's commit on a slow disk.
_BUSY_SECONDS = 0.5
_OUR_OWN_MISTAKES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISUSE)


class Fault(Enum):
    DAMAGED = auto()
    """The file is mended, and kept as it was found under the name in `detail`."""
    NEWER = auto()
    """The file is left alone; games last only until the window closes."""
    UNWRITABLE = auto()
    BAD_GAME = auto()
    """One stored game could not be replayed; it stays in the file as it is."""


class Trouble(NamedTuple):
    fault: Fault
    detail: str
    damage: Damage | None = None
    over: bool = False
    """The fault has ended, and everything is saved."""


class Database:
    """Never raises for a bad file or disk: it reports a `Trouble` and carries on."""

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.folder, self.path, self.report = folder, paths.database_path(folder), report
        self._connection = schema.empty_store()
        self._file: int | None = None
        """The identity of the open file; None while the stand-in serves."""
        self._damaged: int | None = None
        self._unsaved: list[tuple[Query[object], bool]] = []
        self._trouble: Trouble | None = None
        self._guard = threading.RLock()
        self._timer: threading.Timer | None = None
        self._failed_commit: Exception | None = None
        if not paths.identity(self.path) and backups.listed(folder):
            self._damaged = 0
        self._start()

    @property
    def has_file(self) -> bool:
        return self._file is not None

    @property
    def has_unsaved(self) -> bool:
        self.flush()
        return any(not minor for _, minor in self._unsaved)

    def read(self, query: Query[T]) -> T:
        with self._guard:
            return self._run(query, writes=False)

    def write(self, query: Query[T], *, minor: bool = False) -> T:
        """The query is run again if its commit fails.

        Nobody is warned at closing about the loss of a `minor` write.
        """
        with self._guard:
            try:
                answer = self._run(query, writes=True)
            finally:
                self._commit_soon()
            self._unsaved.append((query, minor))
            return answer

    def flush(self) -> None:
        """Waits until what was written is on the disk, or is known not to be."""
        with self._guard:
            self._commit()
            self._catch_up()

    def resume(self, patience: float = 0) -> None:
        """Goes back to the file, if it can now be written. `patience` is for a lock."""
        if self._timer is not None and not patience:
            return  # A commit is under way, and the window must not wait for it.
        with self._guard:
            self._catch_up()
            if self._file is None:
                self._try_file(patience)

    def repair(self) -> None:
        """Keeps the damaged file, and goes on with what it and the newest backup hold."""
        with self._guard:
            self._damaged = self._file or paths.identity(self.path)
            self._stand_in(schema.empty_store())
            self._start()

    def snapshot(self, checked: bool = False) -> sqlite3.Connection:
        """A copy in memory, for any thread, which must close it."""

        def copy() -> sqlite3.Connection:
            if checked:
                schema.check_whole(self._connection)
            return schema.copy_in_memory(self._connection)

        with self._guard:
            self.flush()
            return self._retrying(copy)

    def close(self) -> None:
        with self._guard:
            self._commit()
            self._connection.close()

    def _run(self, query: Query[T], writes: bool) -> T:
        def attempt() -> T:
            db = self._connection
            if db.in_transaction:
                return query(db)
            # An exclusive lock makes other windows wait for the commit, and never read around it.
            db.execute("BEGIN EXCLUSIVE" if writes else "BEGIN")
            try:
                return query(db)
            finally:
                if not writes or self._file is None:
                    db.commit()

        self._catch_up()
        return self._retrying(attempt)

    def _retrying(self, attempt: Callable[[], T]) -> T:
        for _ in range(3):
            try:
                return attempt()
            except FAILURES as error:
                self._recover(error)
        return attempt()

    def _commit_soon(self) -> None:
        if self._timer is None and self._file is not None:
            self._timer = threading.Timer(_COMMIT_AFTER_SECONDS, self._commit)
            self._timer.start()

    def _commit(self) -> None:
        """May run in the timer's thread, so it leaves a failure for `_catch_up`."""
        with self._guard:
            if self._timer is None:
                return
            self._timer.cancel()
            if self._file is not None:
                try:
                    self._connection.commit()
                    self._unsaved.clear()
                except sqlite3.Error as error:
                    self._failed_commit = error
            self._timer = None

    def _catch_up(self) -> None:
        if error := self._failed_commit:
            self._failed_commit = None
            self._recover(error)
        # The folder may be deleted, or another window may replace a damaged file.
        if self._file is not None and self._file != paths.identity(self.path):
            self._leave_file()
            self._try_file(_BUSY_SECONDS)

    def _recover(self, error: Exception) -> None:
        # Only bad bytes, copied from the file, can make the stand-in fail.
        if _fault_of(error) is Fault.DAMAGED or self._file is None:
            self.repair()
        else:
            self._leave_file()
            self._warn(error)

    def _start(self) -> None:
        self._try_file(_BUSY_SECONDS)
        if self._file is None:
            self._stand_in_with_what_is_readable()

    def _leave_file(self) -> None:
        try:
            self._connection.rollback()
            self._stand_in(schema.copy_in_memory(self._connection))
        except FAILURES:
            self._stand_in(schema.empty_store())
            self._stand_in_with_what_is_readable()

    def _stand_in_with_what_is_readable(self) -> None:
        with suppress(*FAILURES):
            self._stand_in(recovery.read_only(self.path, self.folder).store)

    def _stand_in(self, memory: sqlite3.Connection) -> None:
        self._write_unsaved(memory)
        self._connection.close()
        self._connection, self._file = memory, None

    def _write_unsaved(self, db: sqlite3.Connection) -> None:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for query, _ in self._unsaved:
                query(db)

    def _try_file(self, patience: float) -> None:
        # The listener may read the store, so it hears nothing until that is whole again.
        news: list[Trouble] = []
        for _ in range(3):
            try:
                news += self._prepare_file()
                self._attach(patience)
                break
            except FAILURES as error:
                if _fault_of(error) is not Fault.DAMAGED:
                    self._warn(error)
                    break
                self._damaged = paths.identity(self.path)
        if self._trouble and self._file is not None:
            news.append(self._trouble._replace(over=True))
            self._trouble = None
        for trouble in news:
            self.report(trouble)

    def _prepare_file(self) -> list[Trouble]:
        """Leaves a file with no known damage, and no side file that could harm it."""
        path, file = self.path, paths.identity(self.path)
        if not file and self._damaged != file:
            paths.write_whole(path, self._connection.serialize())
            self._unsaved.clear()
        # SQLite would open a read-only file, and fail only at the first write.
        if file and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        for suffix in paths.strangers(path):
            Path(f"{path}{suffix}").replace(f"{path}.stray{suffix}")
        if file == self._damaged or not paths.is_plain(path):
            kept, damage = recovery.renew(path, self.folder)
            self._damaged = None
            if damage is not None:
                return [Trouble(Fault.DAMAGED, str(kept), damage)]
        return []

    def _attach(self, patience: float) -> None:
        file, db = paths.identity(self.path), schema.connect(self.path, patience)
        try:
            if schema.stored_version(db) < schema.VERSION:
                raise DamageError("an old store is renewed as a damaged one is")
            # The file then changes only during a commit, as `paths.strangers` assumes.
            db.execute("PRAGMA cache_spill = OFF")
            self._write_unsaved(db)
            db.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")
        except FAILURES:
            db.close()
            raise
        self._unsaved.clear()
        self._connection.close()
        self._connection, self._file = db, file

    def _warn(self, error: Exception) -> None:
        fault = _fault_of(error)
        if self._trouble is None:
            detail = str(self.path) if fault is Fault.NEWER else schema.cause_of(error)
            self._trouble = Trouble(fault, detail)
            self.report(self._trouble)


def _fault_of(error: Exception) -> Fault:
    """Raises the error again if the file is not to blame, as with a mistake in a query."""
    if isinstance(error, NewerStoreError):
        return Fault.NEWER
    if schema.is_damage(error):
        return Fault.DAMAGED
    if isinstance(error, sqlite3.Error) and schema.error_code(error) in _OUR_OWN_MISTAKES:
        raise error
    return Fault.UNWRITABLE
