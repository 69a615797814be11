"""Looks after the store as a whole: checks it, backs it up and restores it."""

import sqlite3
from contextlib import closing, suppress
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
        self._mend()
        if self._checked_on != date.today():
            self._checked_on = date.today()
            self.wait()
            self._thread = Thread(target=self._check, args=(*self._copy(), False))
            self._thread.start()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def end_sitting(self) -> None:
        """Damage that shows only now is left for the next launch, which can tell the player."""
        self.wait()
        self._check(*self._copy(), True)

    def backup(self) -> bytes:
        """One file with the games, the school and the settings."""
        with closing(self._sound_copy()) as copy:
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
        self._check(*self._copy(), True)
        return kept

    def _sound_copy(self) -> sqlite3.Connection:
        copy, file = self._copy()
        if not self._is_whole(copy, file):
            copy.close()
            self._mend()
            copy = self._database.snapshot()
        return copy

    def _copy(self) -> tuple[sqlite3.Connection, int]:
        return self._database.snapshot(), paths.identity(self._database.path)

    def _check(self, copy: sqlite3.Connection, file: int, back_up: bool) -> None:
        folder = self._database.folder
        with closing(copy), suppress(*FAILURES):
            days = [backup.day for backup in backups.listed(folder)]
            if back_up or (self._is_whole(copy, file) and days[:1] != [str(date.today())]):
                self._back_up(copy)

    def _back_up(self, copy: sqlite3.Connection) -> None:
        worth_it = f"""SELECT 1 FROM games WHERE {schema.LISTED}
            UNION ALL SELECT 1 FROM facts WHERE topic GLOB 'school/*' LIMIT 1"""
        folder = self._database.folder
        # What stands in for a file that is out of reach may lack much of it.
        if self._database.has_file and (
            backups.listed(folder) or copy.execute(worth_it).fetchone()
        ):
            backups.add(copy, folder)

    def _is_whole(self, copy: sqlite3.Connection, file: int) -> bool:
        try:
            schema.check_whole(copy)
        except FAILURES:
            self._damaged = file
            return False
        return True

    def _mend(self) -> None:
        if self._damaged == paths.identity(self._database.path):
            self._damaged = None
            self._database.repair()
