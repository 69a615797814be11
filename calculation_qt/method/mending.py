"""Makes partial or locked jobs whole and lock-free, with as few changes as possible."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method.board import Board, Slots
from calculation_qt.method.earmarking import Earmarker
from calculation_qt.method.places import BIT, ONWARD, SLOTS_OF_RANK, lead
from calculation_qt.method.waiting import followers_of_open, lock_free_followers, shortest_circle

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
    piles = Earmarker().find((heights, tuple(bytes(rank - 1 for rank in pile) for pile in ranks)))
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
    return sorted(slots, key=lambda slot: -lead(slot, unbuilt))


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
