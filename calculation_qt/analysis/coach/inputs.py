"""The network's inputs: which row of its first layer stands for which fact about a plan.

A row joins several facts, so that scoring adds few rows. It is learned as the sum of up to three
*factors*, each depending on only some of those facts, so that rare rows share what others learn.
"""

from dataclasses import dataclass
from functools import cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.tableau import FOUNDATIONS, PLACES, SLOTS

MOST_PILES = 4
NEED_LEVELS = 8
DELAY_LEVELS = 4
WAIT_LEVELS = 6
TOP_NEED_LEVELS = 16
LIMITS = PLACES + 1
BLOCKED_STATUS = MOST_PILES * DELAY_LEVELS
STATUSES = BLOCKED_STATUS + WAIT_LEVELS
NO_TOP = SLOTS
FACTORS_PER_ROW = 3
MOST_ROWS_PER_PLAN = SLOTS + PLACES + MOST_PILES * (FOUNDATIONS + 2) + 1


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
    # Earmarked slot: slot, need, need added by the cards on it, whether its rank has an open slot.
    _Block((SLOTS, NEED_LEVELS, DELAY_LEVELS, 2), ((0, 1), (0, 2, 3), (1, 2, 3))),
    # Rank: rank, open slots, how many of them a pile accepts, the least wait of the others.
    _Block((PLACES, 5, 5, WAIT_LEVELS + 1), ((0, 1, 2), (1, 2, 3))),
    # Pile and foundation: the first place not accepted, now and with the top card gone.
    _Block((MOST_PILES, FOUNDATIONS, LIMITS, LIMITS), ((0, 1, 2), (0, 1, 3))),
    # Pile: its top slot and that slot's need.
    _Block((MOST_PILES, SLOTS + 1, TOP_NEED_LEVELS), ((0, 1), (0, 2))),
    # Pile: how many open slots it accepts.
    _Block((MOST_PILES, SLOTS + 1), ((0, 1),)),
    # The number of open slots.
    _Block((SLOTS + 1,), ((0,),)),
)

# Row 0 and factor 0 are all zeros and stand for "nothing".
OPEN_ROWS, EARMARKED_ROWS, RANK_ROWS, LIMIT_ROWS, TOP_ROWS, ROOM_ROWS, COUNT_ROWS, ROWS = (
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
