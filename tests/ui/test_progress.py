import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from calculation_qt.analysis.results import Kind
from calculation_qt.engine import Rules
from calculation_qt.school.lessons import course, lesson_for
from calculation_qt.school.progress import Progress, Step
from calculation_qt.school.puzzles.puzzle import THEMES
from calculation_qt.storage import school
from tools.benchmarks.histories import fill_history

ALL_LESSONS = {lesson.name for lesson in course()}


@pytest.fixture
def progress(player):
    return Progress.read(player.session.archive.database, Rules())


def winning(progress, rate):
    return replace(progress, figures=SimpleNamespace(played=30, recent_win_rate=rate))


def test_a_newcomer_is_told_that_it_is_too_early_and_sent_to_the_first_lesson(player, dialog):
    player.key("F4")
    assert dialog().verdict.text() == "Too few games to tell yet. Play 10 more games."
    assert course()[0].title("en") in dialog().step.accessibleName()
    dialog().step.click()
    assert dialog() is None and player.activity == "Lesson"


def test_the_verdict_compares_the_latest_games_with_those_before(launch, tmp_path, dialog):
    fill_history(tmp_path, 60)
    player = launch()
    database = player.session.archive.database
    results = database.read(lambda db: db.execute("SELECT result FROM games").fetchall())
    won = ["win" in result for (result,) in results]
    player.command("progress")
    now, then = 5 * sum(won[40:60]), 5 * sum(won[20:40])
    assert f"{now}% of your last 20 games, and {then}% before" in dialog().verdict.text()


@pytest.mark.parametrize(("rate", "level"), [(0.1, 0), (0.55, 1), (0.7, 2), (0.8, 3), (1.0, 4)])
def test_the_level_is_the_highest_that_the_win_rate_reaches(progress, rate, level):
    assert progress.level is None and winning(progress, rate).level == level


def test_a_good_player_is_not_sent_back_to_the_rules(progress):
    step = winning(progress, 0.7).next_step
    assert next(each for each in course() if each.name == step.name).level == 3
    assert winning(progress, 1.0).next_step == Step("game")


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.NONE])
def test_the_commonest_mistake_gets_its_lesson_then_drills_then_puzzles(progress, kind):
    erring = replace(progress, mistakes=[(kind, 3)], drills_due=1)
    assert erring.next_step == Step("lesson", lesson_for(kind.value).name, kind)
    taught = replace(erring, lessons_done=ALL_LESSONS)
    assert taught.next_step == Step("drills")
    drilled = replace(taught, drills_due=0)
    assert drilled.next_step == Step("puzzles", kind.value, kind) and kind.value in THEMES
    today = [school.Attempt(number, kind.value, 900, True, time.time()) for number in range(5)]
    assert replace(drilled, attempts=today).next_step == Step("easy deal")


def test_after_the_lessons_a_click_deals_an_easy_game(player, dialog):
    for name in ALL_LESSONS:
        school.mark_lesson_done(player.session.archive.database, name)
    player.command("progress")
    dialog().step.click()
    assert player.session.saved.grade == "easy"
