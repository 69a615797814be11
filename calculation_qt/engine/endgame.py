"""Finishing a game once every card is in view."""

from functools import partial

from calculation_qt.engine.cards import KING
from calculation_qt.engine.moves import Move
from calculation_qt.engine.position import Position


def winning_finish(position: Position) -> tuple[Move, ...] | None:
    """Moves that win after the last stock card is placed; None before that, or if none do."""
    if position.turned is not None:
        return None
    dead_ends: set[tuple[int, ...]] = set()

    def search(here: Position) -> tuple[Move, ...] | None:
        if not any(here.piles):
            return ()
        key = (*here.heights, *map(len, here.piles))
        if key not in dead_ends:
            # Kings wait if they can, since building them last is an honour.
            for pile in sorted(range(len(here.piles)), key=partial(_shows_king, here)):
                for foundation in here.fitting(pile):
                    move = Move(pile, foundation, to_foundation=True)
                    rest = search(here.after(move, None))
                    if rest is not None:
                        return (move, *rest)
            dead_ends.add(key)
        return None

    return search(position)


def _shows_king(position: Position, pile: int) -> bool:
    card = position.card_at(pile)
    return card is not None and card.rank == KING
