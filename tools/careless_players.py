"""The players that grade deals, compiled, because that takes tens of millions of games."""

import numpy as np
from numpy.typing import NDArray

from calculation_qt.engine.cards import KING, RANKS
from calculation_qt.method import levels, places
from tools.training.native import compiled, count_bits, scratch

Numbers = NDArray[np.int64]
Scores = NDArray[np.float64]

_SLOTS = len(places.PLACES)
_ONWARD = np.array(places.ONWARD)
_SLOTS_OF_RANK = np.array([places.SLOTS_OF_RANK[rank] for rank in RANKS])
_HOMELESS_CHARGE = levels.HOMELESS_CHARGE
_BUILDING_BONUS = levels.BUILDING_BONUS
_BUILD = 4
# Easy deals are above all for newcomers.
_NEWCOMERS_WEIGHT = 3


@compiled
def _settle(heights: Numbers, tops: Numbers, beneath: Numbers, piles: int) -> None:
    """Plays the waste cards whose jobs have come up. The top of an empty pile is `_SLOTS`."""
    played = True
    while played:
        played = False
        for pile in range(piles):
            top = tops[pile]
            if top < _SLOTS and top % KING == heights[top // KING]:
                heights[top // KING] += 1
                tops[pile] = beneath[top]
                played = True


@compiled
def cards_placed(stock: Numbers, piles: int, height: int, level: int, lapses: float) -> int:
    """Plays until no placing is free of locks; to place every card is to win.

    With the chance `lapses`, a card goes to a random one of the lock-free placings.
    """
    heights, tried_heights = scratch(4, np.int64), scratch(4, np.int64)
    tops, tried_tops = scratch(4, np.int64), scratch(4, np.int64)
    followers, beneath = scratch(53, np.int64), scratch(53, np.int64)
    open_ = 0
    for track in range(4):
        heights[track], tops[track] = height, _SLOTS
        open_ |= _ONWARD[track * KING + height]
    for slot in range(_SLOTS):
        followers[slot] = _ONWARD[slot]
    followers[_SLOTS] = 0

    for placed in range(len(stock)):
        lapse = np.random.random() < lapses
        best, best_slot, best_pile = -np.inf, -1, -1
        for track in range(4):
            slot = _SLOTS_OF_RANK[stock[placed] - 1, track]
            bit, lead = 1 << slot, slot % KING - heights[track]
            for pile in range(piles if lead else 1):
                under = followers[tops[pile]] if lead else 0
                if not open_ & bit or under & bit:
                    continue
                points = 0 if lead else _BUILDING_BONUS
                if level == 3 and not lapse:
                    for each in range(4):
                        tried_heights[each], tried_tops[each] = heights[each], tops[each]
                    if lead:
                        tried_tops[pile] = slot
                    else:
                        tried_heights[track] += 1
                        _settle(tried_heights, tried_tops, beneath, piles)
                    homeless = open_ ^ bit
                    for each in range(piles):
                        barred = followers[tried_tops[each]]
                        barred |= under if barred & bit else 0
                        points += count_bits((open_ ^ bit) & ~barred)
                        homeless &= barred
                    points -= _HOMELESS_CHARGE * count_bits(homeless)
                merit = (
                    np.random.random() if lapse else ((points * 16 + lead) * 4 - track) * 4 - pile
                )
                if merit > best:
                    best, best_slot, best_pile = merit, slot, pile if lead else _BUILD
        if best_slot < 0:
            return placed
        open_ ^= 1 << best_slot
        if best_pile == _BUILD:
            heights[best_slot // KING] += 1
            _settle(heights, tops, beneath, piles)
        else:
            under = followers[tops[best_pile]]
            for slot in range(_SLOTS):
                followers[slot] |= under if followers[slot] >> best_slot & 1 else 0
            beneath[best_slot], tops[best_pile] = tops[best_pile], best_slot
    return len(stock)


@compiled
def _wait(rank: int, heights: Numbers) -> int:
    """How many cards must be built before some foundation takes this rank."""
    wait = KING
    for track in range(4):
        lead = _SLOTS_OF_RANK[rank - 1, track] % KING - heights[track]
        wait = min(wait, lead) if lead >= 0 else wait
    return wait


@compiled
def _build(rank: int, heights: Numbers) -> bool:
    first = int(np.random.random() * 4)
    for offset in range(4):
        track = (first + offset) % 4
        if _SLOTS_OF_RANK[rank - 1, track] % KING == heights[track]:
            heights[track] += 1
            return True
    return False


@compiled
def newcomer_wins(stock: Numbers, piles: int, height: int) -> bool:
    """Knows no jobs: builds whatever fits, and judges roughly which cards are needed sooner."""
    heights, sizes, waste = scratch(4, np.int64), scratch(4, np.int64), scratch(208, np.int64)
    for each in range(4):
        heights[each], sizes[each] = height, 0
    for rank in stock:
        built = _build(rank, heights)
        if not built:
            own_wait, least, best = _wait(rank, heights), np.inf, 0
            for pile in range(piles):
                top = waste[pile * _SLOTS + sizes[pile] - 1] if sizes[pile] else 0
                slack = _wait(top, heights) - own_wait if top else KING
                harm = (slack / 4 if slack >= 0 else 4 - slack / 2) + 2 * np.random.random()
                harm += KING if (rank == KING) != (pile == piles - 1) else 0
                if harm < least:
                    least, best = harm, pile
            waste[best * _SLOTS + sizes[best]] = rank
            sizes[best] += 1
        while built:
            built = False
            for pile in range(piles):
                if sizes[pile] and _build(waste[pile * _SLOTS + sizes[pile] - 1], heights):
                    sizes[pile] -= 1
                    built = True
    return bool(heights[0] + heights[1] + heights[2] + heights[3] == _SLOTS)


@compiled
def _add_up(
    scores: Scores, stocks: Numbers, piles: int, height: int, tries: int, seed: int
) -> None:
    np.random.seed(seed)
    size = stocks.shape[1]
    for index in range(len(stocks)):
        for _ in range(tries):
            scores[index] += _NEWCOMERS_WEIGHT * newcomer_wins(stocks[index], piles, height)
            for level, lapses in ((1, 0.2), (3, 0.05)):
                placed = cards_placed(stocks[index], piles, height, level, lapses)
                # How far the lost games got tells apart the deals that are hardly ever won.
                scores[index] += 1 if placed == size else 0.02 * placed / size


def ease(stocks: Numbers, piles: int, height: int, tries: int, seed: int) -> Scores:
    """For each stock, a mean of the win rates of a newcomer and of careless levels 1 and 3."""
    scores = np.zeros(len(stocks))
    _add_up(scores, stocks, piles, height, tries, seed)
    return scores / ((_NEWCOMERS_WEIGHT + 2) * tries)
