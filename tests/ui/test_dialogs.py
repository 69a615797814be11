from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import daily_number
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method.grades import GRADES, grade_of
from calculation_qt.method.ladder import win_rate
from calculation_qt.ui.wording.names import percent
from tests.games import WON


def figures(page):
    return {name: label.text() for name, label in page.values.items()}


def rows(page):
    return [page.model.index(row).data() for row in range(page.model.rowCount())]


def test_the_chosen_variant_and_grade_are_remembered_for_plain_new(launch, player, dialog):
    player.command("choose")
    dialog().variants.options[Rules(3, "empty")].click()
    dialog().deals.options["hard"].click()
    dialog().start.click()
    assert grade_of(player.game.deal, Rules(3, "empty")) == "hard"
    assert player.scene_faults() == []
    player = launch("--deal", "1")
    player.key("F2")
    assert player.game.rules == Rules(3, "empty")
    assert player.window.toolbar.status.text().startswith("Hard deal")


def test_a_newcomer_gets_easy_deals_and_is_not_tied_to_them(launch, dialog, tmp_path):
    player = launch()
    assert player.window.toolbar.status.text().startswith("Easy deal")
    for _ in range(5):
        player.command("choose")
        assert dialog().deals.value == "easy"
        dialog().start.click()
        assert grade_of(player.game.deal, Rules()) == "easy"
        player.session.play(player.game.legal_moves()[0])
    player.command("choose")
    assert dialog().deals.value == "random"


def test_a_newcomer_who_asks_for_easy_deals_keeps_them(player, dialog):
    player.command("choose")
    dialog().deals.options["easy"].click()
    dialog().start.click()
    assert player.host.settings.values.grade == "easy"


def test_grades_show_what_the_players_level_wins_in_the_chosen_variant(launch, dialog):
    launch(level=2).command("choose")
    for rules in VARIANTS:
        dialog().variants.options[rules].click()
        for grade in (*GRADES, "random"):
            description = dialog().deals.options[grade].accessibleDescription()
            assert description == f"{percent(win_rate(2, rules, grade))} won"


def test_a_game_is_chosen_by_keys_alone(player, dialog):
    player.command("choose")
    player.wait_until(dialog().isActiveWindow)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Tab, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(dialog().windowHandle(), key)
    assert player.game.rules == VARIANTS[1]
    assert grade_of(player.game.deal, VARIANTS[1]) == "medium"


def test_a_deal_by_number_is_checked_as_it_is_typed(player, dialog):
    player.command("number")
    dialog().number.setText("12x")
    assert (dialog().fault.text(), dialog().start.isEnabled()) == (
        "“12x” is not a deal number",
        False,
    )
    dialog().number.setText("#617")
    dialog().start.click()
    assert player.game == Game.numbered("617")


def test_the_daily_deal_is_the_same_for_everyone_and_is_resumed(launch):
    player = launch(piles=3)
    days = {daily_number(date.today())}
    player.command("daily")
    assert player.game.deal in days | {daily_number(date.today())}
    assert player.game.rules == Rules()
    player.key("1", "Ctrl+N", "Ctrl+D")
    assert player.moves == ["s1"]


def test_a_real_deck_is_typed_in_with_mistakes_pointed_out(player, dialog):
    player.command("deck")
    editor = dialog().editor
    editor.setPlainText("7 7 7 7 <b 7")
    assert [mark.cursor.selectedText() for mark in editor.extraSelections()] == ["<b", "7"]
    assert (dialog().status.text(), dialog().start.isEnabled()) == ("“<b” is not a card", False)
    editor.setPlainText(" ".join(map(str, WON.stock[:-1])))
    assert editor.accessibleDescription().startswith("47 cards so far. Still to come: ")
    editor.appendPlainText(str(WON.stock[-1]))
    dialog().start.click()
    assert player.game.stock == WON.stock
