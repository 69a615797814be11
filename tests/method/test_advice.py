import random
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, RULES, Method, Plan, judge, right_answers
from tests.games import LOST, WON
from tests.method import brute_force
from tests.method.positions import followed, seeds, some_game, some_jobs

levels = st.sampled_from(LEVELS)


def advice_along(level, seed, rules=VARIANTS[0]):
    for game in followed(Game.shuffled(random.Random(seed), rules), level):
        if game.state == "playing":
            yield Method(level).advise(game.visible())


def places(plan):
    return brute_force.piles_of_places(plan.position, plan.jobs)


@settings(max_examples=12)
@given(seeds, st.sampled_from((1, 2)), st.sampled_from(VARIANTS))
def test_the_lower_levels_equal_brute_force(seed, level, rules):
    for advice in advice_along(level, seed, rules):
        position = advice.start.position
        rank = position.turned and position.turned.rank
        expected = brute_force.choice(level, position.heights, places(advice.start), rank)
        if advice.hopeless and expected is not None:
            assert brute_force.locked(places(advice.start.after(expected[0], expected[1][0])))
            break
        assert advice.stuck == (expected is None)
        if advice.stuck:
            break
        assert (advice.move, advice.job) == (expected[0], expected[1][0])
        assert advice.changes == ()
        if advice.locks:
            break


def test_where_level_1_makes_a_cross_a_player_is_told_the_move_of_level_2():
    advices = chain(*(advice_along(1, seed) for seed in range(12)))
    crosses = [advice for advice in advices if advice.locks and not advice.hopeless]
    assert len(crosses) > 1
    for advice in crosses:
        assert len(advice.placing.lock) > 2
        told = advice.without_lock()
        assert told.move == Method(2).advise_on(advice.start).move
        assert not brute_force.locked(places(told.plan.after(told.move, told.job)))
        assert told.stuck or "by a rule of level 2" in str(told.explanation)


def test_the_higher_levels_change_one_job_and_only_for_their_reasons():
    met = set()
    for advice in chain(*(advice_along(4, seed, VARIANTS[2]) for seed in range(6))):
        if advice.stuck:
            continue
        plain = Method(2).advise_on(advice.start)
        if not advice.changes:
            assert (advice.move, advice.job) == (plain.move, plain.job)
            continue
        met.add(advice.rule)
        assert len({change.card.rank for change in advice.changes}) == 1
        assert len(advice.changes) <= 2
        assert not brute_force.locked(places(advice.plan))
        if not plain.stuck:
            after = advice.start.after(plain.move, plain.job)
            assert advice.rule == "reserve"
            assert len(after.stranded) > len(advice.start.stranded)
    assert met == {"change", "reserve"}


def test_every_rule_decides_some_move_and_says_so_in_one_short_sentence():
    met = set()
    games = (advice_along(level, seed, VARIANTS[2]) for level in (3, 4) for seed in range(4))
    for advice in chain(*games, advice_along(1, 0), advice_along(1, 1)):
        met.add(advice.rule)
        text = str(advice.explanation)
        assert len(text) <= 200 and text.count(".") == 1
        assert advice.explanation.jobs[advice.card] == advice.job
        if advice.rule == "taken":
            other = advice.explanation.other
            assert other.source is None and advice.plan.displaced_by(other).rank == advice.card.rank
    assert met >= set(RULES)


@settings(max_examples=40)
@given(seeds, levels)
def test_any_position_and_any_jobs_get_a_legal_move_and_sound_jobs(seed, level):
    game = some_game(seed)
    advice = Method(level).advise(game.visible(), some_jobs(game, seed))
    assert str(advice.explanation)
    if game.state != "playing":
        assert advice.move is None
        return
    after = Plan(game.play(advice.move).position, advice.jobs)
    assert after.jobless == ()
    assert advice.hopeless or advice.locks or not brute_force.locked(places(after))


@settings(max_examples=8)
@given(seeds, levels)
def test_carrying_the_jobs_and_working_them_out_give_the_same_game(seed, level):
    game, jobs = Game.shuffled(random.Random(seed)), {}
    while game.state == "playing":
        advice = Method(level).advise(game.visible(), jobs)
        assert advice.move == Method(level).advise(game.visible()).move
        if advice.locks:
            break
        game, jobs = game.play(advice.move), advice.jobs
        assert Method(level).plan(game.visible()).jobs == jobs


@given(seeds)
def test_a_parked_card_takes_the_levels_job_or_else_the_latest_that_makes_no_lock(seed):
    plan = Method(1).plan(some_game(seed, most_moves=50).visible())
    card = plan.position.turned
    for pile in range(len(plan.position.piles)) if card and not plan.lock else ():
        free = [brute_force.place(card.rank, job) for job in plan.free_jobs(card)]
        sound = [
            new
            for new in free
            if not brute_force.locked(brute_force.with_card(places(plan), pile, new))
        ]
        parking = Method(1).parking(plan, pile)
        if chosen := right_answers(plan, 1).get(parking.move):
            assert parking.job in chosen or judge(plan, parking.move, 1).by_level > 1
            continue
        assert bool(parking.lock) == (not sound)
        assert parking.place.index == max(index for _, index in sound or free)


def test_a_finished_game_has_no_move():
    assert [Method().advise(game.visible()).rule for game in (WON, LOST)] == ["won", "hopeless"]


@pytest.mark.parametrize("level", [0, 5, "3"])
def test_there_are_four_levels(level):
    with pytest.raises(ValueError, match="levels 1 to 4"):
        Method(level)
