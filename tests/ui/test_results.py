"""How games count, tried as a player would, and what the result card says of them."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from calculation_qt.control.sound import Sounds
from calculation_qt.engine import Game
from calculation_qt.engine.deal import daily_number
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Kind, Result
from calculation_qt.storage.statistics import statistics
from tests.games import LOST, WON


def play_on(player, game):
    for move in game.moves[len(player.game.moves) :]:
        player.session.play(move)


def figures(player):
    session = player.session
    return statistics(session.archive.database)


def paste(player, game):
    QGuiApplication.clipboard().setText(game.to_record())
    player.key("Ctrl+V")


def card(player):
    return player.host.shown.card and player.host.shown.card.result


def note(player):
    return card(player).figures.partition(" · ")[2]


def test_watching_the_solver_after_a_restart_assists_the_first_game(launch):
    player = launch(game=WON.at(1), watch_speed=1)
    player.key("Ctrl+R", "Ctrl+K")
    player.wait_for_analysis()
    player.key("Return", "Right", "Esc", "Ctrl+B")
    assert player.game == WON.at(1)
    play_on(player, WON)
    assert note(player) == "on cards seen before"


def test_a_hint_before_the_first_move_is_remembered_with_the_deck(launch):
    player = launch("--deal", WON.deal)
    player.key("H")
    player.wait_for_analysis()
    player = launch("--deal", WON.deal)
    play_on(player, WON)
    assert player.session.saved.result is Result.ASSISTED_WIN


def test_a_pasted_game_that_is_only_looked_at_counts_for_nothing(launch):
    player = launch(game=WON)
    paste(player, LOST.at(20))
    assert player.remark == f"Read: 4 piles, classic start, deal {LOST.deal}, 20 moves"
    player.key("F2")
    assert (figures(player).played, figures(player).streak) == (1, 1)


def test_a_retry_says_that_it_is_practice_and_is_not_the_daily_game(player):
    player.key("Ctrl+D", "1", "2", "Ctrl+E", "Return", "Right")
    player.choose("Try from here")
    assert "Practice" in player.window.windowTitle()
    assert "not be counted" in player.remark
    player.key("3", "F2", "Ctrl+D")
    assert (player.session.saved.kind, player.moves) == (Kind.DAILY, ["s1", "s2"])
    assert Game.from_record(player.window.windowTitle()).deal == daily_number(date.today())


def test_a_game_that_is_proved_lost_and_left_is_lost(launch):
    player = launch(game=LOST.at(30), verdict=True)
    player.wait_for_analysis()
    player.choose("New game")
    assert [entry.result for entry in player.session.archive.history(9)] == [Result.LOST]


def test_going_back_in_a_lost_game_changes_neither_its_history_nor_its_review(launch):
    player = launch(game=LOST, reviewing=True)
    player.wait_for_analysis()
    before = player.session.archive.history(9)
    assert (before[0].moves, before[0].by_method is None) == (len(LOST.moves), False)
    player.key(*["Ctrl+Z"] * 12, "Ctrl+E")
    player.wait_for_analysis()
    assert player.host.top.review.cards_by_method == before[0].by_method[0]
    assert player.session.archive.history(9) == before


def test_the_result_card_of_a_first_win(launch):
    player = launch(game=WON)
    assert (card(player).title, card(player).news[:10]) == ("You won!", "New honour")
    buttons = [each for each in player.host.shown.card.buttons if each.isVisible()]
    assert [each.text() for each in buttons if each.property("main")] == ["New game"]
    player.key("Return")
    assert (player.moves, card(player)) == ([], None)


def test_a_win_after_an_undo_says_so_and_earns_no_honour(launch):
    player = launch(game=WON.at(1))
    player.key("Ctrl+Z")
    play_on(player, WON)
    assert (note(player), card(player).news, card(player).medal) == ("with an undo", "", "")


def test_the_result_card_of_a_loss_says_why_and_offers_the_next_steps(launch):
    player = launch(game=LOST)
    player.wait_for_analysis()
    assert (card(player).won, bool(player.notice)) == (False, True)
    assert player.table.state.explanation is None
    player.choose("Show why")
    assert player.table.state.explanation and player.host.shown.card is None
    player.choose("Same deal")
    assert player.game == LOST.at(0)


def test_the_win_waits_for_the_last_card_to_land(launch, monkeypatch):
    heard = []
    player = launch(game=WON.at(len(WON.moves) - 1), animation="normal")
    player.settle()
    monkeypatch.setattr(Sounds, "play", lambda _, name, volume: heard.append(name))
    player.type_move(WON.moves[-1])
    assert (player.game.state, card(player), heard) == ("won", None, ["build"])
    player.settle()
    assert (card(player).won, heard) == (True, ["build", "win"])


def test_each_deed_has_its_sound_and_one_key_mutes_them(player, monkeypatch):
    heard = []
    monkeypatch.setattr(Sounds, "play", lambda _, name, volume: heard.append((name, volume)))
    player.prefer(volume=40)
    player.drag("s1")
    player.key("D", "A")
    assert heard == [(name, 0.4) for name in ("place", "lift", "place", "refusal", "build")]
    player.key("V", "1", "D")
    assert len(heard) == 5


def test_a_game_that_ended_unreviewed_is_reviewed_in_the_background(launch, monkeypatch):
    monkeypatch.setattr("calculation_qt.ui.aids.reviewing._REST_MS", 10)
    launch(game=LOST).key("F2")
    player = launch(reviewing=True)
    player.wait_until(lambda: figures(player).reviewed)
    assert player.session.archive.history(1)[0].by_method[1] == 48


def test_closing_with_unsaved_games_asks_first_and_saving_resumes(launch, tmp_path, monkeypatch):
    player = launch(game=Game.numbered(1).play("s1"))
    monkeypatch.setattr(player.window.faults, "agrees_to_lose_games", lambda: False)
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        player.key("2")
        player.wait_until(lambda: "cannot be saved" in player.notice)
        assert not player.window.close()
    player.wait_until(lambda: not player.notice)
    assert player.window.close()
    assert launch().moves == ["s1", "s2"]


def test_an_honour_is_on_its_page_and_outlives_a_reset(launch, dialog):
    player = launch(game=WON)
    player.command("statistics")
    dialog().reset.click()
    dialog().accept()
    dialog().close()
    player.command("honours")
    assert dialog().panels["first win"].accessibleName().endswith(str(date.today().year))
    assert dialog().panels["three piles"].accessibleName().endswith("Still to earn")


@pytest.mark.parametrize(("answer", "agrees"), [("Quit Anyway", True), ("Cancel", False)])
def test_the_warning_of_unsaved_games_takes_its_answer(player, dialog, answer, agrees):
    def press():
        {button.text(): button for button in dialog().buttons()}[answer].click()

    QTimer.singleShot(0, press)
    assert player.window.faults.agrees_to_lose_games() is agrees


def test_a_win_that_is_undone_and_won_again_counts_once(launch):
    player = launch(game=WON)
    player.session.go_back_to(20)
    other = next(move for move in player.game.legal_moves() if move != WON.moves[20])
    player.type_move(other)
    assert player.session.archive.history(9)[0].moves == len(WON.moves)
    player.key("Ctrl+Z")
    play_on(player, WON)
    assert (note(player), figures(player).wins) == ("", 1)


def test_opening_and_closing_a_review_is_neither_an_undo_nor_a_move(launch):
    player, transitions = launch(game=WON.at(5)), []
    player.host.moved.connect(transitions.append)
    player.key("Ctrl+E", "Esc")
    assert [(each.played, each.taken_back) for each in transitions] == [((), False)] * 2
    player.key("Ctrl+Z")
    assert transitions[-1].taken_back
