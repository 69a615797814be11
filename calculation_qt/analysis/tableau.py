"""A position reduced to what decides the game: heights and ranks.

Whether any order of the unseen cards can still win is decided here, exactly.
"""

from collections.abc import Iterator
from typing import NamedTuple

from calculation_qt.engine import SEQUENCES, Move, Position
from calculation_qt.method import board
from calculation_qt.method.search import JobSearch

TRACKS = len(SEQUENCES)
TRACK_LENGTH = len(SEQUENCES[0])
SLOTS = TRACKS * TRACK_LENGTH
# The method's slots, with ranks counted from 0 so that they can index arrays.
RANK_OF_SLOT = tuple(rank - 1 for rank in board.RANK)
SLOTS_FROM_ACE = tuple(board.SLOTS_OF_RANK.values())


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
            sum(slot % TRACK_LENGTH >= self.heights[slot // TRACK_LENGTH] for slot in slots)
            - sum(pile.count(rank) for pile in self.piles)
            for rank, slots in enumerate(SLOTS_FROM_ACE)
        ]

    def next_slot(self, foundation: int) -> int:
        return foundation * TRACK_LENGTH + self.heights[foundation]

    def foundations_taking(self, rank: int) -> Iterator[int]:
        for foundation, slot in enumerate(SLOTS_FROM_ACE[rank]):
            if slot % TRACK_LENGTH == self.heights[foundation]:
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


class Ending(NamedTuple):
    table: Tableau
    lengths: tuple[int, ...]
    """How many cards of each pile were there at the start."""
    moves: tuple[Move, ...]


def turned_rank(position: Position) -> int | None:
    return None if position.turned is None else position.turned.rank - 1


def plays_of(table: Tableau, job_slots: list[list[int]]) -> list[Move]:
    """All the waste plays that a plan can make now, in order."""
    heights, piles = list(table.heights), [list(slots) for slots in job_slots]
    plays: list[Move] = []
    while ready := [
        index
        for index, slots in enumerate(piles)
        if slots and heights[slots[-1] // TRACK_LENGTH] == slots[-1] % TRACK_LENGTH
    ]:
        foundation = piles[ready[0]].pop() // TRACK_LENGTH
        heights[foundation] += 1
        plays.append(Move(ready[0], foundation, True))
    return plays


def hopeless(position: Position) -> bool:
    """True exactly when no order of the unseen cards can win."""
    return way_to_place(Tableau.of(position), turned_rank(position)) is None


def way_to_place(table: Tableau, turned: int | None) -> tuple[Move, ...] | None:
    """Waste plays and then a move of the turned card that leave a chance, if there are any."""
    job_search = JobSearch()
    ends = endings(table, turned, job_search)
    return next((end.moves for end in ends if job_search.find(end.table) is not None), None)


def endings(table: Tableau, turned: int | None, job_search: JobSearch) -> Iterator[Ending]:
    """Where each way of placing the turned card ends, or is first seen to fail."""
    routes: list[tuple[Tableau, tuple[Move, ...]]] = [(table, ())]
    reached = {table}
    for here, plays in routes:
        lengths = tuple(map(len, here.piles))
        if turned is None or job_search.find(here) is None:
            yield Ending(here, lengths, plays)
            continue
        for move in here.placements(turned):
            yield Ending(here.after(move, turned), lengths, (*plays, move))
        for move in here.waste_plays():
            if (there := here.after(move, turned)) not in reached:
                reached.add(there)
                routes.append((there, (*plays, move)))
