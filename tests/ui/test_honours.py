import shutil
from datetime import date, datetime

import pytest

from calculation_qt.control import honours, new_games
from calculation_qt.engine import SEQUENCES, Card, Game, Move, Rules
from calculation_qt.storage.daily import CROWNS, Crown
from calculation_qt.storage.facts import EARNED
from tests.clock import set_time
from tests.control.playing import WINS
from tests.games import LOST, SAMPLES, WON


def sorted_win(rules, by_foundation=False, parked=0):
    """Each card is built as it comes, the first few by way of a pile each."""
    first = 1 if rules.starter_ranks else 0
    places = [(place, foundation) for place in range(first, 13) for foundation in range(4)]
    places.sort(key=lambda place: place[::-1] if by_foundation else place)
    game = Game.from_stock([Card(SEQUENCES[to][place], "") for place, to in places], rules)
    for index, (_, foundation) in enumerate(places):
        if index < parked:
            game = game.play(Move(None, index, False))
        game = game.play(Move(index if index < parked else None, foundation, True))
    return game


def end(player, game, seconds=600):
    session = player.session
    session.open(new_games.dealt(session.archive, game.at(0)))
    session.saved.line, session.saved.cursor = game.at(-1), len(game.moves) - 1
    session.clock.reset(seconds)
    session.play(game.moves[-1])


def earned(player):
    return set(honours.earned(player.session.archive))


@pytest.mark.parametrize(
    ("game", "seconds", "expected"),
    [
        (sorted_win(Rules(), True, parked=4), 600, set()),
        (sorted_win(Rules(), True, parked=4), 230, {"quick"}),
        (sorted_win(Rules(), True, parked=3), 600, {"spare pile"}),
        (sorted_win(Rules(), parked=4), 600, {"kings last"}),
        (sorted_win(Rules(3), True, parked=3), 600, {"three piles"}),
        (sorted_win(Rules(4, "empty"), True, parked=4), 600, {"empty start"}),
        (
            sorted_win(Rules(3, "empty"), True, parked=3),
            600,
            {"three piles", "empty start", "hardest variant"},
        ),
    ],
)
def test_a_win_earns_just_its_honours(player, game, seconds, expected):
    end(player, game, seconds)
    assert earned(player) == {"first win", *expected}


def test_a_loss_and_a_second_try_earn_none(launch):
    player = launch(game=WON.at(5))
    for game in (LOST, WON):
        end(player, game)
    assert earned(player) == set()


def crown_days(player, days, **how):
    for day in days:
        CROWNS.put(player.session.archive.database, str(date(2026, 2, day)), Crown(None, **how))


def test_a_week_and_a_month_take_clean_wins_and_tell_how_far_they_are(player, monkeypatch):
    set_time(monkeypatch, datetime(2026, 2, 28, 12).timestamp)
    crown_days(player, range(1, 29), on_time=True, clean=False)
    crown_days(player, range(25, 28), on_time=True, clean=True)
    end(player, WINS["101"])
    assert not {"week", "month"} & earned(player)
    assert honours.progress(player.session.archive) == {
        "week": (3, 7),
        "five in a row": (1, 5),
        "fifty wins": (1, 50),
        "month": (3, 28),
    }
    crown_days(player, range(1, 22), on_time=False, clean=True)
    crown_days(player, range(22, 29), on_time=True, clean=True)
    end(player, WINS["102"])
    assert {"week", "month"} <= earned(player)


def test_wins_from_before_the_honours_earn_them_at_the_upgrade(launch, tmp_path):
    shutil.copy(SAMPLES / "format-1" / "games.sqlite", tmp_path)
    player = launch()
    database = player.session.archive.database
    won = player.session.archive.history(9)[-1]
    assert EARNED.get(database, "first win") == (str(date.fromtimestamp(won.started)), won.id)
    EARNED.clear(database)
    assert earned(launch()) == set()
