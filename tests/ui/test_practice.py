import time

import pytest

from calculation_qt.analysis import review
from calculation_qt.control.reviews import store_review
from calculation_qt.school import drills
from calculation_qt.school.lessons import course
from calculation_qt.school.puzzles.index import shipped
from calculation_qt.school.puzzles.puzzle import THEMES
from calculation_qt.storage import school
from calculation_qt.storage.statistics import statistics
from calculation_qt.ui.commands import practice
from tests import games

DAY = 24 * 3600
# Up to the move that decides it.
LOST = games.LOST.at(26)


@pytest.fixture(scope="module")
def lost_review():
    return review(LOST.visible())


@pytest.fixture
def drilled(launch, lost_review):
    """A player whose lost game has been reviewed."""
    player = launch(game=LOST)
    store_review(player.session, player.session.saved, LOST, lost_review)
    return player


@pytest.fixture
def skip_time(monkeypatch):
    def skip(seconds):
        later = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: later)

    return skip


def database(player):
    return player.session.archive.database


def wrong_move(player):
    right = player.host.top.problem.right
    return next(move for move in player.game.legal_moves() if move not in right)


def solve(player):
    while player.host.shown.takes_moves:
        player.type_move(player.host.top.problem.right[0])
        if not player.notice.startswith("Right!"):
            player.wait_until(lambda: "…" not in player.notice)


@pytest.mark.parametrize("theme", THEMES)
def test_a_wrong_move_is_explained_and_a_second_try_is_not_rated(player, theme):
    practice.puzzles(player.host, theme)
    asked, task = player.game, player.notice
    player.drag(wrong_move(player))
    why = player.table.state.explanation
    assert player.notice.startswith("Not that. ") and (why.other or why.cards)
    player.key("Return")
    assert (player.game, player.notice) == (asked, task)
    solve(player)
    assert player.notice.startswith("Right!") and "(−" in player.notice
    assert [each.solved for each in school.attempts(database(player))] == [False]
    assert player.scene_faults() == []


def test_puzzles_leave_the_players_game_alone_and_are_remembered(launch):
    player = launch("--deal", "1")
    player.drag("s1")
    own, figures = player.game, statistics(database(player), None)
    player.key("Ctrl+U")
    first = player.host.top.puzzle
    assert f"Puzzle {first.number} " in player.window.windowTitle()
    solve(player)
    assert "(+" in player.notice
    player.choose("Next puzzle")
    second = player.host.top.puzzle
    assert second.difficulty > first.difficulty
    player.key("Esc")
    assert player.game == own and statistics(database(player), None) == figures

    player = launch("--lang", "ru")
    player.key("Ctrl+U")
    assert f"Задача {second.number} " in player.window.windowTitle()


def test_a_puzzle_offers_its_lesson_until_that_is_done(player):
    assert {theme.lesson for theme in THEMES.values()} <= {lesson.name for lesson in course()}
    practice.puzzles(player.host, "room")
    player.choose("Lesson")
    assert player.activity == "Lesson"
    school.mark_lesson_done(database(player), "room")
    practice.puzzles(player.host, "room")
    assert [button.text() for button in player.bar.buttons] == ["Show the answer", "Close"]


def test_showing_the_answer_counts_as_a_miss(player):
    player.key("Ctrl+U")
    assert player.table.state.hint is None
    player.choose("Show the answer")
    assert player.table.state.hint in player.host.top.problem.right
    solve(player)
    assert [each.solved for each in school.attempts(database(player))] == [False]


def test_puzzles_go_on_after_the_shipped_ones(player):
    for each in shipped():
        if each.theme == "ending":
            school.add_attempt(database(player), school.Attempt(each.number, "ending", 900, 1, 0.0))
    practice.puzzles(player.host, "ending")
    assert player.notice == "Making the next puzzle…"
    player.wait_until(lambda: len(school.spares(database(player))) > 1)
    assert player.host.top.puzzle.number > len(shipped())
    player.key("Esc")
    assert not player.host.analyst.busy


def test_find_a_better_move_hides_the_answers_and_returns_to_the_review(launch, lost_review):
    player = launch(game=LOST)
    player.command("review")
    player.wait_for_analysis()
    summary = player.notice
    player.choose("Find a better move")
    for count, index in enumerate(sorted(lost_review.mistakes)):
        if count:
            player.choose("Next mistake")
        state = player.table.state
        assert player.game == LOST.at(index) and state.hint is None and not state.chances
        player.type_move(LOST.moves[index])
        assert player.notice.startswith("Not that.")
        player.wait_for_analysis()
        assert len(player.notice) > len("Not that. ") and player.table.state.hint is None
        solve(player)
        assert player.notice.startswith("Right!")
    player.choose("Back to the review")
    assert (player.activity, player.notice) == ("Review", summary)
    assert drills.due_count(database(player))


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt(drilled, skip_time):
    row, *others = drills.waiting(database(drilled))
    for other in others:
        school.update_drill(database(drilled), other._replace(due=None))
    drilled.command("drills")
    drilled.choose("Show the answer")
    assert "in a few minutes" in drilled.notice
    waits = []
    while rows := drills.waiting(database(drilled)):
        drilled.command("drills")
        assert drilled.notice.startswith("Nothing is due now.")
        waits.append(rows[0].due - time.time())
        skip_time(waits[-1] + 1)
        drilled.command("drills")
        assert drilled.game.to_record() == row.record
        solve(drilled)
    assert "You have learnt" in drilled.notice
    assert 3 <= len(waits) <= 6 and waits == sorted(waits) and waits[-1] > DAY


def test_a_game_gives_a_few_drills_once(drilled, lost_review):
    rows = drills.waiting(database(drilled))
    store_review(drilled.session, drilled.session.saved, LOST, lost_review)
    assert 1 <= len(rows) <= 3 and drills.waiting(database(drilled)) == rows


def test_a_drill_makes_its_deck_known(player, lost_review):
    drills.remember(database(player), LOST, lost_review)
    assert not player.session.archive.is_known(LOST)
    player.command("drills")
    assert player.session.archive.is_known(LOST)


def test_drills_can_be_taken_early(drilled):
    for row in drills.waiting(database(drilled)):
        drills.note_answer(database(drilled), row, True)
    drilled.command("drills")
    drilled.choose("Practise now")
    assert "Find a better move" in drilled.notice


def test_a_watched_game_gives_no_drills(launch, lost_review):
    player = launch(game=LOST.at(len(LOST.moves) - 1))
    player.session.play(LOST.moves[-1], watched=True)
    store_review(player.session, player.session.saved, LOST, lost_review)
    player.command("drills")
    assert player.notice.startswith("No mistakes to go over.")


def test_a_damaged_drill_is_passed_over(drilled):
    for row in drills.waiting(database(drilled)):
        school.update_drill(database(drilled), row._replace(record=row.record[:50]))
    drilled.command("drills")
    assert drilled.notice.startswith("No mistakes to go over.")
