import time
from datetime import date, datetime, timedelta
from functools import partial

import pytest

from calculation_qt.control import new_games
from calculation_qt.engine import Game
from calculation_qt.engine.deal import daily_number
from calculation_qt.storage.counting import WhyNot, why_no_crown, why_no_honour
from calculation_qt.storage.daily import Day, day_streak, month, state_of
from tests.clock import set_time
from tests.control.playing import WINS, new, paste, play, restart
from tests.games import WON


def february(day):
    return date(2026, 2, day)


@pytest.fixture
def at(monkeypatch):
    """Sets the local time to a day and an hour of February. Every daily deal is then WON's."""
    monkeypatch.setattr(new_games, "daily_number", lambda day: WON.deal)

    def at(day, hour=12):
        set_time(monkeypatch, datetime(2026, 2, day, hour).timestamp)

    return at


def open_day(session, day):
    session.open(new_games.daily(session.archive, february(day)))


def win(session):
    # One decision, since the moves on the way are not what is tested.
    session.saved.line = WON.at(len(WON.moves) - 1)
    session.saved.cursor = len(WON.moves) - 1
    session.play(WON.moves[-1])


def streak(session, day):
    return day_streak(session.archive.database, february(day))


def test_the_daily_key_opens_the_real_game_and_not_its_retry(launch):
    today = date.today()
    session = launch(deal=daily_number(today))
    session.play(session.game.legal_moves()[0])
    real = session.saved
    session.open(new_games.retry(real.record.at(0), real))
    session.play(session.game.legal_moves()[1])
    new(session)
    session.open(new_games.daily(session.archive, today))
    assert (session.saved.id, session.saved.day, session.game) == (real.id, today, real.game)
    assert real.game.stock == Game.numbered(daily_number(today)).stock
    with pytest.raises(ValueError, match="before that day"):
        new_games.daily(session.archive, today + timedelta(2))


def test_a_day_counts_once_and_a_missed_day_ends_the_streak(launch, at):
    session = launch()
    for day in (1, 2, 3, 5):
        at(day)
        open_day(session, day)
        win(session)
        restart(session)
        win(session)
    assert [streak(session, day) for day in (5, 6, 7)] == [(1, 3), (1, 3), (0, 3)]
    open_day(session, 4)
    win(session)
    open_day(session, 5)
    assert session.game.state == "won"
    at(6)
    open_day(session, 6)
    play(session, WON, 1)
    assert streak(session, 6) == (1, 3)
    days = list(month(session.archive.database, 2026, 2, february(8)).days.values())
    assert days[2:9] == [
        Day[name] for name in ["WON", "WON_LATE", "WON", "TRIED", "MISSED", "OPEN", "FUTURE"]
    ]


@pytest.mark.parametrize(("finished", "days"), [(2, 1), (3, 0)])
def test_a_game_may_run_past_midnight_but_not_be_banked(launch, at, finished, days):
    session = launch()
    at(1, 23)
    open_day(session, 1)
    play(session, WON, 1)
    at(finished, 0)
    win(session)
    assert streak(session, finished).best == days


def test_flying_west_takes_no_day_away_and_adds_none(launch, at):
    session = launch()
    for day in (1, 2):
        at(day, 1)
        open_day(session, day)
        win(session)
    at(1, 20)
    open_day(session, 1)
    restart(session)
    win(session)
    assert streak(session, 1) == streak(session, 2) == (2, 2)


def test_the_coach_wins_no_day_and_late_wins_fill_a_month(launch, at):
    session = launch()
    at(28)
    open_day(session, 28)
    play(session, WON, 1)
    play(session, WON, watched=True)
    for day in range(1, 28):
        open_day(session, day)
        win(session)
    assert not month(session.archive.database, 2026, 2, february(28)).full
    open_day(session, 28)
    restart(session)
    win(session)
    assert month(session.archive.database, 2026, 2, february(28)).full
    assert streak(session, 28) == (1, 1)


DAILY = WINS["20260302"]


@pytest.fixture
def second_of_march(monkeypatch):
    set_time(monkeypatch, datetime(2026, 3, 2, 23).timestamp)
    return date(2026, 3, 2)


def crown(session, day):
    return state_of(session.archive.database, day, day)


@pytest.mark.parametrize(
    "route", ["number", "paste", "own save", "typed deck", "retry", "undone watching", "reset"]
)
def test_any_route_to_the_deal_wins_the_day(launch, second_of_march, route):
    session = launch(deal=None if route in ("paste", "typed deck") else DAILY.deal)
    if route == "paste":
        paste(session, DAILY.at(5))
    elif route == "typed deck":
        paste(session, Game.from_stock(DAILY.stock))
    elif route == "own save":
        play(session, DAILY, 70)
        paste(session, DAILY.at(60))
    elif route == "retry":
        play(session, DAILY, 70)
        session.open(new_games.retry(DAILY.at(60), session.saved))
    elif route == "undone watching":
        play(session, DAILY, 1, watched=True)
        session.undo()
    elif route == "reset":
        play(session, DAILY, 3)
        session.archive.reset_statistics()
    play(session, DAILY)
    assert crown(session, second_of_march) is Day.WON
    assert (not why_no_honour(session.saved)) == (route in ("number", "reset"))
    session.archive.reset_statistics()
    assert day_streak(session.archive.database, second_of_march) == (1, 1)


@pytest.mark.parametrize("moves", [70, len(DAILY.moves)])
def test_finishing_the_game_of_another_wins_no_day(launch, second_of_march, moves):
    session = launch()
    paste(session, DAILY.at(moves))
    session.undo()
    play(session, DAILY)
    assert not crown(session, second_of_march).won and why_no_honour(session.saved)
    assert why_no_crown(session.saved) is (WhyNot.BORROWED if moves == 70 else WhyNot.FOREIGN)


def test_tomorrow_s_deal_from_the_east_is_crowned_when_its_day_comes(launch, monkeypatch):
    first, second, third = (date(2026, 3, day) for day in (1, 2, 3))
    set_time(monkeypatch, datetime(2026, 3, 1, 23).timestamp)
    session = launch()
    database = session.archive.database
    for deal in ("20260301", "20260303", "20260302"):
        paste(session, WINS[deal].at(0))
        play(session, WINS[deal])
    assert (state_of(database, second, first), day_streak(database, first)) == (Day.FUTURE, (1, 1))
    assert why_no_crown(session.saved) is WhyNot.EARLY
    set_time(monkeypatch, datetime(2026, 3, 2, 9).timestamp)
    assert (state_of(database, second, second), day_streak(database, second)) == (Day.WON, (2, 2))
    assert why_no_crown(new_games.daily(session.archive, second)) is None
    assert not state_of(database, third, third).won


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
@pytest.mark.parametrize(("dealt", "won"), [("AAA+11", "BBB-14"), ("BBB-14", "AAA+11")])
def test_a_change_of_time_zone_during_the_game_keeps_its_crown(launch, dealt, won):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", dealt)
        time.tzset()
        set_time(patch, partial(float, datetime(2026, 3, 2, 23, 30).timestamp()))
        play(launch(deal=DAILY.deal), DAILY, 3)
        patch.setenv("TZ", won)
        time.tzset()
        play(session := launch(), DAILY)
        streak = day_streak(session.archive.database, date.fromtimestamp(time.time()))
    time.tzset()
    assert (crown(session, date(2026, 3, 2)), streak.best) == (Day.WON, 1)
