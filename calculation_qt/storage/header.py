"""What the first hundred bytes of a store's file say about it.

With every commit we leave a mark there, in SQLite's application id: our version, the low byte of
SQLite's count of commits, and a random number. So no two states of a file have the same stamp, and
a damaged version can be told from one that a program wrote.
"""

import os
from typing import NamedTuple

from calculation_qt.storage.schema import VERSION, NewerStoreError

MAGIC = b"SQLite format 3\0"
SIZE = 100
_LOG, _COMMITS, _VERSION, _MARK = slice(18, 20), slice(24, 28), slice(60, 64), slice(68, 72)
_NO_LOG = b"\1\1"
_LAST_UNMARKED, _LAST_BELIEVABLE = 3, 9999


class Stamp(NamedTuple):
    commits: int
    version: int
    mark: int

    def following(self) -> "Stamp":
        return _marked(self.commits + 1)


def stamp(data: bytes) -> Stamp:
    return Stamp(*(int.from_bytes(data[field]) for field in (_COMMITS, _VERSION, _MARK)))


def with_new_mark(data: bytes) -> bytes:
    mark = _marked(stamp(data).commits).mark.to_bytes(4)
    return data[: _MARK.start] + mark + data[_MARK.stop :]


def version(data: bytes) -> int:
    """Sees through a damaged number. Raises for a later release's file."""
    commits, said, mark = stamp(data)
    marked, marked_commits = mark.to_bytes(4)[:2]
    if marked_commits == commits % 256 and _LAST_UNMARKED < marked <= VERSION:
        return max(marked, said) if said <= VERSION else marked
    if said <= VERSION:
        return said
    one_bit_off = not mark and (said ^ _LAST_UNMARKED).bit_count() == 1
    if data.startswith(MAGIC) and said <= _LAST_BELIEVABLE and not one_bit_off:
        raise NewerStoreError(said)
    return VERSION if mark else _LAST_UNMARKED


def has_log(data: bytes) -> bool:
    """Versions 1 and 2 kept their latest changes in a write-ahead log."""
    return data[_LOG] != _NO_LOG


def without_log(data: bytes) -> bytes:
    return data[: _LOG.start] + _NO_LOG + data[_LOG.stop :]


def _marked(commits: int) -> Stamp:
    return Stamp(commits, VERSION, int.from_bytes(bytes([VERSION, commits % 256]) + os.urandom(2)))
