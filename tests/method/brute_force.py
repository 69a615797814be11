"""The method's words and levels, as slowly and plainly as they can be written."""

from graphlib import CycleError, TopologicalSorter
from itertools import combinations, product

from calculation_qt.engine import SEQUENCES, Move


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


def takers(heights, piles):
    """For each open place, the piles whose cards it does not wait for, even through others."""
    graph, found = waits(piles), {}
    for new in product(range(4), range(13)):
        if new[1] >= heights[new[0]] and new not in graph:
            awaited = [other for other in graph if (new[0], 0) <= other < new]
            for each in awaited:
                awaited += graph[each].difference(awaited)
            found[new] = tuple(at for at, pile in enumerate(piles) if set(pile).isdisjoint(awaited))
    return found


def fitting(heights, piles, rank):
    """The open places that take this rank now, the foundation with the fewest cards first."""
    places = [(height, track) for track, height in enumerate(heights) if height < 13]
    return [
        (track, height)
        for height, track in sorted(places)
        if SEQUENCES[track][height] == rank and not any((track, height) in pile for pile in piles)
    ]


def choice(level, heights, piles, rank):
    """The move of levels 1 and 2 and the place that its card takes, or None if they are stuck."""
    tops = [(index, pile[-1]) for index, pile in enumerate(piles) if pile]
    for index, (track, at) in tops:
        if heights[track] == at:
            return Move(index, track, True), (track, at)
    for source, its_rank in [*((i, SEQUENCES[t][at]) for i, (t, at) in tops), (None, rank)]:
        for new in fitting(heights, piles, its_rank):
            return Move(source, new[0], True), new
    held, last = [each for pile in piles for each in pile], len(piles) - 1
    lock_free = takers(heights, piles)
    free = [
        (pile, new)
        for new in (place(rank, track) for track in range(4))
        for pile in range(len(piles))
        if new[1] >= heights[new[0]] and new not in held
        if not any((new[0], 0) <= each < new for each in piles[pile])
        if level == 1 or pile in lock_free[new]
    ]

    def order(parking):
        pile, (track, at) = parking
        if (track, at + 1) in piles[pile]:
            return 0, -at
        return 1, (pile == last) != (rank == 13), -at, last - pile != 12 - at, pile, track

    if not free:
        return None
    pile, new = min(free, key=order)
    return Move(None, pile, False), new


def every_whole_jobs(position):
    cards = [card for pile in position.piles for card in pile]
    for choice in product(*(position.awaiting(card.rank) for card in cards)):
        jobs = dict(zip(cards, choice, strict=True))
        if not any(a.rank == b.rank and jobs[a] == jobs[b] for a, b in combinations(cards, 2)):
            yield jobs


def stranded(heights, piles):
    found = takers(heights, piles)
    lasts = [max((new for new in found if new[0] == track), default=None) for track in range(4)]
    return [new for new in lasts if new and not found[new] and new[1] != heights[new[0]]]


def fact_holds(verdict):
    """Whether what the objection says of the table is so, and it marks cards that are there."""
    plan, move, said = verdict.plan, verdict.move, verdict.objection
    position, piles = plan.position, piles_of_places(plan.position, plan.jobs)
    card, last = position.card_at(move.source), len(piles) - 1
    own = place(card.rank, verdict.job)
    if not said.jobs or not set(said.jobs) <= {position.turned}.union(*position.piles):
        return False
    if verdict.broken == "taken":
        return (
            own != place(card.rank, plan.jobs[card])
            if move.source is not None
            else (any(own in pile for pile in piles))
        )
    if verdict.broken == "build":
        [(track, at)] = said.places
        return not move.to_foundation and position.heights[track] == at
    if verdict.broken == "cover":
        return any((own[0], 0) <= each < own for each in piles[move.target])
    if verdict.broken == "cross":
        circle = [place(each.rank, said.jobs[each]) for each in said.circle]
        graph = waits(with_card(piles, move.target, own))
        links = zip(circle, [*circle[1:], circle[0]], strict=True)
        return circle[1] == own and all(awaited in graph[one] for one, awaited in links)
    rank = position.turned and position.turned.rank
    plain = choice(min(verdict.level, 2), position.heights, piles, rank)
    if plain and not locked(piles) and locked(with_card(piles, plain[0].target, plain[1])):
        plain = choice(2, position.heights, piles, rank)
    if verdict.broken == "change":
        return plain is None
    if verdict.broken == "reserve":
        after = verdict.jobs
        heights = position.after(move, None).heights
        now = stranded(heights, piles_of_places(position.after(move, None), after))
        return plain is None or said.places[0] in now
    (_, pile, _), new = plain
    return {
        "run": (new[0], new[1] + 1) in piles[pile],
        "kings": (pile == last) == (card.rank == 13) != (move.target == last),
        "latest": new[1] > own[1],
        "home": last - pile == 12 - new[1] and pile != move.target,
        "leftmost": pile < move.target,
    }[verdict.broken]
