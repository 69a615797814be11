"""Looks after the store as a whole: checks it, backs it up and restores it."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from calculation_qt.storage import backups, paths, recovery, schema
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Topic
from calculation_qt.storage.schema import FAILURES, DamageError


class _Settings(NamedTuple):
    text: str


_SETTINGS = Topic(backups.SETTINGS_TOPIC, _Settings)


class NoBackupError(Exception):
    """The file is not a store of this program's."""


class Keeper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._checked_on: date | None = None
        self._thread: Thread | None = None
        self._damaged: int | None = None

    def advance(self) -> None:
        """Begins the day's check and backup in a thread; a later call mends what it has found."""
        if self._damaged == paths.identity(self._database.path):
            self._damaged = None
            self._database.repair()
        if self._checked_on != date.today() and self._database.has_file:
            self._checked_on = date.today()
            self._begin_backup()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def back_up_now(self) -> None:
        """Damage that shows only at closing is left for the next launch, which can tell of it."""
        if self._database.has_file:
            self._begin_backup()
        self.wait()

    def backup(self) -> bytes:
        """One file with the games, the school and the settings."""
        with closing(self._database.snapshot(checked=True)) as copy:
            return backups.packed(copy, self._database.folder)

    def restore(self, source: Path) -> Path:
        """Puts a backup in the place of everything, and says where all that is kept.

        Raises, with nothing changed, if the file is no whole backup of this or an older version.
        """
        database, folder = self._database, self._database.folder
        self.wait()
        with source.open("rb") as file:
            if file.read(len(paths.HEADER)) != paths.HEADER:
                raise NoBackupError(source)
        store, damage = recovery.read_only(source, None)
        with closing(store):
            if damage is not None:
                raise DamageError(source) if damage.games else NoBackupError(source)
            settings = _SETTINGS.read(store)
            rows = {
                table: store.execute(f"SELECT * FROM {table}").fetchall()
                for table in schema.TABLES.values()
            }
        kept = paths.unused_name(folder / paths.BACKUPS / paths.DATABASE, "replaced")
        paths.write_whole(kept, self.backup())
        if settings is not None:
            text = settings.text.encode(errors="surrogateescape")
            paths.write_whole(folder / paths.SETTINGS, text)

        def replace(db: sqlite3.Connection) -> None:
            for kind, table in schema.TABLES.items():
                db.execute(f"DELETE FROM {table}")
                marks = "?, " * len(kind._fields)
                db.executemany(f"INSERT INTO {table} VALUES ({marks}?)", rows[table])

        database.write(replace)
        # Or damage would be mended from a backup of what was replaced.
        self.back_up_now()
        return kept

    def _begin_backup(self) -> None:
        self.wait()
        copy, file = self._database.snapshot(), paths.identity(self._database.path)

        def back_up() -> None:
            try:
                with closing(copy):
                    backups.add(copy, self._database.folder)
            except OSError:
                pass  # A full disk is told of when a game cannot be saved.
            except FAILURES:
                self._damaged = file

        self._thread = Thread(target=back_up)
        self._thread.start()
