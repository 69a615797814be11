"""The backups that make themselves: a few whole stores of different ages."""

import json
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from calculation_qt.storage import header, paths, schema
from calculation_qt.storage.saved_game import Result
from calculation_qt.storage.schema import LISTED, VERSION

_LATEST, _DAYS, _MONTHS = 2, 3, 3
# The number gives the order, whatever the clock does, and the checksum shows damage.
# The version hides a backup from earlier releases, which would rotate it away.
_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_(\d+)_([0-9a-f]{8})(?:_v(\d+))?\.sqlite")

Results = dict[tuple[float, str], int]
"""The rank of each game's result, by the game's birth."""


class Backup(NamedTuple):
    number: int
    day: str
    checksum: int
    path: Path

    @property
    def time(self) -> float:
        """A copied folder has the times of the copying, and then only the day is known."""
        changed = self.path.stat().st_mtime
        is_true = date.fromtimestamp(changed).isoformat() == self.day
        return changed if is_true else datetime.fromisoformat(self.day).timestamp()


def listed(folder: Path) -> list[Backup]:
    """Newest first."""
    found = [
        Backup(int(name[2]), name[1], int(name[3], 16), path)
        for path in (folder / paths.BACKUPS).glob("*.sqlite")
        if (name := _NAME.fullmatch(path.name)) and int(name[4] or 0) <= VERSION
    ]
    return sorted(found, reverse=True)


def sound(folder: Path) -> Iterator[tuple[Backup, bytes]]:
    """Newest first, each with its file's bytes."""
    for backup in listed(folder):
        with suppress(OSError):
            if zlib.crc32(data := backup.path.read_bytes()) == backup.checksum:
                yield backup, data


def results_in(store: sqlite3.Connection | bytes) -> Results:
    if isinstance(store, bytes):
        with closing(schema.loaded(store)) as db:
            return results_in(db)
    rank = cache(lambda result, kind: Result(result).lasting_rank(kind))
    games = store.execute(f"SELECT started, deck_key, result, kind FROM games WHERE {LISTED}")
    return {(started, deck): rank(result, kind) for started, deck, result, kind in games}


def lacking(held: Results, other: Results) -> Results:
    """The other's games that are not held, or are held without the ending that they came to."""
    return {birth: rank for birth, rank in other.items() if rank > held.get(birth, -1)}


def packed(copy: sqlite3.Connection, folder: Path) -> bytes:
    """The file of a backup: this copy of the store, with the settings added to it.

    Raises for a damaged copy, which therefore never pushes out a sound one.
    """
    schema.check_whole(copy)
    with suppress(OSError):
        text = (folder / paths.SETTINGS).read_bytes().decode(errors="surrogateescape")
        schema.put_fact(copy, schema.SETTINGS, "", json.dumps({"text": text}))
    return header.with_new_mark(copy.serialize())


def add(copy: sqlite3.Connection, folder: Path) -> None:
    """Does nothing if the newest backup holds the same."""
    data = packed(copy, folder)
    if newest := next(sound(folder), None):
        with closing(schema.loaded(newest[1])) as last:
            if _summary(last) == _summary(copy):
                return
    number = max((backup.number for backup in listed(folder)), default=0) + 1
    name = f"{date.today()}_{number}_{zlib.crc32(data):08x}_v{VERSION}.sqlite"
    paths.write_whole(folder / paths.BACKUPS / name, data)
    _thin_out(folder, results_in(copy))


def _summary(db: sqlite3.Connection) -> list[object]:
    games, facts = "SELECT checksum FROM games ORDER BY id", "SELECT topic, key, value FROM facts"
    return [db.execute(games).fetchall(), set(db.execute(facts))]


def _thin_out(folder: Path, held: Results) -> None:
    """Keeps the latest few, the last of the latest days and months, and the last with any game."""
    candidates = [backup for backup, _ in sound(folder)]
    days: dict[str, Backup] = {}
    months: dict[str, Backup] = {}
    for backup in candidates:
        days.setdefault(backup.day, backup)
        months.setdefault(backup.day[:7], backup)
    kept = {*candidates[:_LATEST], *[*days.values()][:_DAYS], *[*months.values()][:_MONTHS]}
    for backup in candidates:
        if backup in kept:
            continue
        only_here = lacking(held, results_in(backup.path.read_bytes()))
        for other in kept:
            only_here = only_here and lacking(results_in(other.path.read_bytes()), only_here)
        if only_here:
            kept.add(backup)
        else:
            backup.path.unlink(missing_ok=True)
