"""What a record holds, and the one clean form in which it is written."""

from collections.abc import Iterable
from typing import NamedTuple

from calculation_qt.engine.cards import Card
from calculation_qt.engine.rules import Move, Rules

FORMAT = 1


class Outcome(NamedTuple):
    """How a game ended, as a shared result tells it."""

    won: bool
    seconds: int | None
    left: int = 0
    """The cards that never reached a foundation."""
    helped: bool = False


class Record(NamedTuple):
    rules: Rules
    deal: str | None
    starters: tuple[Card, ...]
    stock: tuple[Card, ...]
    moves: list[tuple[Move, int]]
    """Each with its line. They are well formed, but not yet replayed."""
    outcome: Outcome | None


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
