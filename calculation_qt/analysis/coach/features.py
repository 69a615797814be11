"""The network's inputs: which row of its first layer stands for which fact about a plan.

A row joins several facts, so that scoring adds few rows. It is learned as the sum of up to three
*factors*, each depending on only some of those facts, so that rare rows share what others learn.
"""

from dataclasses import dataclass
from functools import cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach.plans import (
    MOST_PILES,
    OPEN,
    RANK_SLOTS,
    SLOT_BITS,
    Counts,
    Ordering,
    Settled,
    settle,
)
from calculation_qt.analysis.tableau import RANK_OF_SLOT, SLOTS, TRACK_LENGTH, TRACKS

NEED_LEVELS = 8
DELAY_LEVELS = 4
WAIT_LEVELS = 6
TOP_NEED_LEVELS = 16
LIMITS = TRACK_LENGTH + 1
BLOCKED_STATUS = MOST_PILES * DELAY_LEVELS
STATUSES = BLOCKED_STATUS + WAIT_LEVELS
FACTORS_PER_ROW = 3
MOST_ROWS_PER_PLAN = SLOTS + TRACK_LENGTH + MOST_PILES * (TRACKS + 2) + 1


def _levels(*thresholds: int) -> NDArray[np.uint8]:
    return np.searchsorted(thresholds, np.arange(256), side="right").astype(np.uint8)


# Each maps a number of open slots to a level.
NEED_LEVEL = _levels(1, 2, 3, 4, 6, 9, 14)
DELAY_LEVEL = _levels(1, 3, 7)
WAIT_LEVEL = _levels(2, 3, 4, 6, 9)


@dataclass(frozen=True)
class _Block:
    shape: tuple[int, ...]
    factor_axes: tuple[tuple[int, ...], ...]


_BLOCKS = (
    # Open slot: slot, status, need without itself, whether its rank has another open slot.
    _Block((SLOTS, STATUSES, NEED_LEVELS, 2), ((0, 1), (0, 2), (1, 2, 3))),
    # Held slot: slot, need, need added by the cards on it, whether its rank has an open slot.
    _Block((SLOTS, NEED_LEVELS, DELAY_LEVELS, 2), ((0, 1), (0, 2, 3), (1, 2, 3))),
    # Rank: rank, open slots, how many of them a pile accepts, the least wait of the others.
    _Block((TRACK_LENGTH, 5, 5, WAIT_LEVELS + 1), ((0, 1, 2), (1, 2, 3))),
    # Pile and foundation: the first place not accepted, now and with the top card gone.
    _Block((MOST_PILES, TRACKS, LIMITS, LIMITS), ((0, 1, 2), (0, 1, 3))),
    # Pile: its top slot and that slot's need.
    _Block((MOST_PILES, SLOTS + 1, TOP_NEED_LEVELS), ((0, 1), (0, 2))),
    # Pile: how many open slots it accepts.
    _Block((MOST_PILES, SLOTS + 1), ((0, 1),)),
    # The number of open slots.
    _Block((SLOTS + 1,), ((0,),)),
)

# Row 0 and factor 0 are all zeros and stand for "nothing".
OPEN_ROWS, JOB_ROWS, RANK_ROWS, LIMIT_ROWS, TOP_ROWS, ROOM_ROWS, COUNT_ROWS, ROWS = (
    1 + sum(prod(block.shape) for block in _BLOCKS[:index]) for index in range(len(_BLOCKS) + 1)
)
FACTORS = 1 + sum(
    prod(block.shape[axis] for axis in axes) for block in _BLOCKS for axes in block.factor_axes
)


@cache
def factors_of_rows() -> NDArray[np.int16]:
    """For each row, the factors that add up to it."""
    table = np.zeros((ROWS, FACTORS_PER_ROW), np.int16)
    row = factor = 1
    for block in _BLOCKS:
        facts = np.indices(block.shape).reshape(len(block.shape), -1)
        end = row + prod(block.shape)
        for column, axes in enumerate(block.factor_axes):
            sizes = [block.shape[axis] for axis in axes]
            table[row:end, column] = factor + np.ravel_multi_index(tuple(facts[list(axes)]), sizes)
            factor += prod(sizes)
        row = end
    return table


Rows = NDArray[np.int16]
Flags = NDArray[np.bool_]

_RANK = np.array(RANK_OF_SLOT)
_SLOT = np.arange(SLOTS, dtype=np.int16)[:, None]
_EACH_RANK = np.arange(TRACK_LENGTH, dtype=np.int16)[:, None]
_EACH_FOUNDATION = np.arange(TRACKS, dtype=np.int16)[:, None]
_REFUSED = np.uint8(64)


def feature_rows(ordering: Ordering) -> Rows:
    """[feature, plan]; row 0 fills the gaps."""
    settled = settle(ordering)
    is_open = ordering.codes == OPEN
    remaining = np.bitwise_or.reduce(SLOT_BITS.take(ordering.cells) * (settled.cell_needs > 0))
    # [pile, slot, plan]: how many of the pile's cards must leave before the slot is filled.
    blockers = np.bitwise_count(ordering.ancestors[:SLOTS] & remaining[:, None])
    accepts = blockers == 0
    takers = _count(accepts, axis=0)
    waits = _wait_levels(settled, blockers, is_open & (takers == 0))
    coming = _count(is_open[RANK_SLOTS], axis=1)
    statuses = np.where(
        takers > 0,
        (takers - 1) * DELAY_LEVELS + _delay_levels(ordering, settled, accepts),
        BLOCKED_STATUS + waits,
    )
    accepted = _count((is_open & (takers > 0))[RANK_SLOTS], axis=1)
    ranks = ((_EACH_RANK * 5 + coming) * 5 + accepted) * (WAIT_LEVELS + 1)
    return np.vstack(
        [
            _slot_rows(settled.needs[:SLOTS], is_open, statuses, coming[_RANK] > is_open),
            RANK_ROWS + ranks + waits[RANK_SLOTS].min(axis=1),
            *_pile_rows(settled, blockers, _count(accepts & is_open, axis=1)),
            COUNT_ROWS + np.bitwise_count(settled.open_slots).astype(np.int16),
        ],
        dtype=np.int16,
    )


def _count(flags: Flags, axis: int) -> Counts:
    counts: Counts = np.add.reduce(flags.view(np.uint8), axis=axis, dtype=np.uint8)
    return counts


def _delay_levels(ordering: Ordering, settled: Settled, accepts: Flags) -> Counts:
    """At least how many more open slots a pile's top must wait for, with this slot put on it."""
    unneeded = settled.open_slots & ~np.take_along_axis(ordering.ancestors, settled.tops, axis=0)
    delays = np.bitwise_count(ordering.ancestors[:SLOTS] & unneeded[:, None])
    levels: Counts = DELAY_LEVEL.take((delays + ~accepts * _REFUSED).min(axis=0))
    return levels


def _wait_levels(settled: Settled, blockers: Counts, blocked: Flags) -> Counts:
    """How soon some pile will accept a slot that none accepts now; WAIT_LEVELS for the others."""
    piles, _, count = blockers.shape
    entries = np.flatnonzero(blocked)
    plans = entries % count
    depths = (settled.lengths[:, None] - blockers).reshape(piles, -1).take(entries, axis=1)
    cells = (depths.astype(np.intp) * piles + np.arange(piles)[:, None]) * count + plans
    levels = np.full(blocked.size, WAIT_LEVELS, np.uint8)
    levels[entries] = WAIT_LEVEL.take(settled.cell_needs.take(cells).min(axis=0))
    return levels.reshape(blocked.shape)


def _slot_rows(needs: Counts, is_open: Flags, statuses: Counts, spare: Flags) -> Rows:
    levels = NEED_LEVEL.take(needs - is_open)
    added = needs.copy()
    added[1:] -= needs[:-1]
    added[::TRACK_LENGTH] = needs[::TRACK_LENGTH]
    when_open = (_SLOT * STATUSES + statuses) * NEED_LEVELS + levels
    when_held = (_SLOT * NEED_LEVELS + levels) * DELAY_LEVELS
    when_held += DELAY_LEVEL.take(added)
    rows: Rows = np.where(is_open, OPEN_ROWS + 2 * when_open, JOB_ROWS + 2 * when_held)
    rows = (rows + spare) * (needs > 0)
    return rows[needs.any(axis=1)]


def _pile_rows(settled: Settled, blockers: Counts, room: Counts) -> list[NDArray[np.integer]]:
    piles, _, count = blockers.shape
    # Piles are interchangeable, so the network sees them in order of room.
    keys = (room.astype(np.int16) * 64 + settled.tops) * 4 + np.arange(piles)[:, None]
    order = _count(keys[:, None] > keys, axis=1).astype(np.int16)
    sequences = blockers.reshape(piles, TRACKS, TRACK_LENGTH, count)
    now, later = _count(sequences == 0, axis=2), _count(sequences < 2, axis=2)
    limits = (order[:, None] * TRACKS + _EACH_FOUNDATION) * LIMITS + now
    top_needs = np.take_along_axis(settled.needs, settled.tops, axis=0)
    tops = (order * (SLOTS + 1) + settled.tops) * TOP_NEED_LEVELS
    return [
        (LIMIT_ROWS + limits * LIMITS + later).reshape(-1, count),
        TOP_ROWS + tops + np.minimum(top_needs, TOP_NEED_LEVELS - 1),
        ROOM_ROWS + order * (SLOTS + 1) + room,
    ]
