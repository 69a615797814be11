"""Keeps the store usable, whatever happens to its file.

The store is in memory, and the file follows it: a thread repeats each write there a moment later,
so that no move waits for the disk. A file that is not as we left it is joined into the store, and
then written anew.
"""

import errno
import json
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from calculation_qt.storage import backups, header, joining, paths, recovery, schema
from calculation_qt.storage.paths import LOG, Files
from calculation_qt.storage.recovery import Damage
from calculation_qt.storage.schema import FAILURES, LOCAL, Contents, FactRow, NewerStoreError

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]

# Long enough for all the writes of one move to share a commit.
_COMMIT_AFTER_SECONDS = 0.05
# Enough for a subcommand to finish reading.
_BUSY_SECONDS = 0.5
_MISTAKES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISUSE)
_NO_LOSS = Damage(0, 0, True, True, None)
MENDED = f"{LOCAL}mended"
"""The topic that keeps a repair's notice until the player has had it, in case of a kill."""


class Fault(Enum):
    DAMAGED = auto()
    """`detail` names the copy of the file as it was found, once the file is mended."""
    VANISHED = auto()
    """The file went away during play, and is written again. It is over if the old one returns."""
    NEWER = auto()
    """The file is left alone; games last only until the window closes."""
    UNWRITABLE = auto()
    BAD_GAME = auto()
    """One stored game could not be replayed; it stays in the file as it is."""


class Trouble(NamedTuple):
    fault: Fault
    detail: str = ""
    damage: Damage | None = None
    over: bool = False
    """The fault has ended, and everything is saved."""


class Database:
    """Never raises for a bad file or disk: it reports a `Trouble` and carries on.

    Any thread may use it, and any may call `report` and `on_join`.
    """

    def __init__(self, folder: Path, report: Callable[[Trouble], None]) -> None:
        self.folder, self.path, self.report = folder, paths.database_path(folder), report
        self.on_join: Callable[[], None] = lambda: None
        # Whoever needs both takes the file's lock first.
        self._file_lock, self._memory_lock = threading.RLock(), threading.RLock()
        self._unsaved: list[tuple[Query[object], bool]] = []
        self._timer: threading.Timer | None = None
        self._timer_lock = threading.Lock()
        self._trouble: Trouble | None = None
        self._damage: Damage | None = None
        self._vanished = self._closed = False
        self._stamp: header.Stamp | None = None
        """Of the file as we left it."""
        self._found: Files | None = None
        """The files as they were read, while they wait to be replaced."""
        self._memory = self._open()
        for fact in self.read(lambda db: schema.select(db, FactRow, "WHERE topic = ?", MENDED)):
            if fact.value:
                report(Trouble(Fault.DAMAGED, fact.key, Damage(**json.loads(fact.value))))
        self.save()

    @property
    def is_saving(self) -> bool:
        return self._trouble is None

    @property
    def has_unsaved(self) -> bool:
        """Makes a last try first."""
        self.save()
        return any(not minor for _, minor in self._unsaved)

    def read(self, query: Query[T]) -> T:
        def attempt() -> T:
            with self._memory_lock:
                return query(self._memory)

        return self._mending(attempt)

    def write(self, query: Query[T], *, minor: bool = False) -> T:
        """The query is run again on the file, so it must not ask for the time or for chance.

        Nobody is warned at closing about the loss of a `minor` write.
        """

        def write(db: sqlite3.Connection) -> T:
            with db:
                db.execute("BEGIN")
                answer = query(db)
            self._unsaved.append((query, minor))
            return answer

        answer = self.read(write)
        if self.is_saving:
            self.save_soon()
        return answer

    def snapshot(self) -> sqlite3.Connection:
        """A copy, which the caller must close."""
        return self.read(schema.copy_in_memory)

    def read_apart(self, query: Query[T]) -> T:
        """For a long query in a thread: it gets a copy, and so holds nobody up."""

        def attempt() -> T:
            with closing(self.snapshot()) as copy:
                return query(copy)

        return self._mending(attempt)

    def flush(self) -> None:
        """Waits until what was written is on the disk, unless the disk is known to refuse it."""
        if self._unsaved and self.is_saving:
            self.save()

    def save_soon(self) -> None:
        with self._timer_lock:
            if self._timer is None:
                self._timer = threading.Timer(_COMMIT_AFTER_SECONDS, self._save_in_thread)
                self._timer.start()

    def save(self) -> None:
        """Brings the store and its file into line, whichever has changed."""
        with self._file_lock:
            if self._closed:
                return
            try:
                try:
                    self._catch_up()
                except FAILURES as error:
                    # Every query has already worked in memory, so a "mistake" is the file's.
                    if not (schema.is_damage(error) or _is_mistake(error)):
                        raise
                    self._mend()
                    self._catch_up()
            except FAILURES as error:
                self._warn(error)
            else:
                if trouble := self._trouble:
                    self._trouble = None
                    self.report(trouble._replace(over=True))

    def join(self, other: Contents, first: Query[object]) -> joining.Gains:
        """Changes the store and its file in one step, or raises and changes neither."""
        with self._file_lock:
            self.save()
            if self._trouble is not None:
                raise OSError(errno.EIO, self._trouble.detail)
            with self._changing_a_copy() as (copy, done):
                first(copy)
                gained = joining.join(copy, other)
                self._replace_file(copy.serialize())
            del self._unsaved[:done]
        return gained

    def close(self) -> None:
        with self._file_lock:
            if self._timer is not None:
                self._timer.cancel()
            self.save()
            self._closed = True
            self._memory.close()

    def _save_in_thread(self) -> None:
        with self._file_lock:
            self._timer = None
            self.save()

    def _open(self) -> sqlite3.Connection:
        """A file that cannot be read now is left to `save`, which tells of it."""
        try:
            stamp = self._read_stamp()
            if copy := recovery.plain_copy(self.path, _BUSY_SECONDS):
                self._stamp = stamp
                return copy
            files = paths.read_files(self.path)
            if self.path.exists() or backups.listed(self.folder):
                store, self._damage = recovery.rebuild(files, self.folder)
            else:
                store = schema.empty_store()
        except FAILURES:
            return schema.empty_store()
        self._replace_later(files, minor=True)
        return store

    def _mending(self, attempt: Callable[[], T]) -> T:
        """The store was copied from the file unchecked, so any query may meet damage."""
        try:
            return attempt()
        except FAILURES as error:
            if _is_mistake(error):
                raise
        with self._file_lock:
            self._mend()
            self.save()
        return attempt()

    def _mend(self) -> None:
        with self._memory_lock:
            store, damage = recovery.rebuild({"": self._memory.serialize()}, self.folder)
            self._memory.close()
            self._memory = store
        self._damage = damage or self._damage or _NO_LOSS
        self._stamp = self._found = None

    def _catch_up(self) -> None:
        if self._found is None:
            changed = self._read_stamp() != self._stamp
        else:
            changed = paths.read_files(self.path) != self._found
        if changed:
            self._take_in_file()
        if not self._unsaved:
            return
        if self._found is None:
            self._commit()
        else:
            self._write_anew(self._found)

    def _take_in_file(self) -> None:
        files = paths.read_files(self.path)
        if not self.path.exists():
            if self._stamp:
                self._vanished = True
                self.report(Trouble(Fault.VANISHED))
            self._replace_later(files, minor=False)
            return
        store, damage = recovery.rebuild(files, self.folder)
        with closing(store):
            theirs = schema.contents(store)
        with self._changing_a_copy() as (copy, _):
            joining.join(copy, theirs)
            behind = joining.gains(theirs, schema.contents(copy))
        if damage and not self._damage:
            # If we had the file before, we have all that it held.
            self._damage = _NO_LOSS if self._stamp else damage
        self._found = files
        if behind or self._damage:
            self._replace_later(files, minor=not behind)
        if self._vanished:
            self._vanished = False
            self.report(Trouble(Fault.VANISHED, over=True))
        self.on_join()

    def _replace_later(self, files: Files, minor: bool) -> None:
        self._found = files
        self._unsaved.append((lambda db: None, minor))

    def _commit(self) -> None:
        assert self._stamp is not None
        batch, stamp = list(self._unsaved), self._stamp.following()
        self._check_permission()
        with closing(schema.connect(self.path, "rw", _BUSY_SECONDS)) as file, file:
            file.execute("PRAGMA fullfsync = ON")
            file.execute("BEGIN IMMEDIATE")
            for query, _ in batch:
                query(file)
            file.execute(f"PRAGMA application_id = {stamp.mark}")
        self._stamp = stamp
        del self._unsaved[: len(batch)]

    def _write_anew(self, found: Files) -> None:
        """An old or damaged file is kept as it was found."""
        self._check_permission()
        self._check_unused(found[""])
        damage, kept = self._damage, ""
        if damage or (found[""] and header.version(found[""]) < schema.VERSION):
            kept = paths.put_aside(self.path, found, "damaged" if damage else "old").name
        with self._memory_lock:
            if damage:
                schema.put_fact(self._memory, MENDED, kept, json.dumps(damage._asdict()))
            data, done = self._memory.serialize(), len(self._unsaved)
        self._replace_file(data)
        del self._unsaved[:done]
        if damage:
            self._damage = None
            self.report(Trouble(Fault.DAMAGED, kept, damage))

    def _replace_file(self, data: bytes) -> None:
        data = header.with_new_mark(data)
        paths.write_whole(self.path, data)
        paths.remove_side_files(self.path)
        self._stamp, self._found = header.stamp(data), None

    def _check_permission(self) -> None:
        """A rename would replace a read-only file."""
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    def _check_unused(self, data: bytes) -> None:
        log = Path(f"{self.path}{LOG}")
        if data and not log.exists() and not header.has_log(data):
            schema.open_and_close(self.path, "ro", _BUSY_SECONDS)
        # The last connection to close removes a log, so one that stays is an old release's.
        elif log.exists() and header.has_log(data) and _keeps_log(self.path):
            raise OSError(errno.EBUSY, f"another program is using {self.path.name}")

    def _read_stamp(self) -> header.Stamp:
        return header.stamp(paths.read(self.path, header.SIZE))

    @contextmanager
    def _changing_a_copy(self) -> Iterator[tuple[sqlite3.Connection, int]]:
        """A copy to change without holding anybody up, and how many unsaved writes it has.

        Unless that fails, the copy gets the writes made meanwhile and becomes the store.
        """
        with self._memory_lock:
            copy, done = schema.copy_in_memory(self._memory), len(self._unsaved)
        try:
            yield copy, done
        except FAILURES:
            copy.close()
            raise
        with self._memory_lock:
            for query, _ in self._unsaved[done:]:
                query(copy)
            self._memory.close()
            self._memory = copy

    def _warn(self, error: Exception) -> None:
        if self._trouble is not None:
            return
        if isinstance(error, NewerStoreError):
            self._trouble = Trouble(Fault.NEWER, str(self.path))
        else:
            self._trouble = Trouble(Fault.UNWRITABLE, schema.cause_of(error))
        if self._damage:
            self.report(Trouble(Fault.DAMAGED, "", self._damage))
        self.report(self._trouble)


def _keeps_log(path: Path) -> bool:
    return schema.open_and_close(path, "rw") and Path(f"{path}{LOG}").exists()


def _is_mistake(error: Exception) -> bool:
    """In a query, by SQLite's account."""
    return isinstance(error, sqlite3.Error) and schema.error_code(error) in _MISTAKES
