"""Turns a spreadsheet whose first row names its columns into ordinary lines."""

import csv
import re

from calculation_qt.engine.record.statements import meanings, read_statements

_SEPARATOR = re.compile("[\t;,]")
_KEYS = ("piles", "start", "variant", "deal", "foundations", "stock", "moves")


def from_columns(lines: list[str]) -> list[str]:
    """A column of notes is dropped, and cells under keys get them. Every line keeps its number."""
    top = next((at for at, line in enumerate(lines) if _SEPARATOR.search(line)), None)
    if top is None or re.search(r"[\d:=]", lines[top]):
        return lines
    separator = _SEPARATOR.findall(lines[top])[0]
    try:
        table = [next(csv.reader([line], delimiter=separator)) for line in lines[top:]]
    except csv.Error:
        return lines
    names = [meanings(heading).strip() for heading in table[0]]
    if not any(table[1:]) or any(len(row) not in (0, len(names)) for row in table):
        return lines
    rows = [[pair for pair in zip(names, row, strict=False) if pair[0] != "note"] for row in table]
    if "deal" in names and sum(name in _KEYS for name in names) > 1:
        return [*lines[:top], "", *map(_with_keys, rows[1:])]
    if "note" in names[1:]:
        return [*lines[:top], *("\t".join(cell for _, cell in row) for row in rows)]
    return lines


def _with_keys(row: list[tuple[str, str]]) -> str:
    said = [cell for name, cell in row if name not in _KEYS and read_statements(cell)]
    # Of "Started" and "Start", which mean the same to the vocabulary, the date is no value.
    cells = {name: cell for name, cell in row if meanings(cell).replace("when", "").strip()}
    return " · ".join([*said, *(f"{key}: {cells[key]}" for key in _KEYS if key in cells)])
