"""A position reduced to what decides the game: heights and ranks, without the turned card."""

from collections.abc import Iterator
from typing import NamedTuple

from calculation_qt.analysis.slots import PLACES, SLOTS_OF_RANK
from calculation_qt.engine import Move, Position


class Tableau(NamedTuple):
    heights: tuple[int, ...]
    piles: tuple[bytes, ...]
    """Ranks from 0, bottom first."""

    @classmethod
    def of(cls, position: Position) -> "Tableau":
        piles = tuple(bytes(card.rank - 1 for card in pile) for pile in position.piles)
        return cls(position.heights, piles)

    def unseen(self) -> list[int]:
        """How many cards of each rank are neither built nor in a pile."""
        return [
            sum(slot % PLACES >= self.heights[slot // PLACES] for slot in slots)
            - sum(pile.count(rank) for pile in self.piles)
            for rank, slots in enumerate(SLOTS_OF_RANK)
        ]

    def next_slot(self, foundation: int) -> int:
        return foundation * PLACES + self.heights[foundation]

    def foundations_taking(self, rank: int) -> Iterator[int]:
        for foundation, slot in enumerate(SLOTS_OF_RANK[rank]):
            if slot % PLACES == self.heights[foundation]:
                yield foundation

    def waste_plays(self) -> Iterator[Move]:
        for source, pile in enumerate(self.piles):
            for foundation in self.foundations_taking(pile[-1]) if pile else ():
                yield Move(source, foundation, True)

    def placements(self, rank: int) -> Iterator[Move]:
        """Where a turned card of `rank` may go."""
        for foundation in self.foundations_taking(rank):
            yield Move(None, foundation, True)
        for pile in range(len(self.piles)):
            yield Move(None, pile, False)

    def after(self, move: Move, turned: int | None) -> "Tableau":
        """The table after a legal move, while a card of rank `turned` waits."""
        heights, piles = list(self.heights), list(self.piles)
        if move.source is not None:
            piles[move.source] = piles[move.source][:-1]
        if move.to_foundation:
            heights[move.target] += 1
        else:
            assert turned is not None
            piles[move.target] += bytes([turned])
        return Tableau(tuple(heights), tuple(piles))


def turned_rank(position: Position) -> int | None:
    return None if position.turned is None else position.turned.rank - 1
