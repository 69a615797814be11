"""Makes a deal and a list of moves out of what a record says."""

import re
from collections.abc import Sequence

from calculation_qt.engine.cards import DECK, SUITS, Card
from calculation_qt.engine.deal import numbered_deck, split_deck
from calculation_qt.engine.deck import Listed, first_repeat, stock_problem, with_suits, wrong_size
from calculation_qt.engine.errors import Cause, Problem, RecordError, blaming, quoted, refusal
from calculation_qt.engine.record.contents import Contents, joined
from calculation_qt.engine.record.lists import NUMBERING, move_words, scan_cards
from calculation_qt.engine.record.text import Line, plain_lines
from calculation_qt.engine.rules import Move, Rules
from calculation_qt.engine.written import Record

_STARTERS = Rules().starter_ranks
_INNER_BRACKET = re.compile(r"\w[^][(){}\w]*[][(){}]\W*\w")


def read_record(source: str | bytes, defaults: Rules | None = None) -> Record:
    contents = Contents(plain_lines(source))
    starters, stock = (_cards(contents.lists.get(key, [])) for key in ("foundations", "stock"))
    moves = _moves(contents.lists.get("moves", []))
    rules = _rules(contents.values, starters, stock, defaults or Rules())
    if rules.starter_ranks and len(stock) == len(DECK):
        starters, stock = _split_whole_deck(starters, stock)
    starters = _checked_starters(starters, rules)
    if stock:
        _check_stock(stock, rules, joined(contents.lists["stock"]))
    if repeat := first_repeat([*starters, *stock]):
        raise refusal(repeat.line, Cause.REPEATED_CARD, card=repeat)
    if deal := contents.values.get("deal"):
        dealt = split_deck(numbered_deck(deal), rules)
        _check_against_deal(stock, dealt[1], deal)
        _check_against_deal(starters, dealt[0], deal)
    else:
        deck = with_suits([*starters, *stock])
        dealt = deck[: len(starters)], deck[len(starters) :]
    return Record(rules, deal, *dealt, moves, contents.outcome)


def _cards(lines: list[Line]) -> list[Listed]:
    text = joined(lines)
    cards = []
    for start, end, card in scan_cards(text):
        number = lines[text.count("\n", 0, start)].number
        if card is None:
            raise refusal(number, Cause.BAD_CARD, value=quoted(text[start:end]))
        cards.append(card._replace(line=number))
    return cards


def _moves(lines: list[Line]) -> list[tuple[Move, int]]:
    if bracket := _INNER_BRACKET.search(NUMBERING.sub("", joined(lines))):
        line = lines[bracket.string.count("\n", 0, bracket.end())].number
        raise refusal(line, Cause.MOVES_IN_BRACKETS)
    moves: list[tuple[Move, int]] = []
    last_mark = 0
    for line, text in lines:
        parts = ["", *NUMBERING.split(text)]
        for mark, words in zip(parts[::2], parts[1::2], strict=True):
            # The numbers may count the moves or their rows.
            if mark and int(mark) not in (len(moves) + 1, last_mark + 1):
                raise refusal(line, Cause.MOVES_OUT_OF_ORDER, number=mark)
            last_mark = int(mark or last_mark)
            with blaming(line):
                moves += [(Move.parse(word), line) for word in move_words(words)]
    return moves


def _rules(
    given: dict[str, str], starters: list[Listed], stock: list[Listed], defaults: Rules
) -> Rules:
    piles = int(given.get("piles", defaults.piles))
    if "start" in given or starters:
        return Rules(piles, given.get("start", "classic"))
    if not stock:
        return Rules(piles, defaults.start)
    if len(stock) == len(DECK) and _has_starters_apart(stock):
        raise refusal(stock[0].line, Cause.EITHER_START)
    # A list that is a card or two out is judged as the start that it is nearer to.
    return Rules(piles, "empty" if len(stock) > len(DECK) - 2 else "classic")


def _has_starters_apart(deck: list[Listed]) -> bool:
    """Whether it begins A 2 3 4, or has those four alone on its first or its last line."""
    if tuple(card.rank for card in deck[: len(_STARTERS)]) == _STARTERS:
        return True
    rows = ([card.rank for card in deck if card.line == end.line] for end in (deck[0], deck[-1]))
    return any(tuple(sorted(row)) == _STARTERS for row in rows)


def _split_whole_deck(
    starters: list[Listed], deck: list[Listed]
) -> tuple[list[Listed], list[Listed]]:
    first, stock = sorted(deck[: len(_STARTERS)]), deck[len(_STARTERS) :]
    if tuple(card.rank for card in first) != _STARTERS:
        size = wrong_size(len(deck), len(stock))
        problem = Problem(Cause.WITH_DETAIL, problem=size, detail=Problem(Cause.STARTERS_FIRST))
        raise RecordError(problem.at_line(deck[0].line))
    return starters or first, stock


def _checked_starters(listed: list[Listed], rules: Rules) -> list[Listed]:
    if not listed:
        return [Listed(rank) for rank in rules.starter_ranks]
    starters = sorted(listed)
    if tuple(card.rank for card in starters) != rules.starter_ranks:
        cause = Cause.BAD_STARTERS if rules.starter_ranks else Cause.NEEDLESS_STARTERS
        raise refusal(listed[0].line, cause)
    return starters


def _check_stock(stock: list[Listed], rules: Rules, text: str) -> None:
    if wrong := stock_problem(stock, rules):
        few, many = sorted(sum(card.rank == rank for card in stock) for rank in (1, 10))
        mixed = all(re.search(kind, text.upper()) for kind in ("[A-Z]", "[А-Я]", "[TТ]"))
        if mixed and few < len(SUITS) < many:
            wrong = Problem(Cause.WITH_DETAIL, problem=wrong, detail=Problem(Cause.LOOKALIKE))
        raise RecordError(wrong.at_line(stock[0].line))


def _check_against_deal(listed: list[Listed], dealt: Sequence[Card], deal: str) -> None:
    for number, (card, expected) in enumerate(zip(listed, dealt, strict=False), start=1):
        if card.rank != expected.rank or card.suit not in ("", expected.suit):
            differs = {"deal": deal, "number": number, "card": card, "expected": expected}
            raise refusal(card.line, Cause.DEAL_DIFFERS, **differs)
