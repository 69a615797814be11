"""Looks after the store as a whole: checks it, backs it up, and adds backups to it."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from calculation_qt.storage import backups, header, joining, paths, recovery, schema
from calculation_qt.storage.database import Database
from calculation_qt.storage.facts import Flag, Topic
from calculation_qt.storage.schema import LOCAL, Contents, DamageError


class SettingsFile(NamedTuple):
    text: str


SETTINGS_DUE = Topic(f"{LOCAL}settings due", SettingsFile)
"""Restored settings come in the same step as the games, and wait here to become a file."""
_BACKED_UP_SETTINGS = Topic(schema.SETTINGS, SettingsFile)
_OFFERED = Topic(f"{LOCAL}offered", Flag)
"""By the backup's name."""


class NoBackupError(Exception):
    """The file is not a store of this program's."""


class Strays(NamedTuple):
    """Games that only automatic backups have."""

    games: int
    files: list[Path]


class Addition(NamedTuple):
    """Backups that have been read, and what they would add."""

    contents: Contents
    gains: joining.Gains
    played_on: int
    """How many of our games stand otherwise there."""
    settings: SettingsFile | None


class Keeper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._checked_on: date | None = None
        self._thread: Thread | None = None

    def advance(self, offer: Callable[[Strays], None]) -> None:
        """Once a day, checks and backs up in a thread, which may then call `offer`."""

        def look_after() -> None:
            self._back_up()
            if (strays := self._database.read_apart(self._strays)).games:
                offer(strays)

        if self._checked_on != date.today() and self._database.is_saving:
            self._checked_on = date.today()
            self.wait()
            self._thread = Thread(target=look_after)
            self._thread.start()

    def wait(self) -> None:
        if self._thread is not None:
            self._thread.join()

    def note_offered(self, strays: Strays) -> None:
        for file in strays.files:
            _OFFERED.put(self._database, file.name, Flag(), minor=True)

    def back_up_now(self) -> None:
        self.wait()
        if self._database.is_saving:
            self._back_up()

    def backup(self) -> bytes:
        """One file with the games, the school and the settings."""
        return self._database.read_apart(lambda copy: backups.packed(copy, self._database.folder))

    def automatic_backups(self) -> dict[Path, tuple[float, int]]:
        """When each was made and how many games it has, newest first."""
        self.wait()
        found = backups.sound(self._database.folder)
        return {backup.path: (backup.time, len(backups.results_in(data))) for backup, data in found}

    def examine(self, files: Sequence[Path]) -> Addition:
        """Raises unless each is a whole backup, or a store, of this version or an older one."""
        with closing(_read_backup(files[0])) as store:
            for file in files[1:]:
                with closing(_read_backup(file)) as other:
                    joining.join(store, schema.contents(other))
            theirs, settings = schema.contents(store), _BACKED_UP_SETTINGS.read(store)

        def compare(copy: sqlite3.Connection) -> Addition:
            _forget_resets(copy)
            ours = schema.contents(copy)
            gains = joining.gains(ours, theirs)
            stands = {game.id: game.stand for game in ours.games}
            played_on = sum(game.stand != stands[game.id] for game in gains.later_games)
            return Addition(theirs, gains, played_on, settings)

        return self._database.read_apart(compare)

    def restore(self, addition: Addition, with_settings: bool = False) -> joining.Gains:
        """Adds all of it, or raises and adds nothing. What was there is kept as a backup."""

        def prepare(db: sqlite3.Connection) -> None:
            _forget_resets(db)
            if with_settings and addition.settings:
                SETTINGS_DUE.write(db, "", addition.settings)

        self.wait()
        folder = self._database.folder / paths.BACKUPS
        kept = paths.unused_name(folder / paths.DATABASE, "before-restore")
        paths.write_whole(kept, self.backup())
        try:
            return self._database.join(addition.contents, prepare)
        except schema.FAILURES:
            kept.unlink(missing_ok=True)
            raise

    def _back_up(self) -> None:
        def add(copy: sqlite3.Connection) -> None:
            # A full disk is told of when a game cannot be saved.
            with suppress(OSError):
                backups.add(copy, self._database.folder)

        self._database.read_apart(add)

    def _strays(self, copy: sqlite3.Connection) -> Strays:
        held, offered = backups.results_in(copy), _OFFERED.read_all(copy)
        found = {
            backup.path: backups.lacking(held, backups.results_in(data)).keys()
            for backup, data in backups.sound(self._database.folder)
            if backup.path.name not in offered
        }
        return Strays(len(set().union(*found.values())), [path for path in found if found[path]])


def _forget_resets(db: sqlite3.Connection) -> None:
    """A repair leaves cleared what the player has cleared, but Restore brings it back."""
    db.execute("DELETE FROM facts WHERE value ISNULL")


def _read_backup(path: Path) -> sqlite3.Connection:
    with path.open("rb") as file:
        is_database = file.read(len(header.MAGIC)) == header.MAGIC
    # Every version has this column. It is sought as bytes, since the file may be damaged or newer.
    if not (is_database and any(b"deck_key" in data for data in paths.read_files(path).values())):
        raise NoBackupError(path)
    store, damage = recovery.read_only(path, None)
    if damage is not None:
        store.close()
        raise DamageError(path) if damage.games or damage.lost_games else NoBackupError(path)
    return store
