"""Every lesson is replayed along every right answer, and held against the method and the hint."""

import re
from functools import cache

import pytest

from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.feasibility import hopeless
from calculation_qt.analysis.results import Kind
from calculation_qt.analysis.teacher import Teacher
from calculation_qt.engine import Move
from calculation_qt.i18n import LANGUAGES
from calculation_qt.method import LEVELS, Method
from calculation_qt.school.lesson_costs import Cost
from calculation_qt.school.lesson_file import Ask
from calculation_qt.school.lesson_judge import Giving
from calculation_qt.school.lesson_notation import BRACES, spell
from calculation_qt.school.lesson_task import Task
from calculation_qt.school.lessons import course, lesson_for, lesson_named, next_lesson
from tests.school.lesson_claims import Claims

COACH = Coach()
LONGEST_TEXT = 170
each_lesson = pytest.mark.parametrize("name", [lesson.name for lesson in course()])


def outcomes(task):
    return {answer: task.answer(answer) for answer in task.answers()}


def right_answers(task):
    return [answer for answer, outcome in outcomes(task).items() if isinstance(outcome, Task)]


def key(task):
    """Tables that differ only in the order of their piles need no second look."""
    scene = task.scene
    position, jobs = scene.game.position, scene.jobs
    piles = sorted(tuple((card, jobs[card]) for card in pile) for pile in position.piles)
    held = task.held and position.piles[task.held.target]
    return task.index, task.ask, position.heights, tuple(piles), scene.turned_job, held, task.cards


@cache
def reachable(name):
    """The tasks that begin a step, and all those that ask something."""
    first = Task.at(lesson_named(name))
    starts, seen, waiting = {key(first): first}, {}, [first]
    while waiting:
        if key(task := waiting.pop()) in seen:
            continue
        seen[key(task)] = task
        if not task.solved:
            waiting += [each for each in outcomes(task).values() if isinstance(each, Task)]
        elif following := task.following():
            starts[key(following)] = following
            waiting.append(following)
    return list(starts.values()), [task for task in seen.values() if not task.solved]


def main_line(name):
    task = Task.at(lesson_named(name))
    while task:
        if not task.solved:
            yield task
        task = task.following() if task.solved else task.answer(task.best_answer())


def terms(text):
    return {term for term in BRACES.findall(text) if not term.startswith("key ")} - {"wins"}


def test_the_course_answers_every_kind_of_mistake_and_reaches_every_level():
    assert all(lesson_for(kind.value) for kind in Kind if kind is not Kind.NONE)
    assert lesson_for("none") is lesson_for("") is None
    assert sorted({lesson.level for lesson in course()} - {0}) == list(LEVELS)


def test_the_next_lesson_is_the_first_that_is_not_done():
    names = [lesson.name for lesson in course()]
    assert next_lesson({names[0], names[2], "of another version"}).name == names[1]
    assert next_lesson(names) is None


@each_lesson
def test_every_claim_is_true_however_the_step_was_reached(name):
    for task in reachable(name)[0]:
        claims = Claims(task.scene)
        assert [each for each in task.step.claims if not claims.check(each)] == [], task.step.where


@each_lesson
def test_every_card_pile_and_number_in_a_sentence_is_claimed_in_every_language(name):
    lesson = lesson_named(name)
    texts = [(text, ()) for text in (lesson.title, lesson.summary, lesson.closing)]
    texts += [
        (text, step.claims) for step in lesson.steps for text in (step.say, step.then) if text
    ]
    for text, claims in texts:
        assert set(text.by_language) == set(LANGUAGES), text
        for words in text.by_language.values():
            assert terms(words) <= {term for claim in claims for term in claim.split()[1:]}, words
            assert sorted(BRACES.findall(words)) == sorted(BRACES.findall(text("en"))), words
            bare = re.findall(r"\d+", BRACES.sub("", words))
            assert bare in ([], [str(lesson.level)] * (text is lesson.closing)), words
            assert len(spell(words, wins="100%")) <= LONGEST_TEXT, words


@each_lesson
def test_a_lesson_ends_with_several_positions_to_solve_unaided(name):
    for step in lesson_named(name).steps[-2:]:
        assert step.alone and not step.look and step.ask is not Ask.READ


@each_lesson
def test_every_question_can_be_answered_and_the_answer_shown_is_right(name):
    for task in reachable(name)[1]:
        assert task.best_answer() in right_answers(task), task.step.where
    for task in reachable(name)[0]:
        if task.step.alone:
            later = [each for each in reachable(name)[1] if each.index == task.index]
            assert any(right_answers(each) != each.answers() for each in later), task.step.where


@each_lesson
def test_the_move_of_the_lessons_level_is_right(name):
    for task in reachable(name)[1]:
        if task.lesson.level in (1, 2, 3) and not task.held:
            advice = Method(task.lesson.level).advise(task.scene.game.visible(), task.scene.jobs)
            answer = Giving(advice.card, advice.job) if task.ask is Ask.JOB else advice.move
            assert answer in right_answers(task), task.step.where


@each_lesson
def test_what_a_wrong_answer_is_shown_to_cost_is_there_on_the_table(name):
    for task in reachable(name)[1]:
        for cost in outcomes(task).values():
            if not isinstance(cost, Cost):
                continue
            plan, said = cost.scenes[-1].plan, cost.explanation
            assert said.phrases
            if cost.kind in ("lock", "buried"):
                assert plan.lock and set(said.circle or said.cards) <= set(plan.jobs)
            if cost.kind == "buried":
                under = (said.circle or said.cards)[0]
                assert plan.position.needs(plan.jobs[under]) == under.rank
            for place in cost.shut:
                assert set(plan.homes(place)) < set(task.scene.plan.homes(place))
            assert bool(said.homeless) or "no home" not in str(said)
            assert set(said.homeless) <= set(plan.homeless)
            if task.lesson.planner == "off":
                # The player knows nothing of jobs, so the fault may not depend on them.
                assert cost.kind in ("build", "due", "buried"), (task.step.where, str(said))
                assert cost.kind != "buried" or hopeless(plan.position), task.step.where


@each_lesson
def test_the_hint_gives_a_right_answer_and_the_coach_thinks_as_well_of_the_others(name):
    for task in main_line(name):
        if task.ask is Ask.CHANGE:
            # The hint is of level 3, which keeps its jobs; it still plays the lesson's next move.
            hint = Teacher(COACH).advise(task.scene.game.visible(), task.scene.jobs)
            assert hint.move in right_answers(task.answer(task.best_answer())), task.step.where
            continue
        visible, right = task.scene.game.visible(), right_answers(task)
        jobs = task.scene.jobs if task.lesson.planner != "off" else None
        hint, outlook = Teacher(COACH).advise(visible, jobs), COACH.outlook(visible)
        assert task.ask is Ask.JOB or hint.move in right, (task.step.where, str(hint.explanation))
        if task.jobless and not hint.move.to_foundation:
            assert Giving(task.jobless, hint.jobs[task.jobless]) in right, task.step.where
        for move in (each for each in right if isinstance(each, Move)):
            assert outlook.chance_after(move) >= outlook.win_chance() - 0.02, (
                task.step.where,
                move,
            )
