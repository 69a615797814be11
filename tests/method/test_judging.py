import random
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculation_qt.engine import Card, Game, IllegalMoveError, Move, Position
from calculation_qt.engine.position import winning_finish
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import (
    LEVELS,
    RULES,
    Method,
    Plan,
    judge,
    judge_game,
    right_answers,
    right_changes,
)
from tests.method import brute_force
from tests.method.positions import followed, seeds, some_game, some_jobs

levels = st.sampled_from(LEVELS)


def table(turned, *piles):
    """Piles such as "7C2 5C2": cards from the bottom, each with its foundation's step."""
    words = [pile.split() for pile in (*piles, "", "", "", "")[:4]]
    cards = tuple(tuple(Card.parse(word[:2]) for word in pile) for pile in words)
    jobs = {Card.parse(word[:2]): int(word[2]) - 1 for pile in words for word in pile}
    return Plan(Position(Game.numbered(1).position.foundations, cards, Card.parse(turned)), jobs)


@pytest.mark.parametrize(
    ("plan", "move", "job", "level", "broken"),
    [
        (table("2H"), "sa", None, 1, None),
        (table("2H"), "s1", None, 1, "build"),
        (table("2H", "2D1 JC2"), "sa", None, 1, "taken"),
        (table("7H", "5C2"), "s1", 1, 1, "cover"),
        (table("9H", "QC1", "7C2"), "s1", 1, 1, "latest"),
        (table("9H", "5C1", "7C2 TC1"), "s1", 1, 2, "cross"),
        (table("KH"), "s1", None, 1, "kings"),
        (table("KH"), "s4", 2, 1, None),
        (table("7H"), "s4", None, 1, "kings"),
        (table("7H"), "s1", 0, 1, "latest"),
        (table("AH"), "s2", None, 1, "leftmost"),
        (table("9H", "", "JC2"), "s2", None, 1, None),
        (table("9H", "", "JC2"), "s1", None, 1, "run"),
        (table("KH", "QC1"), "s4", 0, 2, None),
        (table("QH"), "s3", None, 1, None),
        (table("QH"), "s1", None, 1, "home"),
        (table("9H"), "s2", 1, 1, "latest"),
    ],
)
def test_verdicts(plan, move, job, level, broken):
    assert judge(plan, Move.parse(move), level, job).broken == broken


def a_cross_of_level_1():
    games = (followed(Game.shuffled(random.Random(seed)), 1) for seed in range(12))
    advices = (Method(1).advise(game.visible()) for game in chain(*games))
    return next(each for each in advices if each.locks and not each.without_lock().stuck)


def test_a_cross_that_level_1_makes_is_by_the_method_and_so_is_avoiding_it():
    advice = a_cross_of_level_1()
    assert judge(advice.start, advice.move, 1, advice.job).by_level == 1
    assert judge(advice.start, advice.move, 2, advice.job).broken == "cross"
    assert judge(advice.start, advice.without_lock().move, 1).by_method


def test_a_strict_judge_accepts_no_higher_level():
    games = (followed(Game.shuffled(random.Random(seed)), 4) for seed in range(12))
    advices = (Method(4).advise(game.visible()) for game in chain(*games))
    advice = next(
        each
        for each in advices
        if each.rule == "reserve" and judge(each.start, each.move, 3).by_level == 4
    )
    assert judge(advice.start, advice.move, 3, strict=True).broken


def test_bad_questions_are_refused():
    with pytest.raises(IllegalMoveError):
        judge(table("7H"), Move.parse("sa"), 1)
    with pytest.raises(ValueError, match="no such place"):
        judge(table("2H"), Move.parse("s1"), 1, job=1)
    with pytest.raises(ValueError, match="levels 1 to 4"):
        judge(table("2H"), Move.parse("s1"), 7)


@settings(max_examples=80)
@given(seeds, levels)
def test_every_objection_is_true(seed, level):
    game = some_game(seed)
    plan = Plan(game.position, some_jobs(game, seed)) if seed % 3 else Method().plan(game.visible())
    right = right_answers(plan, level)
    for move in game.legal_moves():
        jobs = () if move.to_foundation else plan.possible_jobs(game.position.turned)
        for job in (None, *jobs):
            verdict = judge(plan, move, level, job)
            assert Plan(game.play(move).position, verdict.jobs).jobless == ()
            if move in right and job in (None, *right[move]):
                assert verdict.by_method
            elif verdict.broken:
                assert RULES[verdict.broken].level <= level
                assert len(str(verdict.objection)) <= 200
                assert brute_force.fact_holds(verdict)


def test_a_card_in_a_cross_shows_its_job_there_though_it_could_be_built_elsewhere():
    dealt = Game.shuffled(random.Random("audit 154"), VARIANTS[2])
    *_, game = followed(dealt, 3, lapses=0.3, seed=154)
    [cross] = [each for each in judge_game(game.visible(), 3) if each.broken == "cross"]
    beneath = cross.objection.circle[0]
    assert cross.advice.move.to_foundation and cross.advice.move.target != cross.plan.jobs[beneath]
    assert cross.objection.jobs[beneath] == cross.plan.jobs[beneath]


def test_every_right_change_lets_the_card_be_placed():
    stuck = (
        advice
        for seed in range(4)
        for game in followed(Game.shuffled(random.Random(seed), VARIANTS[2]))
        if (advice := Method(3).advise(game.visible())).rule == "change"
    )
    plan = next(stuck).start
    assert right_changes(plan, 2) == [] != right_changes(plan, 3)
    for card, job in right_changes(plan, 3):
        assert not Method(2).advise_on(plan.with_job(card, job)).stuck


@settings(max_examples=10)
@given(seeds, levels, levels, st.sampled_from(VARIANTS))
def test_a_game_of_the_players_level_or_a_higher_one_breaks_no_rule(seed, one, other, rules):
    *_, game = followed(Game.shuffled(random.Random(seed), rules), max(one, other))
    assert all(verdict.by_method for verdict in judge_game(game.visible(), min(one, other)))


@settings(max_examples=10)
@given(seeds, levels)
def test_ties_broken_at_random_break_no_rule_though_the_jobs_are_unknown(seed, level):
    generator = random.Random(seed)
    game, jobs = Game.shuffled(generator), {}
    while right := right_answers(plan := Plan(game.position, jobs), level):
        answers = [(move, job) for move in right for job in right[move]]
        verdicts = [judge(plan, move, level, job) for move, job in answers]
        verdict = generator.choice(
            [each for each in verdicts if each.by_level == level] or verdicts
        )
        game, jobs = game.play(verdict.move), verdict.jobs
    assert all(verdict.by_method for verdict in judge_game(game.visible(), level))


def test_cards_dumped_on_one_pile_are_off_the_method():
    game = Game.numbered(1)
    for _ in range(8):
        game = game.play("s4")
    assert not next(judge_game(game.visible(), 1)).by_method
    assert sum(not verdict.by_method for verdict in judge_game(game.visible(), 1)) >= 5


def test_no_move_of_a_winning_finish_breaks_a_rule():
    game, own_finish = Game.numbered(105), []
    while move := Method(1).advise(game.visible()).move:
        game = game.play(move)
        own_finish += [move] * (game.position.turned is None)
    game = game.at(len(game.moves) - len(own_finish) + 1)
    finish = winning_finish(game.position)
    assert list(finish) != own_finish[1:]
    for move in finish:
        game = game.play(move)
    assert [verdict.broken for verdict in judge_game(game.visible(), 1) if verdict.broken] == []
