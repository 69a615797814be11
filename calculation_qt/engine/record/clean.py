"""Reads the clean form of a record, exactly as it is written."""

import re
from typing import NamedTuple

from calculation_qt.engine.cards import Card
from calculation_qt.engine.deck import Listed
from calculation_qt.engine.moves import Move
from calculation_qt.engine.record.writer import FORMAT

_CLEAN = re.compile(
    rf"format: {FORMAT}\npiles: (?P<piles>[34])\nstart: (?P<start>classic|empty)\n"
    r"(?:deal: (?P<deal>[1-9][0-9]{0,39})\n)?"
    r"(?:foundations:(?P<foundations>(?: [A2-4][CDHS]){4})\n)?"
    r"stock:(?P<stock>(?: [A2-9TJQK][CDHS]){48,52})\n"
    r"(?:moves:(?P<moves>(?: s[1-4a-d]| [1-4][a-d]){1,104})\n)?"
)


class Contents(NamedTuple):
    """What a record says, before its parts are checked against each other."""

    given: dict[str, str]
    starters: list[Listed]
    stock: list[Listed]
    moves: list[tuple[Move, int]]
    mixes_alphabets: bool = False


def read_clean(source: str | bytes) -> Contents | None:
    match = _CLEAN.fullmatch(source) if isinstance(source, str) else None
    if match is None:
        return None

    def words(key: str) -> list[tuple[str, int]]:
        line = match.string.count("\n", 0, match.start(key)) + 1
        return [(word, line) for word in (match[key] or "").split()]

    return Contents(
        {key: match[key] for key in ("piles", "start", "deal") if match[key]},
        [Listed(*Card.parse(word), line) for word, line in words("foundations")],
        [Listed(*Card.parse(word), line) for word, line in words("stock")],
        [(Move.parse(word), line) for word, line in words("moves")],
    )
