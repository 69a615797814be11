import json
import random
from importlib import import_module

import numpy as np
import pytest

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method
from calculation_qt.method.grades import GRADES, grade_of, graded_deal, graded_deals
from calculation_qt.method.ladder import win_rate
from tools.benchmarks.ladder import shuffles
from tools.benchmarks.players import method_wins

every_variant = pytest.mark.parametrize("rules", VARIANTS, ids=str)


@pytest.fixture
def grader():
    """The tool that makes the lists, which is compiled."""
    pytest.importorskip("numba")
    return import_module("tools.grade_deals")


@every_variant
@pytest.mark.parametrize("grade", GRADES)
def test_a_graded_deal_has_its_grade_and_can_be_won(grader, grade, rules):
    assert grade_of(graded_deal(grade, rules), rules) == grade
    deals = graded_deals(grade, rules)
    assert len(deals) >= 500
    assert grader.proved_winnable(Game.numbered(random.Random(0).choice(deals), rules))


@every_variant
def test_a_player_that_graded_nothing_wins_far_more_easy_deals_than_hard(rules):
    easy, hard = (
        sum(
            method_wins(Method(2), Game.numbered(deal, rules))
            for deal in graded_deals(grade, rules)[:15]
        )
        for grade in ("easy", "hard")
    )
    assert easy > 2 * hard


def test_other_deals_and_grades():
    assert grade_of("1", Rules()) is grade_of(None, Rules()) is None
    assert grade_of(graded_deals("easy", Rules())[0], Rules(3, "empty")) is None
    with pytest.raises(ValueError, match="easy, medium or hard"):
        graded_deal("expert", Rules())


def test_pick_prints_a_graded_deal_as_deal_does(cli):
    variant = ("--piles", 3, "--start", "empty")
    status, text, _ = cli("pick", "--difficulty", "hard", *variant)
    game = Game.from_record(text)
    assert (status, grade_of(game.deal, game.rules)) == (0, "hard")
    assert game.rules == Rules(3, "empty")
    assert cli("deal", game.deal, *variant)[1] == text

    picked = json.loads(cli("pick", "--difficulty", "easy", "--json")[1])
    assert picked["stock"] == [str(card) for card in Game.numbered(picked["deal"]).stock]


@pytest.mark.parametrize("level", [1, 3])
def test_without_lapses_the_compiled_grader_is_the_method(grader, level):
    from tools.careless_players import cards_placed

    for rules in VARIANTS:
        for game in shuffles(rules, 5, "grader"):
            stock = np.array([card.rank for card in game.stock])
            placed = cards_placed(stock, rules.piles, len(game.starters) // 4, level, 0.0)
            while (advice := Method(level).advise(game.visible())).move and not advice.stuck:
                game = game.play(advice.move)
            assert placed == sum(move.source is None for move in game.moves)


@every_variant
def test_each_level_is_shown_to_win_more_than_the_last(rules):
    rates = [win_rate(level, rules) for level in LEVELS]
    assert 0 < rates[0] < rates[1] < rates[2] < rates[3] < 1
