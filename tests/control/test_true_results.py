"""The rules of a stored game, tried as a player would."""

import pytest

from calculation_qt.control import new_games
from calculation_qt.engine import Game
from calculation_qt.storage import counting
from calculation_qt.storage.counting import WhyNot
from calculation_qt.storage.rows import select
from calculation_qt.storage.saved_game import Help
from tests.control.playing import figures, history, new, paste, play, play_otherwise, restart
from tests.games import LOST, STOCK_USED_UP, WON

WHOLE = len(WON.moves)
FROM_A_PILE = next(index for index, move in enumerate(WON.moves) if move.source is not None)


def test_looking_never_writes(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 10)
    new(session, LOST)
    play(session, LOST)
    new(session)

    def rows():
        return session.archive.database.read(lambda db: select(db, "WHERE played"))

    before, counts = rows(), figures(session)
    for entry in session.archive.history(9):
        session.open(session.stored(entry.id))
        session.clock.reset(999)
        session.note_proved_lost()
        session.save()
        assert figures(session) == counts
    session = launch(record=WON.at(4))
    assert rows() == before


def test_a_win_is_kept_whole(launch):
    session = launch(deal=WON.deal)
    play(session, WON)
    seconds = session.saved.seconds
    session.go_back_to(3)
    session.clock.reset(500)
    play_otherwise(session, WON)
    session = launch()
    assert (len(session.game.moves), session.saved.record) == (4, WON)
    assert history(session) == [("clean win", WHOLE, True)]
    assert session.archive.history(1)[0].seconds == seconds


def test_watching_another_game_of_the_deck_is_help(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 1)
    restart(session)
    play(session, WON, watched=True)
    session.open(session.earlier_game())
    play(session, WON)
    assert history(session) == [("assisted win", WHOLE, False), ("assisted win", WHOLE, True)]


@pytest.mark.parametrize("where", ["relaunch", "lesson", "record", "typed deck"])
def test_knowledge_belongs_to_the_deck(launch, where):
    session = launch(deal=WON.deal)
    if where == "relaunch":
        session.note_help(Help.HINT)
        session = launch(deal=WON.deal)
    play(session, WON, 2)
    if where == "lesson":
        session.note_seen(WON.at(20))
    elif where != "relaunch":
        paste(session, WON if where == "record" else Game.from_stock(WON.stock))
        session.open(session.stored(session.archive.history(9)[-1].id))
    play(session, WON)
    assert history(session)[-1] == ("assisted win", WHOLE, True)


def test_a_restart_or_an_own_save_that_shows_nothing_is_free(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 9)
    game = session.saved.id
    restart(session)
    paste(session, WON.at(5))
    session.note_seen(LOST)
    session.open(session.stored(game))
    play(session, WON)
    assert history(session) == [("clean win", WHOLE, True)]


@pytest.mark.parametrize(
    ("after", "result"),
    [(FROM_A_PILE + 1, "clean win"), (STOCK_USED_UP, "clean win"), (FROM_A_PILE, "assisted win")],
)
def test_an_undo_is_free_unless_it_turns_a_card_back(launch, after, result):
    session = launch(deal=WON.deal)
    play(session, WON, after)
    session.undo()
    session = launch()
    play(session, WON)
    assert (session.saved.result, session.saved.undos) == (result, 1)


def test_a_pasted_record_counts_from_the_own_first_move(launch):
    session = launch(deal=WON.deal)
    play(session, WON)
    paste(session, LOST.at(20))
    session.undo()
    session.redo()
    new(session)
    assert (figures(session).played, figures(session).streak) == (1, 1)
    session.open(session.earlier_game())
    play(session, LOST)
    assert (session.saved.kind, figures(session).lost) == ("imported", 1)


def test_a_finished_record_never_counts(launch):
    paste(session := launch(), WON)
    session.undo()
    play(session, WON)
    assert (session.saved.foreign, figures(session).played) == (True, 0)


def test_a_proved_loss_stands_until_the_game_is_won(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 20)
    play_otherwise(session, WON)
    session.note_proved_lost()
    new(session)
    assert history(session) == [("lost", 21, True)]
    session.open(session.earlier_game())
    session.play(session.game.legal_moves()[0])
    session.go_back_to(20)
    play(session, WON, 30)
    assert history(session) == [("lost", 22, True)]
    play(session, WON)
    assert history(session) == [("assisted win", WHOLE, True)]


def test_going_back_changes_neither_a_loss_nor_its_review(launch):
    session = launch(deal=LOST.deal)
    play(session, LOST)
    assert session.archive.unreviewed(9) == [session.saved.id]
    session.note_review(session.saved, LOST, 0.5, {"cards": (1, 1)})
    assert (session.saved.help, session.archive.unreviewed(9)) == (Help.NONE, [])
    before = session.archive.history(9)
    session.go_back_to(42)
    session.note_review(session.saved, session.game, 0.9, {})
    session.note_review(session.saved, LOST, 0.8, {})
    play_otherwise(session, LOST)
    session.play(session.game.legal_moves()[0], watched=True)
    assert (session.archive.history(9), figures(session).by_method) == (before, 0.5)
    assert (before[0].moves, launch().saved.record) == (len(LOST.moves), LOST)


def test_the_review_of_a_watched_game_stays_out_of_the_trend(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 1)
    play(session, WON, watched=True)
    assert session.archive.unreviewed(9) == []
    session.note_review(session.saved, WON, 1, {"cards": (48, 0)})
    assert (session.saved.score, figures(session).wins, figures(session).reviewed) == (1, 1, 0)


def test_a_save_that_was_left_behind_counts_once(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 10)
    session.undo()
    play_otherwise(session, WON)
    game = session.saved.id
    paste(session, WON.at(10))
    assert (session.saved.counts, session.saved.parent) == (False, game)
    play(session, WON)
    assert figures(session).played == 1


def test_a_retry_and_its_restart_never_count(launch):
    session = launch()
    session.open(new_games.retry(WON.at(5)))
    play(session, WON)
    restart(session)
    play(session, WON)
    assert [counted for _, _, counted in history(session)] == [False, False]


def test_streaks_follow_the_order_of_endings(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 10)
    new(session, LOST)
    play(session, LOST)
    session.open(session.earlier_game())
    play(session, WON)
    session.open(session.earlier_game())
    session.go_back_to(10)
    play(session, LOST)
    assert (figures(session).played, figures(session).streak) == (2, 1)


def test_the_time_of_a_win_does_not_grow(launch):
    session = launch(deal=WON.deal)
    play(session, WON)
    seconds = session.clock.seconds
    session.undo()
    assert not session.clock.running
    session.redo()
    assert session.saved.kept_seconds == session.clock.seconds == seconds


def test_each_rule_says_why_not(launch):
    session = launch(deal=WON.deal)

    def reasons():
        asked = (counting.why_not_counted, counting.why_not_clean, counting.why_no_honour)
        return [why_not(session.saved) for why_not in asked]

    assert reasons() == [WhyNot.NO_OWN_MOVE] * 3
    play(session, WON, 1)
    assert reasons() == [None, None, WhyNot.NOT_WON]
    play(session, WON)
    assert (reasons(), counting.why_no_crown(session.saved)) == ([None] * 3, WhyNot.NOT_DAILY)
    restart(session)
    play(session, WON, 1)
    assert reasons() == [None, WhyNot.SEEN, WhyNot.SEEN]
    session.note_help(Help.HINT)
    assert reasons() == [None, WhyNot.HELPED, WhyNot.HELPED]
    session.open(new_games.retry(WON.at(5)))
    assert reasons() == [WhyNot.PRACTICE] * 3
    paste(session, LOST)
    assert reasons() == [WhyNot.FOREIGN] * 3


def test_a_game_knows_each_kind_of_help_that_it_had(launch):
    session = launch(deal=WON.deal)
    play(session, WON, 1)
    session.undo()
    assert (launch().saved.help, session.saved.hints) == (Help.UNDO, 0)
    session = launch()
    for _ in range(2):
        session.note_help(Help.PLANNER)
    play(session, WON)
    session.note_help(Help.HINT)
    assert (session.saved.ending.help, session.saved.hints) == (Help.UNDO | Help.PLANNER, 1)
