"""Plans in bulk: one row of bytes per plan, saying where the card for each slot lies.

A byte is OPEN (the card is still to come), PLAYED, or the waste cell ``4 * depth + pile``.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.coach.inputs import MOST_PILES
from calculation_qt.analysis.tableau import PLACES, SLOTS, SLOTS_OF_RANK

Plans = NDArray[np.uint8]
Logits = NDArray[np.float32]
Indices = NDArray[np.intp]

OPEN = 254
PLAYED = 255
# Padded with PLAYED to whole 64-bit words, for fingerprints.
PLAN_BYTES = 56

RANK_SLOTS = np.array(SLOTS_OF_RANK)
_ONE, _OTHER = np.array([pair for slots in SLOTS_OF_RANK for pair in combinations(slots, 2)]).T
_MIXERS = np.array([pow(0x9E3779B97F4A7C15, n + 1, 1 << 64) for n in range(7)], np.uint64)


def cell(pile: int, depth: int) -> int:
    return MOST_PILES * depth + pile


def no_plans() -> Plans:
    return np.empty((0, PLAN_BYTES), np.uint8)


def single_plan(heights: Sequence[int], earmarks: Sequence[Sequence[int]] = ()) -> Plans:
    """The plan with these foundation heights and these slots for each pile, bottom first."""
    plan = np.full((1, PLAN_BYTES), PLAYED, np.uint8)
    for foundation, height in enumerate(heights):
        plan[0, foundation * PLACES + height : (foundation + 1) * PLACES] = OPEN
    for pile, slots in enumerate(earmarks):
        for depth, slot in enumerate(slots):
            plan[0, slot] = cell(pile, depth)
    return plan


def earmarks_of(plan: Plans, piles: int) -> list[list[int]]:
    """The slots of each pile in one plan, bottom first."""
    earmarks: list[list[int]] = [[] for _ in range(piles)]
    for code, slot in sorted(zip(plan.tolist(), range(SLOTS), strict=False)):
        if code < OPEN:
            earmarks[code % MOST_PILES].append(slot)
    return earmarks


def fingerprints(plans: Plans) -> NDArray[np.uint64]:
    words = plans.view(np.uint64) * _MIXERS
    words ^= words >> np.uint64(29)
    mixed: NDArray[np.uint64] = words @ _MIXERS
    return mixed


def swaps(plans: Plans) -> Plans:
    """Every plan that differs from one of these by exchanging two slots of one rank."""
    one, other = plans[:, _ONE], plans[:, _OTHER]
    parents, pairs = np.nonzero((one != other) & (np.maximum(one, other) != PLAYED))
    children, each = plans.take(parents, axis=0), np.arange(len(parents))
    children[each, _ONE[pairs]] = other[parents, pairs]
    children[each, _OTHER[pairs]] = one[parents, pairs]
    return children


def with_card_in(plans: Plans, rank: int, waste_cell: int) -> Plans:
    """Each plan with a new waste card, once for every open slot of its rank."""
    parents, choices = np.nonzero(plans[:, RANK_SLOTS[rank]] == OPEN)
    children = plans.take(parents, axis=0)
    children[np.arange(len(parents)), RANK_SLOTS[rank, choices]] = waste_cell
    return children


def with_slot_played(plans: Plans, rank: int, slot: int, source: int) -> Plans:
    """Each plan after the card from `source` (a cell, or OPEN for a new card) fills `slot`.

    A plan that meant another card for that slot gives it the slot that has become vacant.
    """
    parents, choices = np.nonzero(plans[:, RANK_SLOTS[rank]] == source)
    children = plans.take(parents, axis=0)
    children[np.arange(len(parents)), RANK_SLOTS[rank, choices]] = children[:, slot]
    children[:, slot] = PLAYED
    return children
