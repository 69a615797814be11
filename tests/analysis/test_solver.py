import random
from collections import Counter
from functools import reduce

import pytest

from calculation_qt.analysis import solve
from calculation_qt.analysis.results import Solution
from calculation_qt.analysis.tableau import hopeless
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


def test_verdicts_equal_brute_force_where_only_the_order_of_the_stock_decides() -> None:
    generator = random.Random(1)
    late = [with_cards_left(won_game(seed, Rules(3)), 4) for seed in range(3)]
    verdicts: Counter[str] = Counter()
    for attempt in range(1000):
        game = with_unseen_shuffled(generator.choice(late), generator)
        game = after_random_moves(game, attempt % 4, generator)
        if hopeless(game.position):
            continue
        solution = solve(game, NO_HURRY)
        verdicts[solution.verdict] += 1
        if solution.verdict == "winnable":
            assert wins(game, solution)
        else:
            assert solution == Solution("unwinnable", ())
            assert not can_win(game.position, game.stock)
        if min(verdicts["winnable"], verdicts["unwinnable"]) >= 3:
            return
    pytest.fail(f"too few of one verdict: {verdicts}")


def test_running_out_of_time_means_unknown() -> None:
    assert solve(Game.numbered(1), seconds=0) == Solution("unknown", ())


def test_it_stops_as_soon_as_it_is_cancelled() -> None:
    answers = iter([False] * 5 + [True])
    assert solve(Game.numbered(1), NO_HURRY, lambda: next(answers)) == Solution("unknown", ())
