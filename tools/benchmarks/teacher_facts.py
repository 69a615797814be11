"""Checks that what a review says of a mistake is true of it, and untrue of the better move.

It reads the sentences themselves, and counts by brute force with none of the method's code.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise

from calculation_qt.analysis import review
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.results import Kind, ReviewedMove
from calculation_qt.engine import SEQUENCES, Card, Move, Position
from calculation_qt.engine.cards import KING
from calculation_qt.method import Jobs
from calculation_qt.phrase import CHIP, Phrase, read_chip
from tools.benchmarks.players import careless_game
from tools.benchmarks.trials import compiled_coach

Place = tuple[int, int]


def _after(position: Position, moves: Sequence[Move]) -> Position:
    return reduce(lambda here, move: here.after(move, None), moves, position)


def _places(position: Position, jobs: Jobs) -> list[list[Place]]:
    return [[(jobs[c], SEQUENCES[jobs[c]].index(c.rank)) for c in pile] for pile in position.piles]


def _locked(piles: list[list[Place]]) -> bool:
    order: TopologicalSorter[Place] = TopologicalSorter()
    for lower, upper in chain(*map(pairwise, piles)):
        order.add(lower, upper)
    for earlier, later in pairwise(sorted(chain(*piles))):
        if earlier[0] == later[0]:
            order.add(later, earlier)
    try:
        order.prepare()
    except CycleError:
        return True
    return False


def homes(position: Position, jobs: Jobs) -> dict[Place, int]:
    """How many piles take each open place, once the cards that are due have been built."""
    piles, heights = _places(position, jobs), list(position.heights)
    while due := [pile for pile in piles if pile and heights[pile[-1][0]] == pile[-1][1]]:
        heights[due[0].pop()[0]] += 1
    every = ((track, index) for track, built in enumerate(heights) for index in range(built, KING))
    return {
        place: sum(
            not _locked([[*pile, place] if pile is home else pile for pile in piles])
            for home in piles
        )
        for place in every
        if place not in chain(*piles)
    }


def _never_built(heights: Sequence[int], piles: list[list[Place]], missing: Place) -> list[Place]:
    """The waste that is left if every open place but one gets its card."""
    built, left = list(heights), [list(pile) for pile in piles]
    while ready := [
        place
        for place in enumerate(built)
        if place[1] < KING and place != missing and all(place not in pile[:-1] for pile in left)
    ]:
        built[ready[0][0]] += 1
        left = [[place for place in pile if place != ready[0]] for pile in left]
    return list(chain(*left))


class _Side:
    """The table after the move played, or after the better line."""

    def __init__(self, entry: ReviewedMove, moves: Sequence[Move], named: Jobs) -> None:
        self.moves = moves
        self.table, self.jobs = _after(entry.position, moves), dict(entry.jobs)
        position = entry.position
        for move in moves:
            card = position.card_at(move.source)
            assert card is not None
            self.jobs[card] = move.target if move.to_foundation else named.get(card, -1)
            position = position.after(move, None)

    def loses_to(self, rank: int) -> bool:
        return hopeless(replace(self.table, turned=Card(rank, "")))

    def builds(self, card: Card | None, foundation: int) -> bool:
        return card in self.table.foundations[foundation]

    def wait(self, card: Card) -> int:
        """The open places without which a waste card never leaves."""
        piles = _places(self.table, self.jobs)
        goal = self.jobs[card], SEQUENCES[self.jobs[card]].index(card.rank)
        return sum(
            goal in _never_built(self.table.heights, piles, missing)
            for missing in homes(self.table, self.jobs)
            if goal in chain(*piles)
        )

    def spends_a_reserve(self) -> bool:
        last = self.moves[-1]
        *under, top = self.table.piles[last.target] if not last.to_foundation else [None]
        return top is not None and top.rank != KING and all(c and c.rank == KING for c in under)


def _holds(phrase: Phrase, entry: ReviewedMove, side: _Side) -> bool | None:
    """None for a sentence that only goes into the detail of another."""
    assert entry.mistake is not None
    why, text, values = entry.mistake.why, phrase.source, dict(phrase.values)
    position, card = entry.position, entry.position.card_at(entry.move.source)
    if phrase.context != "Fault":
        return None
    if "turning one next" in text:
        assert values["count"] == sum(position.unseen[rank - 1] for rank in why.killers)
        verdicts = {side.loses_to(rank) for rank in why.killers}
        assert len(verdicts) == 1
        return verdicts.pop()
    if "loses the game" in text or "lock for good" in text:
        return hopeless(side.table)
    if "was needed for" in text:
        return side.builds(card, entry.move.target)
    if "takes the place" in text:
        [holder] = (each for each in why.jobs if each != card)
        assert (entry.jobs[holder], holder.rank) == (entry.move.target, card and card.rank)
        return side.builds(card, entry.move.target)
    if "Fewer waste cards" in text:
        [step] = (track for track, built in enumerate(side.table.foundations) if card in built)
        waiting = sum(job == step for each, job in entry.jobs.items() if each != card)
        assert waiting in (values["few"], values["many"]) and values["few"] != values["many"]
        return waiting == values["few"]
    if "holds up" in text:
        wait = side.wait(position.piles[entry.move.target][-1])
        assert wait in (values["wait"], values["least"]) and values["wait"] != values["least"]
        return wait == values["wait"]
    if "spends" in text:
        return side.spends_a_reserve()
    if "could have been built" in text:
        under = position.piles[entry.move.target][-1]
        assert position.fitting(entry.move.target)
        return under in side.table.piles[entry.move.target][:-1]
    if "makes a lock" in text:
        return _locked(_places(side.table, side.jobs))
    if "leaves no home" in text:
        named = {read_chip(letter) for letter in CHIP.findall(phrase.say())[1:]}
        assert named <= {(SEQUENCES[track][index], track) for track, index in why.homeless}
        verdicts = {homes(side.table, side.jobs).get(place) == 0 for place in why.homeless}
        assert len(verdicts) == 1
        return verdicts.pop()
    assert "wastes room" in text, f"no check for: {text}"
    # A waste play is counted before the turned card is placed, and so is the line.
    unplaced = entry.move.source is not None and side.table.turned is None
    room = sum(homes(position if unplaced else side.table, side.jobs).values())
    assert room in (values["room"], values["more"]) and values["room"] != values["more"]
    return room == values["room"]


def check(entry: ReviewedMove) -> None:
    """Raises `AssertionError` unless each fact tells the move from the better line."""
    mistake = entry.mistake
    assert mistake is not None and mistake.line[0] == entry.best != entry.move
    if mistake.kind is Kind.NONE:
        assert str(mistake.why) == "The coach prefers another move."
        return
    played = _Side(entry, [entry.move], mistake.why.jobs)
    better = _Side(entry, mistake.line, mistake.better.jobs)
    verdicts = [
        (_holds(phrase, entry, played), _holds(phrase, entry, better))
        for phrase in mistake.why.phrases
    ]
    assert set(verdicts) - {(None, None)} == {(True, False)}, (str(mistake.why), verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    kinds: Counter[Kind] = Counter()
    positions = 0
    for number in range(parser.parse_args().games):
        result = review(careless_game(number).visible(), compiled_coach())
        positions += sum(entry.before > 0 for entry in result.moves)
        for entry in result.moves:
            if entry.mistake is not None:
                check(entry)
                kinds[entry.mistake.kind] += 1
    print(f"{positions} positions with hope, {kinds.total()} mistakes, and every fact held.")
    for kind, count in kinds.most_common():
        print(f"{kind.title}: {count / kinds.total():.0%}")


if __name__ == "__main__":
    main()
