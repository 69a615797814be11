"""The worker's answers about where and why a game was lost."""

from typing import TYPE_CHECKING, NamedTuple

from calculation_qt.engine import Card, Position

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Lock, Review


class Verdict(NamedTuple):
    lock: "Lock | None"
    last_chance: int | None
    """How many moves had been made when the game last had a chance."""


class Findings(NamedTuple):
    review: "Review"
    locks: dict[int, "Lock"]
    """The lock that a move closed, by that move's index."""


def cards_of(lock: "Lock | None", position: Position) -> tuple[Card, ...]:
    return tuple(position.piles[pile][index] for pile, index in lock.cards) if lock else ()
