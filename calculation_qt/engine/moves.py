"""Moves and their two-letter notation."""

from typing import NamedTuple

from calculation_qt.engine.errors import Cause, NotationError, Problem, quoted

_PILES = "1234"
_FOUNDATIONS = "abcd"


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
        source = "s" if self.source is None else _PILES[self.source]
        return source + (_FOUNDATIONS if self.to_foundation else _PILES)[self.target]


ALL_MOVES = tuple(
    Move(source, target, to_foundation)
    for source in (None, 0, 1, 2, 3)
    for to_foundation in (False, True)
    for target in range(4)
)
_BY_NOTATION = {str(move): move for move in ALL_MOVES}
