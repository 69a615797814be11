"""Finds rows in the bytes of a database, when the pages that lead SQLite to them are gone.

The layout is described at https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

PAGE = 4096
_TABLE_LEAF = 13
_LOG_HEADER, _FRAME_HEADER = 32, 24
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7


def scattered_rows(file: bytes, log: bytes) -> Iterator[tuple[Any, ...]]:
    """The rows of all tables, stale ones too, each with its id in place of its first column."""
    frames = range(_LOG_HEADER + _FRAME_HEADER, len(log), _FRAME_HEADER + PAGE)
    for data, starts in ((file, range(PAGE, len(file), PAGE)), (log, frames)):
        for start in starts:
            page = data[start : start + PAGE]
            # The bit that flipped may be in the page's type.
            if (page[0] ^ _TABLE_LEAF).bit_count() <= 1:
                yield from _rows(page)


def _rows(page: bytes) -> Iterator[tuple[Any, ...]]:
    # The count of cells may be damaged too, so pointers are read up to the first cell.
    first_cell = len(page)
    for pointer in range(8, len(page), 2):
        if pointer >= first_cell:
            return
        start = int.from_bytes(page[pointer : pointer + 2])
        with suppress(IndexError, KeyError, struct.error):
            if start > pointer:
                yield _cell(page, start)
                first_cell = min(first_cell, start)


def _cell(page: bytes, at: int) -> tuple[Any, ...]:
    _, at = _varint(page, at)
    row_id, header = _varint(page, at)
    header_size, at = _varint(page, header)
    body = end = header + header_size
    values: list[object] = []
    while at < body:
        kind, at = _varint(page, at)
        start = end
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
        elif kind == _FLOAT:
            end += 8
            values += struct.unpack(">d", page[start:end])
        elif kind < 12:
            end += _INTEGER_BYTES[kind]
            values.append(int.from_bytes(page[start:end], signed=True))
        else:
            end += (kind - 12) // 2
            values.append(page[start:end].decode(errors="replace"))
        if end > len(page):
            raise IndexError(end)
    return (row_id, *values[1:])


def _varint(page: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return value, end + 1
    return value << 8 | page[at + 8], at + 9
