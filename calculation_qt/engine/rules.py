"""The foundations' sequences and the variants."""

from dataclasses import dataclass

from calculation_qt.engine.cards import KING
from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted

FOUNDATIONS = range(4)
PILE_COUNTS = (4, 3)
STARTS = ("classic", "empty")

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
