"""A player with no plan: the coach's move in hopeless games, and the benchmark's baseline."""

from calculation_qt.engine import SEQUENCES, Move, Position
from calculation_qt.engine.cards import KING


def rule_of_thumb(position: Position) -> Move | None:
    """Build when possible; keep the last pile for kings; else cover a card that is needed later."""
    moves = position.legal_moves()
    builds = [move for move in moves if move.to_foundation]
    if builds or position.turned is None:
        return min(builds, key=lambda move: position.heights[move.target], default=None)
    if position.turned.rank == KING:
        return moves[-1]
    own_wait = _wait(position, position.turned.rank)

    def harm(move: Move) -> tuple[int, int]:
        pile = position.piles[move.target]
        slack = _wait(position, pile[-1].rank) - own_wait if pile else KING
        return (0, slack) if slack >= 0 else (len(pile), -slack)

    return min(moves[:-1], key=harm)


def _wait(position: Position, rank: int) -> int:
    """How many cards must be built before some foundation takes this rank."""
    return min(
        sequence.index(rank) - height
        for sequence, height in zip(SEQUENCES, position.heights, strict=True)
        if rank in sequence[height:]
    )
