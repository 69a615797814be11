"""A table on which every waste card is known by its job alone, and what waits for what there.

Inside this package a place on a track is a slot, and a set of them a mask. A card waits for the
cards that lie on it, and a place for those before it on its track. A card's followers are its own
slot and every slot that waits for it, directly or not. A pile can take an open place's card exactly
when that place does not follow the pile's top card.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from calculation_qt.engine import Move
from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS, SEQUENCES


class Place(NamedTuple):
    foundation: int
    index: int  # type: ignore[assignment]
    """How many cards its foundation takes before it."""

    @classmethod
    def of(cls, rank: int, foundation: int) -> "Place":
        return cls(foundation, SEQUENCES[foundation].index(rank))

    @property
    def rank(self) -> int:
        return SEQUENCES[self.foundation][self.index]

    @property
    def slot(self) -> int:
        return self.foundation * KING + self.index

    def home(self, piles: int) -> int | None:
        """The king has the last pile, the place before it the pile before that, and so on.

        The first pile takes all the rest as the leftmost, so it is nobody's home.
        """
        pile = piles - KING + self.index
        return pile if pile > 0 else None


PLACES = tuple(Place(foundation, index) for foundation in FOUNDATIONS for index in range(KING))
TRACK = tuple(place.foundation for place in PLACES)
INDEX = tuple(place.index for place in PLACES)
RANK = tuple(place.rank for place in PLACES)
SLOTS_OF_RANK = {
    rank: tuple(Place.of(rank, foundation).slot for foundation in FOUNDATIONS)
    for rank in SEQUENCES[0]
}
_EARLIEST_FIRST = {
    rank: sorted(slots, key=INDEX.__getitem__) for rank, slots in SLOTS_OF_RANK.items()
}
BIT = tuple(1 << place.slot for place in PLACES)
# A slot and the rest of its track.
ONWARD = tuple((1 << KING * (place.foundation + 1)) - (1 << place.slot) for place in PLACES)
FIRST_SLOTS = sum(BIT[::KING])


def unbuilt_slots(heights: tuple[int, ...]) -> int:
    return sum(ONWARD[KING * track + built] for track, built in enumerate(heights) if built < KING)


def next_slots(unbuilt: int) -> int:
    """The slots that the foundations take now."""
    return unbuilt & (FIRST_SLOTS | ~unbuilt << 1)


def slots_in(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def places_in(mask: int) -> tuple[Place, ...]:
    return tuple(PLACES[slot] for slot in slots_in(mask))


Piles = Sequence[Sequence[int]]
Followers = dict[int, int]

_LATER = tuple(onward ^ bit for onward, bit in zip(ONWARD, BIT, strict=True))


def lock_free_followers(piles: Piles, held: int) -> Followers | None:
    """The followers of each slot in the piles, whose mask is `held`; None if there is a lock."""
    followers = {}
    on_track = [0, 0, 0, 0]
    # Takes the cards in the reverse of an order in which they could leave.
    stacks = [(pile, 0, 0) for pile in piles]
    while held:
        before, rest = held, []
        for pile, depth, mask in stacks:
            for slot in pile[depth:]:
                if held & _LATER[slot]:
                    rest.append((pile, depth, mask))
                    break
                track = TRACK[slot]
                followers[slot] = on_track[track] = mask = mask | ONWARD[slot] | on_track[track]
                held ^= BIT[slot]
                depth += 1
        if held == before:
            return None
        stacks = rest
    return followers


def any_followers(piles: Piles, held: int) -> Followers:
    """The same, for piles that may hold a lock."""
    followers = lock_free_followers(piles, held)
    if followers is not None:
        return followers
    followers = {slot: ONWARD[slot] for pile in piles for slot in pile}
    while True:
        before = followers.copy()
        for pile in piles:
            mask = 0
            for slot in pile:
                mask |= followers[slot] | followers_of_open(slot, held ^ BIT[slot], followers)
                followers[slot] = mask
        if followers == before:
            return followers


def followers_of_open(slot: int, held: int, followers: Followers) -> int:
    later = held & ONWARD[slot]
    return ONWARD[slot] | followers[(later & -later).bit_length() - 1] if later else ONWARD[slot]


def shortest_circle(piles: Piles, through: int | None = None) -> tuple[int, ...] | None:
    """Slots that each wait for the next: the first lies under the second, which its foundation
    takes after the third, and so on round. With `through`, that slot is the second."""
    above = {slot: pile[depth + 1 :] for pile in piles for depth, slot in enumerate(pile)}
    beneath = {slot: pile[:depth] for pile in piles for depth, slot in enumerate(pile)}
    earlier = {
        slot: [other for other in above if _LATER[other] & BIT[slot]] for slot in reversed(above)
    }
    paths: list[tuple[int, ...]] = [(slot,) for slot in above if through in (None, slot)]
    reached = {(path[0], path[0]) for path in paths}
    for path in paths:
        for buried in earlier[path[-1]]:
            if buried in beneath[path[0]]:
                return (buried, *path)
            for cover in above[buried]:
                if (path[0], cover) not in reached:
                    reached.add((path[0], cover))
                    paths.append((*path, buried, cover))
    return None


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

    def barred(self) -> list[int]:
        """For each pile, the slots that would make a lock on it."""
        followers = any_followers(self.piles, self.held)
        return [followers[pile[-1]] if pile else 0 for pile in self.piles]

    @property
    def stranded(self) -> int:
        """Each track's last open slot, if it cannot be built now and no pile can take it."""
        lasts = (self.open & ONWARD[KING * track] for track in FOUNDATIONS)
        return reduce(and_, self.barred(), sum(BIT[one.bit_length() - 1] for one in lasts if one))

    def covering(self) -> list[int]:
        """For each pile, the slots that would cover a card which their own track needs first."""
        return [reduce(or_, map(ONWARD.__getitem__, pile), 0) for pile in self.piles]

    def takes_from_another(self, move: Move, slot: int) -> bool:
        own = move.source is not None and self.piles[move.source][-1] == slot
        return bool(self.held & BIT[slot]) and not own

    def builds(self, rank: int) -> list[tuple[Move, int]]:
        """Jobs that have come up, then other waste cards, then the turned card of this rank.

        Among those the leftmost pile is first, then the foundation with the fewest cards.
        """
        wanted = next_slots(self.unbuilt)
        tops = [(index, pile[-1]) for index, pile in enumerate(self.piles) if pile]
        due = [(Move(index, TRACK[top], True), top) for index, top in tops if wanted & BIT[top]]
        ranks = [*((index, RANK[top]) for index, top in tops), *([(None, rank)] if rank else [])]
        fitting = [
            (Move(source, TRACK[slot], True), slot)
            for source, its_rank in ranks
            for slot in _EARLIEST_FIRST[its_rank]
            if wanted & BIT[slot]
        ]
        return due + [build for build in fitting if build not in due]

    def parkings(self, rank: int) -> list[tuple[Move, int]]:
        """Every pile with every unbuilt slot of the rank, the lowest step first."""
        slots = [slot for slot in SLOTS_OF_RANK.get(rank, ()) if self.unbuilt & BIT[slot]]
        moves = [Move(None, pile, False) for pile in range(len(self.piles))]
        return list(product(moves, slots))

    def after(self, move: Move, slot: int) -> "Board":
        """A card that held the slot gets the moved card's old one, or else the latest open one."""
        if move.source is not None:
            own = self.piles[move.source][-1]
            return (self if own == slot else self.swapped(own, slot)).played(move.source)
        board = self
        if self.held & BIT[slot]:
            board = self.swapped(slot, max(self.open_slots(RANK[slot]), key=INDEX.__getitem__))
        return board.placed(slot, None if move.to_foundation else move.target)

    def changes(self) -> Iterator["Board"]:
        """The lock-free boards on which one waste card has another job, swapped with its holder.

        They come from the left pile and the top card.
        """
        tried = 0
        for pile in self.piles:
            for old in reversed(pile):
                tried |= BIT[old]
                for new in SLOTS_OF_RANK[RANK[old]]:
                    if self.unbuilt & ~tried & BIT[new]:
                        changed = self.swapped(old, new)
                        if not changed.locked:
                            yield changed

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
