import pickle
import random
from functools import cache

import pytest

from calculation_qt.analysis import review, tasks
from calculation_qt.analysis.hints import DOUBT
from calculation_qt.analysis.results import Grade
from calculation_qt.engine import Game, Rules
from calculation_qt.method import RULES
from tests.analysis.games import quick_coach, thinking, with_unseen_shuffled
from tests.games import LOST, WON, played
from tests.method import brute_force
from tests.method.positions import followed

CROSSED_DEAL = 12


@cache
def reviewed(seed, level=1, lapses=0.0, piles=4):
    *_, game = followed(Game.numbered(seed, Rules(piles)), level, lapses=lapses, seed=seed)
    return game, review(game.visible(), quick_coach(), level=level)


@pytest.mark.parametrize("level", [1, 4])
def test_a_game_by_the_method_has_no_mistake_and_at_most_two_tips(level):
    _, result = reviewed(1, level, piles=3)
    assert str(result.headline) == "48 of 48 cards by the method"
    assert result.mistakes == []
    assert result.lesson.rule is None or RULES[result.lesson.rule].level > level
    tips = [move for move in result.moves if move.tip]
    assert len(tips) <= 2 and all(move.cost >= 0.05 or move.locks for move in tips)
    assert all(broken == 0 for _, broken in result.tally.values())
    assert max(move.cost for move in result.moves) > 0.05


@pytest.mark.parametrize("seed", [2, 3])
def test_every_mistake_breaks_a_rule_and_a_move_of_the_method_is_better(seed):
    _, result = reviewed(seed, lapses=0.3)
    assert result.mistakes and result.cards_by_method < result.cards
    for index in result.mistakes:
        move = result.moves[index]
        assert RULES[move.mistake.kind].level == 1 and move.tip is None
        assert brute_force.fact_holds(move.verdict)
        gain = move.chances[move.mistake.right[0]] - move.win_chance
        assert gain >= DOUBT or (gain > 0 and move.win_chance == 0)
        assert (move.mistake.grade is Grade.BLUNDER) == (gain >= 0.2 or move.win_chance == 0)
        assert move.move not in move.mistake.right
    assert pickle.loads(pickle.dumps(result)) == result


def test_costs_and_luck_add_up_to_the_result():
    for game, result in (reviewed(3, lapses=0.3), reviewed(2)):
        change = sum(move.luck - move.cost for move in result.moves)
        assert result.moves[0].before + change == pytest.approx(int(game.state == "won"), abs=0.1)
        assert all(move.cost >= 0 for move in result.moves)
        assert 0 <= result.accuracy <= 1


def test_the_lesson_and_the_way_back_name_the_move_that_lost():
    for game in (LOST, reviewed(2, lapses=0.3)[0], reviewed(1, piles=3)[0]):
        result = tasks.review(thinking(), game.visible(), (), 1)
        way = tasks.way_back(thinking(), game, result)
        assert way.count == result.losing_move == result.lesson.index
        assert f"ove {way.count + 1} " in str(way.explanation)
        assert result.moves[way.count].before > 0
    assert review(WON.at(5).visible(), quick_coach()).losing_move is None


def test_a_cross_made_by_level_1_is_a_tip_and_what_decided_the_game():
    game, result = reviewed(CROSSED_DEAL)
    assert game.state == "lost" and result.mistakes == []
    assert result.lesson.rule == "cross" and "level 2 would have seen" in str(result.lesson.phrase)
    crossed = result.moves[result.lesson.index]
    assert crossed.locks and crossed.tip.circle and crossed.tip_move != crossed.move


@pytest.mark.parametrize(("seed", "level", "lapses"), [(2, 1, 0.3), (1, 1, 0), (1, 4, 0)])
def test_the_move_that_the_opening_sentence_names_has_something_to_show(seed, level, lapses):
    _, result = reviewed(seed, level, lapses, piles=3)
    said, move = str(result.lesson.phrase), result.moves[result.lesson.index]
    if "mistake" in said:
        assert move.mistake.kind == result.lesson.rule
    elif "unlucky" in said:
        assert move.luck < 0
    else:
        assert move.chances[move.tip_move] > move.win_chance or move.locks


def test_a_move_that_costs_nothing_is_never_the_lesson():
    stock = sorted(Game.numbered(1).stock, key=lambda card: card.rank != 13)
    result = review(played(Game.from_stock(stock), "s1 s2 s3").visible(), level=1)
    assert result.moves[0].verdict.broken == "kings"
    assert result.lesson.rule is None


def test_cards_dumped_on_one_pile_are_marked_though_the_coach_could_recover():
    result = review(played(Game.numbered(1), "s2 " * 8).visible(), quick_coach(), level=1)
    assert result.cards == 8 and result.cards_by_method <= 3
    assert result.moves[-1].win_chance > 0.5
    assert result.lesson.rule in RULES


def test_a_move_is_judged_by_the_players_own_jobs():
    game = Game.numbered(1)
    jack = game.position.turned
    game = played(game, "s1 sa s1")
    own = [{}, {jack: 3}, {jack: 3}]
    unknown, known = (review(game.visible(), quick_coach(), jobs, 2) for jobs in ((), own))
    assert (unknown.moves[-1].jobs, known.moves[-1].jobs) == ({jack: 1}, {jack: 3})
    assert unknown.moves[-1].verdict.advice.rule == "run" != known.moves[-1].verdict.advice.rule


def test_the_unseen_stock_changes_nothing():
    game = WON.at(12)
    other = with_unseen_shuffled(game, random.Random(1))
    assert review(game.visible(), quick_coach()) == review(other.visible(), quick_coach())


def test_progress_is_reported_and_can_abort():
    def pause(done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        review(WON.at(6).visible(), quick_coach(), pause=pause)


def test_an_unplayed_game_has_nothing_to_mend():
    result = review(Game.numbered(1).visible(), quick_coach())
    assert (result.moves, result.accuracy, result.losing_move) == ((), 1, None)
