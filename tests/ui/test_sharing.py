"""The Share text, through whatever a chat does to it."""

import re
from dataclasses import replace
from datetime import date
from itertools import product

import pytest
from PySide6.QtGui import QGuiApplication

from calculation_qt.assets import LANGUAGES
from calculation_qt.control import new_games
from calculation_qt.control.sharing import outcome_of, waste_blocks
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.record import Outcome, read_record
from calculation_qt.i18n import Catalogues
from calculation_qt.storage.saved_game import Ending, Help, Kind, SavedGame
from calculation_qt.ui.wording.result import News, shared_text
from tests.games import LOST, WON

CHATS = {
    "as it is": lambda text: text,
    "spaces for line breaks": lambda text: text.replace("\n", " "),
    "no line breaks": lambda text: text.replace("\n", ""),
    "no emoji": lambda text: text.replace("🔥", ""),
    "emoji by name": lambda text: text.replace("🔥", ":fire:"),
    "Windows-1251": lambda text: text.encode("cp1251", "replace").decode("cp1251"),
    "all in one line of plain signs": lambda text: re.sub("[🔥▁-█]", "", text).replace("\n", " "),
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


@pytest.fixture(params=LANGUAGES)
def reply(request, qapp):
    """Speaks each language, and gives what a friend adds in it."""
    catalogues = Catalogues(qapp)
    catalogues.use(request.param)
    yield {"en": "Your turn!", "ru": "Твой ход!"}[request.param]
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


def test_share_tells_the_streak_that_the_player_has(launch):
    player = launch(game=WON.at(0))
    session, texts = player.session, []
    for turn in range(2):
        if turn:
            session.open(new_games.dealt(session.archive, OTHER_WIN.at(0)))
        game = (WON, OTHER_WIN)[turn]
        session.saved.line, session.saved.cursor = game.at(-1), len(game.moves) - 1
        session.play(game.moves[-1])
        player.choose("Share")
        texts.append(QGuiApplication.clipboard().text().splitlines()[2:])
    assert texts == [[waste_blocks(WON)], ["🔥 2 wins in a row", waste_blocks(OTHER_WIN)]]
