"""Every line of right answers through every lesson, against answers worked out from the words."""

from collections import Counter
from functools import cache
from itertools import accumulate, pairwise

import pytest

from calculation_qt.assets import LANGUAGES
from calculation_qt.engine import Move
from calculation_qt.engine.cards import rank_label
from calculation_qt.method import RULES, Method, Place
from calculation_qt.school.lesson_stage import GivenJob, Miss, Stage
from calculation_qt.school.lesson_tables import BRACES, read_card, spell
from calculation_qt.school.lessons import Ask, course, lesson_named
from tools.benchmarks.pupil import wins_after

NAMES = [lesson.name for lesson in course()]
# The first answers that meet each question's words.
RIGHT = {
    "rules": "ones: sa; fours: sd; courts: sd; round: sa sd; waste: s1 s2 s3 s4; won: sc",
    "reverse": "bury: s1 s3; later: s2 s4; track: s3; blocked: s1 s2 s3 s4; kings: s2",
    "jobs": "any: 5+1 5+2 5+3 5+4; latest: 7+3; leftmost: s1; both: s2; spread: s3; second: s2; "
    "build: 3b 4c; alone: s1",
    "cross": "make: s2; avoid: s3; harmless: s2; find: s3; deep: s3; first: s2; second: s1; "
    "third: s2; alone: s3",
    "runs": "apart: s1; together: s2; deep: s3; locked: s1; far: s4; king: K+2",
    "change": "stuck: s1 s2 s3 s4; change: 10+3 10+4 8+3 9+2 9+4 J+2 J+3; buried: 10+4; "
    "swap: 9+1 9+2 J+1 J+2",
    "reserve": "stranded: s4; change: 7+2 9+2 9+4 J+1; king: 7+2 K+3; alone: K+2",
}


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
    assert [lesson.level for lesson in course()] == [1, 1, 1, 1, 1, 2, 3, 4]
    assert all(lesson_named(rule.lesson).level == rule.level for rule in RULES.values())


@pytest.mark.parametrize("name", RIGHT)
def test_a_question_takes_just_the_answers_that_meet_its_words(name):
    asked = [step.name for step in lesson_named(name).steps if step.ask is not Ask.READ]
    taken = (sorted(map(written, right_answers(first_stage(name, step)))) for step in asked)
    said = (f"{step}: {' '.join(answers)}" for step, answers in zip(asked, taken, strict=True))
    assert "; ".join(said) == RIGHT[name]


@pytest.mark.parametrize("name", NAMES)
def test_no_line_of_right_answers_is_a_dead_end_and_the_hint_is_one_of_them(name):
    asking = [stage for stage in stages(name) if not stage.solved]
    assert all(isinstance(stage.answer(stage.best_answer()), Stage) for stage in asking)
    assert any(stage.solved and stage.following() is None for stage in stages(name))
    assert not any(stage.table.plan.lock for stage in asking)


def test_the_whole_game_is_won_on_every_line_and_asks_for_crosses_but_no_longer_lock():
    ends = [stage for stage in stages("game") if stage.solved]
    assert {stage.table.game.state for stage in ends} == {"won"}
    stage, crosses = Stage.at(lesson_named("game")), 0
    while not stage.solved:
        if stage.advice.rule == "cross":
            assert len(stage.advice.explanation.circle) == 4
            crosses += 1
        stage = stage.answer(stage.best_answer())
    assert crosses == 4


def test_the_lost_game_is_lost():
    assert first_stage("rules", "lost").table.game.state == "lost"


@pytest.mark.parametrize(
    ("name", "step", "move", "rule", "words"),
    [
        ("reverse", "bury", "s1", "cover", "+1 needs 9 for +1 now, but jack for +1 lies on it."),
        ("reverse", "blocked", "s4", "cover", "but king for +2 lies on it."),
        ("jobs", "spread", "s3", "leftmost", "Now king is turned, and every pile locks."),
        ("cross", "make", "s2", "cross", ""),
        ("runs", "apart", "s1", "run", "Now jack is turned, and every pile locks."),
        ("runs", "far", "s4", "track", "Now king is turned, and every pile locks."),
        ("reserve", "stranded", "s4", "reserve", "Now queen is turned, and every pile locks."),
    ],
)
def test_a_rule_is_broken_on_request_and_its_reason_is_played_out(name, step, move, rule, words):
    shown = first_stage(name, step).answer(Move.parse(move)).shown
    assert shown.rule == rule
    assert str(shown.explanation).endswith(words)
    last = shown.tables[-1].plan
    assert last.lock or all(Method(1).parking(last, pile).lock for pile in range(4))


def test_a_pile_chosen_for_the_latest_job_shows_that_jobs_cross():
    miss = first_stage("cross", "alone").answer(Move.parse("s2"))
    assert isinstance(miss, Miss)
    assert (miss.rule, len(miss.explanation.circle)) == ("cross", 4)


def test_taking_another_cards_place_shows_the_lock_that_it_makes():
    miss = first_stage("jobs", "build").answer(Move.parse("2a"))
    assert (miss.rule, {card.rank for card in miss.explanation.circle}) == ("taken", {5, 9})


def test_the_answer_is_seldom_an_empty_pile_and_often_another_than_the_last_time():
    piles, empty = [], 0
    for name in ("jobs", "cross", "runs"):
        for step in lesson_named(name).steps:
            stage = first_stage(name, step.name)
            if step.ask is Ask.PLAY and not (move := stage.best_answer()).to_foundation:
                piles.append(move.target)
                empty += not stage.table.game.position.piles[move.target]
    assert empty <= len(piles) / 4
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
    for stage in (each for name in NAMES for each in stages(name) if each.untouched):
        step, heights = stage.step, stage.table.game.position.heights
        assert step.ask is Ask.READ or not step.look
        for word in (*BRACES.findall(step.say("en") + step.then("en")), *step.look):
            if "+" in word:
                place = Place.of(*read_card(word))
                assert place.index >= heights[place.foundation], (step.name, word)
                named += 1
    assert named > 50


@pytest.mark.parametrize("name", NAMES)
def test_right_explains_or_moves_on(name):
    solved = [each for each in stages(name) if each.solved and each.step.ask is not Ask.READ]
    assert solved
    assert [each.step.name for each in solved if not each.step.then("en")] == []


@pytest.mark.parametrize("name", NAMES)
def test_every_moment_is_resumed_from_its_bookmark(name):
    reached = stages(name)
    for stage in reached[:: len(reached) // 30 + 1]:
        assert Stage.at(stage.lesson, stage.laid_at, " ".join(stage.trail)) == stage


def test_a_bookmark_that_no_longer_holds_resumes_as_far_as_it_can():
    lesson = lesson_named("rules")
    assert Stage.at(lesson, 0, "sa s1 sd").step.name == "fours"
    assert Stage.at(lesson, 99, "nonsense").step.name == "won"
    assert Stage.at(lesson, -1).step.name == "ones"


def test_a_pupil_wins_more_with_the_lessons_of_the_first_quarter_of_an_hour():
    minutes = list(accumulate(lesson.minutes for lesson in course()))
    assert minutes[NAMES.index("game")] <= 15
    rules, jobs, cross = (
        wins_after(NAMES.index(name) + 1, 60) for name in ("rules", "jobs", "cross")
    )
    assert rules < jobs < 0.5 < cross
