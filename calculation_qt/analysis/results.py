"""What the analysis answers with: plain values that cross processes and need no NumPy."""

from dataclasses import dataclass
from typing import Literal

from calculation_qt.engine import Move, Position


class WeightsError(Exception):
    """The coach's weights are missing or damaged."""


@dataclass(frozen=True)
class Slot:
    """A place in a foundation's sequence; both count from 0."""

    foundation: int
    place: int


@dataclass(frozen=True)
class Plan:
    """Where each card is meant to go. Some order of the unseen cards lets all of them get there."""

    piles: tuple[tuple[Slot, ...], ...]
    """The slot of every waste card before the advised move, bottom first."""
    turned: Slot | None
    """The slot of the turned card, if there is one."""


@dataclass(frozen=True)
class Lock:
    """Waste cards that could never all leave, even if every other waste card were free."""

    cards: tuple[tuple[int, int], ...]
    """Each is (pile, index from the bottom)."""


@dataclass(frozen=True)
class Advice:
    move: Move | None
    """None only when the game is over."""
    win_chance: float
    """With the coach's play from here."""
    hopeless: bool
    """Proved: no order of the unseen cards can win."""
    chances: dict[Move, float]
    """The win chance after each legal move; none is above that of `move`."""
    plan: Plan | None
    """None when hopeless."""
    lock: Lock | None
    """Why the game is hopeless, where a short reason exists."""


@dataclass(frozen=True)
class Solution:
    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: tuple[Move, ...]
    """From the game's last position to the win; empty unless winnable."""


@dataclass(frozen=True)
class ReviewedMove:
    move: Move
    best: Move
    before: float
    """The win chance before the move, which is the chance after `best`."""
    win_chance: float
    """The win chance after the move, before the next card is seen."""
    cost: float
    """`before - win_chance`; never negative."""
    luck: float
    """What the card turned next added to the chance; 0 if the move turned none."""
    position: Position
    """The table before the move."""
    plan: Plan | None
    """The plan behind `best`; None when the position was hopeless."""


@dataclass(frozen=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    accuracy: float
    """From 0 to 1; 1 when no move gave up any chance."""
