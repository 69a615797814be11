"""Nothing but asking for a move ends a clean win unawares."""

import pytest

from calculation_qt.storage.saved_game import Help, Result
from tests.games import WON


def is_clean(player):
    return player.window.toolbar.clean.toolTip().startswith("This game can still be a clean win")


def test_the_mark_says_what_would_end_a_clean_win_and_then_what_did(player):
    assert is_clean(player) and "hint" in player.window.toolbar.clean.toolTip()
    player.key("1", "Ctrl+Z")
    assert player.window.toolbar.clean.toolTip().endswith("played with an undo.")
    assert "cannot be a clean win" in player.remark


@pytest.mark.parametrize(
    ("key", "refuse", "accept", "help"),
    [
        ("C", "Turn it off", "Use it", Help.WIN_CHANCE),
        ("L", "Turn it off", "Use it", Help.PLANNER),
        ("Ctrl+E", "Close", "Review with the coach", Help.SEEN),
        ("Ctrl+K", "Cancel", "Ask anyway", Help.SOLVER),
    ],
)
def test_help_that_gives_no_move_asks_first(launch, key, refuse, accept, help):
    player = launch(game=WON.at(4))
    player.key(key)
    player.wait_for_analysis()
    state = player.table.state
    assert "a win is not clean" in player.notice
    assert (state.win_chance, state.prospects) == (None, ())
    player.choose(refuse)
    player.type_move(WON.moves[4])
    assert (player.activity, is_clean(player)) == ("Play", True)
    player.key(key)
    player.choose(accept)
    player.wait_for_analysis()
    assert player.session.saved.help == help


def test_a_move_in_mid_game_is_no_answer(launch):
    player = launch(game=WON.at(4))
    player.key("C")
    player.type_move(WON.moves[4])
    player.wait_for_analysis()
    assert is_clean(player) and not player.table.state.meter


@pytest.mark.parametrize("turned_off", [True, False])
def test_an_aid_that_is_left_on_says_so_as_the_next_game_begins(launch, turned_off):
    player = launch("--deal", "1", meter=True)
    assert player.notice.startswith("The win chance is help")
    if turned_off:
        player.choose("Turn it off")
    player.key("1")
    assert (is_clean(player), player.table.state.meter) == (turned_off, not turned_off)


@pytest.mark.parametrize("by_itself", [True, False])
def test_a_certain_win_finishes_by_itself_or_waits_with_the_clock_stopped(launch, by_itself):
    last = max(at for at, move in enumerate(WON.moves) if move.source is None)
    player = launch(game=WON.at(last), auto_finish=by_itself)
    player.type_move(WON.moves[last])
    assert not player.session.clock.running
    if not by_itself:
        player.choose("Finish")
    assert player.session.saved.result is Result.CLEAN_WIN


def test_a_first_move_is_no_answer_to_a_notice_that_was_covered(launch):
    player = launch(meter=True)
    assert player.notice.startswith("Today’s deal")
    player.key("1")
    assert is_clean(player) and player.notice.startswith("The win chance is help")


def test_the_mark_knows_of_cards_that_were_shown_while_the_game_was_away(player):
    player.key("1", "Ctrl+N")
    player.session.note_seen(player.session.previous.game)
    player.command("previous")
    assert (player.moves, is_clean(player)) == (["s1"], False)
