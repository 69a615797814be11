import pytest

from calculation_qt.engine import SEQUENCES, Move, Rules
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lesson_stage import GivenJob
from calculation_qt.school.lessons import course, finished
from calculation_qt.storage.school import LESSONS, LessonState
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.keys import FOUNDATION_KEYS
from calculation_qt.ui.table.scene.sprites import placements
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.phrases import in_words


def click_place(player, rank, job):
    cell = player.table.places.tracks[job][SEQUENCES[job].index(rank)]
    player.click(player.on_window(*cell.centre))


def by_mouse(player, answer):
    if isinstance(answer, Move):
        player.drag(answer)
        return
    position = player.game.position
    if answer.card != position.turned:
        box = placements(position, player.table.places)[answer.card].box
        player.click(player.on_window(box.x + box.w * 0.15, box.y + box.w * 0.12))
    click_place(player, answer.card.rank, answer.job)


def by_keys(player, answer):
    if isinstance(answer, Move):
        player.type_move(answer)
        return
    for _ in range(20):
        if answer.card == player.table.state.card_in_hand:
            break
        in_pile = any(
            answer.card in pile and player.table.state.focused_card in pile
            for pile in player.game.position.piles
        )
        player.key("Up" if in_pile else "Right")
    player.key(f"Shift+{FOUNDATION_KEYS[answer.job]}")


def solve(player, give=by_mouse, until=None):
    """To the end of the lesson, or to the start of a step."""
    lesson = player.host.top
    while not lesson.finished and lesson.stage.step.name != until:
        before = lesson.stage
        if before.solved:
            player.key("Return")
        else:
            give(player, before.best_answer())
        player.settle()
        assert lesson.finished or lesson.stage != before, (player.notice, player.remark)


@pytest.fixture
def at_step(launch):
    def at_step(name, step=None, **settings):
        player = launch("--deal", "1", **settings)
        open_lesson(player.host, name)
        solve(player, until=step)
        return player

    return at_step


def done(player):
    return finished(player.session.archive.database)


@pytest.mark.parametrize(("give", "language"), [(by_mouse, "en"), (by_keys, "ru")])
def test_the_whole_course_can_be_taken_and_leaves_the_game_alone(launch, give, language):
    player = launch("--deal", "1", language=language)
    player.key("1")
    own, settings, left_with = player.game, player.host.settings, []
    open_lesson(player.host, "rules")
    names = [lesson.name for lesson in course()]
    for name in [*names[:7], "game", "change", "game", "reserve", "game"]:
        lesson = player.host.top.lesson
        assert lesson.name == name and lesson.title(language) in player.window.windowTitle()
        if name == "game" and lesson.level > 1:
            assert lesson.level == settings.values.level
            open_lesson(player.host, ("change", "reserve", "rules")[lesson.level - 2])
            continue
        solve(player, give)
        assert name in done(player)
        left_with.append((settings.values.level, settings.values.planner))
        player.key("Return")
    player.key("Esc")
    assert [level for level, _ in left_with] == [1, 1, 1, 1, 1, 1, 2, 3, 4]
    assert [planner for _, planner in left_with] == ["off"] * 2 + ["mine"] * 7
    assert (player.activity, player.game) == ("Play", own)
    assert player.session.saved.hints == 0
    assert len(player.session.archive.history(9)) == 1


def test_the_planner_comes_on_by_itself_only_once(at_step):
    player = at_step("jobs")
    player.prefer(planner="off")
    for name in ("homes", "jobs"):
        open_lesson(player.host, name)
        solve(player)
    assert player.host.settings.values.planner == "off"


def test_a_game_with_the_teacher_leads_to_the_next_level_or_to_a_new_deal(at_step):
    player = at_step("game", level=3)
    first = player.game.stock
    assert (player.game.state, player.notice[:16]) == ("won", "That is level 3,")
    player.choose("Another game")
    assert (player.host.top.lesson.level, player.moves) == (3, [])
    assert player.game.stock != first


def test_no_button_changes_its_place_or_meaning_within_a_lesson(at_step):
    def buttons():
        return [(each.text(), each.x()) for each in player.bar.buttons]

    player = at_step("reverse", "bury", animation="fast")
    before = buttons()
    player.key("1")
    assert buttons() == before and not player.bar.buttons[0].isEnabled()
    player.wait_until(player.bar.buttons[0].isEnabled)
    defined = player.notice
    player.choose("Next")
    assert buttons() == before
    player.choose("Back")
    assert player.notice == defined and "lock" in defined


def test_a_lesson_lowers_neither_the_level_nor_the_planner(at_step):
    values = at_step("runs", level=4, planner="full").host.settings.values
    assert (values.level, values.planner) == (4, "full")


def test_a_question_is_unmarked_and_a_wrong_move_shows_its_cost_and_is_taken_back(at_step):
    player = at_step("reverse", "later")
    question, notice, state = player.game, player.notice, player.table.state
    assert (state.hint, state.spotlight, state.gold) == (None, (), False)
    player.drag("s1")
    assert player.moves[-2:] == ["s1", "sa"]
    assert player.notice.endswith("+1 needs 9 for +1 now, but jack for +1 lies on it.")
    assert {card.rank for card in player.table.state.explanation.circle} == {9, 11}
    player.choose("Try again")
    assert (player.game, player.notice, player.table.state.explanation) == (question, notice, None)
    player.choose("Show me")
    assert str(player.table.state.hint) in ("s2", "s4")


def test_with_animation_the_teacher_says_that_it_plays_on(at_step):
    player = at_step("reverse", "bury", animation="fast")
    player.key("1")
    assert (player.moves[-1], player.table.state.explanation) == ("s1", None)
    assert "the coach plays on" in player.notice
    player.wait_until(lambda: player.table.state.explanation)
    assert player.moves[-1] == "sa"


def test_a_cross_shows_its_circle(at_step):
    player = at_step("cross", "make")
    player.key("3")
    assert player.remark.startswith("Not there")
    player.key("2")
    assert {card.rank for card in player.table.state.explanation.circle} == {4, 7, 11, 12}


def test_after_a_wrong_job_another_can_be_given_at_once(at_step):
    player = at_step("jobs", "latest")
    ace = player.game.position.turned
    by_mouse(player, GivenJob(ace, 1))
    assert "ace for +4 is a later job than ace for +2" in player.notice
    by_mouse(player, GivenJob(ace, 3))
    assert player.host.top.stage.solved


def test_a_wrong_change_is_taken_back_by_giving_the_old_job(at_step):
    player = at_step("change", "change")
    question, king = player.notice, player.game.position.piles[3][0]
    by_mouse(player, GivenJob(king, 0))
    assert "Not quite" in player.notice
    click_place(player, king.rank, 1)
    assert player.notice == question


def test_what_is_not_asked_is_answered_and_changes_nothing(at_step):
    player = at_step("jobs", "latest")
    question = player.game
    player.key("1")
    assert (player.game, player.remark[:13]) == (question, "First the job")
    player = at_step("cross", "make")
    jobs = player.table.state.jobs
    player.key("Right", "Right", "M")
    player.wait_until(lambda: player.remark == "No job needs to change now")
    assert player.table.state.jobs == jobs


def test_undo_goes_back_and_restart_to_the_first_step(at_step):
    player = at_step("cross", "harmless")
    player.key("Ctrl+Z")
    assert player.notice.startswith("2/")
    player.key("Ctrl+Z", "Ctrl+Z")
    assert player.notice.startswith("1/7 · That is a cross.")
    player.key("Ctrl+R")
    assert player.notice.startswith("1/")
    assert done(player) == set()


@pytest.mark.parametrize(("name", "step"), [("game", "halfway"), ("jobs", "leftmost")])
def test_a_lesson_resumes_where_it_was_left_and_a_finished_one_at_its_start(
    at_step, launch, name, step
):
    player = at_step(name, step)
    left = player.game, player.notice, player.table.state.jobs
    player = launch()
    open_lesson(player.host, name)
    assert (player.game, player.notice, player.table.state.jobs) == left
    solve(player)
    open_lesson(player.host, name)
    assert player.notice.startswith("1/")


def test_a_screen_reader_is_told_the_piles_with_their_jobs(at_step):
    spoken = at_step("cross", "make").bar.notice.spoken
    assert in_words(spoken).startswith("Pile 2, from the top: jack for +1. Pile 3")
    assert "A S D F build" in spoken


def test_what_a_step_speaks_of_can_be_shown_from_the_lesson(at_step):
    player = at_step("rules", "unseen", tracks=False, counts=False)
    player.choose("Show the unseen cards")
    player.choose("Show the tracks")
    assert player.table.look.tracks and player.table.look.counts


def test_the_game_after_a_lesson_is_classic_and_shows_jobs(at_step):
    player = at_step("jobs", piles=3)
    player.choose("Easy deal")
    assert (player.activity, player.session.saved.grade) == ("Play", "easy")
    assert player.game.rules == Rules()
    player.key("1")
    assert player.game.position.piles[0][0] in player.table.state.jobs


def test_the_school_offers_a_newly_taught_lesson_again(launch, dialog):
    database = launch().session.archive.database
    LESSONS.put(database, "rules", LessonState(done=2))
    for name in ("reverse", "room"):
        LESSONS.put(database, name, LessonState(done=1))
    player = launch()
    player.key("F3")
    page = dialog()
    assert [tile.badge for tile in page.tiles.values()][:3] == ["tick", "play", ""]
    assert "Taught anew" in page.tiles["reverse"].accessibleDescription()
    assert percent(win_rate(1)) in page.path.accessibleDescription()
    page.focusWidget().click()
    assert (dialog(), player.host.top.lesson.name) == (None, "reverse")
    assert LESSONS.get(player.session.archive.database, "reverse").done == 1
