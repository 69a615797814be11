import pytest

from calculation_qt.engine import Game, IllegalMoveError, RecordError
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import Catalogues
from calculation_qt.ui.wording.names import deal_name, variant_name
from calculation_qt.ui.wording.problems import problem_text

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
    "а нужно 48 (десяток пять, а нужно четыре)": STOCK + " 10",
    "в колоде 21 карта, а нужно 48": STOCK[: 21 * 3],
    "в колоде 2 карты, а нужно 48": "JD 2D",
    "семёрок пять, восьмёрок три, а нужно по четыре": STOCK.replace("8H", "7"),
    "дам две, королей два": STOCK.replace(" KD KC", "").replace(" QC", "").replace(" QD", ""),
    "список «колода» расходится с раскладом 3: карта № 1 — В♦": f"deal: 3\n{STOCK}",
    "вскрытая карта — валет, а основание +1 ждёт двойку": "deal: 1\nmoves: sa",
    "в стопке 1 сверху валет, а основание +4 ждёт восьмёрку": "deal: 1\nmoves: s1 1d",
    "«ходы» встречается второй раз": "deal: 1\nходы: s1\nходы: s2",
    "по образцу «стопки: 3»": "на одну стопку меньше\nрасклад: 1",
    "по образцу «начало: пустое»": "без оснований\nрасклад: 1",
    "по образцу «расклад: 617»": "расклад 25 декабря",
    "«формат» встречается второй раз": "формат: 1\nформат: 1",
    "список «основания» расходится": "расклад: 1\nоснования: Т♠ 2 3 4",
}


@pytest.mark.parametrize("expected", RUSSIAN)
def test_refusals_use_russian_names_and_notation(speak, expected):
    speak("ru")
    assert expected in refusal(RUSSIAN[expected])


def test_refusals_in_english(speak):
    speak("en")
    assert refusal(STOCK.replace("AS", "AH")) == "line 1: AH appears twice"
    assert "the deck has five sevens, three eights" in refusal(STOCK.replace("8H", "7"))
    with pytest.raises(IllegalMoveError) as caught:
        Game.numbered(1).play("sd")
    assert problem_text(caught.value.problem).endswith("is jack, foundation +4 needs an 8")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_names_of_a_game_read_back(speak, language):
    speak(language)
    for rules in VARIANTS:
        game = Game.numbered(617, rules)
        assert Game.from_record(f"{deal_name(game)} ({variant_name(rules)})") == game
