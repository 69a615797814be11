"""The Share text, through whatever a chat does to it, and a friend's answer."""

import re
from dataclasses import replace
from datetime import date
from itertools import product

import pytest
from PySide6.QtGui import QGuiApplication

from calculation_qt.assets import LANGUAGES
from calculation_qt.control.sharing import outcome_of, waste_blocks
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.record import read_record
from calculation_qt.engine.written import Outcome
from calculation_qt.i18n import Catalogues
from calculation_qt.storage.saved_game import Ending, Help, Kind, SavedGame
from calculation_qt.ui.host import games
from calculation_qt.ui.wording.result import News, shared_text
from tests.control.playing import WINS
from tests.games import LOST, WON
from tests.ui.test_records import paste, play_on

OTHER_WIN = WINS["20260301"]
CHATS = {
    "as it is": lambda text: text,
    "spaces for line breaks": lambda text: text.replace("\n", " "),
    "no line breaks": lambda text: text.replace("\n", ""),
    "no emoji": lambda text: text.replace("🔥", ""),
    "emoji by name": lambda text: text.replace("🔥", ":fire:"),
    "Windows-1251": lambda text: text.encode("cp1251", "replace").decode("cp1251"),
    "all in one line of plain signs": lambda text: re.sub("[🔥▁-█]", "", text).replace("\n", " "),
    "no line breaks and no emoji": lambda text: re.sub("[🔥\n]", "", text),
    "quoted": lambda text: "[21:14] Anna: " + text.replace("\n", "\n> "),
}
NAMES = [
    ("5", {}),
    ("617", {"grade": "hard"}),
    ("ms100000", {}),
    ("25654142012014661632", {}),
    ("20261229", {"kind": Kind.DAILY, "day": date(2026, 12, 29)}),
]
ENDS = [
    (WON, Help.NONE, News()),
    (WON, Help.NONE, News(wins_in_a_row=3)),
    (WON, Help.HINT, News(days_in_a_row=3)),
    (WON, Help.UNDO, News(days_in_a_row=21)),
    (WON, Help.NONE, News(days_in_a_row=365)),
    (WON, Help.NONE, News(wins_in_a_row=21)),
    (WON, Help.NONE, News(wins_in_a_row=5)),
    (LOST, Help.NONE, News()),
]


@pytest.fixture(
    params=[("en", "en_GB"), ("en", "en_US"), ("ru", "ru_RU")], ids=lambda each: each[1]
)
def reply(request, qapp, live_in):
    """Speaks each language, and gives what a friend adds in it."""
    language, region = request.param
    live_in(region)
    catalogues = Catalogues(qapp)
    catalogues.use(language)
    yield {"en": "Your turn!", "ru": "Твой ход!"}[language]
    catalogues.use("en")
    catalogues.unload()


@pytest.mark.parametrize("chat", CHATS)
def test_the_deal_and_the_result_come_through_a_chat(reply, chat):
    for (deal, fields), (game, help, news) in product(NAMES, ENDS):
        game = replace(game, deal=deal, rules=Rules(3, "empty"))
        saved = SavedGame(game, len(game.moves), ending=Ending(game, 252, help=help), **fields)
        text = shared_text(saved, news)
        for sent in (text, text + reply):
            record = read_record(CHATS[chat](sent))
            assert (record.deal, record.rules, record.moves) == (deal, game.rules, []), sent
            assert record.outcome == outcome_of(game, 252, bool(help)), sent


RELEASED = {
    "Calculation — Daily deal, 29 December 2026\n4 piles, classic start\nWon in 4:12, no help\n": (
        Game.numbered(20261229),
        Outcome(True, 252),
    ),
    "Калькуляция — Расклад 5\n3 стопки, пустое начало\nПоражение за 0:50, осталось 12 карт\n": (
        Game.numbered(5, Rules(3, "empty")),
        Outcome(False, 50, 12),
    ),
}


@pytest.mark.parametrize("text", RELEASED, ids=LANGUAGES)
@pytest.mark.parametrize("chat", ["as it is", "spaces for line breaks"])
def test_the_text_of_version_2_0_opens(text, chat):
    record = read_record(CHATS[chat](text + "Your turn!"))
    assert (Game.replayed(record), record.outcome) == RELEASED[text]


def test_the_blocks_follow_the_waste():
    heaped = Game.numbered(1)
    for _ in range(48):
        heaped = heaped.play("s1")
    assert waste_blocks(heaped) == "▂▃▄▅▅▆▇█████"
    for game in (WON, LOST):
        moments = [game.at(len(game.moves) * part // 12) for part in range(1, 13)]
        sizes = [sum(map(len, each.position.piles)) for each in moments]
        for block, size in zip(waste_blocks(game), sizes, strict=True):
            assert ord(block) - ord("▁") == sum(size > limit for limit in range(0, 35, 5))


def test_share_tells_the_streak_that_the_player_has(player):
    results = []
    for game in (WON, OTHER_WIN):
        games.deal(player.host, game)
        play_on(player, game)
        player.choose("Share")
        _title, result, blocks = QGuiApplication.clipboard().text().splitlines()
        assert blocks == waste_blocks(game)
        results.append(result.partition(", ")[2])
    assert results == ["no help", "no help · 🔥 2 wins in a row"]


def result_of(game, outcome, variant="4 piles, classic start"):
    return f"Calculation — Deal {game.deal}\n{variant}\n{outcome}\nYour turn!"


@pytest.mark.parametrize("then", ["stay", "new", "restart", "win again"])
def test_a_friends_answer_is_compared_with_the_first_win(launch, then):
    player = launch(game=WON.at(0))
    play_on(player, WON, seconds=252)
    first = player.session.saved.id
    if then == "win again":
        player.command("restart")
        play_on(player, WON, seconds=30)
        player.command("new")
    elif then != "stay":
        player.command(then)
    player = launch()
    paste(player, result_of(WON, "Won in 5:00, no help"))
    assert (player.session.saved.id, player.game) == (first, WON)
    card = player.host.shown.card.result
    assert (card.news.split("\n")[-1], card.detail) == (
        "You did better than your friend",
        "Your friend: won in 5:00",
    )


def test_a_friends_answer_is_compared_with_a_loss(launch):
    player = launch(game=LOST)
    player.command("new")
    paste(player, result_of(LOST, "Won in 5:00, with help"))
    assert (player.game, player.host.shown.card.result.news) == (LOST, "Your friend did better")


def test_a_friends_result_goes_back_to_the_game_begun_in_that_variant(launch):
    player = launch(game=WON.at(9))
    player.command("new")
    paste(player, result_of(WON, "Won in 5:00", "3 piles"))
    assert player.game == Game.numbered(WON.deal, Rules(3))
    paste(player, result_of(WON, "Won in 6:00"))
    assert (player.game, player.remark) == (WON.at(9), "Your friend: won in 6:00")


def test_a_win_that_was_undone_is_compared_in_words(launch):
    player = launch(game=WON.at(0))
    play_on(player, WON, seconds=252)
    player.key("Ctrl+Z")
    paste(player, result_of(WON, "Won in 3:00, no help"))
    assert re.fullmatch(
        r"Your friend did better. You: won in 4:\d\d, no help. Your friend: won in 3:00",
        player.remark,
    )


@pytest.mark.parametrize("game", [WON, LOST], ids=["won", "lost"])
def test_the_players_own_text_never_replaces_the_friends_result(launch, game):
    player = launch(game=game.at(0))
    paste(player, result_of(game, "Won in 0:30, no help"))
    player.session.note_help(Help.HINT)
    play_on(player, game)
    player.choose("Share")
    player.command("new")
    player.command("paste")
    assert player.game == game
    assert player.host.shown.card.result.detail.startswith("Your friend: won in 0:30")
