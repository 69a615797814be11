"""Plans in bulk: one row of bytes per plan, saying where the card for each slot lies.

A byte is OPEN (the card is still to come), PLAYED, or the waste cell ``4 * depth + pile``.
An `Ordering` says what must leave before what. Its arrays put the plan last, so that each NumPy
call runs along the whole batch.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculation_qt.analysis.tableau import (
    RANK_OF_SLOT,
    SLOTS,
    SLOTS_FROM_ACE,
    TRACK_LENGTH,
    TRACKS,
)

Plans = NDArray[np.uint8]
Logits = NDArray[np.float32]
Indices = NDArray[np.intp]

MOST_PILES = 4
NO_TOP = SLOTS
OPEN = 254
PLAYED = 255
# Padded with PLAYED to whole 64-bit words, for fingerprints.
PLAN_BYTES = 56

RANK_SLOTS = np.array(SLOTS_FROM_ACE)
_ONE, _OTHER = np.array([pair for slots in SLOTS_FROM_ACE for pair in combinations(slots, 2)]).T
_MIXERS = np.array([pow(0x9E3779B97F4A7C15, n + 1, 1 << 64) for n in range(7)], np.uint64)


def cell(pile: int, depth: int) -> int:
    return MOST_PILES * depth + pile


def no_plans() -> Plans:
    return np.empty((0, PLAN_BYTES), np.uint8)


def single_plan(heights: Sequence[int], job_slots: Sequence[Sequence[int]] = ()) -> Plans:
    """The plan with these foundation heights and these slots for each pile, bottom first."""
    plan = np.full((1, PLAN_BYTES), PLAYED, np.uint8)
    for foundation, height in enumerate(heights):
        plan[0, foundation * TRACK_LENGTH + height : (foundation + 1) * TRACK_LENGTH] = OPEN
    for pile, slots in enumerate(job_slots):
        for depth, slot in enumerate(slots):
            plan[0, slot] = cell(pile, depth)
    return plan


def slots_of(plan: Plans, piles: int) -> list[list[int]]:
    """The slots of each pile in one plan, bottom first."""
    job_slots: list[list[int]] = [[] for _ in range(piles)]
    for code, slot in sorted(zip(plan.tolist(), range(SLOTS), strict=False)):
        if code < OPEN:
            job_slots[code % MOST_PILES].append(slot)
    return job_slots


def fingerprints(plans: Plans) -> NDArray[np.uint64]:
    words = plans.view(np.uint64) * _MIXERS
    words ^= words >> np.uint64(29)
    mixed: NDArray[np.uint64] = words @ _MIXERS
    return mixed


def swaps(plans: Plans) -> Plans:
    """Every plan that differs from one of these by exchanging two slots of one rank."""
    one, other = plans[:, _ONE], plans[:, _OTHER]
    parents, pairs = np.nonzero((one != other) & (np.maximum(one, other) != PLAYED))
    children: Plans = np.take(plans, parents, axis=0)
    each = np.arange(len(parents))
    children[each, _ONE[pairs]] = other[parents, pairs]
    children[each, _OTHER[pairs]] = one[parents, pairs]
    return children


def with_card_in(plans: Plans, rank: int, waste_cell: int) -> Plans:
    """Each plan with a new waste card, once for every open slot of its rank."""
    parents, choices = np.nonzero(plans[:, RANK_SLOTS[rank]] == OPEN)
    children: Plans = np.take(plans, parents, axis=0)
    children[np.arange(len(parents)), RANK_SLOTS[rank, choices]] = waste_cell
    return children


def with_slot_played(plans: Plans, rank: int, slot: int, source: int) -> Plans:
    """Each plan after the card from `source` (a cell, or OPEN for a new card) fills `slot`.

    A plan that meant another card for that slot gives it the slot that has become vacant.
    """
    parents, choices = np.nonzero(plans[:, RANK_SLOTS[rank]] == source)
    children: Plans = np.take(plans, parents, axis=0)
    children[np.arange(len(parents)), RANK_SLOTS[rank, choices]] = children[:, slot]
    children[:, slot] = PLAYED
    return children


Masks = NDArray[np.uint64]
Counts = NDArray[np.uint8]

SLOT_BITS = np.array([1 << slot for slot in range(SLOTS)] + [0], np.uint64)
_SEQUENCE_SO_FAR = np.array(
    [(2 << slot) - (1 << slot - slot % TRACK_LENGTH) for slot in range(SLOTS)] + [0], np.uint64
)
_SLOT_NUMBERS = np.arange(SLOTS, dtype=np.uint8)[:, None]
_RANK = np.array(RANK_OF_SLOT)


class Ordering(NamedTuple):
    codes: Plans
    """[slot, plan]: the plans' bytes."""
    cells: Counts
    """[depth, pile, plan]: each waste card's slot, with NO_TOP above every pile."""
    ancestors: Masks
    """[slot, plan]: the slot and all that must go before it; nothing for NO_TOP."""

    def only(self, chosen: Indices) -> "Ordering":
        codes, cells, ancestors = self
        return Ordering(codes.take(chosen, 1), cells.take(chosen, 2), ancestors.take(chosen, 1))


class Settled(NamedTuple):
    """Plans after every waste card that waits for no open slot has been played."""

    open_slots: Masks
    """[plan]"""
    needs: Counts
    """[slot, plan]: the open slots among its ancestors; 0 once played."""
    cell_needs: Counts
    """[depth, pile, plan]"""
    lengths: Counts
    """[pile, plan]"""
    tops: Counts
    """[pile, plan]"""


class Placements(NamedTuple):
    """Ways to place a new card, each from a settled plan."""

    plans: Plans
    parents: Indices
    slots: Indices
    targets: Indices
    """A pile, or MOST_PILES plus a foundation."""


def _flat(slots: Counts) -> Indices:
    """Where each plan's entry for these slots lies in a flattened [slot, plan] array."""
    count = slots.shape[-1]
    indices: Indices = slots.astype(np.intp) * count + np.arange(count)
    return indices


def order(plans: Plans, piles: int) -> tuple[Ordering, NDArray[np.bool_]]:
    """Find every slot's ancestors, and which plans are feasible."""
    count = len(plans)
    codes = np.ascontiguousarray(plans[:, :SLOTS].T)
    by_code = np.full((PLAYED + 1) * count, NO_TOP, np.uint8)
    by_code[_flat(codes)] = _SLOT_NUMBERS
    # Adding 2 wraps OPEN and PLAYED round to below every cell.
    depths = (int((codes + np.uint8(2)).max(initial=0)) - 2) // MOST_PILES + 2
    cells = by_code[: depths * MOST_PILES * count].reshape(depths, MOST_PILES, count)[:, :piles]

    ancestors = np.repeat(_SEQUENCE_SO_FAR, count).reshape(SLOTS + 1, count)
    places = list(ancestors[:SLOTS].reshape(TRACKS, TRACK_LENGTH, count).swapaxes(0, 1))
    index = _flat(cells[:-1])
    stacked = ancestors.take(index)
    while True:
        before = stacked.copy()
        for above, below in pairwise(stacked[::-1]):
            below |= above
        if np.array_equal(stacked, before):
            break
        ancestors.reshape(-1)[index] = stacked
        for earlier, later in pairwise(places):
            later |= earlier
        stacked = ancestors.take(index)
    # Every cycle passes through a pile, where two neighbours then have the same ancestors.
    cyclic = (stacked[1:] == stacked[:-1]) & (cells[1:-1] != NO_TOP)
    return Ordering(codes, cells, ancestors), ~cyclic.any(axis=(0, 1))


def settle(ordering: Ordering) -> Settled:
    codes, cells, ancestors = ordering
    _, piles, count = cells.shape
    open_slots = np.bitwise_or.reduce((codes == OPEN) * SLOT_BITS[:SLOTS, None])
    needs = np.bitwise_count(ancestors & open_slots)
    cell_needs = needs.take(_flat(cells))
    lengths = (cell_needs > 0).sum(axis=0, dtype=np.uint8)
    # An empty pile's depth -1 is the last layer, which is all NO_TOP.
    tops = cells[lengths.astype(np.intp) - 1, np.arange(piles)[:, None], np.arange(count)]
    return Settled(open_slots, needs, cell_needs, lengths, tops)


def _played_out(plans: Plans, settled: Settled) -> Plans:
    played = plans.copy()
    played[:, :SLOTS][settled.needs[:SLOTS].T == 0] = PLAYED
    return played


def settled_plans(plans: Plans, piles: int) -> Plans:
    return _played_out(plans, settle(order(plans, piles)[0]))


def placements(plans: Plans, piles: int, rank: int | None = None) -> Placements:
    """Every useful way for feasible plans to take a card of `rank`, or of any rank."""
    ordering, _ = order(plans, piles)
    settled = settle(ordering)
    wanted = ordering.codes == OPEN
    if rank is not None:
        wanted &= np.equal(_RANK, rank)[:, None]
    slots, parents = np.nonzero(wanted)
    is_next = settled.needs[slots, parents] == 1
    empty = settled.lengths == 0
    distinct = ~empty | (empty.cumsum(axis=0) == 1)
    accepts = ordering.ancestors[slots, parents] & SLOT_BITS[settled.tops][:, parents] == 0
    targets, chosen = np.nonzero(np.vstack([accepts & distinct[:, parents] & ~is_next, is_next]))
    slots, parents = slots[chosen], parents[chosen]
    to_pile = targets < piles
    cells = settled.lengths[targets % piles, parents] * MOST_PILES + targets
    children: Plans = np.take(_played_out(plans, settled), parents, axis=0)
    children[np.arange(len(parents)), slots] = np.where(to_pile, cells, PLAYED)
    targets = np.where(to_pile, targets, MOST_PILES + slots // TRACK_LENGTH)
    return Placements(children, parents, slots, targets)
