"""The backups that make themselves: a few whole stores of different ages."""

import json
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from calculation_qt.storage import schema
from calculation_qt.storage.paths import BACKUPS, SETTINGS, write_whole

SETTINGS_TOPIC = "settings"
_LATEST, _DAYS, _MONTHS = 2, 3, 3
# The number gives the order, whatever the clock does, and the checksum shows damage.
_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_(\d+)_([0-9a-f]{8})\.sqlite")


class Backup(NamedTuple):
    number: int
    day: str
    checksum: int
    path: Path


def listed(folder: Path) -> list[Backup]:
    """Newest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in (folder / BACKUPS).glob("*.sqlite"))
    found = (Backup(int(name[2]), name[1], int(name[3], 16), path) for name, path in names if name)
    return sorted(found, reverse=True)


def sound(folder: Path) -> Iterator[Backup]:
    """Newest first."""
    for backup in listed(folder):
        with suppress(OSError):
            if zlib.crc32(backup.path.read_bytes()) == backup.checksum:
                yield backup


def packed(copy: sqlite3.Connection, folder: Path) -> bytes:
    """The file of a backup: this copy of the store, with the settings added to it."""
    with suppress(OSError):
        text = (folder / SETTINGS).read_bytes().decode(errors="surrogateescape")
        schema.put_fact(copy, SETTINGS_TOPIC, "", json.dumps({"text": text}))
    return copy.serialize()


def add(copy: sqlite3.Connection, folder: Path) -> None:
    """Raises for a damaged copy, which therefore never pushes out a sound one."""
    data = packed(copy, folder)
    checksum, newest = zlib.crc32(data), next(sound(folder), None)
    if newest and newest.checksum == checksum:
        return
    schema.check_whole(copy)
    number = max((backup.number for backup in listed(folder)), default=0) + 1
    write_whole(folder / BACKUPS / f"{date.today()}_{number}_{checksum:08x}.sqlite", data)
    _thin_out(folder)


def _thin_out(folder: Path) -> None:
    """Keeps the latest few, and the last of each of the latest days and months."""
    candidates = list(sound(folder))
    days: dict[str, Backup] = {}
    months: dict[str, Backup] = {}
    for backup in candidates:
        days.setdefault(backup.day, backup)
        months.setdefault(backup.day[:7], backup)
    kept = {*candidates[:_LATEST], *[*days.values()][:_DAYS], *[*months.values()][:_MONTHS]}
    for backup in set(candidates) - kept:
        backup.path.unlink(missing_ok=True)
