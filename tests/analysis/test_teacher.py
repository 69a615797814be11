import pickle
import random
from collections import Counter
from functools import cache

import pytest

from calculation_qt.analysis import Coach, Teacher, tasks
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.hints import method_hint
from calculation_qt.analysis.teacher import MARGINS
from calculation_qt.engine import Game, Rules
from calculation_qt.method import Method, Plan, Rule
from tests.analysis.games import QUICK, quick_coach, thinking, with_unseen_shuffled
from tests.games import LOST, WON, played
from tools.benchmarks.players import careless_game
from tools.benchmarks.teacher_facts import homes


@cache
def followed(deal=1):
    """Each game on the way, with its hint."""
    game, steps = Game.numbered(deal), []
    while (hint := Teacher(quick_coach()).advise(game.visible())).move is not None:
        steps.append((game, hint))
        game = game.play(hint.move)
    assert game.state == "won"
    return steps


def test_the_coach_steps_in_only_where_the_method_gives_up_too_much():
    jobs = {}
    for game, hint in followed():
        outlook, own = quick_coach().outlook(game.visible()), method_hint(game.visible(), jobs)
        floor = outlook.win_chance() * (1 - MARGINS[4])
        assert outlook.chance_after(hint.move) >= floor
        if hint.by == "method":
            assert hint == own
        else:
            assert own.rule is Rule.STUCK or outlook.chance_after(own.move) < floor
            assert "The coach steps in" in str(hint.explanation)
        jobs = hint.jobs
    by = Counter(hint.by for _, hint in followed())
    assert 0 < by["coach"] < by.total() / 10


def test_no_job_changes_unsaid():
    jobs = {}
    for game, hint in followed():
        assert hint == tasks.teach(thinking(), game.visible(), jobs)
        assert hint.changed == {c: job for c, job in hint.jobs_before.items() if jobs[c] != job}
        assert ("new job" in str(hint.explanation)) == bool(hint.changed)
        jobs = hint.jobs_after(hint.move)
        plan = Plan(game.play(hint.move).position, jobs)
        assert not plan.jobless and not plan.lock


def test_a_hint_depends_on_nothing_but_what_was_seen():
    game, hint = followed()[35]
    other = with_unseen_shuffled(game, random.Random(1))
    assert Teacher(Coach(effort=QUICK)).advise(other.visible()) == hint
    assert pickle.loads(pickle.dumps(hint)) == hint


def test_what_a_hint_says_of_the_other_pile_is_true():
    rules = Counter()
    for deal in range(1, 7):
        game = Game.numbered(deal, Rules(3 + deal % 2))
        while game.position.turned and not (hint := method_hint(game.visible())).hopeless:
            said, card = hint.explanation, game.position.turned
            rules[hint.rule] += 1
            if said.other is not None:
                assert said.other != hint.move and said.other in game.legal_moves()
                ranked = Method(3).ranked(Plan(game.position, hint.jobs_before))
                job = next(each.job for each in ranked if each.move == said.other)
                other = game.position.after(said.other, None), {**hint.jobs_before, card: job}
                own = game.position.after(hint.move, None), hint.jobs
            if hint.rule is Rule.LOCK:
                assert card in said.circle and Plan(other[0], said.jobs).lock
            elif hint.rule is Rule.HOMELESS:
                assert said.homeless
                assert all(homes(*other)[p] == 0 != homes(*own).get(p) for p in said.homeless)
            elif hint.rule is Rule.ROOM:
                one, another = (number for _, number in said.phrases[1].values[:2])
                assert abs(one - another) == sum(homes(*own).values()) - sum(homes(*other).values())
            game = game.play(hint.move)
    assert min(rules[rule] for rule in (Rule.LOCK, Rule.HOMELESS, Rule.ROOM)) > 0


def test_sound_jobs_are_kept_and_a_lock_is_opened_with_a_word():
    game = played(Game.numbered(1), "s1 sa s1")
    jack, nine = game.position.piles[0]
    sound = Teacher(quick_coach()).advise(game.visible(), {jack: 0, nine: 0})
    assert (sound.jobs_before, sound.changed) == ({jack: 0, nine: 0}, {})
    locked = Teacher(quick_coach()).advise(game.visible(), {jack: 3, nine: 3})
    assert len(locked.changed) == 1 and not Plan(game.position, locked.jobs_before).lock
    assert "The old jobs make a lock" in str(locked.explanation)


@pytest.mark.parametrize("number", [2, 3])
def test_a_careless_game_with_any_jobs_always_gets_a_legal_hint_that_keeps_hope(number):
    game, generator = careless_game(number), random.Random(number)
    for count in range(0, len(game.moves), 3):
        past = game.at(count)
        jobs = {card: generator.randrange(4) for card in generator.sample(game.stock, 20)}
        hint = Teacher(quick_coach()).advise(past.visible(), jobs if count % 2 else None)
        assert hint.move in past.legal_moves() and str(hint.explanation)
        assert hopeless(past.position.after(hint.move, None)) <= hopeless(past.position)


def test_a_finished_game_has_no_move():
    for game in WON, LOST:
        hint = Teacher(quick_coach()).advise(game.visible())
        assert (hint.move, hint.hopeless) == (None, game is LOST)
        assert game.state in str(hint.explanation)
