"""Makes a deal and a list of moves out of a record's fields."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from calculation_qt.engine.cards import DECK, Card
from calculation_qt.engine.deal import clean_number, numbered_deck, split_deck
from calculation_qt.engine.deck import Listed, first_repeat, stock_problem, with_suits
from calculation_qt.engine.errors import Cause, NotationError, Problem, RecordError, quoted
from calculation_qt.engine.moves import Move
from calculation_qt.engine.record.fields import Fields, has_words, sort_lines
from calculation_qt.engine.record.text import plain_lines
from calculation_qt.engine.record.words import add_cards, read_moves, split_words
from calculation_qt.engine.record.writer import FORMAT
from calculation_qt.engine.rules import Rules

_RUSSIAN_STARTS = {"классическое": "classic", "обычное": "classic", "пустое": "empty"}


class Record(NamedTuple):
    rules: Rules
    deal: str | None
    starters: tuple[Card, ...]
    stock: tuple[Card, ...]
    moves: list[tuple[Move, int]]
    """Each with its line. They are well formed, but not yet replayed."""


def read_record(source: str | bytes, defaults: Rules | None = None) -> Record:
    lines = plain_lines(source)
    _check_format(lines)
    fields = {key: value for key, value in sort_lines(lines).items() if has_words(value)}
    if "format" in fields and _value(fields, "format") != str(FORMAT):
        problem = Problem(Cause.BAD_FORMAT, value=quoted(_value(fields, "format")))
        raise RecordError(problem.at_line(_line(fields, "format")))
    if "deal" not in fields and "stock" not in fields:
        raise RecordError(Problem(Cause.NOTHING))
    starters, stock = _cards(fields, "foundations"), _cards(fields, "stock")
    rules = _rules(fields, len(stock), defaults or Rules())
    starters = _checked_starters(starters, rules)
    if stock and (wrong := stock_problem(stock, rules)):
        raise RecordError(wrong.at_line(stock[0].line))
    if repeat := first_repeat([*starters, *stock]):
        raise RecordError(Problem(Cause.REPEATED_CARD, card=repeat).at_line(repeat.line))
    moves = _moves(fields)
    if "deal" not in fields:
        deck = with_suits([*starters, *stock])
        return Record(rules, None, deck[: len(starters)], deck[len(starters) :], moves)
    with _blaming(_line(fields, "deal")):
        deal = clean_number(_value(fields, "deal"))
    dealt_starters, dealt_stock = split_deck(numbered_deck(deal), rules)
    _check_against_deal("stock", stock, dealt_stock, deal)
    _check_against_deal("foundations", starters, dealt_starters, deal)
    return Record(rules, deal, dealt_starters, dealt_stock, moves)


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


def _line(fields: Fields, key: str) -> int:
    return fields[key][0].number


def _value(fields: Fields, key: str) -> str:
    return " ".join(word for line in fields[key] for word in split_words(line.text)).lower()


def _cards(fields: Fields, key: str) -> list[Listed]:
    cards: list[Listed] = []
    for number, text in fields.get(key, ()):
        with _blaming(number):
            add_cards(cards, text, number)
    return cards


def _moves(fields: Fields) -> list[tuple[Move, int]]:
    moves = []
    for number, text in fields.get("moves", ()):
        with _blaming(number):
            moves += [(move, number) for move in read_moves(text)]
    return moves


def _rules(fields: Fields, stock_size: int, defaults: Rules) -> Rules:
    piles = defaults.piles
    if "piles" in fields:
        value = _value(fields, "piles")
        if value not in ("3", "4"):
            problem = Problem(Cause.BAD_PILES, value=quoted(value))
            raise RecordError(problem.at_line(_line(fields, "piles")))
        piles = int(value)
    if "start" in fields:
        start = _value(fields, "start")
        with _blaming(_line(fields, "start")):
            return Rules(piles, _RUSSIAN_STARTS.get(start, start))
    if "foundations" in fields:
        return Rules(piles, "classic")
    if stock_size:
        # A list that is a card or two out is judged as the start that it is nearer to.
        return Rules(piles, "empty" if stock_size > len(DECK) - 2 else "classic")
    return Rules(piles, defaults.start)


def _checked_starters(listed: list[Listed], rules: Rules) -> list[Listed]:
    if not listed:
        return [Listed(rank) for rank in rules.starter_ranks]
    starters = sorted(listed)
    if tuple(card.rank for card in starters) != rules.starter_ranks:
        cause = Cause.BAD_STARTERS if rules.starter_ranks else Cause.NEEDLESS_STARTERS
        raise RecordError(Problem(cause).at_line(listed[0].line))
    return starters


def _check_against_deal(key: str, listed: list[Listed], dealt: Sequence[Card], deal: str) -> None:
    for number, (card, expected) in enumerate(zip(listed, dealt, strict=False), start=1):
        if card.rank != expected.rank or card.suit not in ("", expected.suit):
            problem = Problem(
                Cause.DEAL_DIFFERS, key=key, deal=deal, number=number, card=card, expected=expected
            )
            raise RecordError(problem.at_line(card.line))
