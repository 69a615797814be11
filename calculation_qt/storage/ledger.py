"""Eight bytes for each counted game, in the order of endings: all that the statistics read.

An entry is a function of its row, and is written in the same transaction. Every block has a
checksum, and the length must agree with the rows, so damage cannot pass for fewer games.
"""

import sqlite3
import struct
import zlib
from collections.abc import Iterable

from calculation_qt.engine.rules import VARIANTS
from calculation_qt.storage.faults import DamageError
from calculation_qt.storage.rows import Row
from calculation_qt.storage.saved_game import GRADES, Result

# Code, score and accuracy (each 1 + its percentage, or 0), and a clean win's milliseconds.
ENTRY = struct.Struct("<BBBxI")
CLASSES = [
    (rules, grade, result) for rules in VARIANTS for grade in (None, *GRADES) for result in Result
]
"""What each code from 1 stands for. Code 0 is a place that its game has left for a later one."""

RECENT_PLACES = 200
"""How far back a search for recent games goes."""

_CODES = {
    (rules.piles, rules.start, grade, result.value): code
    for code, (rules, grade, result) in enumerate(CLASSES, start=1)
}
_BLOCK = 500 * ENTRY.size
_VACANT = bytes(ENTRY.size)
_LONGEST_SECONDS = 4e6


def entry(row: Row) -> bytes:
    clean = row.result == Result.CLEAN_WIN
    return ENTRY.pack(
        _CODES[row.piles, row.start, row.grade, row.result],
        0 if row.score is None or row.end_watched else 1 + round(100 * row.score),
        0 if row.accuracy is None else 1 + round(100 * row.accuracy),
        int(1000 * min(row.kept_seconds, _LONGEST_SECONDS)) if clean else 0,
    )


def last_place(db: sqlite3.Connection) -> int:
    place = db.execute("SELECT max(place) FROM games WHERE place > 0").fetchone()[0] or 0
    if not isinstance(place, int):
        raise DamageError("the order of the games is unreadable")
    return place


def read(db: sqlite3.Connection) -> bytes:
    blocks = db.execute("SELECT * FROM ledger ORDER BY block").fetchall()
    entries = b"".join(_checked(*block) for block in blocks)
    if len(entries) != last_place(db) * ENTRY.size:
        raise DamageError("the ledger does not match the games")
    return entries


def follow(db: sqlite3.Connection, old: Row | None, new: Row) -> None:
    if old is not None and old.place not in (0, new.place):
        _set(db, old.place, _VACANT, appended=False)
    appended = old is None or old.place != new.place
    if new.place and (old is None or appended or entry(old) != entry(new)):
        _set(db, new.place, entry(new), appended)


def fill(db: sqlite3.Connection, rows: Iterable[Row]) -> None:
    """Begins anew, with rows whose places are 1, 2, 3 and so on."""
    db.execute("DELETE FROM ledger")
    entries = b"".join(map(entry, rows))
    for block, offset in enumerate(range(0, len(entries), _BLOCK)):
        _write(db, block, entries[offset : offset + _BLOCK])


def _set(db: sqlite3.Connection, place: int, value: bytes, appended: bool) -> None:
    block, offset = divmod((place - 1) * ENTRY.size, _BLOCK)
    stored = db.execute("SELECT * FROM ledger WHERE block = ?", (block,)).fetchone()
    entries = _checked(*stored) if stored else b""
    if len(entries) < offset or (len(entries) == offset) != appended:
        raise DamageError("the ledger does not match the games")
    _write(db, block, entries[:offset] + value + entries[offset + ENTRY.size :])


def _write(db: sqlite3.Connection, block: int, entries: bytes) -> None:
    values = (block, entries, zlib.crc32(entries, block))
    db.execute("INSERT OR REPLACE INTO ledger VALUES (?, ?, ?)", values)


def _checked(block: int, entries: object, checksum: object) -> bytes:
    if isinstance(entries, bytes) and zlib.crc32(entries, block) == checksum:
        return entries
    raise DamageError("the ledger is not as it was written")
