import re
from datetime import date
from itertools import product

import pytest

from calculation_qt.assets import LANGUAGES
from calculation_qt.control.sharing import outcome_of
from calculation_qt.engine import Game, IllegalMoveError, RecordError, Rules
from calculation_qt.engine.record import read_record
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import Catalogues
from calculation_qt.storage.saved_game import Ending, Help, SavedGame
from calculation_qt.ui.wording.names import window_title
from calculation_qt.ui.wording.problems import problem_text
from calculation_qt.ui.wording.result import News, shared_text
from calculation_qt.ui.wording.stored import game_name
from tests.games import LOST, WON

STOCK = " ".join(map(str, Game.numbered(1).stock))


@pytest.fixture
def speak(qapp):
    catalogues = Catalogues(qapp)
    yield catalogues.use
    catalogues.use("en")
    catalogues.unload()


def refusal(text):
    with pytest.raises(RecordError) as caught:
        Game.from_record(text)
    return problem_text(caught.value.problem)


RUSSIAN = {
    "карта Т♥ встречается дважды": STOCK.replace("AS", "AH"),
    "карта 10♦ встречается дважды": STOCK.replace("TS", "TD"),
    "а нужно 48 (в колоде 5 десяток, а нужно четыре)": STOCK + " 10",
    "в колоде 21 карта, а нужно 48": STOCK[: 21 * 3],
    "в колоде 2 карты, а нужно 48": "JD 2D",
    "5 семёрок, 3 восьмёрки, а нужно по четыре": STOCK.replace("8H", "7"),
    "2 дамы, 2 короля": STOCK.replace(" KD KC", "").replace(" QC", "").replace(" QD", ""),
    "список расходится с раскладом 3: карта № 1 — В♦": f"deal: 3\n{STOCK}",
    "открытая карта — валет, а основание +1 ждёт двойку": "deal: 1\nmoves: sa",
    "в стопке 1 сверху валет, а основание +4 ждёт восьмёрку": "deal: 1\nmoves: s1 1d",
    "такой список уже был в строке 2": "deal: 1\nходы: s1\nходы: s2",
    "напишите «стопки: 3»": "на одну стопку меньше\nрасклад: 1",
    "или «начало: пустое»": "без оснований\nрасклад: 1",
    "по образцу «расклад: 617»": "расклад 25 декабря",
    "нет номера расклада или списка карт": "Привет",
    "карта № 1 — Т♠, а должна быть Т♣": "расклад: 1\nоснования: Т♠ 2 3 4",
}


@pytest.mark.parametrize("expected", RUSSIAN)
def test_refusals_use_russian_names_and_notation(speak, expected):
    speak("ru")
    assert expected in refusal(RUSSIAN[expected])


def test_refusals_in_english(speak):
    speak("en")
    assert refusal(STOCK.replace("AS", "AH")) == "line 1: A♥ appears twice"
    assert "the deck has 5 sevens, 3 eights" in refusal(STOCK.replace("8H", "7"))
    with pytest.raises(IllegalMoveError) as caught:
        Game.numbered(1).play("sd")
    assert problem_text(caught.value.problem).endswith("is jack, foundation +4 needs an 8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_titles_of_a_game_read_back(speak, language):
    speak(language)
    for rules, grade in product(VARIANTS, (None, "easy", "medium", "hard")):
        title = window_title("", game_name("617", None, grade), rules)
        assert Game.from_record(title) == Game.numbered(617, rules)
    for month in range(1, 13):
        title = window_title("", game_name("", date(2027, month, 3), None), Rules())
        assert Game.from_record(title) == Game.numbered(f"2027{month:02}03")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [WON, LOST], ids=["won", "lost"])
@pytest.mark.parametrize("help", [Help.NONE, *Help])
def test_a_shared_result_reads_back(speak, language, game, help):
    speak(language)
    for seconds in (3, 252, 3852):
        saved = SavedGame(game, len(game.moves), ending=Ending(game, seconds, help=help))
        record = read_record(shared_text(saved, News()))
        assert Game.replayed(record) == game.at(0)
        assert record.outcome == outcome_of(game, seconds, bool(help))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_in_refusals_read(speak, language):
    speak(language)
    for line in ("3 lanes", "no aces", "deal 1-2", "moves 1 2"):
        for example in re.findall(r"[“«](\w+: .*?)[”»]", refusal(f"deal 1\n{line}")):
            assert Game.from_record(
                example if re.search(r"\d{3}", example) else f"deal 1\n{example}"
            )
