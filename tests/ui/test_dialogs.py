import codecs
import csv
from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from calculation_qt.control import new_games
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import daily_number
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method.grades import GRADES, grade_of, graded_deals
from calculation_qt.method.ladder import win_rate
from calculation_qt.storage.export import SHEET_COLUMNS, plain_csv
from calculation_qt.ui.pages import export
from tests.games import LOST, SAMPLES, WON, at_random
from tools.benchmarks.histories import fill_history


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


def test_variants_are_described_by_the_measured_wins(player, dialog):
    player.command("choose")
    for rules in VARIANTS:
        description = dialog().variants.options[rules].accessibleDescription()
        assert f"{round(100 * win_rate(3, rules))}% won" in description


def test_a_game_is_chosen_by_keys_alone(player, dialog):
    player.command("choose")
    player.wait_until(dialog().isActiveWindow)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Tab, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(dialog().windowHandle(), key)
    assert player.game.rules == VARIANTS[1]
    assert grade_of(player.game.deal, VARIANTS[1]) == "medium"


def test_the_daily_deal_leaves_the_chosen_variant_alone(launch, dialog):
    player = launch(piles=3)
    player.command("choose")
    dialog().deals.options["daily"].click()
    assert (dialog().variants.value, dialog().variants.isEnabled()) == (Rules(), False)
    dialog().start.click()
    assert (player.session.saved.kind, player.host.settings.values.piles) == ("daily", 3)


def test_a_deal_by_number_is_checked_as_it_is_typed(player, dialog):
    player.command("number")
    dialog().number.setText("12x")
    assert (dialog().fault.text(), dialog().start.isEnabled()) == (
        "`12x` is not a deal number",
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
    assert (dialog().status.text(), dialog().start.isEnabled()) == ("`<b` is not a card", False)
    editor.setPlainText(" ".join(map(str, WON.stock[:-1])))
    assert editor.accessibleDescription().startswith("47 cards so far. Still to come: ")
    editor.appendPlainText(str(WON.stock[-1]))
    dialog().start.click()
    assert player.game.stock == WON.stock


@pytest.mark.parametrize(("purpose", "moves"), [("continue", 9), ("replay", 0)])
def test_the_history_reopens_a_game(launch, dialog, purpose, moves):
    launch(game=WON.at(9))
    player = launch(game=LOST)
    player.command("history")
    dialog().list.setCurrentIndex(dialog().model.index(1))
    dialog().choices[purpose].click()
    assert player.game == WON.at(moves)


def test_the_history_steps_through_a_game_without_touching_the_current_one(launch, dialog):
    stepped = launch(game=LOST).session.saved.id
    player = launch("--deal", "1")
    player.command("history")
    dialog().choices["step"].click()
    player.activate()
    player.key("Home", "Right", "Right", "1")
    player.drag("s1")
    assert player.table.state.position == LOST.at(2).position
    assert player.notice.startswith("Move 3 of 50")
    player.key("Esc")
    assert (player.game, player.scene_faults()) == (Game.numbered("1"), [])
    assert player.session.archive.load(stepped).hints == 0


def test_a_long_history_is_read_a_page_at_a_time(launch, dialog, tmp_path):
    fill_history(tmp_path, 10_000)
    player = launch()
    player.command("history")
    model = dialog().model
    loaded = model.rowCount()
    assert loaded < 500
    dialog().list.scrollToBottom()
    player.wait_until(lambda: model.rowCount() > loaded)
    assert [entry.id for entry in model.entries[: loaded + 1]] == [
        *range(10_000, 9_999 - loaded, -1)
    ]


def test_the_history_tells_kinds_grades_and_scores_apart(launch, dialog):
    easy = at_random(Game.numbered(graded_deals("easy", Rules())[0]), seed=1)
    player = launch(game=easy)
    session = player.session
    session.note_review(session.saved, easy, 0.42, ())
    session.open(new_games.retry(easy.at(3), session.saved))
    session.play(easy.moves[3])
    player.command("daily")
    player.key("1")
    player.command("history")
    daily, retry, scored = rows(dialog())
    assert daily.startswith("Daily deal")
    assert (retry[:5], retry[-11:]) == ("Retry", "Not counted")
    assert (scored[:9], scored[-9:]) == ("Easy deal", "Score 42%")


def test_the_released_accuracy_is_never_shown_as_a_score(launch, dialog, tmp_path):
    (tmp_path / "games.sqlite").write_bytes((SAMPLES / "format-1/games.sqlite").read_bytes())
    player = launch()
    player.command("history")
    listed = " ".join(rows(dialog()))
    assert ("Old accuracy" in listed, "Score" in listed) == (True, False)
    dialog().close()
    player.command("statistics")
    dialog().piles.options[4].click()
    dialog().start.options["classic"].click()
    assert figures(dialog())["Mean score"] == "—"
    assert figures(dialog())["Mean old accuracy"].endswith("%")


def test_an_empty_history_offers_nothing_to_open(player, dialog):
    player.command("history")
    assert dialog().buttons.widgets == [dialog().closer]
    assert dialog().findChild(QLabel).text() == "Every game you play will be kept here."


def test_every_figure_stands_under_its_label(launch, dialog):
    session = launch(game=LOST).session
    session.note_review(session.saved, LOST, 0.2, ())
    session = launch(game=WON).session
    session.note_review(session.saved, WON, 0.8, ())
    launch(game=WON)
    launch(game=LOST.at(4))
    launch(game=LOST.at(2)).command("statistics")
    assert figures(dialog()) | {"Fastest clean win": ""} == {
        "Played": "4",
        "Win rate": "50%",
        "Clean wins": "1",
        "Assisted wins": "1",
        "Lost": "1",
        "Left unfinished": "1",
        "Wins in a row now": "0",
        "Most wins in a row": "2",
        "Fastest clean win": "",
        "Games with a score": "2",
        "Mean score": "50%",
        "Best score": "80%",
    }


def test_statistics_tell_grades_and_variants_apart(launch, dialog, tmp_path):
    fill_history(tmp_path, 60)
    player = launch()
    grades = [entry.grade for entry in player.session.archive.history(60)]
    player.command("statistics")
    for grade in GRADES:
        dialog().grade.options[grade].click()
        assert figures(dialog())["Played"] == str(grades.count(grade))
    dialog().piles.options[3].click()
    assert figures(dialog())["Played"] == "0"


def test_an_export_goes_on_after_its_page_is_closed(launch, dialog, tmp_path):
    fill_history(tmp_path, 50)
    player = launch()
    player.command("statistics")
    dialog().export_to(False, str(tmp_path / "games.csv"))
    dialog().close()
    player.wait_until(lambda: "games.csv" in player.remark)
    released = plain_csv(player.session.archive.database.reader())
    assert (tmp_path / "games.csv").read_bytes() == released


@pytest.mark.parametrize(
    ("system", "language", "separator", "score"),
    [("ru_RU", "ru", ";", "0,250"), ("de_DE", "en", ";", "0,250"), ("en_US", "ru", ",", "0.250")],
)
def test_the_spreadsheet_follows_the_system_and_speaks_the_language(
    launch, dialog, tmp_path, monkeypatch, system, language, separator, score
):
    class Locale(QLocale):
        @staticmethod
        def system():
            return QLocale(system)

    monkeypatch.setattr(export, "QLocale", Locale)
    player = launch("--lang", language, game=LOST)
    player.session.note_review(player.session.saved, LOST, 0.25, ())
    player.command("statistics")
    dialog().export_to(True, str(tmp_path / "games.csv"))
    player.wait_until(lambda: "games.csv" in dialog().status.text())
    data = (tmp_path / "games.csv").read_bytes()
    headings, row = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator)
    assert data.startswith(codecs.BOM_UTF8)
    assert row[SHEET_COLUMNS.index("score")] == score
    assert any(map(str.isascii, headings)) == (language == "en")


def test_a_failed_export_says_why(player, dialog, tmp_path):
    player.command("statistics")
    dialog().export_to(False, str(tmp_path / "missing" / "games.csv"))
    player.wait_until(lambda: dialog().status.text().startswith("Cannot save"))


@pytest.mark.parametrize(("answer", "played"), [("Cancel", "1"), ("Reset", "0")])
def test_a_reset_asks_first(launch, dialog, answer, played):
    launch(game=LOST).command("statistics")
    statistics = dialog()
    statistics.reset.click()
    assert dialog().focusWidget().text() == "Cancel"
    {button.text(): button for button in dialog().buttons.widgets}[answer].click()
    assert figures(statistics)["Played"] == played
