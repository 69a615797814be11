"""One activity owns the table, and the one below gets its view back whole."""

from itertools import chain

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.activities.review import GameReview
from calculation_qt.ui.commands.menus import KEYS_ONLY, MENUS, Submenu
from calculation_qt.ui.spots import TURNED
from tests.games import LOST, WON


def commands_in(entries):
    for entry in filter(None, entries):
        yield from commands_in(entry.entries) if isinstance(entry, Submenu) else [entry]


COMMANDS = [*commands_in(chain(*MENUS.values())), *KEYS_ONLY]


def face(player):
    state = player.table.state
    return player.window.windowTitle(), player.notice, state.position, state.hint, state.explanation


def turn_wheel(player, point, notches):
    QTest.wheelEvent(player.window.windowHandle(), QPointF(point), QPoint(0, -120 * notches))


def test_every_command_has_its_own_name_and_keys(player):
    keys = [
        key.toString() for each in player.window.commands.named.values() for key in each.shortcuts()
    ]
    assert len(keys) == len(set(keys))
    assert len(player.window.commands.named) == len(COMMANDS)


def test_stepping_through_a_game_copies_saves_and_names_that_game(launch, dialog, tmp_path):
    player = launch(game=LOST)
    lost = player.session.saved
    player.key("F2", "1")
    own = face(player)
    player.host.begin(GameReview(player.host, lost))
    player.key("Right", "Right", "Ctrl+C")
    assert player.game == LOST.at(2)
    assert QGuiApplication.clipboard().text() == LOST.to_record()
    assert f"Review — Deal {LOST.deal} " in player.window.windowTitle()
    player.command("save")
    dialog().fileSelected.emit(str(tmp_path / "game.calc"))
    dialog().close()
    assert (tmp_path / "game.calc").read_text(encoding="utf-8") == LOST.to_record()
    player.activate()
    player.key("Esc")
    assert face(player) == own


def test_a_lesson_allows_no_solver_and_leaves_the_players_game_alone(player):
    player.key("1")
    own, games = face(player), player.session.archive.history(9)
    open_lesson(player.host, "rules")
    lesson = face(player)
    player.key("Ctrl+K", "Ctrl+J", "Ctrl+E")
    assert (face(player), player.activity) == (lesson, "Studying")
    assert not player.session.clock.running
    player.key("A")
    player.host.top.leave()
    assert face(player) == own
    assert [each.id for each in player.session.archive.history(9)] == [each.id for each in games]
    assert player.session.clock.running


@pytest.mark.parametrize("away", [["P", "P"], ["Ctrl+E", "Esc"], ["Ctrl+J", "Esc"]], ids="+".join)
def test_the_lost_game_notice_comes_back(launch, away):
    player = launch(game=LOST.at(30), verdict=True, watch_speed=1)
    player.wait_for_analysis()
    before = face(player)
    assert before[1]
    player.key(away[0])
    assert face(player) != before
    player.key(away[1])
    assert face(player) == before


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+J"])
def test_leaving_an_activity_cancels_its_questions(player, key):
    player.session.note_help(Help.HINT)
    player.key("1", key)
    assert player.host.analyst.busy
    player.key("Esc")
    assert (player.activity, player.host.analyst.busy) == ("Play", False)


@pytest.mark.parametrize("key", ["Ctrl+E", "Ctrl+J"])
def test_a_new_game_leaves_every_other_activity(player, key):
    player.key("1", key, "F2", "2")
    assert (player.activity, player.moves, player.scene_faults()) == ("Play", ["s2"], [])


def test_the_wheel_steps_anywhere_in_a_review(launch):
    player = launch(game=WON.at(12))
    player.host.begin(GameReview(player.host, player.session.saved))
    player.settle()
    panel = player.host.top.panel
    widgets = (panel.chart, panel.moves, player.bar)
    points = [each.mapTo(player.window, each.rect().center()) for each in widgets]
    for count, point in enumerate([player.point(TURNED), *points], start=1):
        turn_wheel(player, point, 1)
        assert player.game == WON.at(count)
    turn_wheel(player, points[0], -2)
    assert player.game == WON.at(2)


def test_the_full_screen_key(player):
    player.key("F11")
    assert player.window.isFullScreen()
    player.key("F11")
    assert not player.window.isFullScreen()


@pytest.mark.parametrize("activity", ["puzzle", "review"])
def test_the_aids_keys_leave_the_waiting_game_alone(player, activity):
    player.key("1")
    player.command(activity)
    before = player.host.settings.values
    player.key("L", "C", "J")
    assert player.host.settings.values == before
    player.host.return_to_play()
    player.key("J")
    assert player.host.settings.values.planner == "mine"
