"""Writes the clean form of a record."""

from collections.abc import Iterable

from calculation_qt.engine.cards import Card
from calculation_qt.engine.moves import Move
from calculation_qt.engine.rules import Rules

FORMAT = 1


def write_record(
    rules: Rules,
    deal: str | None,
    starters: Iterable[Card],
    stock: Iterable[Card],
    moves: Iterable[Move],
) -> str:
    fields = {
        "format": FORMAT,
        "piles": rules.piles,
        "start": rules.start,
        "deal": deal,
        "foundations": " ".join(map(str, starters)),
        "stock": " ".join(map(str, stock)),
        "moves": " ".join(map(str, moves)),
    }
    return "".join(f"{key}: {value}\n" for key, value in fields.items() if value)
