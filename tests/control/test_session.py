import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.engine import Card, Game, Rules
from calculation_qt.storage.archive import NEWCOMER_GAMES
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.saved_game import Help, Result
from tests.control.playing import figures, new, play
from tests.games import LOST, STOCK_USED_UP, WON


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
        session.note_help(Help.HINT)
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
    new(session)
    assert (figures(session).played, figures(session).unfinished) == (2, 1)


def test_variant_flags_resume_only_a_game_of_that_variant(launch):
    play(launch(deal=WON.deal), WON, 3)
    assert launch(piles=4).game == WON.at(3)
    assert launch(piles=3).game.rules == Rules(3)
    assert launch(deal="5").game == Game.numbered("5")


def test_a_newcomer_gets_easy_deals_that_are_new(launch):
    session, grades = launch(), []
    assert session.saved.grade == "easy"
    for _ in range(NEWCOMER_GAMES + 1):
        session.open(new_games.fresh(session.archive, Rules(), "auto"))
        session.play(session.game.legal_moves()[0])
        grades.append((session.saved.grade, bool(session.saved.help)))
    assert grades == [("easy", False)] * NEWCOMER_GAMES + [(None, False)]


def test_jobs_are_unique_follow_undo_and_are_no_help(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 3)
    five, nine, second_five = Card(5, "D"), Card(9, "D"), Card(5, "H")
    session.play(WON.moves[3], {nine: 1})
    session.play(WON.moves[4], {nine: 1, five: 2})
    play(session, WON, 27)
    session.set_jobs({nine: 1, second_five: 2})
    assert (session.jobs, bool(session.saved.help)) == ({nine: 1, second_five: 2}, False)
    session.undo()
    session = launch()
    assert session.jobs == {nine: 1, five: 2}
    session.redo()
    assert session.jobs == {nine: 1, second_five: 2}
    play(session, WON)
    assert session.jobs == {}

    session.go_back_to(3)
    play(session, WON, 5)
    assert session.jobs == {}
    saved = launch().saved
    assert [saved.jobs_at(count) for count in (3, 4, 5)] == [{}, {nine: 1}, {nine: 1, five: 2}]


def test_a_retry_can_mix_the_unseen_stock_and_keeps_the_jobs(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 4)
    session.set_jobs({Card(9, "D"): 1})
    play(session, WON)
    won = session.saved
    session.open(new_games.retry(won.record.at(6), won, reshuffle=True))
    assert (session.game.visible(), session.jobs) == (WON.at(6).visible(), {Card(9, "D"): 1})
    assert session.game.stock != WON.stock
    assert (launch().game, session.saved.parent) == (session.game, won.id)


def test_closing_asks_after_games_that_are_still_unsaved(launch, tmp_path):
    session = launch(deal=WON.deal)
    data = session.parent().findChild(PlayerData)
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(session, WON, 3)
        assert data.has_unsaved_games()
    assert not data.has_unsaved_games()
    assert launch().game == WON.at(3)
