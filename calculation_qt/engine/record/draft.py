"""Finds the mistakes in a list of cards that is still being typed."""

import re
from collections import Counter
from typing import NamedTuple

from calculation_qt.engine.cards import RANKS, SUITS
from calculation_qt.engine.deck import Listed, rank_count
from calculation_qt.engine.errors import Cause, NotationError, Problem
from calculation_qt.engine.record.text import MAX_BYTES, plain_text
from calculation_qt.engine.record.words import WORD, add_cards
from calculation_qt.engine.rules import Rules

_MOST_FAULTS = 20


class Slip(NamedTuple):
    start: int
    end: int
    problem: Problem


class Draft(NamedTuple):
    size: int
    faults: list[Slip]
    missing: dict[int, int]
    """How many more cards of each rank the deck needs."""
    is_record: bool
    """It has keys or is too large, so it is for the record reader to judge."""


def read_draft(text: str) -> Draft:
    if len(text) > MAX_BYTES or ":" in text:
        return Draft(0, [], {}, is_record=True)
    cards: list[Listed] = []
    faults: list[Slip] = []
    uncommented = re.sub("#.*", lambda comment: " " * len(comment[0]), text)
    for word in WORD.finditer(uncommented):
        if problem := _add(cards, plain_text(word[0])):
            faults.append(Slip(*word.span(), problem))
        if len(faults) == _MOST_FAULTS:
            break
    counts = Counter(card.rank for card in cards)
    starters = Rules().starter_ranks
    # A fourth ace, two, three or four can only belong to the empty start.
    if all(counts[rank] < len(SUITS) for rank in starters):
        counts.update(starters)
    missing = {rank: len(SUITS) - counts[rank] for rank in RANKS if counts[rank] < len(SUITS)}
    return Draft(len(cards), faults, missing, is_record=False)


def _add(cards: list[Listed], word: str) -> Problem | None:
    before = list(cards)
    try:
        add_cards(cards, word)
    except NotationError as error:
        return error.problem
    for index, card in enumerate(cards):
        if before[index : index + 1] == [card]:
            continue
        count = sum(earlier.rank == card.rank for earlier in cards[: index + 1])
        if card.suit and card in cards[:index]:
            return Problem(Cause.REPEATED_CARD, card=card)
        if count > len(SUITS):
            return Problem(Cause.RANKS, counts=rank_count(card.rank, count))
    return None
