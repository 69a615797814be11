"""Turns a spreadsheet with a row of headings into ordinary lines."""

import csv
import re

from calculation_qt.engine.record.statements import meanings, read_statements

_SEPARATOR = re.compile("[\t;,]")
_KEYS = ("piles", "start", "variant", "deal", "foundations", "stock", "moves")
_MOST_TITLE_LINES = 10


def from_columns(lines: list[str]) -> list[str]:
    """A column of notes is dropped, and cells under keys get them. Every line keeps its number."""
    for top, line in enumerate(lines[:_MOST_TITLE_LINES]):
        separator = _SEPARATOR.search(line)
        is_heading = separator and not re.search(r"[\d:=]", line)
        if separator and is_heading and (table := _table(lines[top:], separator[0])):
            return lines[:top] + table
    return lines


def _table(lines: list[str], separator: str) -> list[str]:
    try:
        rows = [next(csv.reader([line], delimiter=separator)) for line in lines]
    except csv.Error:
        return []
    names = [meanings(heading).strip() for heading in rows[0]]
    has_keys = "deal" in names and sum(name in _KEYS for name in names) > 1
    widths = {len(row) for row in rows[1:]} - {0, 1}
    if widths != {len(names)} or not (has_keys or "note" in names[1:]):
        return []

    def ordinary(line: str, row: list[str]) -> str:
        if len(row) != len(names):
            return line
        cells = [pair for pair in zip(names, row, strict=True) if pair[0] != "note"]
        return _with_keys(cells) if has_keys else "\t".join(cell for _, cell in cells)

    heading, *rest = map(ordinary, lines, rows)
    return ["" if has_keys else heading, *rest]


def _with_keys(row: list[tuple[str, str]]) -> str:
    said = [cell for name, cell in row if name not in _KEYS and read_statements(cell)]
    # "Started" and "Start" mean the same to the vocabulary, but a date is no value.
    cells = {name: cell for name, cell in row if meanings(cell).replace("when", "").strip()}
    return "\n".join([*said, *(f"{key}: {cells[key]}" for key in _KEYS if key in cells)])
