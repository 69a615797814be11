"""Features and network for one plan at a time, compiled; the twin of `analysis.features`.

A plan is a byte array: four foundation heights, four pile lengths, then each pile's slots.
"""

import numpy as np

from calculation_qt.analysis.coach.features import (
    BLOCKED_STATUS,
    COUNT_ROWS,
    DELAY_LEVEL,
    DELAY_LEVELS,
    JOB_ROWS,
    LIMIT_ROWS,
    LIMITS,
    MOST_ROWS_PER_PLAN,
    NEED_LEVEL,
    NEED_LEVELS,
    OPEN_ROWS,
    RANK_ROWS,
    ROOM_ROWS,
    STATUSES,
    TOP_NEED_LEVELS,
    TOP_ROWS,
    WAIT_LEVEL,
    WAIT_LEVELS,
)
from calculation_qt.analysis.coach.network import DEAD, HIDDEN, LEAK, SUREST, WON, Network
from calculation_qt.analysis.coach.plans import MOST_PILES, NO_TOP
from calculation_qt.analysis.tableau import (
    RANK_OF_SLOT,
    SLOTS,
    SLOTS_FROM_ACE,
    TRACK_LENGTH,
    TRACKS,
)
from tools.training.native import Bytes, Integers, Rows, compiled, count_bits, hidden_layer, scratch

LENGTHS = TRACKS
CELLS = LENGTHS + MOST_PILES
PLAN_BYTES = 256

RANK = np.array(RANK_OF_SLOT)
RANK_SLOTS = np.array(SLOTS_FROM_ACE)
RANK_MASK = (1 << RANK_SLOTS).sum(axis=1)
_SEQUENCE_MASK = (1 << TRACK_LENGTH) - 1
_FAR = 255


@compiled
def cell(pile: int, depth: int) -> int:
    return CELLS + pile * SLOTS + depth


@compiled
def top_slot(plan: Bytes, pile: int) -> int:
    length = plan[LENGTHS + pile]
    return np.int64(plan[cell(pile, length - 1)]) if length else NO_TOP  # type: ignore[return-value]


@compiled
def copy_plan(source: Bytes, target: Bytes) -> None:
    for index in range(PLAN_BYTES):
        target[index] = source[index]


@compiled
def is_next(plan: Bytes, slot: int) -> bool:
    return slot < SLOTS and plan[slot // TRACK_LENGTH] == slot % TRACK_LENGTH


@compiled
def settle(plan: Bytes) -> None:
    """Play every waste card that the plan can play now."""
    moved = True
    while moved:
        moved = False
        for pile in range(MOST_PILES):
            while is_next(plan, top_slot(plan, pile)):
                plan[top_slot(plan, pile) // TRACK_LENGTH] += 1
                plan[LENGTHS + pile] -= 1
                moved = True


@compiled
def open_slots(plan: Bytes) -> int:
    taken = 0
    for foundation in range(TRACKS):
        taken |= ((1 << plan[foundation]) - 1) << foundation * TRACK_LENGTH
    for pile in range(MOST_PILES):
        for depth in range(plan[LENGTHS + pile]):
            taken |= 1 << plan[cell(pile, depth)]
    return (1 << SLOTS) - 1 - taken


@compiled
def find_ancestors(plan: Bytes, ancestors: Integers) -> bool:
    """Fill in each slot's ancestors, or return False if the plan has a cycle."""
    cover = scratch(SLOTS, np.uint8)
    heights = scratch(TRACKS, np.int64)
    for slot in range(SLOTS):
        cover[slot] = NO_TOP
        ancestors[slot] = 0
    ancestors[NO_TOP] = 0
    for pile in range(MOST_PILES):
        for depth in range(plan[LENGTHS + pile] - 1):
            cover[plan[cell(pile, depth)]] = plan[cell(pile, depth + 1)]
    left = SLOTS
    for foundation in range(TRACKS):
        heights[foundation] = plan[foundation]
        left -= plan[foundation]
    while left:
        before = left
        for foundation in range(TRACKS):
            first = foundation * TRACK_LENGTH
            slot = first + heights[foundation]
            mask = ancestors[slot - 1] if slot > first else 0
            while slot < first + TRACK_LENGTH:
                above = ancestors[cover[slot]]
                if cover[slot] != NO_TOP and above == 0:
                    break
                mask |= above | 1 << slot
                ancestors[slot] = mask
                slot += 1
                left -= 1
            heights[foundation] = slot - first
        if left == before:
            return False
    return True


@compiled
def _refusing(ancestors: Integers, slot: int) -> int:
    """The slots that cannot leave before `slot`."""
    mask = 0
    for other in range(SLOTS):
        mask |= (ancestors[other] >> slot & 1) << other
    return mask


@compiled
def _pile_rows(
    plan: Bytes, piles: int, ancestors: Integers, free: int, refused: Integers, rows: Rows
) -> int:
    keys = scratch(MOST_PILES, np.int64)
    for pile in range(piles):
        keys[pile] = (count_bits(free & ~refused[pile]) * 64 + top_slot(plan, pile)) * 4 + pile
    count = 0
    for pile in range(piles):
        order = 0
        for other in range(piles):
            order += keys[other] < keys[pile]
        length, top = plan[LENGTHS + pile], top_slot(plan, pile)
        refused_below = _refusing(ancestors, plan[cell(pile, length - 2)]) if length > 1 else 0
        for foundation in range(TRACKS):
            now = count_bits(~refused[pile] >> foundation * TRACK_LENGTH & _SEQUENCE_MASK)
            later = count_bits(~refused_below >> foundation * TRACK_LENGTH & _SEQUENCE_MASK)
            rows[count] = (
                LIMIT_ROWS + ((order * TRACKS + foundation) * LIMITS + now) * LIMITS + later
            )
            count += 1
        need = min(count_bits(ancestors[top] & free), TOP_NEED_LEVELS - 1)
        rows[count] = TOP_ROWS + (order * (SLOTS + 1) + top) * TOP_NEED_LEVELS + need
        rows[count + 1] = ROOM_ROWS + order * (SLOTS + 1) + keys[pile] // 256
        count += 2
    return count


@compiled
def _wait_level(plan: Bytes, piles: int, ancestors: Integers, free: int, slot: int) -> int:
    wait = _FAR
    for pile in range(piles):
        depth = plan[LENGTHS + pile] - 1
        while depth and ancestors[slot] >> plan[cell(pile, depth - 1)] & 1:
            depth -= 1
        wait = min(wait, count_bits(ancestors[plan[cell(pile, depth)]] & free))
    return int(WAIT_LEVEL[wait])


@compiled
def feature_rows(plan: Bytes, piles: int, ancestors: Integers, rows: Rows) -> int:
    """Write the rows of a settled, feasible plan and return how many there are."""
    free = open_slots(plan)
    refused = scratch(MOST_PILES, np.int64)
    takers, delays = scratch(SLOTS, np.int64), scratch(SLOTS, np.int64)
    waits = scratch(TRACK_LENGTH, np.int64)
    takers[:], delays[:], waits[:] = 0, _FAR, WAIT_LEVELS
    accepted = 0
    for pile in range(piles):
        top = top_slot(plan, pile)
        refused[pile] = _refusing(ancestors, top)
        accepted |= ~refused[pile]
        unneeded = free & ~ancestors[top]
        for slot in range(SLOTS):
            refuses = ancestors[slot] >> top & 1
            takers[slot] += 1 - refuses
            delays[slot] = min(delays[slot], count_bits(ancestors[slot] & unneeded) + 64 * refuses)
    count = _pile_rows(plan, piles, ancestors, free, refused, rows)
    for foundation in range(TRACKS):
        previous = 0
        for slot in range(
            foundation * TRACK_LENGTH + plan[foundation], (foundation + 1) * TRACK_LENGTH
        ):
            need = count_bits(ancestors[slot] & free)
            spare = int(free & RANK_MASK[RANK[slot]] & ~(1 << slot) != 0)
            if free >> slot & 1:
                if takers[slot]:
                    status = (takers[slot] - 1) * DELAY_LEVELS + DELAY_LEVEL[delays[slot]]
                else:
                    wait = _wait_level(plan, piles, ancestors, free, slot)
                    waits[RANK[slot]] = min(waits[RANK[slot]], wait)
                    status = BLOCKED_STATUS + wait
                row = (slot * STATUSES + status) * NEED_LEVELS + NEED_LEVEL[need - 1]
                rows[count] = OPEN_ROWS + 2 * row + spare
            else:
                row = (slot * NEED_LEVELS + NEED_LEVEL[need]) * DELAY_LEVELS
                rows[count] = JOB_ROWS + 2 * (row + DELAY_LEVEL[need - previous]) + spare
            previous = need
            count += 1
    for rank in range(TRACK_LENGTH):
        coming = free & RANK_MASK[rank]
        row = (rank * 5 + count_bits(coming)) * 5 + count_bits(coming & accepted)
        rows[count + rank] = RANK_ROWS + row * (WAIT_LEVELS + 1) + waits[rank]
    rows[count + TRACK_LENGTH] = COUNT_ROWS + count_bits(free)
    return count + TRACK_LENGTH + 1


@compiled
def score_settled(plan: Bytes, piles: int, network: Network) -> float:
    ancestors = scratch(64, np.int64)
    if not find_ancestors(plan, ancestors):
        return DEAD
    if plan[0] + plan[1] + plan[2] + plan[3] == SLOTS:
        return WON
    rows, hidden = scratch(MOST_ROWS_PER_PLAN, np.int16), scratch(HIDDEN, np.float32)
    count = feature_rows(plan, piles, ancestors, rows)
    hidden_layer(network.rows, rows, count, network.hidden, hidden)
    logit = np.float32(0)
    for unit in range(HIDDEN):
        value = hidden[unit] + network.hidden_bias[unit]
        logit += max(value, np.float32(LEAK) * value) * network.output[unit]
    return min(float(logit), SUREST)
