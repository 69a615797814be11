"""The method's words and levels, as slowly and plainly as they can be written."""

from graphlib import CycleError, TopologicalSorter
from itertools import combinations, product

from calculation_qt.engine import SEQUENCES


def place(rank, foundation):
    return foundation, SEQUENCES[foundation].index(rank)


def piles_of_places(position, jobs):
    return [[place(c.rank, jobs[c]) for c in pile if c in jobs] for pile in position.piles]


def waits(piles):
    """For each place in the piles, those that lie on it or come before it on its track."""
    held = [each for pile in piles for each in pile]
    return {
        own: {*pile[depth + 1 :], *(other for other in held if (own[0], 0) <= other < own)}
        for pile in piles
        for depth, own in enumerate(pile)
    }


def locked(piles):
    try:
        TopologicalSorter(waits(piles)).prepare()
    except CycleError:
        return True
    return False


def circle_length(piles, start):
    """The fewest cards in a circle through this place, or None."""
    graph, front = waits(piles), {start}
    for length in range(1, len(graph) + 1):
        front = {other for own in front for other in graph[own]}
        if start in front:
            return length
    return None


def with_card(piles, target, new):
    return [[*pile, new] if index == target else pile for index, pile in enumerate(piles)]


def homes(heights, piles):
    """For each open place, the piles whose cards it does not wait for, even through others."""
    graph, found = waits(piles), {}
    for new in product(range(4), range(13)):
        if new[1] >= heights[new[0]] and new not in graph:
            awaited = [other for other in graph if (new[0], 0) <= other < new]
            for each in awaited:
                awaited += graph[each].difference(awaited)
            found[new] = tuple(at for at, pile in enumerate(piles) if set(pile).isdisjoint(awaited))
    return found


def counts(heights, piles):
    found = homes(heights, piles)
    homeless = [new for new, where in found.items() if not where and new[1] != heights[new[0]]]
    return sum(map(len, found.values())), homeless


def settled(heights, piles):
    heights, piles = list(heights), [list(pile) for pile in piles]
    while due := [pile for pile in piles if pile and pile[-1][1] == heights[pile[-1][0]]]:
        heights[due[0].pop()[0]] += 1
    return heights, piles


def lock_free_placings(heights, piles, rank):
    """(room, homeless, builds, lead, foundation, pile) for each."""
    for foundation in range(4):
        new = place(rank, foundation)
        lead = new[1] - heights[foundation]
        if lead < 0 or any(new in pile for pile in piles):
            continue
        if lead == 0:
            raised = [height + (index == foundation) for index, height in enumerate(heights)]
            room, homeless = counts(*settled(raised, piles))
            yield room, len(homeless), True, 0, foundation, 0
        for pile in range(len(piles) if lead else 0):
            if not locked(after := with_card(piles, pile, new)):
                room, homeless = counts(heights, after)
                yield room, len(homeless), False, lead, foundation, pile


def best_placing(level, heights, piles, rank):
    def order(placing):
        room, homeless, builds, lead, foundation, pile = placing
        first = {1: (builds,), 2: (builds, room), 3: (room - 10 * homeless + 3 * builds,)}[level]
        return *first, lead, -foundation, -pile

    return max(lock_free_placings(heights, piles, rank), key=order, default=None)


def every_whole_jobs(position):
    cards = [card for pile in position.piles for card in pile]
    for choice in product(*(position.awaiting(card.rank) for card in cards)):
        jobs = dict(zip(cards, choice, strict=True))
        if not any(a.rank == b.rank and jobs[a] == jobs[b] for a, b in combinations(cards, 2)):
            yield jobs
