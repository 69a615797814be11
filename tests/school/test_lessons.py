"""Every line of right answers through every lesson, against answers worked out from the words."""

import math
import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from calculation_qt.analysis.tableau import hopeless
from calculation_qt.assets import LANGUAGES
from calculation_qt.engine import Move
from calculation_qt.engine.cards import rank_label
from calculation_qt.method import LEVELS, RULES, Method, Place
from calculation_qt.school import whole_game
from calculation_qt.school.lesson_stage import GivenJob, Miss, Stage
from calculation_qt.school.lesson_tables import BRACES, read_card, spell
from calculation_qt.school.lessons import Ask, course, lesson_named
from tools.benchmarks.pupil import wins_after

NAMES = [lesson.name for lesson in course()]
# The first answers that meet each question's words.
RIGHT = {
    "rules": "ones: sa; fours: sd; round: sa sd; waste: s1 s2 s3 s4; won: sc",
    "reverse": "bury: s1; later: s2 s4; blocked: s1 s2 s3 s4; kings: s2",
    "jobs": "latest: A+4; leftmost: s1; both: s1; second: s2; taken: sb; build: 3b 4c",
    "homes": "first: s2; shared: s3; shut: s1",
    "runs": "apart: s1; together: s2; deep: s2; locked: s2",
    "cross": "make: s2; avoid: s1; harmless: s2; find: s1; deep: s3; first: s3; second: s2",
    "change": "change: 10+3 10+4 8+3 9+2 9+4 J+2 J+3; buried: 10+4; swap: 9+1 9+2 J+1 J+2",
    "reserve": "stranded: s4; change: J+1; king: 10+1; alone: 7+3",
}


def as_taken(name, level=1):
    if name == whole_game.NAME:
        return whole_game.on_deal(level, whole_game.new_deal(level, random.Random(level)))
    return lesson_named(name)


@cache
def stages(name):
    """All that right answers can reach."""
    found, seen = [Stage.at(lesson_named(name))], set()
    for stage in found:
        for each in [stage.following()] if stage.solved else map(stage.answer, stage.answers()):
            if isinstance(each, Stage):
                board = each.table.plan.board
                if (key := (each.index, each.ask, board, each.table.turned_job)) not in seen:
                    seen.add(key)
                    found.append(each)
    return found


def shown_answers(lesson):
    stage = Stage.at(lesson)
    while stage:
        if not stage.solved:
            yield (answer := stage.best_answer())
        stage = stage.following() if stage.solved else stage.answer(answer)


def word_count(lesson):
    return sum(len(words("en").split()) for words in texts(lesson))


def right_answers(stage):
    return [each for each in stage.answers() if isinstance(stage.answer(each), Stage)]


def written(answer):
    if isinstance(answer, GivenJob):
        return f"{rank_label(answer.card.rank)}+{answer.job + 1}"
    return str(answer)


def first_stage(name, step):
    return next(stage for stage in stages(name) if stage.step.name == step)


def texts(lesson):
    steps = (words for step in lesson.steps for words in (step.say, step.then))
    return [lesson.title, lesson.summary, lesson.closing, *(w for w in steps if w.by_language)]


def test_the_course_climbs_the_levels_and_has_a_lesson_for_every_rule():
    assert [lesson.level for lesson in course()] == [1, 1, 1, 1, 1, 1, 2, 3, 4]
    assert all(lesson_named(rule.lesson).level == rule.level for rule in RULES.values())


@pytest.mark.parametrize("name", RIGHT)
def test_a_question_takes_just_the_answers_that_meet_its_words(name):
    asked = [step.name for step in lesson_named(name).steps if step.ask is not Ask.READ]
    taken = (sorted(map(written, right_answers(first_stage(name, step)))) for step in asked)
    said = (f"{step}: {' '.join(answers)}" for step, answers in zip(asked, taken, strict=True))
    assert "; ".join(said) == RIGHT[name]


@pytest.mark.parametrize("name", RIGHT)
def test_no_line_of_right_answers_is_a_dead_end_and_the_hint_is_one_of_them(name):
    asking = [stage for stage in stages(name) if not stage.solved]
    assert all(isinstance(stage.answer(stage.best_answer()), Stage) for stage in asking)
    assert any(stage.solved and stage.following() is None for stage in stages(name))
    assert not any(stage.table.plan.lock for stage in asking)


@pytest.mark.parametrize("level", LEVELS)
def test_the_game_with_the_teacher_is_won_by_any_right_answers_and_needs_its_level(level):
    lesson, rules = as_taken("game", level), set()
    for seed in range(3):
        stage, generator = Stage.at(lesson), random.Random(seed)
        while not stage.solved:
            rules.add(stage.advice.rule)
            answers = generator.sample(stage.answers(), len(stage.answers()))
            stage = next(each for each in map(stage.answer, answers) if isinstance(each, Stage))
        assert stage.table.game.state == "won"
    assert max(RULES[rule].level for rule in rules if rule in RULES) == level


def test_each_game_with_the_teacher_has_a_new_deal():
    assert whole_game.new_deal(1) != whole_game.new_deal(1)


def test_the_lost_game_is_lost():
    assert first_stage("rules", "lost").table.game.state == "lost"


@pytest.mark.parametrize(
    ("name", "step", "move", "rule", "words"),
    [
        ("reverse", "bury", "s1", "cover", "+1 needs 9 for +1 now, but jack for +1 lies on it."),
        ("reverse", "blocked", "s4", None, "but king for +2 lies on it."),
        ("jobs", "taken", "sb", "taken", "It becomes 7 for +3, in a lock."),
        ("runs", "apart", "s1", "run", "Now jack is turned, and every pile locks."),
        ("cross", "make", "s2", "cross", "which waits for jack for +1."),
        ("reserve", "stranded", "s4", "reserve", "Now queen is turned, and every pile locks."),
    ],
)
def test_a_rule_is_broken_on_request_and_its_reason_is_played_out(name, step, move, rule, words):
    shown = first_stage(name, step).answer(Move.parse(move)).shown
    assert shown.rule == rule
    assert str(shown.explanation).endswith(words)


@pytest.mark.parametrize("name", RIGHT)
def test_every_harm_that_is_asked_for_or_played_out_is_real_by_the_exact_search(name):
    for stage in stages(name):
        misses = [each for each in map(stage.answer, stage.answers()) if isinstance(each, Miss)]
        for miss in filter(None, (stage.shown, *(each for each in misses if len(each.tables) > 1))):
            assert hopeless(miss.tables[-1].game.position), stage.step.name


@pytest.mark.parametrize("name", ["cross", "change", "reserve"])
def test_a_higher_levels_answer_differs_in_its_move(name):
    lesson = lesson_named(name)
    for step in (step for step in lesson.steps if step.layout and step.name != "harmless"):
        own, lower = (Method(lesson.level - down).advise_on(step.table.plan) for down in (0, 1))
        assert not own.stuck
        assert lower.stuck or lower.move != own.move


def test_a_pile_chosen_for_the_latest_job_shows_that_jobs_cross():
    miss = first_stage("cross", "second").answer(Move.parse("s3"))
    assert (miss.rule, len(miss.explanation.circle)) == ("cross", 4)


def test_the_right_pile_waits_for_its_change_of_job():
    miss = first_stage("reserve", "change").answer(Move.parse("s1"))
    assert "a job has to change first" in str(miss.explanation)


def test_the_answer_is_seldom_an_empty_pile_and_often_another_than_the_last_time():
    piles, empty = [], 0
    for name in ("jobs", "homes", "runs", "cross"):
        for step in lesson_named(name).steps:
            stage = first_stage(name, step.name)
            if step.ask is Ask.PLAY and not (move := stage.best_answer()).to_foundation:
                piles.append(move.target)
                empty += not stage.table.game.position.piles[move.target]
    assert empty <= len(piles) / 2
    assert len(set(piles)) >= 3
    assert max(Counter(piles).values()) <= len(piles) * 0.6


@pytest.mark.parametrize("name", NAMES)
def test_texts_fit_the_bar_and_name_the_same_cards_in_every_language(name):
    for words in texts(lesson_named(name)):
        assert set(words.by_language) == set(LANGUAGES)
        assert all(len(spell(text)) <= 175 for text in words.by_language.values())
        jobs = [
            {w for w in BRACES.findall(text) if "+" in w} for text in words.by_language.values()
        ]
        assert all(one == other for one, other in pairwise(jobs)), words("en")


def test_every_job_in_a_sentence_is_still_to_build_and_no_question_is_marked():
    named = 0
    for stage in (each for name in RIGHT for each in stages(name) if each.untouched):
        step, heights = stage.step, stage.table.game.position.heights
        assert step.ask is Ask.READ or not step.look
        for word in (*BRACES.findall(step.say("en") + step.then("en")), *step.look):
            if "+" in word:
                place = Place.of(*read_card(word))
                assert place.index >= heights[place.foundation], (step.name, word)
                named += 1
    assert named > 30


@pytest.mark.parametrize("name", RIGHT)
def test_right_explains_or_moves_on(name):
    solved = [each for each in stages(name) if each.solved and each.step.ask is not Ask.READ]
    assert solved
    assert [each.step.name for each in solved if not each.step.then("en")] == []


@pytest.mark.parametrize("name", RIGHT)
def test_every_moment_is_resumed_from_its_bookmark(name):
    reached = stages(name)
    for stage in reached[:: len(reached) // 30 + 1]:
        assert Stage.at(stage.lesson, stage.laid_at, " ".join(stage.trail)) == stage


def test_a_bookmark_that_no_longer_holds_resumes_as_far_as_it_can():
    lesson = lesson_named("rules")
    assert Stage.at(lesson, 0, "sa s1 sd").step.name == "fours"
    assert Stage.at(lesson, 99, "nonsense").step.name == "won"
    assert Stage.at(lesson, -1).step.name == "ones"


@pytest.mark.parametrize("name", NAMES)
def test_a_lessons_minutes_come_from_its_words_and_moves(name):
    lesson = as_taken(name)
    minutes = word_count(lesson) / 150 + len(list(shown_answers(lesson))) * 8 / 60
    assert lesson.minutes == math.ceil(minutes)


def test_level_1_takes_at_most_800_words():
    assert sum(word_count(lesson) for lesson in course() if lesson.level == 1) <= 800


def test_a_pupil_wins_more_with_each_lesson_of_level_1():
    names = ("rules", "jobs", "homes", "runs")
    rules, jobs, homes, runs = (wins_after(NAMES.index(name) + 1, 100) for name in names)
    assert rules < jobs < homes < 0.6 < runs
