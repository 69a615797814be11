import re
from datetime import date, datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from calculation_qt.control import new_games
from calculation_qt.storage.daily import Day
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.host import games
from calculation_qt.ui.wording.names import day_name
from tests.clock import set_time
from tests.control.playing import WINS
from tests.games import WON
from tests.ui.test_records import paste, play_on


@pytest.fixture
def at(monkeypatch):
    """Sets the local time to a day and an hour of February. Every daily deal is then WON's."""
    monkeypatch.setattr(new_games, "daily_number", lambda day: WON.deal)

    def at(day, hour=12):
        set_time(monkeypatch, datetime(2026, 2, day, hour).timestamp)

    return at


def cells(page):
    return {cell.day.day: cell for cell in page.days.cells if cell.isVisible()}


def best(page):
    caption = page.streak.caption.text().partition("best ")[2]
    return int(caption or page.streak.value.text())


def win(player):
    # Only the last move is played, since those on the way are not what is tested.
    saved = player.session.saved
    saved.line, saved.cursor = WON.at(len(WON.moves) - 1), len(WON.moves) - 1
    player.session.play(WON.moves[-1])


@pytest.fixture
def calendar(at, launch, dialog):
    at(1)
    player = launch()

    class Calendar:
        def play(self, day):
            player.command("calendar")
            cells(dialog())[day].click()
            dialog().play.click()
            assert player.session.saved.day == date(2026, 2, day)
            return player

        def look(self):
            """The streak, the best one, and the days."""
            player.command("calendar")
            page = dialog()
            states = {day: cell.state for day, cell in cells(page).items()}
            seen = int(page.streak.value.text()), best(page), states
            page.close()
            return seen

    return Calendar()


def test_a_day_counts_once(calendar):
    player = calendar.play(1)
    win(player)
    player.command("restart")
    win(player)
    assert calendar.look()[:2] == (1, 1)


def test_a_daily_win_ends_with_its_crown_and_then_the_streak(calendar, at):
    for day in (1, 2):
        at(day)
        win(player := calendar.play(day))
        assert player.host.shown.card.result.medal == "crown"
    assert player.host.shown.card.result.news == "The daily deal, 2 days in a row"


def test_the_streak_waits_for_today_and_ends_with_a_missed_day(calendar, at):
    for day in (1, 2):
        at(day)
        win(calendar.play(day))
    at(3)
    assert calendar.look()[:2] == (2, 2)
    calendar.play(3).session.play(WON.moves[0])
    at(5)
    now, best, days = calendar.look()
    assert (now, best) == (0, 2)
    assert [days[day] for day in range(2, 7)] == [
        Day.WON,
        Day.TRIED,
        Day.MISSED,
        Day.OPEN,
        Day.FUTURE,
    ]


def test_earlier_days_fill_the_month_but_not_the_streak(calendar, at):
    at(3)
    for day in (1, 2, 3):
        win(calendar.play(day))
    now, _, days = calendar.look()
    assert (now, days[1], days[3]) == (1, Day.WON_LATE, Day.WON)


def test_a_game_begun_before_midnight_belongs_to_its_own_day(calendar, at):
    at(1, hour=23)
    player = calendar.play(1)
    player.session.play(WON.moves[0])
    at(2, hour=0)
    win(player)
    now, _, days = calendar.look()
    assert (now, days[1], days[2]) == (1, Day.WON, Day.OPEN)


def test_a_flight_westwards_neither_breaks_nor_adds_to_the_streak(calendar, at):
    win(calendar.play(1))
    at(2, hour=1)
    player = calendar.play(2)
    win(player)
    at(1, hour=20)
    assert calendar.look()[0] == 2
    games.daily(player.host, date(2026, 2, 2))
    player.command("restart")
    win(player)
    at(2)
    assert calendar.look()[:2] == (2, 2)


def test_a_full_month_is_marked(at, launch, dialog):
    at(28)
    player = launch()
    for day, tally in ((range(1, 28), "Won this month: 27 of 28"), ([28], "A full month!")):
        for each in day:
            games.daily(player.host, date(2026, 2, each))
            win(player)
        player.command("calendar")
        assert dialog().tally.text() == tally
        dialog().close()


def test_the_arrows_cross_months_but_stop_at_today(at, launch, dialog):
    at(3)
    player = launch()
    player.command("calendar")
    page = dialog()
    player.wait_until(page.isActiveWindow)
    assert not cells(page)[4].isEnabled()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Left):
        QTest.keyClick(page.windowHandle(), key)
    assert page.month_name.text() == "January 2026"
    assert page.focusWidget().accessibleName() == "26 January: Missed"
    QTest.keyClick(page.windowHandle(), Qt.Key.Key_Return)
    assert player.session.saved.day == date(2026, 1, 26)


@pytest.mark.parametrize(
    ("system", "language", "weekday"),
    [("de_DE", "en", 1), ("en_US", "ru", 7), ("en_GB", "en", 1), ("C", "ru", 1)],
)
def test_the_week_begins_as_in_the_systems_region(
    launch, dialog, live_in, system, language, weekday
):
    live_in(system)
    launch("--lang", language).command("calendar")
    assert dialog().days.cells[0].day.isoweekday() == weekday


@pytest.mark.parametrize(
    ("system", "language", "name"),
    [
        ("en_US", "en", "December 29, 2026"),
        ("en_GB", "en", "29 December 2026"),
        ("de_DE", "en", "29 December 2026"),
        ("en_US", "ru", "29 декабря 2026"),
    ],
)
def test_a_date_is_written_as_in_the_systems_region(launch, live_in, system, language, name):
    live_in(system)
    launch("--lang", language)
    assert day_name(date(2026, 12, 29), with_year=True) == name


def test_the_chosen_day_shows_its_result_and_the_friends(monkeypatch, launch, dialog):
    set_time(monkeypatch, datetime(2026, 3, 4, 12).timestamp)
    player = launch()
    games.daily(player.host, date(2026, 3, 1))
    player.session.note_help(Help.HINT)
    play_on(player, WINS["20260301"], seconds=252)
    paste(player, "Daily deal, 2 March 2026\nWon in 3:00, no help")
    player.key("1", "2")
    paste(player, "Daily deal, 1 March 2026\nLost in 1:00, 30 cards left")
    paste(player, "Daily deal, 4 March 2026\nWon in 2:00, with help")
    launch().command("calendar")

    def shown(day):
        cells(dialog())[day].click()
        texts = [each.text() for each in dialog().details.labels if each.isVisible()]
        return [re.sub(r"(?<= [04]:)\d\d", "xx", text) for text in texts]

    crown = "Win a deal on its own day to get its crown."
    assert shown(1) == [
        "1 March · Won later",
        "You: won in 4:xx, with a hint",
        "Your friend: lost in 1:00, 30 cards left",
        "You did better than your friend",
    ]
    assert shown(2) == [
        "2 March · Tried",
        "You: 2 moves so far, in 0:xx, no help",
        "Your friend: won in 3:00",
    ]
    assert shown(3) == ["3 March · Missed", crown]
    assert shown(4) == ["4 March · Today", "Your friend: won in 2:00, with help"]
