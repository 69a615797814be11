import pytest

from calculation_qt.engine import SEQUENCES, Move, Rules
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lesson_judge import Giving
from calculation_qt.school.lessons import course
from calculation_qt.storage.school import lessons_done, mark_lesson_done
from calculation_qt.ui.commands import lessons
from calculation_qt.ui.table.input.keys import FOUNDATION_KEYS
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.phrases import in_words


def click_place(player, rank, job):
    cell = player.table.places.tracks[job][SEQUENCES[job].index(rank)]
    player.click(player.on_window(*cell.centre))


def by_mouse(player, answer):
    if isinstance(answer, Move):
        player.drag(answer)
    else:
        click_place(player, answer.card.rank, answer.job)


def by_keys(player, answer):
    if isinstance(answer, Move):
        player.type_move(answer)
        return
    while answer.card != player.table.state.card_in_hand:
        in_pile = any(
            answer.card in pile and player.table.state.focused_card in pile
            for pile in player.game.position.piles
        )
        player.key("Up" if in_pile else "Right")
    player.key(f"Shift+{FOUNDATION_KEYS[answer.job]}")


def solve(player, give=by_mouse, until=None):
    """To the end of the lesson, or to the start of a step."""
    lesson = player.host.top
    while not lesson.finished and lesson.task.index + 1 != until:
        before = lesson.task
        if before.solved:
            player.choose("Next") if give is by_mouse else player.key("Return")
        else:
            give(player, before.best_answer())
        player.settle()
        assert lesson.finished or lesson.task != before, (player.notice, player.remark)


@pytest.fixture
def at_step(launch):
    def at_step(name, number=1, **settings):
        player = launch("--deal", "1", **settings)
        lessons.open_lesson(player.host, name)
        solve(player, until=number)
        return player

    return at_step


def done(player):
    return lessons_done(player.session.archive.database)


@pytest.mark.parametrize(("give", "language"), [(by_mouse, "en"), (by_keys, "ru")])
def test_the_whole_course_can_be_taken_and_leaves_the_game_alone(launch, give, language):
    player = launch("--deal", "1", language=language)
    player.key("1")
    own = player.game
    lessons.first_lesson(player.host)
    for lesson in course():
        assert lesson.title(language) in player.window.windowTitle()
        assert lesson.name not in done(player)
        solve(player, give)
        assert lesson.name in done(player)
        player.key("Return" if lesson != course()[-1] else "Esc")
    assert (player.activity, player.game) == ("Play", own)
    assert len(player.session.archive.history(9)) == 1


def test_no_arrow_dictates_and_a_wrong_move_shows_its_cost_and_is_taken_back(at_step):
    player = at_step("reverse")
    question, notice = player.game, player.notice
    assert player.table.state.hint is None
    player.drag("s1")
    assert player.moves[-2:] == ["s1", "sa"]
    assert player.notice.endswith("+1 needs 8 now, but 10 lies on it.")
    assert {card.rank for card in player.table.state.explanation.cards} == {8, 10}
    player.choose("Try again")
    assert (player.game, player.notice, player.table.state.explanation) == (question, notice, None)
    player.choose("Show me")
    assert str(player.table.state.hint) in ("s3", "s4")


def test_with_animation_a_cost_is_played_out_a_move_at_a_time(at_step):
    player = at_step("reverse", animation="fast")
    player.key("1")
    assert (player.moves[-1], player.table.state.explanation) == ("s1", None)
    player.wait_until(lambda: player.table.state.explanation, seconds=20)
    assert player.moves[-1] == "sa"


def test_the_card_with_no_home_is_turned_next(at_step):
    player = at_step("homeless", 2)
    player.key("4")
    assert player.game.position.turned.rank == 12
    assert "Now queen is turned, and makes a lock on every pile." in player.notice


@pytest.mark.parametrize("give", [by_mouse, by_keys])
def test_the_job_may_follow_the_move(at_step, give):
    player = at_step("latest", 4)
    jack = player.game.position.turned
    give(player, Move.parse("s2"))
    assert "Now give jack its job" in player.notice
    give(player, Giving(jack, 0))
    assert "It has a later job than jack for +1." in player.notice
    player.key("Return")
    give(player, Giving(jack, 1))
    assert player.notice.endswith("Right.")


def test_what_is_not_asked_is_answered_and_changes_nothing(at_step):
    player = at_step("jobs")
    question = player.game
    player.key("1")
    assert (player.game, player.remark[:13]) == (question, "First the job")
    player = at_step("locks")
    marks = player.table.state.marks
    player.key("Right", "M")
    player.wait_until(lambda: player.remark == "The jobs stay as they are in this step", seconds=5)
    assert player.table.state.marks == marks


def test_undo_goes_back_a_step_and_restart_to_the_first(at_step):
    player = at_step("locks", 3)
    player.key("Ctrl+Z")
    assert player.notice.startswith("2/")
    player.key("Ctrl+R")
    assert player.notice.startswith("1/")
    assert done(player) == set()


def test_a_screen_reader_is_told_the_piles_with_their_jobs(at_step):
    spoken = at_step("locks").bar.notice.spoken
    assert in_words(spoken).startswith("Pile 1, from the top: 3 for +2, 10 for +1. Pile 2")
    assert "A S D F build" in spoken


def test_hidden_tracks_can_be_shown_from_a_lesson(at_step):
    player = at_step("jobs", tracks=False)
    player.choose("Show the tracks")
    assert player.table.look.tracks


@pytest.mark.parametrize(
    ("name", "planner"), [("rules", "off"), ("locks", "mine"), ("room", "full")]
)
def test_a_lesson_offers_an_easy_deal_with_the_planner_to_suit(at_step, name, planner):
    player = at_step(name, None, piles=3)
    player.choose("Try an easy deal")
    assert (player.activity, player.session.saved.grade) == ("Play", "easy")
    assert (player.game.rules, player.host.settings.values.planner) == (Rules(), planner)
    assert ("planner is on" in player.remark) == (planner != "off")


def test_the_school_shows_what_is_done_and_opens_what_comes_next(launch, dialog):
    mark_lesson_done(launch().session.archive.database, "rules")
    player = launch()
    player.key("F3")
    page = dialog()
    assert [tile.badge for tile in page.tiles.values()][:3] == ["tick", "play", ""]
    assert percent(win_rate(1)) in page.path.accessibleDescription()
    page.focusWidget().click()
    assert (dialog(), player.host.top.script.name) == (None, "reverse")
