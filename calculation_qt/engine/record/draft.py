"""Finds the mistakes in a list of cards that is still being typed."""

import re
from collections import Counter
from typing import NamedTuple

from calculation_qt.engine.cards import RANKS, SUITS
from calculation_qt.engine.deck import Listed, RankCount, wrong_counts
from calculation_qt.engine.errors import Cause, Problem, quoted
from calculation_qt.engine.record.lists import scan_cards
from calculation_qt.engine.record.statements import read_line
from calculation_qt.engine.record.text import MAX_BYTES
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
    lines = (line.partition("#")[0] for line in text.splitlines())
    if len(text) > MAX_BYTES or ":" in text or any(read_line(line).values for line in lines):
        return Draft(0, [], {}, is_record=True)
    counts: Counter[int] = Counter()
    seen: set[Listed] = set()
    faults: list[Slip] = []
    uncommented = re.sub("#.*", lambda comment: " " * len(comment[0]), text)
    for start, end, card in scan_cards(uncommented):
        if card is None:
            faults.append(Slip(start, end, Problem(Cause.BAD_CARD, value=quoted(text[start:end]))))
        else:
            counts[card.rank] += 1
            if card.suit and card in seen:
                faults.append(Slip(start, end, Problem(Cause.REPEATED_CARD, card=card)))
            elif counts[card.rank] > len(SUITS):
                problem = wrong_counts([RankCount(card.rank, counts[card.rank])])
                faults.append(Slip(start, end, problem))
            seen.add(card)
        if len(faults) == _MOST_FAULTS:
            break
    size = counts.total()
    starters = Rules().starter_ranks
    # A fourth ace, two, three or four can only belong to the empty start.
    if all(counts[rank] < len(SUITS) for rank in starters):
        counts.update(starters)
    missing = {rank: len(SUITS) - counts[rank] for rank in RANKS if counts[rank] < len(SUITS)}
    return Draft(size, faults, missing, is_record=False)
