"""Turns a file or a paste into plain lines, whatever program it has been through."""

import csv
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from calculation_qt.engine.errors import Cause, Problem, RecordError, refusal
from calculation_qt.engine.record.vocabulary import meanings

MAX_BYTES = 64 * 1024

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "windows-1251"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# A terminal's colours and the DOS end of file, which would make a short file look like no text.
_CODES = "\x1b\\[[0-9;]*[mK]|\x1a$"
# Soft hyphens, zero-width and direction marks, emoji selectors and BOMs.
_INVISIBLE = re.compile(
    f"{_CODES}|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# Quoting, bullets, and the time and the name before a message in a chat.
_MARGIN = re.compile(r"(?:[\s>]|[-*•] )*(?:\[[^\]]{0,20}\d:\d\d[^\]]{0,9}\] ([^\d:]{1,30}: )?)?")
_DECORATION = re.compile(r"```\w*|sep=.|[\W_]*")
_COMMENT = re.compile(r"#|(?<!:)//")
_KEYS = ("format", "piles", "start", "variant", "deal", "foundations", "stock", "moves")
_MOST_TITLE_LINES = 10


class Line(NamedTuple):
    number: int
    text: str


def read_bounded(path: str | Path) -> bytes:
    """Reads just enough to tell a record from a file that is too large to be one."""
    with Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def plain_lines(source: str | bytes) -> list[Line]:
    """Without margins, comments and empty lines. A spreadsheet's cells become lines with keys."""
    size = len(source.encode(errors="replace") if isinstance(source, str) else source)
    if size > MAX_BYTES:
        raise RecordError(Problem(Cause.TOO_LARGE))
    text = _INVISIBLE.sub("", source if isinstance(source, str) else _decode(source))
    # The normal form of № is "No", which would deny what it numbers.
    text = "№".join(unicodedata.normalize("NFKC", part) for part in text.rstrip("\x00").split("№"))
    lines = [Line(number, _without_margin(row)) for number, row in enumerate(text.splitlines(), 1)]
    for line in lines:
        if _CONTROL.search(line.text):
            raise refusal(line.number, Cause.CONTROL_CHARACTER)
    lines = _from_columns([line for line in lines if not _DECORATION.fullmatch(line.text)])
    bare = (Line(number, _uncommented(text).strip()) for number, text in lines)
    return [line for line in bare if not _DECORATION.fullmatch(line.text)]


def _decode(data: bytes) -> str:
    import chardet  # It is slow to load, and only a file needs it.

    sample = re.sub(_CODES.encode(), b"", data)
    found = chardet.detect(sample, include_encodings=_ENCODINGS, no_match_encoding="windows-1251")
    try:
        return data.decode(found["encoding"] or "")
    except (UnicodeDecodeError, LookupError):
        raise RecordError(Problem(Cause.NOT_TEXT)) from None


def _without_margin(text: str) -> str:
    margin = _MARGIN.match(text)
    assert margin is not None
    is_name = not re.search(r"\w", meanings(margin[1] or ""))
    return text[margin.end() if is_name else margin.start(1) :]


def _uncommented(text: str) -> str:
    """The `#` of `Deal #617` or `Game #3` begins no comment."""
    for mark in _COMMENT.finditer(text):
        before, after = text[: mark.start()], text[mark.start() :]
        numbered = re.search(
            r"(?:deal|number|daily|game|tally|remark) [^\w?]*$", meanings(before[-30:])
        )
        if not (numbered and re.match(r"(?i)# *(?:ms[ _-]*)?\d", after)):
            return before
    return text


def _from_columns(lines: list[Line]) -> list[Line]:
    for top, (_, text) in enumerate(lines[:_MOST_TITLE_LINES]):
        separator = re.search("[\t;,|]", text)
        is_heading = separator and not re.search(r"[\d:=]", text)
        if separator and is_heading and (table := _table(lines[top:], separator[0])):
            return lines[:top] + table
    return lines


def _table(lines: list[Line], separator: str) -> list[Line]:
    """Nothing, unless the first line is the headings of keys, or has a column of notes."""
    headings, *rows = (next(csv.reader([line.text], delimiter=separator)) for line in lines)
    names = [meanings(heading).replace("number", "").strip() for heading in headings]
    has_keys = "deal" in names or len({*names} & {*_KEYS}) > 1
    if not rows or len(rows[0]) != len(names) or not (has_keys or "note" in names[1:]):
        return []
    table = []
    for line, row in zip(lines, [headings, *rows], strict=True):
        cells = [cell for cell in zip(names, headings, row, strict=False) if cell[0] != "note"]
        if len(row) != len(names):
            table.append(line)
        elif not has_keys:
            table.append(line._replace(text="\t".join(cell for *_, cell in cells)))
        elif row is not headings:
            # Other columns come first, to be judged as titles are; a result's are not read at all.
            table += [
                line._replace(text=f"{heading}: {cell}")
                for name, heading, cell in sorted(cells, key=lambda cell: cell[0] in _KEYS)
                if cell.strip() and not re.match("remark|game|tally|help|won|lost|$", name)
            ]
    return table
