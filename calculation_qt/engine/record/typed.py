"""Reads a record in any form that people type."""

import re
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate

from calculation_qt.engine.cards import DECK
from calculation_qt.engine.deal import clean_number
from calculation_qt.engine.deck import Listed
from calculation_qt.engine.errors import Cause, Key, NotationError, Problem, RecordError, quoted
from calculation_qt.engine.moves import Move
from calculation_qt.engine.record.clean import Contents
from calculation_qt.engine.record.fields import Fields
from calculation_qt.engine.record.lines import BAD_VALUE, Line
from calculation_qt.engine.record.sheet import from_columns
from calculation_qt.engine.record.text import plain_lines
from calculation_qt.engine.record.words import count_cards, may_be_title, read_moves, scan_cards
from calculation_qt.engine.record.writer import FORMAT
from calculation_qt.engine.rules import PILE_COUNTS, STARTS, Rules

_CHOICES = {"format": (FORMAT,), "piles": PILE_COUNTS, "start": STARTS}
_EXAMPLES = {"piles": "piles: 3", "start": "start: empty", "deal": "deal: 617"}
_DECK_SIZES = (len(DECK) - len(Rules().starter_ranks), len(DECK))


def read_typed(source: str | bytes) -> Contents:
    lines = plain_lines(source)
    _check_format(lines)
    fields = Fields(from_columns(lines))
    starters, stock = _cards(fields.lists.get("foundations", [])), _stock(fields)
    given = _given(fields, has_stock=bool(stock))
    letters = " ".join(line.text for line in fields.lists.get("stock", ())).upper()
    mixed = all(re.search(kind, letters) for kind in ("[A-Z]", "[А-Я]", "[TТ]"))
    return Contents(given, starters, stock, _moves(fields), mixed)


def _check_format(lines: list[str]) -> None:
    """A newer format may have new keys; it should be refused as newer, not for those."""
    for number, text in enumerate(lines, start=1):
        key, _, value = (part.strip() for part in text.partition(":"))
        if key == "format" and value.isdecimal() and value != str(FORMAT):
            raise RecordError(Problem(Cause.BAD_FORMAT, value=quoted(value)).at_line(number))


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise RecordError(error.problem.at_line(line)) from None


def _given(fields: Fields, has_stock: bool) -> dict[str, str]:
    """The one value of each key. Lines must agree, and one that is unclear needs another."""
    given: dict[str, str] = {}
    sources: dict[str, int] = {}
    shown_by_cards = ("deal", "start") if has_stock else ()
    for line, (topic, value, firm) in sorted(
        fields.statements, key=lambda said: (said[1].value is None, not said[1].firm)
    ):
        if (value is None or not firm) and (topic in given or topic in shown_by_cards):
            continue
        with _blaming(line.number):
            if value is None:
                example = Key(_EXAMPLES[topic])
                problem = Problem(Cause.UNCLEAR_LINE, value=quoted(line.text), example=example)
                raise NotationError(problem)
            clean = _checked(topic, value.lower())
            if given.setdefault(topic, clean) != clean:
                problem = Problem(Cause.CONTRADICTION, value=quoted(line.text), line=sources[topic])
                raise NotationError(problem)
        sources.setdefault(topic, line.number)
    return given


def _checked(topic: str, value: str) -> str:
    if topic == "deal":
        return clean_number(value)
    if value not in map(str, _CHOICES[topic]):
        raise NotationError(Problem(BAD_VALUE[topic], value=quoted(value)))
    return value


def _cards(lines: list[Line]) -> list[Listed]:
    text = "\n".join(line.text for line in lines)
    ends = list(accumulate(len(line.text) + 1 for line in lines))
    cards = []
    for start, end, card in scan_cards(text):
        number = lines[bisect(ends, start)].number
        if card is None:
            problem = Problem(Cause.BAD_CARD, value=quoted(text[start:end]))
            raise RecordError(problem.at_line(number))
        cards.append(card._replace(line=number))
    return cards


def _stock(fields: Fields) -> list[Listed]:
    """A line such as "Queen of spades" is a title if the deck below it is whole without it."""
    lines = fields.lists.get("stock", [])
    if len(lines) > 1 and may_be_title(lines[0].text) and not may_be_title(lines[1].text):
        with suppress(RecordError):
            rest = _cards(lines[1:])
            if len(rest) in _DECK_SIZES and len(rest) + count_cards(lines[0].text) != len(DECK):
                return rest
    return _cards(lines)


def _moves(fields: Fields) -> list[tuple[Move, int]]:
    moves = []
    for number, text in fields.lists.get("moves", ()):
        with _blaming(number):
            moves += [(move, number) for move in read_moves(text)]
    return moves
