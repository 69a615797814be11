import json
import random

import pytest

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method
from calculation_qt.method.grades import GRADES, grade_of, graded_deal, graded_deals
from calculation_qt.method.ladder import win_rate
from tools.benchmarks.ladder import shuffles
from tools.benchmarks.players import method_wins, wins_quickly
from tools.grade_deals import proved_winnable

every_variant = pytest.mark.parametrize("rules", VARIANTS, ids=str)


@every_variant
@pytest.mark.parametrize("grade", GRADES)
def test_a_graded_deal_has_its_grade_and_can_be_won(grade, rules):
    assert grade_of(graded_deal(grade, rules), rules) == grade
    deals = graded_deals(grade, rules)
    assert len(deals) >= 500
    assert proved_winnable(Game.numbered(random.Random(0).choice(deals), rules))


@every_variant
def test_a_player_that_graded_nothing_wins_far_more_easy_deals_than_hard(rules):
    easy, hard = (
        sum(
            method_wins(Method(1), Game.numbered(deal, rules))
            for deal in graded_deals(grade, rules)[:30]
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


@pytest.mark.parametrize("level", LEVELS)
def test_the_benchmarks_quick_player_is_the_method(level):
    games = shuffles(Rules(3), 6, "quick")
    refereed = [method_wins(Method(level), game) for game in games]
    assert [wins_quickly(level, game) for game in games] == refereed


@every_variant
def test_each_level_is_shown_to_win_more_than_the_last(rules):
    rates = [win_rate(level, rules) for level in LEVELS]
    assert 0 < rates[0] < rates[1] < rates[2] < rates[3] < 1
