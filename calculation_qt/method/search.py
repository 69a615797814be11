"""The searches for jobs without a lock: any such jobs, and those nearest to given ones.

The unseen cards may come in any order, so a table can be won exactly when its waste cards can leave
one after another, each for a slot that its foundation has not passed yet.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations

from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS, SEQUENCES
from calculation_qt.method.board import (
    BIT,
    INDEX,
    ONWARD,
    SLOTS_OF_RANK,
    Board,
    Slots,
    followers_of_open,
    lock_free_followers,
    shortest_circle,
)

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


class JobSearch:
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
        job_slots: list[list[int]] = [[] for _ in piles]
        return job_slots if self._clear(list(heights), piles, unseen, job_slots) else None

    def _clear(
        self, heights: list[int], piles: _Piles, unseen: int, job_slots: list[list[int]]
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
                if self._clear(heights, _without_top(piles, index), left, job_slots):
                    job_slots[index].append(foundation * KING + place)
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


Cell = tuple[int, int]
"""A waste card's pile, and its depth from the bottom."""
Given = Mapping[Cell, int]


def slots_by_cell(piles: Sequence[Sequence[int]]) -> dict[Cell, int]:
    return {(at, depth): slot for at, pile in enumerate(piles) for depth, slot in enumerate(pile)}


def mended(unbuilt: int, ranks: Slots, given: Given, liked: Given, steps: int) -> Board | None:
    """None is a proof that every choice of jobs has a lock. `liked` slots are tried first.

    Finding the very fewest changes takes exponential time when many jobs are wrong, so after
    `steps` this settles for jobs in which no further card can simply have its given one.
    """
    mender = _Mender(unbuilt, ranks, liked, steps)
    if (board := mender.board({**liked, **given})) is not None:
        return board
    anyhow = _any_jobs(unbuilt, ranks)
    if anyhow is None:
        return None
    anyhow = _nearer(_nearer(anyhow, liked), given)
    for changes in range(_changes(anyhow, given) + 1):
        if (board := mender.search(given, frozenset(), changes)) is not None:
            return board
    return anyhow


def filled(unbuilt: int, ranks: Slots, given: Given) -> Board:
    """Gives every other card its latest free job, whatever locks that makes."""
    jobs = dict(given)
    for cell, rank in slots_by_cell(ranks).items():
        if cell not in jobs:
            jobs[cell] = next(s for s in _latest_first(rank, unbuilt) if s not in jobs.values())
    return Board.of(unbuilt, _piles(ranks, jobs))


@lru_cache(maxsize=256)
def _any_jobs(unbuilt: int, ranks: Slots) -> Board | None:
    heights = tuple(KING - (unbuilt & ONWARD[KING * track]).bit_count() for track in FOUNDATIONS)
    piles = JobSearch().find((heights, tuple(bytes(rank - 1 for rank in pile) for pile in ranks)))
    return None if piles is None else Board.of(unbuilt, piles)


def _changes(board: Board, given: Given) -> int:
    return sum(board.piles[pile][depth] != slot for (pile, depth), slot in given.items())


def _nearer(board: Board, wanted: Given) -> Board:
    """Hands cards their wanted jobs one at a time, for as long as that makes no lock."""
    while True:
        before = board
        for (pile, depth), slot in wanted.items():
            if board.piles[pile][depth] != slot:
                swapped = board.swapped(board.piles[pile][depth], slot)
                board = board if swapped.locked else swapped
        if board == before:
            return board


def _latest_first(rank: int, unbuilt: int) -> list[int]:
    slots = [slot for slot in SLOTS_OF_RANK[rank] if unbuilt & BIT[slot]]
    return sorted(slots, key=lambda slot: -INDEX[slot])


def _piles(ranks: Slots, jobs: Given) -> list[list[int]]:
    return [
        [jobs[index, depth] for depth in range(len(pile)) if (index, depth) in jobs]
        for index, pile in enumerate(ranks)
    ]


class _Mender:
    def __init__(self, unbuilt: int, ranks: Slots, liked: Given, steps: int) -> None:
        self._unbuilt = unbuilt
        self._ranks = ranks
        self._liked = liked
        self._rank_at = slots_by_cell(ranks)
        self._choices = {rank: _latest_first(rank, unbuilt) for rank in set(self._rank_at.values())}
        self._steps_left = steps

    def board(self, jobs: Given) -> Board | None:
        """The board with these jobs, if they are whole and sound as they are."""
        if len(set(jobs.values())) < len(self._rank_at):
            return None
        board = Board.of(self._unbuilt, _piles(self._ranks, jobs))
        return None if board.locked else board

    def search(self, jobs: Given, firm: frozenset[Cell], changes: int) -> Board | None:
        """Completes the jobs, taking away at most `changes` of those that are not `firm`."""
        self._steps_left -= 1
        if self._steps_left < 0:
            return None
        piles = _piles(self._ranks, jobs)
        cell_of = {slot: cell for cell, slot in jobs.items()}
        held = sum(BIT[slot] for slot in cell_of)
        followers = lock_free_followers(piles, held)
        if followers is None:
            # One card of any circle has to change.
            for slot in (shortest_circle(piles) or ()) if changes else ():
                if (cell := cell_of[slot]) not in firm:
                    if board := self.search(_without(jobs, cell), firm, changes - 1):
                        return board
                    firm |= {cell}
            return None
        if len(jobs) == len(self._rank_at):
            return Board.of(self._unbuilt, piles)

        def sound_slots(cell: Cell) -> list[int]:
            pile, depth = cell
            beneath = sum((pile, lower) in jobs for lower in range(depth))
            barred = held | (followers[piles[pile][beneath - 1]] if beneath else 0)
            cover = BIT[piles[pile][beneath]] if beneath < len(piles[pile]) else 0
            return [
                slot
                for slot in self._choices[self._rank_at[cell]]
                if not (barred & BIT[slot] or cover & followers_of_open(slot, held, followers))
            ]

        sound = {cell: sound_slots(cell) for cell in self._rank_at if cell not in jobs}
        cell = min(sound, key=lambda cell: len(sound[cell]))
        slots = sorted(sound[cell], key=lambda slot: slot != self._liked.get(cell))
        if changes:
            slots += [slot for slot in self._choices[self._rank_at[cell]] if slot not in slots]
        for slot in slots:
            holder = cell_of.get(slot)
            if holder not in firm:
                left = changes - (holder is not None)
                if board := self.search(
                    {**_without(jobs, holder), cell: slot}, firm | {cell}, left
                ):
                    return board
        return None


def _without(jobs: Given, cell: Cell | None) -> Given:
    return {other: slot for other, slot in jobs.items() if other != cell}
