"""Builds a sound store of this version from an old or a damaged one, and the newest backup."""

import errno
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from calculation_qt.storage import backups, paths, schema
from calculation_qt.storage.migrations import OLD_TABLES, Cells, Upgrade, as_stored
from calculation_qt.storage.paths import JOURNAL, LOG, Files
from calculation_qt.storage.schema import FAILURES, DamageError, FactRow, GameRow

_PAGE = 4096
_USER_VERSION = slice(60, 64)
_UNREADABLE = (*FAILURES, ValueError, TypeError, AttributeError, LookupError, OverflowError)
_INDEXED = {"games": "deck_key", "facts": "topic"}


class Damage(NamedTuple):
    """What came back, and what did not."""

    games: int
    lost_games: int
    """At least so many; more may have left no trace."""
    all_games: bool
    all_facts: bool
    """The school, the crowns and the honours."""
    backup_time: float | None


class Rebuilt(NamedTuple):
    store: sqlite3.Connection
    """In memory."""
    damage: Damage | None


def read_only(path: Path, folder: Path | None, wait: float = 0) -> Rebuilt:
    """A copy of any store, which changes nothing on the disk. `folder` has its backups."""
    strangers = paths.strangers(path)
    if paths.is_plain(path) and not strangers:
        with suppress(*FAILURES), closing(schema.connect(path, wait)) as file:
            copy = schema.copy_in_memory(file)
            schema.check_whole(copy)
            return Rebuilt(copy, None)
    files = paths.read_files(path)
    return _rebuild({suffix: files[suffix] for suffix in files.keys() - strangers}, folder)


def renew(path: Path, folder: Path) -> tuple[Path, Damage | None]:
    """Replaces an old or damaged file by its rebuilt self. Says where it is kept, as found."""
    file, files = paths.identity(path), paths.read_files(path)
    if Path(f"{path}{LOG}").exists():
        _wait_for_old_release(path, files)
    store, damage = _rebuild(files, folder)
    with closing(store):
        kept = _put_aside(path, files, "damaged" if damage else "old")
        if paths.identity(path) != file:
            raise _busy(path)
        paths.write_whole(path, store.serialize())
        for suffix in (LOG, "-shm", JOURNAL):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        with suppress(OSError):
            backups.add(store, folder)
    return kept, damage


class _Finds:
    """The newest sound copy of each row, from any number of files."""

    def __init__(self) -> None:
        self.games: dict[int, GameRow] = {}
        self.facts: dict[tuple[str, str], FactRow] = {}
        self.game_ids: set[int] = set()
        """Of the first file that lists any, readable or not."""
        self._old_facts = 0

    def take(self, image: bytes) -> tuple[bool, bool, bool]:
        """Whether the file is sound, whether all its games were read, and all its facts."""
        with closing(schema.connect()) as db:
            sound, tables = False, set()
            with suppress(sqlite3.Error, UnicodeDecodeError, DamageError, MemoryError):
                # Memory has no log, and the stump of a page would be read as rows.
                db.deserialize(image[:18] + paths.NO_LOG + image[20 : len(image) // _PAGE * _PAGE])
                sound = bool(schema.stored_version(db)) and schema.is_sound(db)
            with suppress(*FAILURES):
                # With this SQLite reads a file that is cut short, or has a bad line in its schema.
                db.execute("PRAGMA writable_schema = ON")
                tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            upgrade = Upgrade()
            all_games = self._take_table(db, "games", upgrade)
            for fact in upgrade.facts():
                self._add_old_fact(*as_stored(fact))
            others = [name for name in OLD_TABLES if name in tables] or ["facts"]
            whole = [self._take_table(db, name, upgrade) for name in others]
            return sound and all_games and all(whole), all_games, all(whole)

    def assembled(self) -> sqlite3.Connection:
        store = schema.empty_store()
        with store:
            store.execute("BEGIN")
            for _, game in sorted(self.games.items()):
                schema.put(store, game)
            for fact in sorted(self.facts.values(), key=lambda fact: fact.id):
                schema.put_fact(store, *fact[1:])
        return store

    def _take_table(self, db: sqlite3.Connection, table: str, old: Upgrade) -> bool:
        """Asks for each row alone, so that a bad page costs only its own."""
        ids, complete = _row_ids(db, table)
        if table == "games":
            self.game_ids = self.game_ids or ids
        for row_id in sorted(ids):
            try:
                found = db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row_id,))
                names = (column[0] for column in found.description)
                self._add(table, dict(zip(names, found.fetchone(), strict=True)), old)
            except _UNREADABLE:
                complete = False
        return complete

    def _add(self, table: str, cells: Cells, old: Upgrade) -> None:
        if table == "facts":
            fact = FactRow(*schema.checked([*cells.values()]))
            if fact.id >= self.facts.setdefault((fact.topic, fact.key), fact).id:
                self.facts[fact.topic, fact.key] = fact
        elif table == "games":
            game = (
                GameRow(*schema.checked([*cells.values()])) if "help" in cells else old.game(cells)
            )
            if game.revision >= self.games.setdefault(game.id, game).revision:
                self.games[game.id] = game
        else:
            self._add_old_fact(*as_stored(OLD_TABLES[table](cells)))

    def _add_old_fact(self, topic: str, key: str, value: str) -> None:
        self._old_facts += 1
        self.facts[topic, key] = FactRow(self._old_facts, topic, key, value)


def _rebuild(files: Files, folder: Path | None) -> Rebuilt:
    finds, image = _Finds(), files[""]
    if len(files) > 1:
        # An old release's log may be another file's, and then must take nothing from this one.
        if LOG in files:
            finds.take(image)
        image = _with_side_files(files)
    sound, all_games, all_facts = finds.take(image)
    if sound:
        return Rebuilt(finds.assembled(), None)
    backup = next(backups.sound(folder), None) if folder else None
    if backup and not (all_games and all_facts):
        finds.take(backup.path.read_bytes())
    damage = Damage(
        sum(game.played for game in finds.games.values()),
        0 if all_games else len(finds.game_ids - finds.games.keys()),
        all_games,
        all_facts,
        backup.path.stat().st_mtime if backup else None,
    )
    return Rebuilt(finds.assembled(), damage)


def _row_ids(db: sqlite3.Connection, table: str) -> tuple[set[int], bool]:
    """From the table and from an index, since a bad page ends a walk.

    The list is complete if one walk found them all, and came to its end.
    """
    ids: set[int] = set()
    whole_walks = []
    for column in ("rowid", _INDEXED.get(table, "rowid")):
        walked = set()
        with suppress(*FAILURES):
            for (row_id,) in db.execute(f"SELECT rowid FROM {table} ORDER BY {column}"):
                walked.add(row_id)
            whole_walks.append(walked)
        ids |= {row_id for row_id in walked if isinstance(row_id, int)}
    return ids, ids in whole_walks


def _with_side_files(files: Files) -> bytes:
    """SQLite applies a log or a journal only to a file on a disk."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, paths.DATABASE)
        for suffix, data in files.items():
            Path(f"{path}{suffix}").write_bytes(data)
        _open_and_close(path)
        return path.read_bytes()


def _wait_for_old_release(path: Path, files: Files) -> None:
    """The last connection to close removes the log, so one that stays is someone else's."""
    newer = int.from_bytes(files[""][_USER_VERSION]) > schema.VERSION
    if not newer and _open_and_close(path) and Path(f"{path}{LOG}").exists():
        raise _busy(path)


def _open_and_close(path: Path) -> bool:
    """False if the file is too damaged for that."""
    try:
        with closing(schema.connect(path)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if not schema.is_damage(error):
            raise
        return False
    return True


def _put_aside(path: Path, files: Files, reason: str) -> Path:
    """A try that failed later, or was killed, may have made the copy already."""
    copies = sorted(path.parent.glob(f"{path.stem}.{reason}-*{path.suffix}"))
    same = (copy for copy in copies if copy.read_bytes() == files[""])
    kept = next(same, None) or paths.unused_name(path, reason)
    for suffix, data in files.items():
        paths.write_whole(Path(f"{kept}{suffix}"), data)
    return kept


def _busy(path: Path) -> OSError:
    return OSError(errno.EBUSY, f"another program is using {path.name}")
