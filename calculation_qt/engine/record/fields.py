"""Sorts the lines of a record under their keys."""

import re
from typing import NamedTuple

from calculation_qt.engine.errors import Cause, Problem, RecordError, quoted
from calculation_qt.engine.record.words import looks_like_cards, split_words

_SPELLINGS = {
    "format": ("format", "формат"),
    "piles": ("piles", "waste piles", "стопки", "стопок"),
    "start": ("start", "начало"),
    "deal": ("deal", "deal number", "расклад"),
    "foundations": ("foundations", "foundation", "основания"),
    "stock": ("stock", "deck", "колода"),
    "moves": ("moves", "ходы"),
}
_KEYS = {spelling: key for key, spellings in _SPELLINGS.items() for spelling in spellings}
_LISTS = ("foundations", "stock", "moves")

_KEYED = re.compile(r"""["'*]*([^\W\d][\w ]{0,30})["'*]*\s*[:=]\**(.*)""")
# A spreadsheet's two columns, or a key typed without its colon.
_COLUMNS = re.compile(
    r'"?([^\W\d]+)"?(?:[,;\t]|$| (?= *(?:#?\d|ms\d|s[1-4a-d]\b|classic|empty)))(.*)'
)
_PILES_IN_WORDS = re.compile(r"(\d) (?:waste )?(?:piles|стопки)\.?")
_DECORATION = re.compile(r"```\w*|sep=.|[-=_*~{}\s]+")
_MARGIN = re.compile(r"^(?:[\s>]|[-*•] )+")
_COMMENT = re.compile(r"#|//")
# In a deal number `#` means nothing, so there a comment must have words in it.
_DEAL_COMMENT = re.compile(r"(?<=\d)\s*(?:#|//)(?=.*[^\W\d_])")


class Line(NamedTuple):
    number: int
    text: str


Fields = dict[str, list[Line]]


def sort_lines(lines: list[str]) -> Fields:
    """Each key's lines, without the key. Titles, comments and blank lines are dropped."""
    fields: Fields = {}
    key = None
    # What is properly given with its key cannot also be meant by a title that resembles it.
    proper = {text.partition(":")[0].strip().lower() for text in lines if ":" in text}
    for number, raw in enumerate(lines, start=1):
        text = _MARGIN.sub("", raw).rstrip()
        if not split_words(text) or _COMMENT.match(text.lstrip('"')) or _DECORATION.fullmatch(text):
            continue
        line = Line(number, text)
        if keyed := _keyed(line, proper, in_title=not fields):
            key, text = keyed
            if key in fields:
                raise RecordError(Problem(Cause.REPEATED_KEY, key=key).at_line(number))
            fields[key] = []
        elif key is None or (key not in _LISTS and has_words(fields[key])):
            if "stock" not in {*fields, *proper} and looks_like_cards(
                _without_comment("stock", text)
            ):
                key = "stock"
                fields[key] = []
            elif key is None:
                continue
            else:
                raise RecordError(Problem(Cause.STRAY_LINE, value=quoted(text)).at_line(number))
        fields[key].append(Line(number, _without_comment(key, text)))
    return fields


def has_words(lines: list[Line]) -> bool:
    return any(split_words(line.text) for line in lines)


def _keyed(line: Line, proper: set[str], in_title: bool) -> tuple[str, str] | None:
    if match := _KEYED.fullmatch(line.text):
        name = match[1].strip().lower()
        if name in _KEYS:
            return _KEYS[name], match[2]
        _refuse_unknown_key(name, line, in_title)
    elif (match := _COLUMNS.fullmatch(line.text.lower())) and match[1] in _KEYS:
        if not (in_title and _KEYS[match[1]] in proper):
            return _KEYS[match[1]], match[2]
    elif (match := _PILES_IN_WORDS.fullmatch(line.text.lower())) and "piles" not in proper:
        return "piles", match[1]
    return None


def _refuse_unknown_key(name: str, line: Line, in_title: bool) -> None:
    # A misspelt first key must not pass for a title. The import is put off to keep launch quick.
    from difflib import get_close_matches

    if close := get_close_matches(name, _KEYS, n=1, cutoff=0.75):
        problem = Problem(Cause.MISSPELT_KEY, value=quoted(name), key=close[0])
    elif in_title:
        return
    else:
        problem = Problem(Cause.UNKNOWN_KEY, value=quoted(name))
    raise RecordError(problem.at_line(line.number))


def _without_comment(key: str, text: str) -> str:
    return (_DEAL_COMMENT if key == "deal" else _COMMENT).split(text, maxsplit=1)[0]
