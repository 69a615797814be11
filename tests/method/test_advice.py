import random
import re
import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.engine import Game, Move
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Method, Plan, Rule
from calculation_qt.method.following import follow
from tests.games import LOST, WON
from tests.method import brute_force
from tests.method.positions import followed, seeds, some_game, some_jobs

ROOT = Path(__file__).parents[2]
levels = st.sampled_from(LEVELS)


@settings(max_examples=30)
@given(seeds, st.sampled_from((1, 2, 3)))
def test_levels_1_to_3_place_as_their_rules_say(seed, level):
    generator = random.Random(seed)
    start = Game.shuffled(generator, generator.choice(VARIANTS))
    *_, game = followed(start, level, generator.randint(0, 50))
    position, plan = game.position, Method(level).plan(game.visible())
    advice = Method(level).advise(game.visible())
    if plan.due and not plan.lock:
        assert (advice.move, advice.rule) == (plan.due[0], Rule.DUE)
    elif position.turned and not plan.lock:
        piles = brute_force.piles_of_places(position, plan.jobs)
        best = brute_force.best_placing(level, position.heights, piles, position.turned.rank)
        assert advice.stuck == (best is None)
        if best:
            _, _, builds, _, job, pile = best
            assert (advice.move, advice.job) == (Move(None, job if builds else pile, builds), job)
            assert advice.changes == ()


def test_level_4_changes_a_job_exactly_when_that_gains_more_than_five_points():
    def best_points(plan):
        turned = plan.position.turned
        while plan.due:
            plan = plan.after(plan.due[0])
        assert plan.position.turned == turned
        best = Method().ranked(plan)[0]
        return -1000 if best.lock else best.points

    changed = 0
    for game in followed(Game.numbered(2, VARIANTS[2]), 4, moves=24):
        plan, advice = Method(4).plan(game.visible()), Method(4).advise(game.visible())
        if not plan.due and not advice.stuck:
            others = [plan.with_job(c, job) for c in plan.jobs for job in plan.possible_jobs(c)]
            most = max((best_points(other) for other in others if not other.lock), default=-1000)
            assert (advice.rule is Rule.CHANGE) == (most > best_points(plan) + 5)
            if advice.rule is Rule.CHANGE:
                changed += 1
                assert best_points(advice.plan) == most
                assert len({change.card.rank for change in advice.changes}) == 1
    assert changed


@settings(max_examples=70)
@given(seeds, levels, st.booleans())
def test_any_position_gets_a_legal_move_and_whole_jobs(seed, level, with_jobs):
    game = some_game(seed, most_moves=100)
    advice = Method(level).advise(game.visible(), some_jobs(game, seed) if with_jobs else None)
    if game.state != "playing":
        assert advice.move is None
        return
    after = game.play(advice.move).position
    plan = Plan(after, advice.jobs)
    assert plan.jobless == ()
    assert (plan.lock is None) or advice.rule is Rule.HOPELESS
    if advice.rule is not Rule.DUE:
        assert (advice.rule is Rule.HOPELESS) == hopeless(game.position)


@settings(max_examples=8)
@given(seeds, levels, st.sampled_from(VARIANTS))
def test_jobs_worked_out_from_the_moves_are_those_that_were_advised(seed, level, rules):
    method, jobs = Method(level), None
    for game in followed(Game.shuffled(random.Random(seed), rules), level):
        advice = method.advise(game.visible())
        assert advice == method.advise(game.visible(), jobs)
        jobs = advice.jobs


@given(seeds, levels)
def test_jobs_follow_any_move_as_the_replay_does(seed, level):
    game, method = some_game(seed), Method(level)
    before = method.plan(game.at(len(game.moves) - 1).visible())
    follow.cache_clear()
    assert method.jobs_after(before, game.moves[-1]) == method.plan(game.visible()).jobs


@given(seeds)
def test_sound_jobs_are_kept_and_every_change_is_told(seed):
    game = some_game(seed)
    jobs = some_jobs(game, seed)
    advice = Method().advise(game.visible(), jobs)
    changed = {card: job for card, job in jobs.items() if advice.plan.jobs[card] != job}
    assert {card: old for card, old, _ in advice.changes if card in jobs} == changed
    if jobs.items() <= Method().plan(game.visible()).jobs.items() and not advice.stuck:
        assert advice.changes == ()


def test_the_turned_card_keeps_the_job_that_the_player_gave_it():
    game = Game.numbered(1)
    card = game.position.turned
    for job in game.position.awaiting(card.rank):
        advice = Method().advise(game.visible(), {card: job})
        assert (advice.job, advice.runner_up.job) == (job, job)


def test_the_rule_named_holds_for_the_move_and_not_for_the_runner_up():
    holds = {
        Rule.LOCK: lambda own, other: other.lock and not own.lock,
        Rule.BUILD: lambda own, other: own.builds and not other.builds,
        Rule.HOMELESS: lambda own, other: len(own.homeless) < len(other.homeless),
        Rule.ROOM: lambda own, other: own.room_given_up < other.room_given_up,
        Rule.LATEST_JOB: lambda own, other: own.lead > other.lead,
        Rule.LOWER_STEP: lambda own, other: own.job < other.job,
        Rule.LEFTMOST: lambda own, other: own.pile < other.pile,
    }
    seen = set()
    for level in LEVELS:
        for game in chain(*(followed(Game.numbered(deal), level) for deal in (1, 6))):
            advice = Method(level).advise(game.visible())
            if advice.rule in holds:
                seen.add(advice.rule)
                assert advice.runner_up.move != advice.move
                assert holds[advice.rule](advice.placing, advice.runner_up)
    assert seen == set(holds)


def test_a_finished_game_gets_no_move():
    won, lost = (Method().advise(game.visible()) for game in (WON, LOST))
    assert (won.move, won.rule, won.jobs) == (None, Rule.WON, {})
    assert (lost.move, lost.rule) == (None, Rule.HOPELESS)


@pytest.mark.parametrize("level", [0, 5, "3", None])
def test_there_are_four_levels(level):
    with pytest.raises(ValueError, match="levels 1 to 4"):
        Method(level)


def test_the_manuals_example_prints_what_it_says_without_numpy_or_qt():
    page = (ROOT / "docs" / "method.md").read_text(encoding="utf-8")
    code, output = re.search("```python\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL).groups()
    code += "import sys; assert not {'numpy', 'PySide6'} & set(sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed == output
