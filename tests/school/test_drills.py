import time
from contextlib import closing
from datetime import datetime, timedelta

import fsrs
import pytest

from calculation_qt.analysis import review
from calculation_qt.engine import Game
from calculation_qt.method import Method
from calculation_qt.school import drills
from calculation_qt.school.puzzles import all_puzzles
from calculation_qt.storage.database import Database
from calculation_qt.storage.school import DRILLS, Drill
from tests.games import LOST


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path, pytest.fail)) as database:
        yield database


@pytest.fixture
def set_time(monkeypatch):
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: seconds)


def due(database, level=1):
    return list(drills.waiting(database, level, due=True))


def store_old(database, game, played, due=0.0):
    """With no jobs, as an older release's is once it has been upgraded."""
    drill = Drill("position", game.to_record(), str(played), "", "", "room", due, "")
    DRILLS.put(database, drill.position, drill)


def store_mistake(database, theme="cover", due=0.0):
    exercise = next(each for each in all_puzzles() if each.theme == theme).exercise()
    legal = exercise.game.legal_moves()
    played = next(move for move in legal if exercise.verdict(move).broken == theme)
    store_old(database, exercise.game, played, due=due)
    return exercise.game, played


def test_a_game_gives_a_few_drills_once_and_each_breaks_a_rule(database):
    lost_review = review(LOST.at(26).visible(), level=1)
    drills.remember(database, LOST, lost_review)
    stored = DRILLS.all(database)
    drills.remember(database, LOST, lost_review)
    assert 1 <= len(stored) <= 3 and DRILLS.all(database) == stored
    assert [each.verdict(each.played).broken for _, each in due(database)] == [
        drill.kind for drill in stored.values()
    ]


def test_an_old_drill_is_judged_again_and_keeps_its_schedule(database):
    game, played = store_mistake(database, due=5.0)
    [(drill, exercise)] = due(database)
    assert (drill.due, exercise.played, exercise.verdict(played).broken) == (5.0, played, "cover")
    assert exercise.answer.move == Method(1).advise(game.visible()).move


def test_an_old_drill_on_a_move_by_the_method_is_not_posed(database):
    game = Game.numbered(1)
    for _ in range(20):
        played = Method(1).advise(game.visible()).move
        store_old(database, game, played)
        assert not due(database)
        game = game.play(played)


def test_a_drill_rests_while_the_players_level_makes_its_move(database):
    crosses = (each.exercise() for each in all_puzzles() if each.theme == "cross")
    exercise, played = next(
        (each, move)
        for each in crosses
        if (move := Method(1).advise_on(each.plan).move) not in each.right
    )
    store_old(database, exercise.game, played)
    assert due(database, level=2) and not due(database, level=1) and due(database, level=2)


@pytest.mark.parametrize("right", [False, True])
def test_a_drill_is_due_from_the_start_of_its_day(database, set_time, right):
    store_mistake(database)
    set_time(datetime(2026, 6, 10, 22, 30).timestamp())
    days = drills.note_answer(database, due(database)[0][0], right)
    assert days == (2 if right else 1)
    midnight = datetime(2026, 6, 10 + days).timestamp()
    set_time(midnight - 1)
    assert not due(database)
    set_time(midnight)
    assert due(database)


def test_right_answers_bring_growing_waits_until_it_is_learnt(database, set_time):
    store_mistake(database)
    waits = []
    for _ in range(3):
        waits.append(drills.note_answer(database, due(database)[0][0], True))
        set_time(time.time() + (waits[-1] or 1000) * 24 * 3600)
    assert waits == [2, 11, None] and not due(database)


def test_a_schedule_of_the_last_release_goes_on(database):
    minutes = (timedelta(minutes=10),)
    old = fsrs.Scheduler(learning_steps=minutes, relearning_steps=minutes, enable_fuzzing=False)
    missed, _ = old.review_card(fsrs.Card(card_id=0), fsrs.Rating.Again)
    store_mistake(database)
    [(drill, _)] = due(database)
    assert drills.note_answer(database, drill._replace(memory=missed.to_json()), True) == 1
