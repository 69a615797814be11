"""Reads a store of any version, sound or damaged, into a sound one of this version in memory."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from calculation_qt.storage import backups, header, paths, schema
from calculation_qt.storage.joining import join
from calculation_qt.storage.migrations import OLD_TABLES, Cells, Upgrade, as_stored, upgraded
from calculation_qt.storage.paths import JOURNAL, LOG, Files
from calculation_qt.storage.schema import FAILURES, Contents, FactRow, GameRow

_PAGE = 4096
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
    damage: Damage | None


def plain_copy(path: Path, wait: float) -> sqlite3.Connection | None:
    """The quick way, which checks no row. None if the file has to be rebuilt."""
    with suppress(*FAILURES):
        # SQLite would apply a log to any file that lies beside it.
        if not (header.has_log(paths.read(path, header.SIZE)) or Path(f"{path}{LOG}").exists()):
            with closing(schema.connect(path, "ro", wait)) as file:
                copy = schema.copy_in_memory(file)
            schema.check_tables(copy)
            return copy
    return None


def read_only(path: Path, folder: Path | None, wait: float = 0) -> Rebuilt:
    """Changes nothing on the disk. `folder` has the store's backups."""
    copy = plain_copy(path, wait)
    return (copy and _if_whole(copy)) or rebuild(paths.read_files(path), folder)


def rebuild(files: Files, folder: Path | None) -> Rebuilt:
    """What the file has lost comes from the newest sound backup in `folder`."""
    if not header.has_log(files[""]) and (whole := _if_whole(schema.loaded(files[""]))):
        return whole
    found = [_Salvage(files[""])]
    # A side file may be another store's, so it takes nothing away from the file as it was found.
    logged = LOG in files and header.has_log(files[""])
    if logged or (JOURNAL in files and not found[0].sound):
        side = LOG if logged else JOURNAL
        applied = _Salvage(_with_side_file(files[""], side, files[side]))
        found.insert(0 if logged or applied.sound else 1, applied)
    best, *others = found
    store = schema.filled_store(best.contents)
    for other in others:
        join(store, other.contents)
    if best.sound:
        return Rebuilt(store, None)
    backup, data = next(backups.sound(folder), (None, b"")) if folder else (None, b"")
    if backup and not (best.all_games and best.all_facts):
        join(store, _Salvage(data).contents)
    games = schema.contents(store).games
    damage = Damage(
        sum(game.played for game in games),
        max(0, best.unread + len(best.contents.games) - len(games)),
        best.all_games,
        best.all_facts,
        backup.time if backup else None,
    )
    return Rebuilt(store, damage)


def _if_whole(store: sqlite3.Connection) -> Rebuilt | None:
    with suppress(*FAILURES):
        schema.check_whole(store)
        return Rebuilt(store, None)
    store.close()
    return None


class _Salvage:
    """Every row of one file that is still as it was written."""

    def __init__(self, data: bytes) -> None:
        version = header.version(data)
        self._games: list[GameRow] = []
        self._facts: list[FactRow] = []
        self._old = Upgrade()
        with closing(schema.connect()) as db:
            intact, tables = False, set()
            with suppress(*FAILURES, MemoryError):
                # Memory has no log, and the stump of a page would be read as rows.
                db.deserialize(header.without_log(data[: len(data) // _PAGE * _PAGE]))
                intact = header.stamp(data).version == version and schema.is_intact(db, version)
            with suppress(*FAILURES):
                # With this SQLite reads a file that is cut short, or has a bad line in its schema.
                db.execute("PRAGMA writable_schema = ON")
                tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            self.all_games, self.unread = self._take_table(db, "games")
            self._facts += (FactRow(0, *as_stored(fact)) for fact in self._old.facts())
            others = [name for name in OLD_TABLES if name in tables] or ["facts"]
            whole = [self._take_table(db, name)[0] for name in others]
        self.all_facts = all(whole)
        self.sound = intact and self.all_games and self.all_facts
        self.contents = upgraded(Contents(self._games, self._facts), version)

    def _take_table(self, db: sqlite3.Connection, table: str) -> tuple[bool, int]:
        """Whether all was read, and how many rows were not. A bad page costs only its own."""
        (ids, complete), unread = _row_ids(db, table), 0
        for row_id in sorted(ids):
            try:
                found = db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row_id,))
                names = (column[0] for column in found.description)
                self._add(table, dict(zip(names, found.fetchone(), strict=True)))
            except _UNREADABLE:
                unread += 1
        return complete and not unread, unread

    def _add(self, table: str, cells: Cells) -> None:
        if table == "facts":
            self._facts.append(FactRow(*schema.checked([*cells.values()])))
        elif table != "games":
            self._facts.append(FactRow(0, *as_stored(OLD_TABLES[table](cells))))
        elif "help" in cells:
            self._games.append(GameRow(*schema.checked([*cells.values()])))
        else:
            self._games.append(self._old.game(cells))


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


def _with_side_file(data: bytes, suffix: str, side: bytes) -> bytes:
    """SQLite applies a log or a journal only to a file on a disk."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, paths.DATABASE)
        path.write_bytes(data)
        Path(f"{path}{suffix}").write_bytes(side)
        schema.open_and_close(path, "rw")
        return path.read_bytes()
