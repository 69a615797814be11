import random
from functools import reduce

import pytest

from calculation_qt.analysis import solve
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.results import Solution
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from tests.analysis.games import (
    after_random_moves,
    can_win,
    with_cards_left,
    with_unseen_shuffled,
    won_game,
)

NO_HURRY = 600


def wins(game: Game, solution: Solution) -> bool:
    return solution.verdict == "winnable" and reduce(Game.play, solution.moves, game).state == "won"


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_solutions_replay_from_any_point(rules: Rules) -> None:
    won = won_game(1, rules)
    assert won.state == "won"
    for count in (20, 50, len(won.moves) - 5, len(won.moves)):
        assert wins(won.at(count), solve(won.at(count), NO_HURRY))


def test_verdicts_equal_brute_force() -> None:
    generator = random.Random(1)
    kinds = set()
    for seed in range(20):
        late = with_cards_left(won_game(seed % 3, Rules(3)), 4)
        game = after_random_moves(with_unseen_shuffled(late, generator), seed % 2, generator)
        solution = solve(game, NO_HURRY)
        if can_win(game.position, game.stock):
            assert wins(game, solution)
        else:
            assert solution == Solution("unwinnable", ())
        kinds.add((solution.verdict, hopeless(game.position)))
    assert kinds >= {("winnable", False), ("unwinnable", False)}


def test_running_out_of_time_means_unknown() -> None:
    assert solve(Game.numbered(1), seconds=0) == Solution("unknown", ())


def test_it_stops_as_soon_as_it_is_cancelled() -> None:
    answers = iter([False] * 5 + [True])
    assert solve(Game.numbered(1), NO_HURRY, lambda: next(answers)) == Solution("unknown", ())
