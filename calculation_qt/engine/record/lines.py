"""Cuts a record into lines, and a line into its key, its value and its comment."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from calculation_qt.engine.errors import Cause
from calculation_qt.engine.record.statements import DATE, meanings, read_statements
from calculation_qt.engine.record.vocabulary import LETTERS, meaning
from calculation_qt.engine.record.words import (
    count_cards,
    count_moves,
    split_words,
)

LISTS = ("foundations", "stock", "moves")
BAD_VALUE = {
    "format": Cause.BAD_FORMAT,
    "piles": Cause.BAD_PILES,
    "start": Cause.BAD_START,
    "deal": Cause.BAD_DEAL,
}
SINGLE = tuple(BAD_VALUE)
_KEY = re.compile(
    r"""(?i)["'*]*((?:waste )?[^\W\d_]+(?: number)?)["'*]*(?: *([:=,;\t])\**| +|$)(.*)"""
)
_DECORATION = re.compile(r"```\w*|sep=.|[-=_*~{}\s]+")
_MARGIN = re.compile(r"^(?:[\s>]|[-*•] )+")
_COMMENT = re.compile(r"#|(?<!:)//")
_DEAL_NUMBER = re.compile(r"(?i)[\s#_.,-]*(?:ms[\s#_.,-]*)?\d(?:[ #_.,-]*\d)*")


class Line(NamedTuple):
    number: int
    text: str


def cut_lines(lines: list[str]) -> list[Line]:
    """Without margins and empty lines, and with each list beginning a line."""
    return [
        Line(number, part)
        for number, raw in enumerate(lines, start=1)
        for cell in raw.split("\n")  # A spreadsheet's row is several lines with one number.
        if _has_content(text := _MARGIN.sub("", cell).rstrip())
        for part in _parts(text)
    ]


def _has_content(text: str) -> bool:
    ignored = _COMMENT.match(text.lstrip('"')) or _DECORATION.fullmatch(text)
    return bool(split_words(text)) and not ignored


def keyed(text: str) -> tuple[str, str, str]:
    """The key that a line begins with, the mark after it, and the rest."""
    if match := _KEY.fullmatch(text):
        key = meanings(match[1]).removesuffix("number ").strip()
        if key in LISTS or key in SINGLE:
            return key, match[2] or "", match[3]
    return "", "", text


def _parts(text: str) -> Iterator[str]:
    """Cuts a line where a list begins inside it, as in `Deal 1, my moves: s4 s4`."""
    head, *tails = uncommented(text).split(":", maxsplit=8)
    done, cut = "", False
    for tail in tails:
        names = [meaning(word) for word in LETTERS.findall(head)]
        key = next((name for name in reversed(names[-5:]) if name in LISTS), "stock")
        is_heading = not tail.strip() and names[-1:] == [key]
        is_list = fits(key, tail) if key == "moves" else count_cards(tail) >= 4
        is_list &= not ("deal" in names and is_deal_number(tail, firm=True))
        if names and (is_heading or is_list) and (done or keyed(head + ":") != (key, ":", "")):
            last = [*LETTERS.finditer(head)][-1]
            before = head[: last.start()] if names[-1] == key else head
            if done or read_statements(before) or count_moves(before) or count_cards(before) > 4:
                yield done + before
            done, cut = f"{key}{' ' if is_heading else ':'}", True
        else:
            done += head + ":"
        head = tail
    yield done + head if cut else text


def fits(key: str, text: str) -> bool:
    if key == "moves":
        return count_moves(text) > 0
    return count_cards(text) > 0


def tells_of_moves(text: str, moves: int) -> bool:
    """A move that cannot be a title's, as in "Room 4a", or moves in some other notation."""
    items = meanings(text)
    if "moves " not in items:
        wordless = not re.search(r"[^\W\d]{3}", text.rpartition(":")[2])
        return moves > 0 and (wordless or bool(re.search(r"(?<!\S)s[1-4]\b", text)))
    others = re.findall(r"\b(?:[^\W\d][-→]?\d|\d[-→]?[^\W\d])\b", text)
    return moves > 0 or len(others) > 1 or bool(re.search(r"moves : (?!\d+ ).*\d", items))


def is_lone_value(key: str, text: str) -> bool:
    """Whether a line is the value of a key that stood alone above it."""
    bare = uncommented(text)
    return len(split_words(bare)) == 1 or (key == "deal" and is_deal_number(bare, firm=True))


def is_deal_number(value: str, firm: bool) -> bool:
    digits = value.strip(" \t\"'`«»“”‘’[]();|,.")
    if re.search(r"^\d{3,}(?:, | - )(?:\d\d?|20\d\d)$", digits):
        return False  # Two numbers, or a number and a year.
    date = DATE.search(digits)
    return bool(_DEAL_NUMBER.fullmatch(digits)) and (not date or (firm and date[0] == digits))


def uncommented(text: str) -> str:
    return _COMMENT.split(text, maxsplit=1)[0]


def without_trailing_comment(text: str) -> str:
    """As `uncommented`, but that the `#` of `Deal #617` or `Game #3` begins no comment."""
    for mark in _COMMENT.finditer(text):
        before, after = text[: mark.start()][-30:], text[mark.start() :][:50]
        if before[-1:].isdigit() and re.fullmatch(r"[\d#]+", after):
            continue
        numbered = re.search(r"(?:deal|number|daily|game|remark|\?) [^\w?]*$", meanings(before))
        if not (numbered and re.match(r"(?i)# *(?:ms[ _.,-]*)?\d", after)) or count_cards(before):
            return text[: mark.start()]
    return text
