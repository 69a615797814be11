"""The counted games as CSV. Each function closes its connection, and may run in any thread."""

import csv
import io
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from typing import NamedTuple

from calculation_qt.storage import ledger
from calculation_qt.storage.faults import FAILURES, DamageError, UnreadableError, cause_of
from calculation_qt.storage.rows import Row, checked

_SHARED = ("started", "piles", "start", "deal", "result", "moves", "seconds", "undos", "hints")
PLAIN_COLUMNS = (*_SHARED, "seen_before", "accuracy")
SHEET_COLUMNS = (*_SHARED, "seen_before", "kind", "grade", "score", "accuracy")
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


class Sheet(NamedTuple):
    separator: str
    decimal: str
    words: Mapping[str, str]
    """Translations of the headings and of the words in cells."""


def plain_csv(source: sqlite3.Connection, in_progress: int | None = None) -> bytes:
    """For programs. `accuracy` is what the game's first review gave, as `review` names it."""

    def line(row: Row) -> list[object]:
        review = row.score if row.accuracy is None else row.accuracy
        return [*_cells(row), row.seen_before, "" if review is None else round(review, 3)]

    return _csv(PLAIN_COLUMNS, map(line, _counted(source, in_progress)), ",").encode()


def spreadsheet_csv(source: sqlite3.Connection, in_progress: int | None, sheet: Sheet) -> bytes:
    def word(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        text = sheet.words.get(cell, cell)
        return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text

    def share(value: float | None) -> str:
        return "" if value is None else f"{value:.3f}".replace(".", sheet.decimal)

    def line(row: Row) -> list[object]:
        cells = [*_cells(row), "yes" if row.seen_before else "no", row.kind, row.grade]
        return [*map(word, cells), share(row.score), share(row.accuracy)]

    lines = map(line, _counted(source, in_progress))
    # The byte order mark is how Excel knows UTF-8.
    return _csv(list(map(word, SHEET_COLUMNS)), lines, sheet.separator).encode("utf-8-sig")


def _cells(row: Row) -> list[object]:
    return [
        datetime.fromtimestamp(row.started).isoformat(" ", "seconds"),
        row.piles,
        row.start,
        # Spreadsheets round long numbers; `#` keeps it text and means nothing in a deal.
        f"#{row.deal}" if row.deal else "",
        row.result,
        len(row.kept_moves),
        int(row.kept_seconds),
        row.undos,
        row.hints,
    ]


def _counted(source: sqlite3.Connection, in_progress: int | None) -> Iterator[Row]:
    try:
        with closing(source):
            source.execute("BEGIN")
            codes = ledger.read(source)[:: ledger.ENTRY.size]
            missing = len(codes) - codes.count(0)
            for row in map(checked, source.execute("SELECT * FROM games ORDER BY id")):
                missing -= bool(row.place)
                if row.place and row.id != in_progress:
                    yield row
            if missing:
                raise DamageError("the ledger does not match the games")
    except FAILURES as error:
        raise UnreadableError(cause_of(error)) from error


def _csv(headings: Sequence[object], lines: Iterable[list[object]], separator: str) -> str:
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(headings)
    writer.writerows(lines)
    return text.getvalue()
