"""The counted games as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from calculation_qt.storage import rows
from calculation_qt.storage.database import Database
from calculation_qt.storage.saved_game import Help
from calculation_qt.storage.schema import GameRow
from calculation_qt.storage.statistics import counted_games

_SHARED = ("started", "piles", "start", "deal", "result", "moves", "seconds", "undos", "hints")
PLAIN_COLUMNS = (*_SHARED, "seen_before", "accuracy")
SHEET_COLUMNS = (*_SHARED, "seen_before", "kind", "grade", "by_method")
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


class Sheet(NamedTuple):
    separator: str
    decimal: str
    words: Mapping[str, str]
    """Translations of the headings and of the words in cells."""


def counted_rows(database: Database) -> list[GameRow]:
    return database.read_apart(lambda db: rows.select(db, f"WHERE {counted_games(db)} ORDER BY id"))


def plain_csv(games: Iterable[GameRow]) -> bytes:
    """For programs. `accuracy` is what the game's first review gave, as `review` names it."""

    def line(row: GameRow) -> list[object]:
        review = row.score if row.accuracy is None else row.accuracy
        seen = int(Help.SEEN in Help(row.help))
        return [*_cells(row), seen, "" if review is None else round(review, 3)]

    return _csv(PLAIN_COLUMNS, map(line, games), ",").encode()


def spreadsheet_csv(games: Iterable[GameRow], sheet: Sheet) -> bytes:
    def word(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        text = sheet.words.get(cell, cell)
        return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text

    def share(cards: tuple[int, int] | None) -> str:
        return f"{cards[0] / cards[1]:.3f}".replace(".", sheet.decimal) if cards else ""

    def line(row: GameRow) -> list[object]:
        cells = [*_cells(row), "yes" if row.help & Help.SEEN else "no", row.kind, row.grade]
        return [*map(word, cells), share(None if row.end_help else rows.cards_by_method(row.tally))]

    lines = map(line, games)
    # The byte order mark is how Excel knows UTF-8.
    return _csv(list(map(word, SHEET_COLUMNS)), lines, sheet.separator).encode("utf-8-sig")


def _cells(row: GameRow) -> list[object]:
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


def _csv(headings: Sequence[object], lines: Iterable[list[object]], separator: str) -> str:
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(headings)
    writer.writerows(lines)
    return text.getvalue()
