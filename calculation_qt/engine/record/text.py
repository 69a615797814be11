"""Turns a file or a paste into plain lines, whatever program it has been through."""

import codecs
import re
import unicodedata

from calculation_qt.engine.errors import Cause, Problem, RecordError
from calculation_qt.engine.record.files import MAX_BYTES

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Soft hyphens, zero-width and direction marks, emoji selectors, BOMs and the DOS end of file.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
# At the head of a sentence it becomes "No", since a `#` there would begin a comment.
_NUMERO = re.compile(r"(?m)(?<!^)№|№(?![^#/\n]{0,80}[^\W\d]{3})")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def plain_lines(source: str | bytes) -> list[str]:
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise RecordError(Problem(Cause.TOO_LARGE))
    text = source if isinstance(source, str) else _decode(source)
    text = plain_text(_TERMINAL_COLOUR.sub("", text)).rstrip("\x00")
    lines = text.splitlines()
    for number, line in enumerate(lines, start=1):
        if _CONTROL.search(line):
            raise RecordError(Problem(Cause.CONTROL_CHARACTER).at_line(number))
    return lines


def plain_text(text: str) -> str:
    """Without invisible marks, and with ordinary spaces, digits and letters for fancy ones."""
    return unicodedata.normalize("NFKC", _NUMERO.sub("#", _INVISIBLE.sub("", text)))


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise RecordError(Problem(Cause.NOT_TEXT))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\x00" in data.rstrip(b"\x00"):
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1251")
