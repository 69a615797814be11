import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.engine import Game, Rules
from calculation_qt.storage.saved_game import Result
from calculation_qt.storage.statistics import statistics
from tests.games import LOST, STOCK_USED_UP, WON


@pytest.fixture
def launch(tmp_path, qapp):
    owner, opened = QObject(), []

    def launch(close_others=True, **flags):
        while close_others and opened:
            opened.pop().close()
        opened.append(PlayerData(Launch(tmp_path, **flags), owner))
        return opened[-1].session

    yield launch
    for data in opened:
        data.close()


def play(session, game, upto=None):
    for move in game.moves[len(session.game.moves) : upto]:
        session.play(move)


def figures(session):
    return statistics(session.archive.database, Rules(), session.in_progress_id)


@given(st.lists(st.one_of(st.integers(0, 20), st.sampled_from(["undo", "redo"])), max_size=40))
def test_undo_and_redo_follow_a_simple_model(qapp, deeds):
    with tempfile.TemporaryDirectory() as folder:
        owner = QObject()
        data = PlayerData(Launch(Path(folder), deal="1"), owner)
        session = data.session
        line, cursor = [session.game], 0
        for deed in deeds:
            if deed == "undo":
                session.undo()
                cursor = max(cursor - 1, 0)
            elif deed == "redo":
                session.redo()
                cursor = min(cursor + 1, len(line) - 1)
            else:
                moves = line[cursor].legal_moves()
                session.play(moves[deed % len(moves)])
                line[cursor + 1 :] = [line[cursor].play(moves[deed % len(moves)])]
                cursor += 1
            assert (session.game, session.game.position) == (line[cursor], line[cursor].position)
        stored = session.archive.current()
        data.close()
    assert (stored.line, stored.cursor) == (line[-1], cursor)


def test_a_game_reopens_with_its_undo_history(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 6)
    session.go_back_to(4)
    session = launch()
    assert session.game == WON.at(4)
    session.redo()
    session.redo()
    assert (session.game, session.can_redo) == (WON.at(6), False)


def test_the_finish_is_one_decision_even_after_a_relaunch(launch):
    session = launch(deal=WON.deal)
    play(session, WON, STOCK_USED_UP)
    session.finish()
    session = launch()
    assert session.game.state == "won"
    session.undo()
    assert session.game == WON.at(STOCK_USED_UP)


def test_win_undo_and_win_again_is_one_clean_win(launch):
    session = launch(deal=WON.deal)
    play(session, WON)
    session.undo()
    play(session, WON)
    counted = figures(session)
    assert (counted.played, counted.clean_wins, counted.assisted_wins) == (1, 1, 0)


@pytest.mark.parametrize("aid", ["undo", "hint", "restart", "other variant"])
def test_wins_with_help_are_counted_apart(launch, aid):
    session = launch(deal=WON.deal, start="empty" if aid == "other variant" else None)
    play(session, WON, 1)
    if aid == "undo":
        session.undo()
    elif aid == "hint":
        session.note_help()
    else:
        session.open(new_games.dealt(session.archive, WON))
    play(session, WON)
    assert session.saved.result is Result.ASSISTED_WIN


def test_a_loss_counts_at_once_and_an_abandoned_game_when_it_is_left(launch):
    session = launch(deal=LOST.deal)
    play(session, LOST)
    assert (figures(session).played, figures(session).lost) == (1, 1)
    session.open(new_games.dealt(session.archive, WON))
    play(session, WON, 3)
    assert figures(session).played == 1
    session.open(new_games.random_deal(session.archive, Rules()))
    assert (figures(session).played, figures(session).unfinished) == (2, 1)


def test_opening_a_record_never_counts_a_game_twice(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 10)
    first = session.saved.id
    assert launch(record=WON.at(10)).saved.id == first
    assert launch(record=WON.at(5)).saved.practice
    assert launch(record=LOST).saved.practice


def test_a_second_window_leaves_the_first_one_its_game(launch):
    first = launch(deal=WON.deal)
    play(first, WON, 3)
    second = launch(close_others=False)
    assert second.game.moves == ()
    second.play(second.game.legal_moves()[0])
    resumed = launch()
    assert resumed.game == WON.at(3)
    assert len(resumed.archive.history(9)) == 2


def test_variant_flags_resume_only_a_game_of_that_variant(launch):
    play(launch(deal=WON.deal), WON, 3)
    assert launch(piles=4).game == WON.at(3)
    assert launch(piles=3).game.rules == Rules(3)
    assert launch(deal="5").game == Game.numbered("5")
