from datetime import datetime
from itertools import pairwise

import pytest
from PySide6.QtWidgets import QApplication

from calculation_qt import i18n
from calculation_qt.analysis import solve
from tests.clock import set_time


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_toolbar_is_never_crowded(launch, language):
    player = launch("--lang", language)
    toolbar = player.window.toolbar
    for width in (1400, 1000, 800, 640, player.window.minimumWidth()):
        player.resize(width, 700)
        assert all(toolbar.buttons[name].isVisible() for name in ("school", "calendar", "review"))
        shown = [each for each in toolbar.buttons.values() if each.isVisible()]
        for left, right in pairwise([*shown, toolbar.status, toolbar.clock]):
            assert left.geometry().right() < right.x()
        assert all(button.width() >= button.sizeHint().width() for button in shown)
        assert toolbar.status.text().startswith({"en": "Easy", "ru": "Лёгкий"}[language])
        text = toolbar.status.fontMetrics().size(0, toolbar.status.text())
        assert text.boundedTo(toolbar.status.size()) == text


def test_the_planner_has_three_ways_and_shows_which_is_on(player):
    button = player.window.toolbar.buttons["planner"]
    for index, way in ((2, "full"), (1, "mine"), (0, "off")):
        button.click()
        menu = QApplication.activePopupWidget()
        assert sum(option.isChecked() for option in menu.actions()) == 1
        option = menu.actions()[index]
        option.trigger()
        assert player.host.settings.values.planner == way
        assert button.accessibleName() == f"Planner: {option.text().lower()}"
        menu.close()


def test_a_checked_menu_entry_shows_a_tick(player):
    action = player.window.commands["muted"]
    menu = next(each for each in action.associatedObjects() if each.inherits("QMenu"))

    def inked():
        menu.popup(player.window.pos())
        entry = menu.actionGeometry(action)
        entry.setWidth(entry.height())
        image = menu.grab(entry).toImage()
        menu.close()
        middle = range(entry.height() * 2 // 5, entry.height() * 3 // 5 + 1)
        return {
            image.pixel(x, y)
            for x in range(entry.height() // 2, entry.height() * 3 // 4)
            for y in middle
        }

    empty = inked()
    player.prefer(muted=True)
    # A filled box would be one colour too.
    assert len(inked()) > len(empty) + 2


def test_the_planner_button_waits_until_it_is_used(launch):
    def shown(player):
        return player.window.toolbar.buttons["planner"].isVisible()

    player = launch(welcomed=True)
    assert not shown(player)
    player.key("J", "J")
    assert shown(player)
    assert shown(launch())


def test_the_daily_button_shows_the_day_and_the_streak(launch, monkeypatch):
    def daily(player):
        button = player.window.toolbar.buttons["calendar"]
        return button.text(), button.accessibleDescription().splitlines()[0]

    set_time(monkeypatch, datetime(2026, 2, 1, 12).timestamp)
    player = launch()
    player.resize(1366, 768)
    assert daily(player) == ("Daily", "Today’s deal is still to be won")
    player.command("daily")
    for move in solve(player.game, 600).moves:
        player.session.play(move)
    assert daily(player) == ("Daily · 1 day", "Today’s deal is won")
    player = launch()
    player.resize(1366, 768)
    assert daily(player) == ("Daily · 1 day", "Today’s deal is won")
    player.resize(640, 420)
    assert daily(player)[0] == "1"

    set_time(monkeypatch, datetime(2026, 2, 2, 0, 1).timestamp)
    player.window.toolbar.minutes.timeout.emit()
    assert daily(player) == ("1", "Today’s deal is still to be won")


def test_the_toolbar_grows_in_a_large_window(player):
    heights = []
    for size in ((1366, 768), (1920, 1010)):
        player.resize(*size)
        heights.append(player.window.toolbar.status.fontMetrics().height())
    assert heights[1] >= 1.2 * heights[0]
