"""Makes a deal and a list of moves out of what a record says."""

from collections.abc import Sequence
from typing import NamedTuple

from calculation_qt.engine.cards import DECK, SUITS, Card
from calculation_qt.engine.deal import numbered_deck, split_deck
from calculation_qt.engine.deck import Listed, first_repeat, stock_problem, with_suits, wrong_size
from calculation_qt.engine.errors import Cause, Key, Problem, RecordError
from calculation_qt.engine.moves import Move
from calculation_qt.engine.record.clean import read_clean
from calculation_qt.engine.rules import Rules


class Record(NamedTuple):
    rules: Rules
    deal: str | None
    starters: tuple[Card, ...]
    stock: tuple[Card, ...]
    moves: list[tuple[Move, int]]
    """Each with its line. They are well formed, but not yet replayed."""


def read_record(source: str | bytes, defaults: Rules | None = None) -> Record:
    contents = read_clean(source)
    if contents is None:
        # The game's own records, which every launch reads, do not wait for the vocabulary to load.
        from calculation_qt.engine.record.typed import read_typed

        contents = read_typed(source)
    given, starters, stock, moves, mixes_alphabets = contents
    if "deal" not in given and not stock:
        raise RecordError(Problem(Cause.NOTHING))
    rules = _rules(given, starters, stock, defaults or Rules())
    if rules.starter_ranks and len(stock) == len(DECK):
        starters, stock = _split_whole_deck(starters, stock, rules)
    starters = _checked_starters(starters, rules)
    if stock and (wrong := stock_problem(stock, rules)):
        few, many = sorted(sum(card.rank == rank for card in stock) for rank in (1, 10))
        if mixes_alphabets and few < len(SUITS) < many:
            wrong = Problem(Cause.WITH_DETAIL, problem=wrong, detail=Problem(Cause.LOOKALIKE))
        raise RecordError(wrong.at_line(stock[0].line))
    if repeat := first_repeat([*starters, *stock]):
        raise RecordError(Problem(Cause.REPEATED_CARD, card=repeat).at_line(repeat.line))
    if "deal" not in given:
        deck = with_suits([*starters, *stock])
        return Record(rules, None, deck[: len(starters)], deck[len(starters) :], moves)
    deal = given["deal"]
    dealt_starters, dealt_stock = split_deck(numbered_deck(deal), rules)
    _check_against_deal("stock", stock, dealt_stock, deal)
    _check_against_deal("foundations", starters, dealt_starters, deal)
    return Record(rules, deal, dealt_starters, dealt_stock, moves)


def _split_whole_deck(
    starters: list[Listed], deck: list[Listed], rules: Rules
) -> tuple[list[Listed], list[Listed]]:
    first, stock = sorted(deck[: len(rules.starter_ranks)]), deck[len(rules.starter_ranks) :]
    if tuple(card.rank for card in first) != rules.starter_ranks:
        size = wrong_size(len(deck), len(stock))
        problem = Problem(Cause.WITH_DETAIL, problem=size, detail=Problem(Cause.STARTERS_FIRST))
        raise RecordError(problem.at_line(deck[0].line))
    return starters or first, stock


def _rules(
    given: dict[str, str], starters: list[Listed], stock: list[Listed], defaults: Rules
) -> Rules:
    piles = int(given.get("piles", defaults.piles))
    if "start" in given:
        return Rules(piles, given["start"])
    if starters:
        return Rules(piles, "classic")
    if stock:
        # A list that is a card or two out is judged as the start that it is nearer to.
        return Rules(piles, "empty" if len(stock) > len(DECK) - 2 else "classic")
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
                Cause.DEAL_DIFFERS,
                key=Key(key),
                deal=deal,
                number=number,
                card=card,
                expected=expected,
            )
            raise RecordError(problem.at_line(card.line))
