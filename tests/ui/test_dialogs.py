from datetime import date

import pytest
from PySide6.QtWidgets import QMessageBox

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import daily_number
from tests.games import LOST, WON
from tools.benchmarks.histories import fill_history


def test_the_chosen_variant_is_remembered_for_plain_new(launch, player, dialog):
    player.command("choose")
    dialog().variants.buttons()[3].click()
    dialog().start.click()
    assert player.game.rules == Rules(3, "empty")
    assert player.scene_faults() == []
    player = launch("--deal", "1")
    player.key("F2")
    assert player.game.rules == Rules(3, "empty")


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
    editor.setPlainText("7 7 7 7 <b> 7")
    assert [mark.cursor.selectedText() for mark in editor.extraSelections()] == ["<b>", "7"]
    assert (dialog().status.text(), dialog().start.isEnabled()) == ("`<b>` is not a card", False)
    editor.setPlainText(" ".join(map(str, WON.stock[:-1])))
    assert dialog().status.text().startswith("47 cards so far. Still to come: ")
    editor.appendPlainText(str(WON.stock[-1]))
    dialog().start.click()
    assert player.game.stock == WON.stock


@pytest.mark.parametrize(("purpose", "moves"), [("continue", 9), ("replay", 0)])
def test_the_history_reopens_a_game(launch, dialog, purpose, moves):
    launch(game=WON.at(9))
    player = launch(game=LOST)
    player.command("history")
    dialog().list.setCurrentIndex(dialog().model.index(1, 0))
    dialog().choices[purpose].click()
    assert player.game == WON.at(moves)


def test_the_history_steps_through_a_game_without_touching_the_current_one(launch, dialog):
    stepped = launch(game=LOST).session.saved.id
    player = launch("--deal", "1")
    player.command("history")
    dialog().choices["step"].click()
    player.activate()
    player.key("Right", "Right", "1")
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


def test_every_figure_stands_under_its_label(launch, dialog, tmp_path):
    launch(game=LOST)
    launch(game=WON)
    launch(game=WON)
    launch(game=LOST.at(4))
    player = launch(game=LOST.at(2))
    player.command("statistics")
    assert {
        name: label.text() for name, label in dialog().values.items() if "Fastest" not in name
    } == {
        "Played": "4",
        "Won": "2 · 50%",
        "Clean wins": "1",
        "Assisted wins": "1",
        "Lost": "1",
        "Left unfinished": "1",
        "Wins in a row now": "0",
        "Most wins in a row": "2",
        "Mean accuracy of reviewed games": "—",
    }
    assert not dialog().chart.grab().isNull()
    dialog().export_to(str(tmp_path / "games.csv"))
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 5


@pytest.mark.parametrize(("answer", "played"), [("Cancel", "1"), ("Reset", "0")])
def test_a_reset_asks_first(launch, dialog, answer, played):
    launch(game=LOST).command("statistics")
    statistics = dialog()
    statistics.reset.click()
    dialog().button(QMessageBox.StandardButton[answer]).click()
    assert statistics.values["Played"].text() == played
