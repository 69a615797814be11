"""A small compiled beam of plans for one table: the player that training learns from."""

from typing import NamedTuple

import numpy as np

from calculation_qt.analysis.coach.beam import TEMPERATURE
from calculation_qt.analysis.coach.network import DEAD, Network
from calculation_qt.analysis.coach.plans import MOST_PILES
from calculation_qt.analysis.tableau import SLOTS, TRACK_LENGTH, TRACKS
from tools.training.kernel import (
    CELLS,
    LENGTHS,
    PLAN_BYTES,
    RANK,
    RANK_SLOTS,
    cell,
    copy_plan,
    find_ancestors,
    is_next,
    open_slots,
    score_settled,
    settle,
    top_slot,
)
from tools.training.native import Bytes, Floats, Integers, aligned_network, compiled, scratch

TARGETS = MOST_PILES + TRACKS
_EXPANDED = PLAN_BYTES - 1
_KEYS = np.random.default_rng(0).integers(1, 1 << 62, (CELLS + MOST_PILES * SLOTS, SLOTS))


class Judge(NamedTuple):
    """The network, with its latest answers."""

    network: Network
    piles: int
    memo_keys: Integers
    memo_logits: Floats


class Beam(NamedTuple):
    """Plans in falling order of logit; unused places have the logit DEAD."""

    plans: Bytes
    logits: Floats
    keys: Integers


def new_judge(network: Network, piles: int, memo_bits: int) -> Judge:
    keys, logits = np.zeros(1 << memo_bits, np.int64), np.zeros(1 << memo_bits, np.float32)
    return Judge(aligned_network(network), piles, keys, logits)


def new_beam(width: int) -> Beam:
    plans = np.zeros((width, PLAN_BYTES), np.int8)
    return Beam(plans, np.full(width, DEAD, np.float32), np.zeros(width, np.int64))


@compiled
def _key(plan: Bytes) -> int:
    key = 0
    for foundation in range(TRACKS):
        key ^= _KEYS[foundation, plan[foundation]]
    for pile in range(MOST_PILES):
        for index in range(cell(pile, 0), cell(pile, plan[LENGTHS + pile])):
            key ^= _KEYS[index, plan[index]]
    return key


@compiled
def score(judge: Judge, plan: Bytes) -> float:
    settled = scratch(PLAN_BYTES, np.int8)
    copy_plan(plan, settled)
    settle(settled)
    key = _key(settled)
    entry = key & len(judge.memo_keys) - 1
    if judge.memo_keys[entry] != key:
        judge.memo_keys[entry] = key
        judge.memo_logits[entry] = score_settled(settled, judge.piles, judge.network)
    return float(judge.memo_logits[entry])


@compiled
def size(beam: Beam) -> int:
    count = 0
    while count < len(beam.logits) and beam.logits[count] > DEAD:
        count += 1
    return count


@compiled
def value(beam: Beam) -> float:
    """The logit of the whole beam: many good plans are worth more than one."""
    total = 0.0
    for index in range(size(beam)):
        total += np.exp((beam.logits[index] - beam.logits[0]) / TEMPERATURE)
    return float(beam.logits[0] + TEMPERATURE * np.log(total))


@compiled
def _copy_entry(source: Beam, index: int, target: Beam, place: int) -> None:
    copy_plan(source.plans[index], target.plans[place])
    target.logits[place], target.keys[place] = source.logits[index], source.keys[index]


@compiled
def copy_beam(source: Beam, target: Beam) -> None:
    for index in range(len(source.logits)):
        _copy_entry(source, index, target, index)


@compiled
def offer(judge: Judge, beam: Beam, plan: Bytes) -> None:
    """Add the plan if it is feasible, new and good enough."""
    logit = score(judge, plan)
    place = len(beam.logits) - 1
    if logit <= beam.logits[place]:
        return
    key = _key(plan)
    for index in range(size(beam)):
        if beam.keys[index] == key:
            return
    while place and beam.logits[place - 1] < logit:
        _copy_entry(beam, place - 1, beam, place)
        place -= 1
    copy_plan(plan, beam.plans[place])
    beam.plans[place, _EXPANDED] = 0
    beam.logits[place], beam.keys[place] = logit, key


@compiled
def _swap(plan: Bytes, one: int, other: int) -> None:
    for pile in range(MOST_PILES):
        for index in range(cell(pile, 0), cell(pile, plan[LENGTHS + pile])):
            if plan[index] == one:
                plan[index] = other
            elif plan[index] == other:
                plan[index] = one


@compiled
def widen(judge: Judge, beam: Beam, expansions: int) -> None:
    """Offer every swap of two jobs of one rank, for the best plans not yet tried."""
    parent, child = scratch(PLAN_BYTES, np.int8), scratch(PLAN_BYTES, np.int8)
    for _ in range(expansions):
        index = 0
        while index < size(beam) and beam.plans[index, _EXPANDED]:
            index += 1
        if index == size(beam):
            return
        beam.plans[index, _EXPANDED] = 1
        copy_plan(beam.plans[index], parent)
        free = open_slots(parent)
        for pile in range(MOST_PILES):
            for depth in range(parent[LENGTHS + pile]):
                slot = np.int64(parent[cell(pile, depth)])
                for other in RANK_SLOTS[RANK[slot]]:
                    unplayed = other % TRACK_LENGTH >= parent[other // TRACK_LENGTH]
                    if unplayed and (free >> other & 1 or other > slot):
                        copy_plan(parent, child)
                        _swap(child, int(slot), other)
                        offer(judge, beam, child)


@compiled
def _place(plan: Bytes, slot: int, target: int) -> None:
    if target < MOST_PILES:
        plan[cell(target, plan[LENGTHS + target])] = slot
        plan[LENGTHS + target] += 1
    else:
        plan[target - MOST_PILES] += 1


@compiled
def rate_targets(judge: Judge, plan: Bytes, rank: int, logits: Floats) -> None:
    """The plan's best logit with a card of `rank` on each pile, then on each foundation."""
    parent, child = scratch(PLAN_BYTES, np.int8), scratch(PLAN_BYTES, np.int8)
    ancestors = scratch(64, np.int64)
    copy_plan(plan, parent)
    settle(parent)
    find_ancestors(parent, ancestors)
    free = open_slots(parent)
    logits[:] = DEAD
    for slot in RANK_SLOTS[rank]:
        if not free >> slot & 1:
            continue
        tried_empty = False
        for target in range(TARGETS):
            if is_next(parent, slot):
                if target != MOST_PILES + slot // TRACK_LENGTH:
                    continue
            elif target >= judge.piles or ancestors[slot] >> top_slot(parent, target) & 1:
                continue
            elif not parent[LENGTHS + target]:
                if tried_empty:
                    continue
                tried_empty = True
            copy_plan(parent, child)
            _place(child, slot, target)
            logits[target] = max(logits[target], score(judge, child))


@compiled
def _plays_needed(leader: Bytes, target: int) -> int:
    """The slots that the leading plan must play from the waste before it uses `target`."""
    settled, ancestors = scratch(PLAN_BYTES, np.int8), scratch(64, np.int64)
    copy_plan(leader, settled)
    settle(settled)
    find_ancestors(leader, ancestors)
    if target >= MOST_PILES:
        foundation = target - MOST_PILES
        if settled[foundation] > leader[foundation]:
            return int(ancestors[foundation * TRACK_LENGTH + settled[foundation] - 1])
    elif settled[LENGTHS + target] < leader[LENGTHS + target]:
        return int(ancestors[leader[cell(target, settled[LENGTHS + target])]])
    return 0


@compiled
def _follow(leader: Bytes, needed: int, plan: Bytes) -> None:
    """Make the leader's needed plays in `plan`, swapping jobs where they differ."""
    lead = scratch(PLAN_BYTES, np.int8)
    copy_plan(leader, lead)
    while needed:
        for pile in range(MOST_PILES):
            slot = top_slot(lead, pile)
            if is_next(lead, slot) and needed >> slot & 1:
                needed ^= 1 << slot
                _swap(plan, slot, top_slot(plan, pile))
                for table in (lead, plan):
                    table[LENGTHS + pile] -= 1
                    table[slot // TRACK_LENGTH] += 1


@compiled
def advance(judge: Judge, beam: Beam, leader: int, rank: int, target: int, out: Beam) -> None:
    """Fill `out` with the plans that remain when the card goes where plan `leader` wants it."""
    parent, child = scratch(PLAN_BYTES, np.int8), scratch(PLAN_BYTES, np.int8)
    needed = _plays_needed(beam.plans[leader], target)
    out.logits[:] = DEAD
    for index in range(size(beam)):
        copy_plan(beam.plans[index], parent)
        _follow(beam.plans[leader], needed, parent)
        free = open_slots(parent)
        for slot in RANK_SLOTS[rank]:
            fits = target < MOST_PILES or (
                slot // TRACK_LENGTH == target - MOST_PILES and is_next(parent, slot)
            )
            if fits and free >> slot & 1:
                copy_plan(parent, child)
                _place(child, slot, target)
                offer(judge, out, child)
