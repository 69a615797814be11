"""Builds a sound store of this version from whatever a file holds, old or damaged."""

import filecmp
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from calculation_qt.engine.cards import DECK
from calculation_qt.storage import ledger, schema, version_1
from calculation_qt.storage.connections import connect, empty_store, open_for_reading
from calculation_qt.storage.faults import FAILURES, Fault, Trouble, fault_of
from calculation_qt.storage.files import busy, identity, install
from calculation_qt.storage.jobs import read_changes
from calculation_qt.storage.pages import PAGE, scattered_rows
from calculation_qt.storage.paths import unused_name
from calculation_qt.storage.rows import INSERT, Row, find, from_row
from calculation_qt.storage.saved_game import Kind
from calculation_qt.storage.writing import save_known

_TYPES = list(get_type_hints(Row).values())
_REALS = [index for index, kind in enumerate(_TYPES) if isinstance(0.5, kind)]
_CARD = "[A2-9TJQK][CDHS]"
_DECK = re.compile(
    r"format: 1\npiles: [34]\nstart: (?:classic|empty)\n(?:deal: (?:ms)?[0-9]+\n)?"
    rf"(?:foundations:((?: {_CARD})+)\n)?stock:((?: {_CARD})+)\n"
)
_MOVES = re.compile("(?:[s1-4][1-4a-d] ?)*")
_YEAR_3000 = 32e9


class Rebuilt(NamedTuple):
    store: sqlite3.Connection
    """In memory."""
    games: int
    damaged: bool


def rebuild(path: Path) -> Rebuilt:
    """Changes nothing on the disk."""
    found = _Finds()
    with closing(open_for_reading(path)) as source:
        source.execute("BEGIN")
        version = None
        with found.noting_damage():
            version = schema.stored_version(source)
            for values in source.execute("SELECT * FROM games") if version else ():
                found.add(values)
            found.damaged |= not schema.is_sound(source)
        if found.damaged:
            log = Path(f"{path}-wal")
            for values in scattered_rows(
                path.read_bytes(), log.read_bytes() if log.exists() else b""
            ):
                found.add(values)
        if version is None and found.sealed:
            with closing(_with_fresh_schema(path)) as mended:
                return _assemble(found, mended)
        return _assemble(found, source)


def renew(path: Path, damaged: bool) -> Trouble | None:
    """Replaces an old or damaged file by its rebuilt self, and keeps a copy of it."""
    file = identity(path)
    if not damaged:
        # The last connection to close removes the log, so one that stays is someone else's.
        with closing(connect(path)) as old:
            old.execute("PRAGMA user_version")
        if Path(f"{path}-wal").exists():
            raise busy(path)
    rebuilt = rebuild(path)
    damaged |= rebuilt.damaged
    kept = _name_for_copy(path, "damaged" if damaged else "old")
    with closing(rebuilt.store):
        install(rebuilt.store, path, file, lambda: _copy(path, kept))
    return Trouble(Fault.DAMAGED, str(kept), rebuilt.games) if damaged else None


class _Finds:
    def __init__(self) -> None:
        self.rows: dict[int, Row] = {}
        self.sealed: set[int] = set()
        """The rows whose checksum holds."""
        self.damaged = False

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            # Version 1 has no model to check its tables by, so a missing part shows only here.
            missing = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
            if not missing and fault_of(error) is not Fault.DAMAGED:
                raise
            self.damaged = True

    def add(self, values: Sequence[Any]) -> None:
        try:
            old = len(values) == len(version_1.OldRow._fields)
            row = _typed(version_1.upgraded(values) if old else values[:-1])
            sealed = not old and row.checksum == values[-1]
            if not sealed:
                _check_sense(row)
            if not (sealed or old):
                self.damaged = True
                from_row(row)
        except (ValueError, TypeError, AttributeError, LookupError, OverflowError, OSError):
            self.damaged = True
            return
        known = self.rows.get(row.id)
        if known is None or (sealed, row.revision) > (row.id in self.sealed, known.revision):
            self.rows[row.id] = row
            if sealed:
                self.sealed.add(row.id)


def _typed(values: Sequence[Any]) -> Row:
    cells = list(values)
    for index in _REALS:
        # On the disk, a whole number in a REAL column is an integer.
        if type(cells[index]) is int:
            cells[index] = float(cells[index])
    if not all(map(isinstance, cells, _TYPES)):
        raise TypeError(values)
    return Row(*cells)


def _check_sense(row: Row) -> None:
    """For a row that no checksum vouches for. Replaying all of version 1 could take minutes."""
    ledger.entry(row._replace(seconds=0.0, end_seconds=None, score=None, accuracy=None))
    Kind(row.kind)
    read_changes(f"{row.jobs} {row.end_jobs}")
    if row.day is not None:
        date.fromisoformat(row.day)
    deck = _DECK.fullmatch(row.deck)
    length = (len(row.moves) + 1) // 3
    if not (
        deck
        and len(set("".join(deck.groups("")).split())) == len(DECK)
        and _MOVES.fullmatch(f"{row.moves}{row.end_moves or ''}")
        and 0 <= row.cursor <= length
        and 0 <= (row.finish_from or 0) <= length
        and 0 < row.id < 2**62
        and 0 <= row.revision < 2**62
        and all(0 <= share <= 1 for share in (row.score or 0, row.accuracy or 0))
        and all(0 <= time < _YEAR_3000 for time in (row.started, row.seconds, row.kept_seconds))
    ):
        raise ValueError(row.id)


def _assemble(found: _Finds, source: sqlite3.Connection) -> Rebuilt:
    store = empty_store()
    rows = found.rows
    counted = sorted((row.place, row.id) for row in rows.values() if row.place)
    for place, (_, game_id) in enumerate(counted, start=1):
        rows[game_id] = rows[game_id]._replace(place=place)
    with store:
        store.execute("BEGIN")
        store.executemany(INSERT, ((*row, row.checksum) for row in sorted(rows.values())))
        ledger.fill(store, (rows[game_id] for _, game_id in counted))
        tables = store.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for table in {name for (name,) in tables} - {"games", "ledger"}:
            _carry(table, source, store)
        for row in rows.values():
            if row.hints:
                save_known(store, row.deck_key)
        current = store.execute("SELECT max(game) FROM current").fetchone()[0]
        if find(store, current) is None:
            store.execute("DELETE FROM current")
            if rows and found.damaged:
                store.execute("INSERT INTO current VALUES (1, ?)", (max(rows),))
    return Rebuilt(store, sum(bool(row.played) for row in rows.values()), found.damaged)


def _carry(table: str, source: sqlite3.Connection, store: sqlite3.Connection) -> None:
    """Reads from both ends, so that a bad page in the middle costs only its own rows."""
    rows = {}
    for order in ("ASC", "DESC"):
        with suppress(*FAILURES):
            query = f'SELECT rowid, * FROM "{table}" ORDER BY rowid {order}'
            for row_id, *values in source.execute(query):
                rows[row_id] = values
    for _, values in sorted(rows.items()):
        with suppress(sqlite3.Error):
            marks = ", ".join("?" * len(values))
            store.execute(f'INSERT OR IGNORE INTO "{table}" VALUES ({marks})', values)


def _with_fresh_schema(path: Path) -> sqlite3.Connection:
    """Every store begins as the same empty one, whose first page can replace a lost one."""
    memory = empty_store()
    data = bytearray(memory.serialize()[:PAGE] + path.read_bytes()[PAGE:])
    data[28:32] = bytes(4)  # The count of pages, which SQLite then takes from the size.
    memory.deserialize(data)
    return memory


def _name_for_copy(path: Path, reason: str) -> Path:
    """A try that failed later, or was killed, may have made the copy already."""
    copies = sorted(path.parent.glob(f"{path.stem}.{reason}-*{path.suffix}"))
    same = (copy for copy in copies if filecmp.cmp(path, copy, shallow=False))
    return next(same, None) or unused_name(path, reason)


def _copy(path: Path, kept: Path) -> None:
    draft = Path(f"{path}.draft-copy")
    for suffix in ("-wal", ""):
        part = Path(f"{path}{suffix}")
        if part.exists() and part.stat().st_size:
            try:
                with part.open("rb") as source, draft.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
                    copy.flush()
                    os.fsync(copy.fileno())
                draft.replace(f"{kept}{suffix}")
            finally:
                draft.unlink(missing_ok=True)
