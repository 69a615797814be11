"""The exact search for jobs without a lock.

The unseen cards may come in any order, so a table can be won exactly when its waste cards can leave
one after another, each for a slot that its foundation has not passed yet.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS, SEQUENCES

_Piles = tuple[bytes, ...]
Table = tuple[tuple[int, ...], _Piles]
"""The foundations' heights, and each pile's ranks from 0, bottom first."""

_STEPS_BEFORE_PAIRS = 1000
_BOTTOM_CARDS = 3

# The four heights are the digits of one number, and a set of such numbers is the bits of an int.
_BASE = KING + 1
_UNITS: tuple[int, ...] = tuple(_BASE**foundation for foundation in FOUNDATIONS)
_EVERY_STATE: int = (1 << _BASE ** len(FOUNDATIONS)) - 1

# Small counts are packed a byte each, under a guard bit that a subtraction below zero clears.
_RANK_GUARDS = int.from_bytes(b"\x80" * KING)
_HEIGHT_GUARDS = int.from_bytes(b"\x80" * len(FOUNDATIONS))
_RANKS_BELOW = tuple(
    tuple(sum(1 << 8 * (rank - 1) for rank in sequence[:height]) for height in range(KING + 1))
    for sequence in SEQUENCES
)
_PLACES_OF_RANK = tuple(
    tuple(enumerate(sequence.index(rank + 1) for sequence in SEQUENCES)) for rank in range(KING)
)


@cache
def _with_height(foundation: int, height: int) -> int:
    unit = _UNITS[foundation]
    every_period = _EVERY_STATE // ((1 << unit * _BASE) - 1)
    return every_period * ((1 << unit) - 1) << unit * height


def _before_playing(rank: int, states: int) -> int:
    """The heights from which a card of `rank` can be played so as to arrive in `states`."""
    earlier = 0
    for foundation, place in _PLACES_OF_RANK[rank]:
        arrivals = states & _with_height(foundation, place + 1)
        for _ in range(place + 1 if arrivals else 0):
            arrivals >>= _UNITS[foundation]
            earlier |= arrivals
    return earlier


@lru_cache(maxsize=1024)
def _clearable(piles: _Piles) -> int:
    """The heights from which these piles could leave if there were no other waste cards."""
    if not any(piles):
        return _EVERY_STATE
    states = 0
    for index, pile in enumerate(piles):
        if pile:
            states |= _before_playing(pile[-1], _clearable(_without_top(piles, index)))
    return states


def _without_top(piles: _Piles, index: int) -> _Piles:
    return (*piles[:index], piles[index][:-1], *piles[index + 1 :])


class _OutOfStepsError(Exception):
    pass


class Earmarker:
    """Remembers its dead ends, so that related tables are cheap."""

    def __init__(self) -> None:
        self._dead_ends: dict[_Piles, list[int]] = {}
        self.steps = 0
        """How long the last search was."""
        self._most_steps: int | None = None

    def refutes(self, table: Table, most_steps: int) -> bool:
        """Whether a search this short proves that no plan is feasible."""
        self._most_steps = most_steps
        try:
            return self.find(table) is None
        except _OutOfStepsError:
            return False
        finally:
            self._most_steps = None

    def _parts(self, piles: _Piles) -> Iterable[_Piles]:
        """Parts of the waste that must each be clearable; dearer ones once the search is long."""
        if self.steps < _STEPS_BEFORE_PAIRS:
            return zip(piles)
        return (tuple(pile[:_BOTTOM_CARDS] for pile in piles), *combinations(piles, 2))

    def find(self, table: Table) -> list[list[int]] | None:
        """A slot for every waste card, bottom first, or None when no plan is feasible."""
        heights, piles = table
        used = sum(_RANKS_BELOW[index][height] for index, height in enumerate(heights))
        used += sum(1 << 8 * rank for pile in piles for rank in pile)
        unseen = _RANK_GUARDS + int.from_bytes(bytes([len(FOUNDATIONS)] * KING)) - used
        self.steps = 0
        earmarks: list[list[int]] = [[] for _ in piles]
        return earmarks if self._clear(list(heights), piles, unseen, earmarks) else None

    def _clear(
        self, heights: list[int], piles: _Piles, unseen: int, earmarks: list[list[int]]
    ) -> bool:
        if not any(piles):
            return True
        self.steps += 1
        if self.steps == self._most_steps:
            raise _OutOfStepsError
        packed = int.from_bytes(heights)
        dead_ends = self._dead_ends.setdefault(piles, [])
        # Lower foundations can always be raised, so a dead end rules out all heights above it.
        for lower in dead_ends:
            if (packed + _HEIGHT_GUARDS - lower) & _HEIGHT_GUARDS == _HEIGHT_GUARDS:
                return False
        state = heights[0] + _BASE * (heights[1] + _BASE * (heights[2] + _BASE * heights[3]))
        if all(_clearable(part) >> state & 1 for part in self._parts(piles)):
            for _, place, foundation, index, left in _departures(heights, piles, unseen):
                height, heights[foundation] = heights[foundation], place + 1
                if self._clear(heights, _without_top(piles, index), left, earmarks):
                    earmarks[index].append(foundation * KING + place)
                    return True
                heights[foundation] = height
        dead_ends.append(packed)
        return False


def _departures(
    heights: list[int], piles: _Piles, unseen: int
) -> list[tuple[int, int, int, int, int]]:
    """(gap, place, foundation, pile, unseen left) where unseen cards fill a top card's gap."""
    departures = []
    for index, pile in enumerate(piles):
        for foundation, place in _PLACES_OF_RANK[pile[-1]] if pile else ():
            height = heights[foundation]
            if place >= height:
                left = unseen - _RANKS_BELOW[foundation][place] + _RANKS_BELOW[foundation][height]
                if left & _RANK_GUARDS == _RANK_GUARDS:
                    departures.append((place - height, place, foundation, index, left))
    departures.sort()
    return departures
