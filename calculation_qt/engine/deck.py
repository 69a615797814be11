"""Checks that listed cards make a whole deck, and gives suits to those that have none."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from calculation_qt.engine.cards import DECK, RANKS, SUITS, Card, rank_label
from calculation_qt.engine.errors import Cause, Problem
from calculation_qt.engine.rules import Rules
from calculation_qt.phrase import Phrase

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_NAMES = ("ace", *_NUMBERS[2:], "jack", "queen", "king")
_MOST_COUNTS_SHOWN = 5


class Listed(NamedTuple):
    """A card as someone wrote it; the suit may be empty."""

    rank: int
    suit: str = ""
    line: int = 0

    def __str__(self) -> str:
        return str(Card(self.rank, self.suit)) if self.suit else rank_label(self.rank)


class RankCount(NamedTuple):
    rank: int
    held: int

    def __str__(self) -> str:
        """Such as "five sevens"."""
        name = _RANK_NAMES[self.rank - 1]
        if self.held != 1:
            name += "es" if name == "six" else "s"
        return f"{_NUMBERS[self.held] if self.held < len(_NUMBERS) else self.held} {name}"


def stock_problem(stock: Sequence[Listed], rules: Rules) -> Problem | None:
    """What keeps a stock from having the right ranks, if anything."""
    counts = Counter(rules.starter_ranks) + Counter(card.rank for card in stock)
    wrong = sorted((rank for rank in RANKS if counts[rank] != len(SUITS)), key=lambda r: -counts[r])
    details = [RankCount(rank, counts[rank]) for rank in wrong]
    expected = len(DECK) - len(rules.starter_ranks)
    if len(stock) == expected:
        return wrong_counts(details) if wrong else None
    size = wrong_size(len(stock), expected)
    if not 0 < len(wrong) <= _MOST_COUNTS_SHOWN:
        return size
    return Problem(Cause.WITH_DETAIL, problem=size, detail=wrong_counts(details))


def wrong_size(size: int, expected: int) -> Problem:
    cards = Phrase("Problem", "%n card(s)", None, size)
    return Problem(Cause.STOCK_SIZE, cards=cards, expected=expected)


def wrong_counts(counts: list[RankCount]) -> Problem:
    if len(counts) == 1:
        return Problem(Cause.ONE_RANK, count=counts[0])
    return Problem(Cause.RANKS, counts=counts)


def first_repeat(cards: Sequence[Listed]) -> Listed | None:
    """The first card whose rank and suit have come before."""
    seen = set()
    for card in cards:
        if card.suit and card[:2] in seen:
            return card
        seen.add(card[:2])
    return None


def with_suits(cards: Sequence[Listed]) -> tuple[Card, ...]:
    """Fills in missing suits from those not named, in order, so that none tells of later cards."""
    named = {card[:2] for card in cards}
    spare = {
        # Starting each rank on another suit makes the table look shuffled.
        rank: iter([suit for suit in ("SHCD" * 2)[rank % 4 :][:4] if (rank, suit) not in named])
        for rank in RANKS
    }
    return tuple(Card(card.rank, card.suit or next(spare[card.rank])) for card in cards)
