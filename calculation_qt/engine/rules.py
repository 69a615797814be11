"""The foundations' sequences, the variants, and the moves with their two-letter notation."""

from dataclasses import dataclass
from typing import NamedTuple

from calculation_qt.engine.cards import KING
from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted

FOUNDATIONS = range(4)
PILE_COUNTS = (4, 3)
STARTS = ("classic", "empty")
_PILE_LETTERS, _FOUNDATION_LETTERS = "1234", "abcd"

SEQUENCES = tuple(
    tuple(((foundation + 1) * (place + 1) - 1) % KING + 1 for place in range(KING))
    for foundation in FOUNDATIONS
)


@dataclass(frozen=True, slots=True)
class Rules:
    piles: int = 4
    start: str = "classic"

    def __post_init__(self) -> None:
        if not isinstance(self.piles, int) or self.piles not in PILE_COUNTS:
            raise NotationError(Problem(Cause.BAD_PILES, value=quoted(self.piles)))
        if self.start not in STARTS:
            raise NotationError(Problem(Cause.BAD_START, value=quoted(self.start)))

    @property
    def starter_ranks(self) -> tuple[int, ...]:
        """The ranks that lie on the foundations before the first move."""
        return (1, 2, 3, 4) if self.start == "classic" else ()


VARIANTS = tuple(Rules(piles, start) for piles in PILE_COUNTS for start in STARTS)


class Move(NamedTuple):
    """Piles and foundations count from 0; a `source` of None is the turned card."""

    source: int | None
    target: int
    to_foundation: bool

    @classmethod
    def parse(cls, text: str) -> "Move":
        move = _BY_NOTATION.get(text.strip().lower())
        if move is None:
            raise NotationError(Problem(Cause.BAD_MOVE, value=quoted(text)))
        return move

    def __str__(self) -> str:
        source = "s" if self.source is None else _PILE_LETTERS[self.source]
        return source + (_FOUNDATION_LETTERS if self.to_foundation else _PILE_LETTERS)[self.target]


ALL_MOVES = tuple(
    Move(source, target, to_foundation)
    for source in (None, 0, 1, 2, 3)
    for to_foundation in (False, True)
    for target in range(4)
)
_BY_NOTATION = {str(move): move for move in ALL_MOVES}
