"""A regular's day: what a launch offers, and what the result card tells."""

from datetime import date, datetime

import pytest

from calculation_qt.control import new_games
from calculation_qt.storage.daily import day_streak
from calculation_qt.ui.host import games
from tests.clock import set_time
from tests.games import LOST, WON


@pytest.fixture
def on(monkeypatch, launch):
    """Launches on a day of February. Every daily deal is WON's."""
    monkeypatch.setattr(new_games, "daily_number", lambda day: WON.deal)

    def on(day, *arguments):
        set_time(monkeypatch, datetime(2026, 2, day, 12).timestamp)
        return launch(*arguments)

    return on


def win(player, **how):
    for move in WON.moves[len(player.game.moves) :]:
        player.session.play(move, **how)
    player.settle()
    return player.host.shown.card.result


def test_a_launch_offers_todays_deal_and_never_shows_yesterdays_win(on):
    player = on(1)
    player.key("Return")
    assert player.session.saved.day == date(2026, 2, 1)
    assert win(player).medal == "crown"
    assert on(1).notice == ""
    player = on(2)
    assert (player.host.shown.card, player.notice) == (None, "Today’s deal is still to be won.")
    player.key("1")
    assert player.notice == on(2).notice == on(2, "--deal", "5").notice == ""


def test_a_launch_says_that_yesterdays_game_can_save_the_streak_and_it_does(on, dialog):
    for day in (1, 2):
        (player := on(day)).choose("Play today’s deal")
        win(player)
    (player := on(3)).choose("Play today’s deal")
    while player.game.state == "playing":
        player.session.play(player.game.legal_moves()[-1])
    player = on(4)
    assert player.notice == "Winning yesterday’s deal today saves your streak of 2 days."
    player.command("calendar")
    assert "saves your streak" in dialog().streak.caption.text()
    dialog().close()
    player.choose("Yesterday’s deal")
    player = on(4)
    assert (player.moves, player.notice, "saves your streak" in player.remark) == ([], "", True)
    assert "3 days in a row" in win(player).news
    assert day_streak(player.session.archive.database, date(2026, 2, 4)).now == 3
    player.choose("Play today’s deal")
    assert player.session.saved.day == date(2026, 2, 4)


@pytest.mark.parametrize("left", ["proved lost", "to the coach"])
def test_a_streak_can_be_saved_however_yesterdays_game_was_left(on, left):
    (player := on(1)).choose("Play today’s deal")
    win(player)
    (player := on(2)).choose("Play today’s deal")
    if left == "proved lost":
        player.key("1", "1")
        player.session.note_proved_lost()
    else:
        win(player, watched=True)
    player.prefer(meter=True)
    player = on(3)
    player.choose("Yesterday’s deal")
    assert "2 days in a row" in win(player).news


def test_a_daily_deal_that_the_coach_played_is_no_win_and_is_offered_again(on):
    (player := on(1)).command("daily")
    result = win(player, watched=True)
    assert (result.title, result.won, result.medal) == ("The deal is solved", False, "")
    assert "played for you" in result.detail and not player.table.state.celebrates
    assert player.host.shown.card.buttons[0].text() == "Play it yourself"
    player.command("new")
    player.command("daily")
    assert (player.moves, player.session.saved.day) == ([], date(2026, 2, 1))


def test_a_past_day_gets_a_tick_and_says_why(on):
    player = on(1)
    games.deal(player.host, WON)
    win(player)
    player = on(9)
    games.daily(player.host, date(2026, 2, 3))
    result = win(player)
    assert result.medal == "tick" and "does not add to your streak" in result.detail


def test_the_card_tells_all_the_good_news_the_best_first(on):
    (player := on(1)).command("daily")
    honours, day = win(player).news.split("\n")
    assert honours.startswith("New honours: ") and honours.endswith("First win")
    assert day == "The daily deal is won"


def test_a_win_that_earns_nothing_says_why(launch):
    launch(game=WON)
    result = launch(game=WON).host.shown.card.result
    assert (result.news, result.medal) == ("", "")
    assert "new to you" in result.detail


def test_a_game_that_is_lost_early_offers_the_same_deal(launch):
    player = launch(game=LOST.at(40), verdict=True)
    player.wait_for_analysis()
    player.choose("Same deal")
    assert player.game == LOST.at(0)


def test_an_honour_shows_how_far_along_it_is(launch, dialog):
    launch(game=WON).command("honours")
    assert dialog().panels["five in a row"].accessibleName() == "On a roll: 1 of 5"


def test_the_game_menu_is_short_and_its_keys_still_work(player, dialog):
    entries = player.window.menuBar().actions()[0].menu().actions()
    assert sum(not each.isSeparator() for each in entries) == 10
    player.key("Ctrl+G")
    assert dialog().deals.value == "number"


def test_escape_leaves_full_screen(player):
    player.key("F11")
    assert player.window.isFullScreen()
    player.key("Esc")
    assert not player.window.isFullScreen()
