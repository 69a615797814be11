from datetime import date

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from calculation_qt.analysis import solve
from calculation_qt.cli import main
from calculation_qt.engine import Game
from calculation_qt.engine.deal import daily_number
from calculation_qt.method import Method
from calculation_qt.storage import backups, daily, schema
from calculation_qt.storage.joining import gains
from calculation_qt.storage.saved_game import Help, Kind, Result
from calculation_qt.storage.statistics import statistics
from calculation_qt.ui.keys import keyboard_layout
from tests.games import LOST, WON

KEYS = "A234567890JQK"


def name(player, *ranks):
    player.key(*(KEYS[rank - 1] for rank in ranks))


def follow(player, game, until=lambda player: False):
    """Turns the game's cards for real, and makes its moves."""
    for move, position in zip(game.moves, game.visible().positions(), strict=False):
        if player.session.saved.awaits_name:
            name(player, position.turned.rank)
        if until(player):
            return
        player.type_move(move)


@pytest.fixture
def real(launch):
    def real(**settings):
        player = launch(**settings)
        player.command("real_cards")
        return player

    return real


def test_no_card_is_turned_until_it_is_named_and_only_unseen_ranks_can_be(real):
    player = real()
    keypad = player.host.shown.keypad
    assert (player.game.position.turned, player.game.position.stock_count) == (None, 48)
    for _ in range(3):
        player.click_button(keypad.ranks[1])
        assert player.game.position.turned.rank == 1
        player.key("1")
    assert not keypad.ranks[1].isEnabled()
    name(player, 1)
    assert (player.session.saved.awaits_name, player.remark[:8]) == (True, "All four")
    name(player, 11)
    assert (player.game.position.turned.rank, player.host.settings.values.planner) == (11, "off")


@pytest.mark.parametrize("way", ["Ctrl+Z", "Backspace", "button"])
def test_a_wrong_name_is_taken_back_for_nothing(real, way):
    player = real(planner="mine")
    name(player, 9)
    player.key("3")
    name(player, 7)
    player.choose("Wrong card") if way == "button" else player.key(way)
    name(player, 5)
    saved = player.session.saved
    assert [card.rank for card in player.game.visible().seen] == [9, 5]
    assert (saved.help, saved.undos, player.moves) == (Help.SEEN, 0, ["s3"])


def test_a_whole_game_counts_as_a_typed_deck_does_and_the_last_card_names_itself(real):
    player = real()
    follow(player, WON, until=lambda player: player.game.position.stock_count == 1)
    assert player.session.saved.unnamed == 0
    player = real()
    follow(player, WON)
    [entry, _] = player.session.archive.history(2)
    assert (entry.kind, entry.result, entry.counted) == (Kind.REAL, Result.ASSISTED_WIN, True)
    assert statistics(player.session.archive.database).first_tries == []
    player.key("Ctrl+C")
    assert Game.from_record(QGuiApplication.clipboard().text()).state == "won"


def test_todays_cards_give_no_crown(real):
    game = Game.numbered(daily_number(date.today()))
    for move in solve(game).moves:
        game = game.play(move)
    player = real()
    follow(player, game)
    assert player.game.state == "won"
    assert daily.crowns(player.session.archive.database) == {}


@pytest.mark.parametrize("named", [False, True])
def test_it_resumes_and_nothing_pretends_that_the_rest_have_an_order(
    real, launch, tmp_path, capsys, named
):
    player = real()
    follow(player, WON.at(6))
    name(player, *[13] * named)
    position = player.game.position
    player = launch()
    assert player.game.position == position
    commands = player.window.commands
    assert not any(commands[each].isEnabled() for each in ("solve", "restart", "watch"))
    assert commands["hint"].isEnabled() == named
    QGuiApplication.clipboard().setText("before")
    player.key("Ctrl+C")
    assert (QGuiApplication.clipboard().text(), player.remark[:18]) == (
        "before",
        "There is no record",
    )
    assert main(["export", "--data-dir", str(tmp_path)]) == 2
    assert "real cards are unnamed" in capsys.readouterr().err
    [row] = player.session.archive.database.read(schema.contents).games
    stock = row.deck.partition("stock: ")[2].split()
    assert len(stock) == player.session.saved.named == 48 - position.stock_count


def test_a_hint_speaks_of_the_named_card(real):
    player = real()
    name(player, 12)
    player.key("H")
    player.wait_for_analysis()
    assert player.table.state.hint == Method(1).advise(player.game.visible()).move
    assert player.notice.startswith("Put queen for +1 on pile 3")


def test_a_game_lost_early_is_reviewed_and_a_wrong_name_takes_its_loss_back(real, launch):
    def is_lost(player):
        player.wait_for_analysis()
        return player.notice.startswith("This game is lost")

    player = real(verdict=True)
    follow(player, LOST, until=is_lost)
    assert (player.session.saved.result, player.session.saved.unnamed > 0) == (Result.LOST, True)
    assert not player.window.commands["last_chance"].isEnabled()
    player.choose("Review")
    player.wait_for_analysis()
    assert player.host.top.review.losing_move is not None
    player.key("Esc", "Backspace")
    assert launch().session.saved.result is Result.UNFINISHED


def test_undo_cuts_off_nothing_that_redo_could_reach(real):
    player = real()
    follow(player, WON.at(5))
    player.key(*["Ctrl+Z"] * 10)
    assert player.moves == []
    player.key(*["Ctrl+Y"] * 5)
    assert player.moves == [str(move) for move in WON.moves[:5]]


def test_a_key_that_moves_cards_names_none(real):
    player = real()
    name(player, 9)
    player.key("2", "R", "D")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_2, Qt.KeyboardModifier.NoModifier, "2", True)
    QGuiApplication.sendEvent(player.window.windowHandle(), held)
    assert (player.moves, player.session.saved.awaits_name) == (["s2"], True)


def test_the_letters_of_a_russian_keyboard_name_cards(real, monkeypatch):
    player = real()
    monkeypatch.setitem(keyboard_layout().letters, "R", "К")
    player.key("R")
    assert player.game.position.turned.rank == 13


def test_help_with_real_cards_makes_no_deal_known(real):
    player = real(planner="full")
    player.session.note_help(Help.PLANNER)
    assert not player.session.archive.is_known(Game.numbered(1))


def test_its_own_record_opens_as_the_same_game(real):
    player = real()
    follow(player, LOST)
    own = player.session.saved.id
    player.key("Ctrl+C", "Ctrl+N", "Ctrl+V")
    assert player.session.saved.id == own


def test_a_loss_that_was_taken_back_does_not_return_from_a_backup(real):
    player = real()
    database = player.session.archive.database
    follow(player, WON.at(3))
    name(player, 13)
    player.session.note_proved_lost()
    earlier, results = database.read(schema.contents), database.read(backups.results_in)
    player.key("Backspace")
    assert not gains(database.read(schema.contents), earlier).later_games
    assert not backups.lacking(database.read(backups.results_in), results)


def test_an_earlier_state_of_the_game_joins_as_the_same_game(real):
    player = real()
    follow(player, WON.at(3))
    earlier = player.session.archive.database.read(schema.contents)
    name(player, 13)
    assert not gains(player.session.archive.database.read(schema.contents), earlier).new_games
