"""History, Statistics, the exports, and what is said of damage."""

import codecs
import csv

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QLabel

from calculation_qt.control import new_games
from calculation_qt.engine import Game, Rules
from calculation_qt.method.grades import GRADES, graded_deals
from calculation_qt.storage.export import PLAIN_COLUMNS, SHEET_COLUMNS
from calculation_qt.storage.facts import EARNED
from calculation_qt.storage.paths import DATABASE
from calculation_qt.ui.pages import export
from tests.control.playing import WINS, play
from tests.games import LOST, WON, at_random
from tools.benchmarks.histories import fill_history


def figures(page):
    return {name: label.text() for name, label in page.values.items()}


def rows(page):
    return [page.model.index(row).data() for row in range(page.model.rowCount())]


def test_the_history_reopens_a_game(launch, dialog):
    launch(game=WON.at(9))
    player = launch(game=LOST)
    player.command("history")
    dialog().list.setCurrentIndex(dialog().model.index(1))
    dialog().choices["open"].click()
    assert player.game == WON.at(9)


def test_the_history_steps_through_a_game_without_touching_the_current_one(launch, dialog):
    stepped = launch(game=LOST).session.saved.id
    player = launch("--deal", "1")
    player.command("history")
    dialog().choices["review"].click()
    player.activate()
    player.key("Home", "Right", "Right", "1")
    player.drag("s1")
    assert player.table.state.position == LOST.at(2).position
    assert player.notice.count("ove 3")
    player.key("Esc")
    assert (player.game, player.scene_faults()) == (Game.numbered("1"), [])
    assert player.session.archive.load(stepped).hints == 0


def test_a_long_history_is_read_a_page_at_a_time(launch, dialog, tmp_path):
    fill_history(tmp_path, 1000)
    player = launch()
    player.command("history")
    model = dialog().model
    loaded = model.rowCount()
    assert loaded < 500
    dialog().list.scrollToBottom()
    player.wait_until(lambda: model.rowCount() > loaded)
    assert [entry.id for entry in model.entries[: loaded + 1]] == [*range(1000, 999 - loaded, -1)]


def test_the_history_tells_kinds_grades_and_reviews_apart(launch, dialog):
    easy = at_random(Game.numbered(graded_deals("easy", Rules())[0]), seed=1)
    player = launch(game=easy)
    session = player.session
    session.note_review(session.saved, easy, 0.42, {"cards": (43, 5)})
    session.open(new_games.retry(easy.at(3), session.saved))
    session.play(easy.moves[3])
    player.command("daily")
    player.key("1")
    player.command("history")
    daily, retry, scored = rows(dialog())
    assert daily.startswith("Daily deal")
    assert (retry[:5], retry[-11:]) == ("Retry", "Not counted")
    assert (scored[:9], scored[-22:]) == ("Easy deal", "43 of 48 by the method")


def test_an_empty_history_offers_nothing_to_open(player, dialog):
    player.command("history")
    assert dialog().buttons.widgets == [dialog().closer]
    assert dialog().findChild(QLabel).text() == "Every game you play will be kept here."


def test_every_figure_stands_under_its_label(launch, dialog):
    session = launch(game=LOST).session
    session.note_review(session.saved, LOST, 0.2, {"cards": (24, 24)})
    session = launch(game=WON).session
    session.note_review(session.saved, WON, 0.8, {"cards": (48, 0)})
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
        "Clean wins in a row": "1",
        "Most clean wins in a row": "1",
        "Fastest clean win": "",
        "Reviewed games with no help": "2",
        "Cards by the method": "75%",
        "Games wholly by the method": "1",
    }


def test_statistics_tell_grades_and_variants_apart(launch, dialog, tmp_path):
    fill_history(tmp_path, 60)
    player = launch()
    grades = [entry.grade for entry in player.session.archive.history(60)]
    player.command("statistics")
    assert figures(dialog())["Played"] == "60"
    dialog().narrow.click()
    for grade in GRADES:
        dialog().grade.options[grade].click()
        assert figures(dialog())["Played"] == str(grades.count(grade))
    dialog().variant.options[Rules(3)].click()
    assert figures(dialog())["Played"] == "0"


@pytest.mark.parametrize(("kind", "first_heading"), [(0, "Started"), (1, PLAIN_COLUMNS[0])])
def test_one_button_exports_either_form(launch, dialog, tmp_path, kind, first_heading):
    player = launch(game=LOST)
    player.command("statistics")
    page = dialog()
    page.export.click()
    chooser = page.findChild(QFileDialog)
    chooser.selectNameFilter(chooser.nameFilters()[kind])
    chooser.fileSelected.emit(str(tmp_path / "games.csv"))
    player.wait_until(page.status.text)
    lines = (tmp_path / "games.csv").read_text("utf-8-sig").splitlines()
    assert (lines[0].startswith(first_heading), len(lines)) == (True, 2)
    assert "games.csv" in page.status.text()


@pytest.mark.parametrize(
    ("system", "language", "separator", "score"),
    [("ru_RU", "ru", ";", "0,250"), ("de_DE", "en", ";", "0,250"), ("en_US", "ru", ",", "0.250")],
)
def test_the_spreadsheet_follows_the_system_and_speaks_the_language(
    launch, dialog, tmp_path, monkeypatch, live_in, system, language, separator, score
):
    class WindowsRegistry(QSettings):
        def value(self, name):
            return {"sList": separator}[name]

    live_in(system)
    monkeypatch.setattr(export, "QSettings", WindowsRegistry)
    player = launch("--lang", language, game=LOST)
    player.session.note_review(player.session.saved, LOST, 0.25, {"cards": (12, 36)})
    player.command("statistics")
    (page := dialog()).export_to(str(tmp_path / "games.csv"), True)
    player.wait_until(page.status.text)
    data = (tmp_path / "games.csv").read_bytes()
    headings, row = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator)
    assert data.startswith(codecs.BOM_UTF8)
    assert row[SHEET_COLUMNS.index("by_method")] == score
    assert any(map(str.isascii, headings)) == (language == "en")


def test_a_failed_export_says_why(player, dialog, tmp_path):
    player.command("statistics")
    (page := dialog()).export_to(str(tmp_path / "missing" / "games.csv"), False)
    player.wait_until(page.status.text)
    assert page.status.text().startswith("Cannot save")


@pytest.mark.parametrize(("answer", "played"), [("Cancel", "1"), ("Reset", "0")])
def test_a_reset_asks_first(launch, dialog, answer, played):
    player = launch(game=LOST)
    player.command("statistics")
    statistics = dialog()
    statistics.reset.click()
    assert dialog().focusWidget().text() == "Cancel"
    {button.text(): button for button in dialog().buttons.widgets}[answer].click()
    player.wait_until(lambda: dialog() is statistics)
    assert figures(statistics)["Played"] == played


def test_the_history_says_what_help_a_win_had(launch, dialog):
    player = launch(game=WON.at(1))
    player.session.undo()
    for move in WON.moves:
        player.session.play(move)
    player.command("history")
    assert "Won with an undo" in rows(dialog())[0]


def test_a_typed_deck_outlasts_a_new_game_and_a_launch(launch):
    deck = Game.from_stock(WON.stock)
    player = launch()
    player.session.open(new_games.from_record(player.session.archive, deck))
    player.key("F2")
    assert "Previous Game" in player.remark
    player = launch()
    player.command("previous")
    assert player.game == deck


def test_damage_is_told_with_what_came_back(launch, tmp_path):
    launch(game=WON.at(5))
    launch("--deal", "1").window.close()
    (tmp_path / DATABASE).write_bytes(b"")
    notice = launch().notice
    assert notice.startswith("The saved games were damaged; 1 game")
    assert "Games, school progress and honours after" in notice
    assert "damaged" not in launch().notice


def test_a_reset_takes_the_streak_off_the_result_card_and_leaves_the_rows_alone(launch, dialog):
    launch(game=WINS["101"])
    player = launch(game=WINS["102"].at(0))
    player.session.clock.reset(9999)
    play(player.session, WINS["102"])
    EARNED.clear(player.session.archive.database)
    player = launch()
    player.settle()
    assert player.host.shown.card.result.news == "2 wins in a row"
    player.command("statistics")
    player.session.archive.reset_statistics()
    dialog().reject()
    assert player.host.shown.card.result.news == ""
    player.command("history")
    assert ["Not counted" in row for row in rows(dialog())] == [False, False]
