"""A table on which every waste card is known by its job alone."""

from collections.abc import Iterable
from typing import NamedTuple

from calculation_qt.engine import Move
from calculation_qt.method.places import BIT, RANK, SLOTS_OF_RANK, TRACK, next_slots
from calculation_qt.method.waiting import Followers, any_followers, lock_free_followers

Slots = tuple[tuple[int, ...], ...]


class Board(NamedTuple):
    unbuilt: int
    held: int
    """The slots that are in the piles."""
    piles: Slots

    @classmethod
    def of(cls, unbuilt: int, piles: Iterable[Iterable[int]]) -> "Board":
        slots = tuple(map(tuple, piles))
        return cls(unbuilt, sum(BIT[slot] for pile in slots for slot in pile), slots)

    @property
    def open(self) -> int:
        return self.unbuilt ^ self.held

    @property
    def locked(self) -> bool:
        return lock_free_followers(self.piles, self.held) is None

    def open_slots(self, rank: int) -> list[int]:
        open_ = self.unbuilt ^ self.held
        return [slot for slot in SLOTS_OF_RANK[rank] if open_ & BIT[slot]]

    def barred(self, followers: Followers | None = None) -> list[int]:
        """For each pile, the slots for which it is no home."""
        if followers is None:
            followers = any_followers(self.piles, self.held)
        return [followers[pile[-1]] if pile else 0 for pile in self.piles]

    def first_due(self) -> Move | None:
        """The leftmost waste card whose job has come up."""
        if wanted := next_slots(self.unbuilt) & self.held:
            for index, pile in enumerate(self.piles):
                if pile and wanted & BIT[pile[-1]]:
                    return Move(index, TRACK[pile[-1]], True)
        return None

    def settled(self) -> "Board":
        """After every waste card whose job comes up has been played."""
        board = self
        while move := board.first_due():
            assert move.source is not None
            board = board.played(move.source)
        return board

    def played(self, source: int) -> "Board":
        unbuilt, held, piles = self
        bit = BIT[piles[source][-1]]
        rest = (*piles[:source], piles[source][:-1], *piles[source + 1 :])
        return Board(unbuilt ^ bit, held ^ bit, rest)

    def placed(self, slot: int, pile: int | None) -> "Board":
        """With a new card for an open slot on a pile, or with None on its foundation."""
        unbuilt, held, piles = self
        if pile is None:
            return Board(unbuilt ^ BIT[slot], held, piles)
        more = (*piles[:pile], (*piles[pile], slot), *piles[pile + 1 :])
        return Board(unbuilt, held | BIT[slot], more)

    def swapped(self, one: int, other: int) -> "Board":
        """With two slots of a rank exchanged, whether they are held or open."""
        piles = list(self.piles)
        held = self.held & ~(BIT[one] | BIT[other])
        for index, pile in enumerate(self.piles):
            for old, new in ((one, other), (other, one)):
                if old in pile:
                    depth = pile.index(old)
                    piles[index] = (*piles[index][:depth], new, *piles[index][depth + 1 :])
                    held |= BIT[new]
        return Board(self.unbuilt, held, tuple(piles))

    def ranks(self) -> Slots:
        return tuple(tuple(RANK[slot] for slot in pile) for pile in self.piles)


def room_and_homeless(open_: int, barred: Iterable[int]) -> tuple[int, int]:
    """The room, and the mask of the homeless slots. A foundation's next slot is never barred."""
    room, homeless = 0, open_
    for mask in barred:
        room += (open_ & ~mask).bit_count()
        homeless &= mask
    return room, homeless
