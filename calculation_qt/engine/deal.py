"""Deal numbers, which give the same cards as in PySolFC. These deals must never change."""

import random
import re
import unicodedata
from collections.abc import Iterator
from datetime import date

from calculation_qt.engine.cards import DECK, RANKS, Card
from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted
from calculation_qt.engine.rules import Rules

MAX_DIGITS = 40
_FIRST_TWISTER_DEAL = 32000
_LAST_MS_DEAL = 2**33 - 1
_PUNCTUATION = re.compile(r"[\s#\-_.,]")
_NUMBER = re.compile(r"(ms)?([0-9]+)")
_LAST_FIRST = range(len(DECK) - 1, 0, -1)


def clean_number(text: str | int) -> str:
    """A pasted deal number in its clean form, such as `617` or `ms100000`."""
    if isinstance(text, int) and abs(text) >= 10**MAX_DIGITS:
        raise NotationError(Problem(Cause.DEAL_TOO_LONG, limit=MAX_DIGITS))
    bare = _PUNCTUATION.sub("", unicodedata.normalize("NFKC", str(text))).lower()
    match = _NUMBER.fullmatch(bare)
    if match is None:
        raise NotationError(Problem(Cause.BAD_DEAL, value=quoted(text)))
    prefix, digits = match[1] or "", match[2].lstrip("0")
    if not digits:
        raise NotationError(Problem(Cause.DEAL_ZERO))
    if len(digits) > MAX_DIGITS:
        raise NotationError(Problem(Cause.DEAL_TOO_LONG, limit=MAX_DIGITS))
    if prefix and int(digits) > _LAST_MS_DEAL:
        raise NotationError(Problem(Cause.MS_DEAL_TOO_HIGH, limit=_LAST_MS_DEAL))
    return prefix + digits


def random_number() -> str:
    """A fresh deal number that is short enough to read out."""
    return str(random.randrange(10**8, 10**9))


def daily_number(day: date) -> str:
    """The deal of a day is its date, such as 20261225."""
    return f"{day.year:04}{day.month:02}{day.day:02}"


def numbered_deck(number: str) -> list[Card]:
    """The shuffled deck of a clean deal number, bottom card first."""
    seed = int(number.removeprefix("ms"))
    if number.startswith("ms") or seed < _FIRST_TWISTER_DEAL:
        deck, draws = list(DECK), _congruential_draws(seed)
    else:
        deck = [Card(rank, suit) for suit in "CSHD" for rank in RANKS]
        draws = _twister_draws(seed)
    for here, there in zip(_LAST_FIRST, draws, strict=True):
        deck[here], deck[there] = deck[there], deck[here]
    return deck


def split_deck(deck: list[Card], rules: Rules) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The starters, and the stock in the order it is turned."""
    starters = tuple(
        next(card for card in deck if card.rank == rank) for rank in rules.starter_ranks
    )
    return starters, tuple(card for card in reversed(deck) if card not in starters)


def _congruential_draws(seed: int) -> Iterator[int]:
    state = seed % 2**32
    for position in _LAST_FIRST:
        state = (214013 * state + 2531011) % 2**32
        high = state >> 16
        if seed < 2**31:
            value = high % 32768
        elif seed < 2**32:
            value = high % 32768 + 32768
        else:
            value = high + 1
        yield value % (position + 1)


def _twister_draws(seed: int) -> Iterator[int]:
    # Only `random()` is promised to stay the same in every version of Python.
    generator = random.Random(seed)
    return (int(generator.random() * (position + 1)) for position in _LAST_FIRST)
