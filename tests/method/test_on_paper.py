"""Level 1 as the printed sheet words it: from the grid and the top cards, and no other card."""

import random

import pytest

from calculation_qt.engine import SEQUENCES, Game, Move
from calculation_qt.method import Method

HOMES = {10: 1, 11: 2}
LAST = 3


class Grid:
    def __init__(self):
        self.numbers = {}
        """A pile's number and its ticks, by (row, column)."""

    def twins(self, pile, rank):
        """The upper one last."""
        places = [p for p, (n, _) in self.numbers.items() if (n, rank_at(p)) == (pile, rank)]
        return sorted(places, key=self.numbers.get)

    def pencil(self, place, pile):
        ticks = [self.numbers[twin][1] for twin in self.twins(pile, rank_at(place))]
        self.numbers[place] = pile, max(ticks, default=-1) + 1
        return Move(None, pile, False)

    def is_shut(self, pile, place):
        return any(
            self.numbers.get((place[0], left), [None])[0] == pile for left in range(place[1])
        )

    def move(self, heights, tops, turned):
        coming = sorted(((row, at) for row, at in enumerate(heights) if at < 13), key=column)
        jobs = {pile: self.twins(pile, rank)[-1] for pile, rank in tops.items()}
        builds = [(pile, job) for pile, job in jobs.items() if job in coming]
        for source, rank in (*tops.items(), (None, turned)):
            builds += [(source, p) for p in coming if rank_at(p) == rank and p not in self.numbers]
        for source, (row, _) in builds:
            self.numbers.pop(jobs.get(source), None)
            return Move(source, row, True)
        places = [(row, ranks.index(turned)) for row, ranks in enumerate(SEQUENCES)]
        places = [p for p in places if p[1] >= heights[p[0]] and p not in self.numbers]
        places.sort(key=column, reverse=True)
        ways = [(p, self.numbers[r][0]) for p in places if (r := (p[0], p[1] + 1)) in self.numbers]
        if turned == 13:
            ways += [(place, pile) for pile in (LAST, 0, 1, 2) for place in places]
        ways += [(p, pile) for p in places for pile in (HOMES.get(p[1], 0), 0, 1, 2)]
        ways += [(place, LAST) for place in places]
        return next((self.pencil(p, pile) for p, pile in ways if not self.is_shut(pile, p)), None)


def rank_at(place):
    return SEQUENCES[place[0]][place[1]]


def column(place):
    return place[1]


@pytest.mark.parametrize("seed", range(12))
def test_the_sheet_plays_level_1_exactly(seed):
    game, grid, jobs = Game.shuffled(random.Random(seed)), Grid(), {}
    while game.state == "playing":
        position, advice = game.position, Method(1).advise(game.visible(), jobs)
        tops = {pile: cards[-1].rank for pile, cards in enumerate(position.piles) if cards}
        move = grid.move(position.heights, tops, position.turned and position.turned.rank)
        assert move == (None if advice.stuck and not advice.locks else advice.move)
        if advice.stuck or advice.locks:
            break
        game, jobs = game.play(move), advice.jobs
    assert len(game.moves) > 12
