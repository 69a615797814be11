import json
import random
from itertools import pairwise

import pytest

from calculation_qt.analysis import review
from calculation_qt.cli import analysis as commands
from calculation_qt.engine import Game
from tests.analysis.games import after_random_moves, assert_plan_holds, quick_coach


def coached(game: Game, moves: int) -> Game:
    for _ in range(moves):
        move = quick_coach().outlook(game.visible()).move()
        assert move is not None
        game = game.play(move)
    return game


def test_following_the_coach_costs_nothing() -> None:
    result = review(coached(Game.numbered(1), 25).visible(), quick_coach())
    assert all(entry.move == entry.best and entry.cost == 0 for entry in result.moves)
    assert result.accuracy == 1


def test_a_review_agrees_with_the_hints_and_separates_luck_from_cost() -> None:
    game = after_random_moves(coached(Game.numbered(2), 10), 200, random.Random(1))
    result = review(game.visible(), quick_coach())
    assert tuple(entry.move for entry in result.moves) == game.moves
    for count, entry in enumerate(result.moves):
        advice = quick_coach().advise(game.at(count).visible())
        assert entry.position == game.at(count).position
        assert (entry.best, entry.before, entry.plan) == (
            advice.move,
            advice.win_chance,
            advice.plan,
        )
        assert entry.win_chance == advice.chances[entry.move]
        assert entry.cost == entry.before - entry.win_chance >= 0
        if entry.plan is not None:
            assert_plan_holds(entry.position, entry.plan, entry.best)
    for entry, following in pairwise(result.moves):
        turned_a_card = entry.move.source is None
        assert entry.luck == (following.before - entry.win_chance if turned_a_card else 0)
    assert max(entry.cost for entry in result.moves) > 0.1
    assert 0 < result.accuracy < 0.9


def test_progress_is_reported_and_can_abort() -> None:
    visible = coached(Game.numbered(1), 3).visible()
    reports: list[tuple[int, int]] = []
    review(visible, quick_coach(), lambda done, total: reports.append((done, total)))
    assert reports == [(0, 3), (1, 3), (2, 3), (3, 3)]

    def abort(done: int, total: int) -> None:
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(visible, quick_coach(), abort)


def test_the_commands_give_the_contracted_json() -> None:
    game = Game.numbered(1).play("s1").play("s2")
    reports = commands.hint(game), commands.solve(game, 600), commands.review(game)
    hint, solution, reviewed = (json.loads(json.dumps(report.data)) for report in reports)
    assert hint["move"] in map(str, game.legal_moves()) and hint["move"] in reports[0].text
    assert 0 < hint["win_chance"] < 1 and hint["hopeless"] is False
    assert solution["verdict"] == "winnable"
    assert [entry["move"] for entry in reviewed["moves"]] == ["s1", "s2"]
    assert reviewed["moves"][0].keys() >= {"move", "best", "win_chance", "cost"}


def test_the_commands_cope_with_an_unplayed_and_a_lost_game() -> None:
    assert commands.review(Game.numbered(1)).data["moves"] == []
    lost = after_random_moves(Game.numbered(1), 200, random.Random(1))
    hint = commands.hint(lost).data
    assert (hint["move"], hint["win_chance"], hint["hopeless"]) == (None, 0, True)
    assert commands.solve(lost, 600).data == {"verdict": "unwinnable", "moves": []}
