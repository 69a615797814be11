"""Keeps the store usable, whatever happens to its file.

While the file cannot be written, a copy in memory stands in for it, and every write waits in a
queue to be made on the file too.
"""

import errno
import os
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

from calculation_qt.storage import schema
from calculation_qt.storage.connections import (
    connect,
    copy_in_memory,
    empty_store,
    open_for_reading,
)
from calculation_qt.storage.faults import FAILURES, Fault, Trouble, cause_of, fault_of
from calculation_qt.storage.files import identity, install
from calculation_qt.storage.paths import database_path

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

# Enough for another window's commit, and too little to be felt.
_BUSY_SECONDS = 0.05
# A try that took this long is not repeated for 30 times as long.
_SLOW_TRY_SECONDS = 0.1


class Database:
    """Never raises for a bad file or disk: it reports a `Trouble` and carries on."""

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.path = database_path(folder)
        self.report = report
        self._connection = empty_store()
        self._file: int | None = None
        """The identity of the open file; None while the stand-in serves."""
        self._damaged: int | None = None
        self._waiting: deque[tuple[Job[object], bool]] = deque()
        self._trouble: Trouble | None = None
        self._next_try = 0.0
        self._start()

    @property
    def has_unsaved(self) -> bool:
        return any(not minor for _, minor in self._waiting)

    def read(self, job: Job[T]) -> T:
        return self._run(job, "BEGIN")

    def write(self, job: Job[T], *, minor: bool = False) -> T:
        """Runs a job in one transaction, and again on the file if that is out of reach now.

        Nobody is warned at closing about the loss of a `minor` write.
        """
        was_failing = self._file is None
        answer = self._run(job, "BEGIN IMMEDIATE")
        if self._file is None:
            self._waiting.append((job, minor))
            if was_failing:
                self.resume()
        return answer

    def resume(self, patience: float = 0) -> None:
        """Goes back to the file, if it can now be written. A `patience` in seconds insists."""
        self._notice_if_moved()
        if self._file is None and (patience or time.monotonic() >= self._next_try):
            began = time.thread_time()
            self._try_file(patience)
            spent = time.thread_time() - began
            self._next_try = time.monotonic() + 30 * spent * (spent > _SLOW_TRY_SECONDS)

    def repair(self) -> None:
        """Keeps the damaged file, and goes on with what can be salvaged from it."""
        self._damaged = self._file or identity(self.path)
        self._stand_in(empty_store())
        self._start()

    def reader(self) -> sqlite3.Connection:
        """A connection for another thread, which must close it."""
        self._notice_if_moved()
        if self._file is None:
            return copy_in_memory(self._connection)
        return open_for_reading(self.path)

    def close(self) -> None:
        self._connection.close()

    def _run(self, job: Job[T], begin: str) -> T:
        self._notice_if_moved()
        for _ in range(3):
            try:
                return _transact(self._connection, job, begin)
            except FAILURES as error:
                # Only bad bytes, copied from the file, can make the stand-in fail.
                if fault_of(error) is Fault.DAMAGED or self._file is None:
                    self.repair()
                else:
                    self._leave_file()
                    self._warn(error)
        return _transact(self._connection, job, begin)

    def _start(self) -> None:
        self._try_file(_BUSY_SECONDS)
        if self._file is None:
            self._stand_in_with_what_is_readable()

    def _notice_if_moved(self) -> None:
        """The folder may be deleted, or another window may replace a damaged file."""
        if self._file is not None and self._file != identity(self.path):
            self._leave_file()
            self._try_file(_BUSY_SECONDS)

    def _leave_file(self) -> None:
        try:
            self._stand_in(copy_in_memory(self._connection))
        except FAILURES:
            self._stand_in(empty_store())
            self._stand_in_with_what_is_readable()

    def _stand_in_with_what_is_readable(self) -> None:
        from calculation_qt.storage.salvage import rebuild

        with suppress(*FAILURES):
            self._stand_in(rebuild(self.path).store)

    def _stand_in(self, memory: sqlite3.Connection) -> None:
        for job, _ in self._waiting:
            _transact(memory, job, "BEGIN")
        self._connection.close()
        self._connection, self._file = memory, None

    def _try_file(self, patience: float) -> None:
        for _ in range(2):
            try:
                self._prepare_file()
                self._attach(patience)
            except FAILURES as error:
                if fault_of(error) is not Fault.DAMAGED:
                    self._warn(error)
                    return
                self._damaged = identity(self.path)
            else:
                if trouble := self._trouble:
                    self._trouble = None
                    self.report(trouble._replace(over=True))
                return

    def _prepare_file(self) -> None:
        """Leaves a file of this version, with no known damage."""
        file = identity(self.path)
        if file is None:
            install(self._connection, self.path, None)
            self._waiting.clear()
            return
        if file != self._damaged:
            # Closing a writable connection would fold the log into a file that must stay as it is.
            with closing(open_for_reading(self.path)) as stored:
                version = schema.stored_version(stored)
        # SQLite would open a read-only file, and leave a read-only log that outlasts the cause.
        if not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if file == self._damaged or version < schema.VERSION:
            from calculation_qt.storage.salvage import renew

            trouble = renew(self.path, damaged=file == self._damaged)
            self._damaged = None
            if trouble is not None:
                self.report(trouble)

    def _attach(self, patience: float) -> None:
        file = identity(self.path)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(connect(self.path, patience)))
            # With a write-ahead log a commit survives a kill without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            while self._waiting:
                # Another window may have made the same change meanwhile.
                with suppress(sqlite3.IntegrityError):
                    _transact(connection, self._waiting[0][0], "BEGIN IMMEDIATE")
                self._waiting.popleft()
            connection.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")
            on_failure.pop_all()
        self._connection.close()
        self._connection, self._file = connection, file

    def _warn(self, error: Exception) -> None:
        fault = fault_of(error)
        if self._trouble is None:
            detail = str(self.path) if fault is Fault.NEWER else cause_of(error)
            self._trouble = Trouble(fault, detail)
            self.report(self._trouble)


def _transact(connection: sqlite3.Connection, job: Job[T], begin: str) -> T:
    with connection:
        connection.execute(begin)
        return job(connection)
