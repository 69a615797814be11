import sys

import pytest
from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from calculation_qt.control.launch import Launch
from calculation_qt.storage.paths import DATABASE, ERROR_LOG
from calculation_qt.ui import theme
from calculation_qt.ui.application import ErrorCatcher
from calculation_qt.ui.spots import TURNED, Spot
from tests.games import WON


def test_undo_redo_and_the_move_count(player):
    player.key("1", "2", "Ctrl+Z")
    assert player.window.toolbar.status.text().endswith("1 move")
    player.key("Ctrl+Shift+Z")
    assert player.window.toolbar.status.text().endswith("2 moves")
    assert player.scene_faults() == []


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+R"])
def test_new_and_restart_never_lose_a_game(player, key):
    player.key("1", "2", key)
    assert (player.moves, player.game.deal == "1") == ([], key == "Ctrl+R")
    if key == "Ctrl+R":
        assert (player.notice, player.remark) == ("The deal has begun again.", "")
        player.host.run(player.bar.notice.main.act)
    else:
        assert "Previous Game" in player.remark
        player.command("previous")
    assert (player.game.deal, player.moves) == ("1", ["s1", "s2"])


def test_the_previous_game_can_be_brought_back_after_a_relaunch(launch, player):
    player.key("1", "Ctrl+N")
    player = launch()
    player.command("previous")
    assert (player.game.deal, player.moves) == ("1", ["s1"])


def test_pause_covers_the_table_stops_the_clock_and_blocks_every_input(player):
    player.key("1", "2", "Ctrl+Z")
    assert player.session.clock.running
    player.key("P")
    assert (player.table.isVisible(), player.session.clock.running) == (False, False)
    player.key("1", "A", "Ctrl+Z", "Ctrl+Y", "Ctrl+N", "Ctrl+V", "H", "Esc")
    player.drag("s3")
    assert (player.game.deal, player.moves, player.session.saved.hints) == ("1", ["s1"], 0)
    player.key("P", "4")
    assert (player.moves, player.session.clock.running) == (["s1", "s4"], True)


def test_the_clock_waits_for_the_first_move_dialogs_and_minimising(player, dialog):
    clock = player.session.clock
    assert not clock.running
    player.key("1")
    player.command("rules")
    assert not clock.running
    dialog().close()
    assert clock.running
    player.window.showMinimized()
    assert not clock.running
    player.window.showNormal()
    assert clock.running


def test_an_idle_table_is_not_repainted(player):
    class Watcher(QObject):
        paints = 0

        def eventFilter(self, _, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    player.table.viewport().installEventFilter(watcher := Watcher())
    player.key("1")
    QTest.qWait(50)
    assert watcher.paints > 0
    watcher.paints, ticks = 0, []
    player.session.clock.ticked.connect(lambda: ticks.append(1))
    player.wait_until(lambda: ticks)
    assert watcher.paints == 0


def test_geometry_is_remembered(launch, player):
    # The offscreen platform's screen is 800 by 800.
    player.resize(800, 600)
    assert launch().window.height() == 600


def test_geometry_is_saved_without_closing(player):
    player.resize(800, 600)
    player.wait_until(lambda: not player.window.settings.geometry.isEmpty())
    assert player.window.settings.geometry == player.window.saveGeometry()


def test_a_window_from_an_unplugged_monitor_lands_on_a_screen(launch, player):
    player.window.setGeometry(QRect(9000, 5000, 800, 600))
    window = launch().window
    assert QGuiApplication.primaryScreen().geometry().contains(window.geometry().center())


def test_the_memory_game_hides_tracks_counts_highlights_and_the_clock(player, painted):
    player.key("1")
    aids = ("rank", "next_rank", "count", "ring")
    assert all(painted(player, aid) for aid in aids)
    player.prefer(tracks=False, counts=False, highlights=False, clock=False)
    player.move_to(player.point(TURNED))
    assert not any(painted(player, aid) for aid in (*aids, "lit_cell"))
    assert not player.window.toolbar.clock.isVisible()


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        *(("theme", "light"), ("theme", "contrast"), ("back", "forest")),
        *(("large_index", True), ("indices", "russian"), ("mirrored", True)),
    ],
)
def test_each_look_applies_at_once_and_is_remembered(launch, player, setting, value):
    before = player.table.grab().toImage()
    player.prefer(**{setting: value})
    after = player.table.grab().toImage()
    assert after != before
    assert launch("--deal", "1").table.grab().toImage() == after


@pytest.mark.parametrize(
    ("scheme", "name"), [(Qt.ColorScheme.Light, "light"), (Qt.ColorScheme.Dark, "dark")]
)
def test_the_table_follows_the_system(player, monkeypatch, scheme, name):
    hints = QGuiApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: scheme)
    player.prefer(theme="contrast")
    player.prefer(theme="system")
    assert player.host.look.theme.name == name


@pytest.mark.parametrize("colours", theme.THEMES.values(), ids=theme.THEMES)
def test_text_has_enough_contrast(colours):
    def luminance(colour):
        linear = (
            ((part + 0.055) / 1.055) ** 2.4 if part > 0.04 else part / 12.92
            for part in QColor(colour).getRgbF()
        )
        return sum(
            weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=False)
        )

    pairs = [
        (ink, ground)
        for ink in (colours.ink, colours.soft_ink)
        for ground in (colours.felt, colours.chrome)
    ]
    pairs += [
        (colours.on_accent, colours.accent),
        *((colours.on_step, step) for step in colours.steps),
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.4, pair


@pytest.mark.parametrize("name", theme.THEMES)
def test_a_fitting_foundation_shows_in_greyscale(launch, name):
    player = launch("--deal", "1", theme=name)
    row = player.table.places.rows[0]
    edge = [(round(row.centre[0]), round(row.y) + dy) for dy in range(-3, 3)]

    def greys():
        image = player.table.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        return [image.pixelColor(*point).value() for point in edge]

    plain = greys()
    player.key("1")
    assert max(abs(lit - unlit) for lit, unlit in zip(greys(), plain, strict=True)) > 50


def test_a_damaged_database_is_told_and_play_goes_on(launch, tmp_path):
    (tmp_path / DATABASE).write_bytes(b"<b>rubbish</b>" * 100)
    player = launch()
    assert "games.damaged-1.sqlite" in player.notice
    player.drag("s1")
    assert launch().moves == ["s1"]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_told_and_costs_no_game(launch, tmp_path, monkeypatch):
    player = launch(game=WON.at(3))
    catcher = ErrorCatcher(Launch(tmp_path))
    catcher.window = player.window
    monkeypatch.setattr(sys, "excepthook", catcher)
    player.host.moved.connect(lambda: 1 / 0)
    player.click(player.point(TURNED))
    player.click(player.point(Spot("pile", 0)))
    assert "your game is safe" in player.notice
    assert "ZeroDivisionError" in (tmp_path / ERROR_LOG).read_text()
    assert QApplication.activeModalWidget() is None
    assert len(launch().moves) == 4


def test_no_timer_outlives_the_store(launch):
    player = launch(game=WON.at(3), reviewing=True)
    assert any(timer.isActive() for timer in player.window.findChildren(QTimer))
    player.window.close()
    assert not any(timer.isActive() for timer in player.window.findChildren(QTimer))
