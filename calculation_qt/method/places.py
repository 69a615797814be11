"""The 52 places on the tracks. Inside this package a place is a slot, and a set of them a mask."""

from collections.abc import Iterator
from typing import NamedTuple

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


PLACES = tuple(Place(foundation, index) for foundation in FOUNDATIONS for index in range(KING))
TRACK = tuple(place.foundation for place in PLACES)
INDEX = tuple(place.index for place in PLACES)
RANK = tuple(place.rank for place in PLACES)
SLOTS_OF_RANK = {
    rank: tuple(Place.of(rank, foundation).slot for foundation in FOUNDATIONS)
    for rank in SEQUENCES[0]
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


def lead(slot: int, unbuilt: int) -> int:
    """How many cards the slot's foundation needs before it."""
    return (unbuilt & ONWARD[slot - slot % KING] & ~ONWARD[slot]).bit_count()


def slots_in(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def places_in(mask: int) -> tuple[Place, ...]:
    return tuple(PLACES[slot] for slot in slots_in(mask))
