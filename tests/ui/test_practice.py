import pytest

from calculation_qt.analysis import review
from calculation_qt.method import RULES, Place, right_answers
from calculation_qt.school import drills
from calculation_qt.school.puzzles import all_puzzles
from calculation_qt.storage.school import ATTEMPTS
from calculation_qt.storage.statistics import statistics
from calculation_qt.ui.activities.puzzles import Puzzles
from tests import games

# Up to the move that decides it.
LOST = games.LOST.at(26)


@pytest.fixture(scope="module")
def lost_review():
    return review(LOST.visible(), level=1)


def database(player):
    return player.session.archive.database


def attempts(player):
    return [(each.solved, each.rated) for each in ATTEMPTS.all(database(player)).values()]


def buttons(player):
    return [button.text() for button in player.bar.buttons]


def open_theme(player, theme):
    player.host.begin(Puzzles(player.host, theme))


def click_place(player, card, job):
    box = player.table.places.tracks[job][Place.of(card.rank, job).index]
    player.click(player.on_window(*box.centre))


def answer(player, right=True):
    exercise = player.host.top.exercise
    taken = (*exercise.right, *exercise.as_good)
    wrong = [move for move in exercise.game.legal_moves() if move not in taken]
    player.drag(exercise.answer.move if right else wrong[0])


@pytest.mark.parametrize("theme", RULES)
def test_a_wrong_move_gets_its_reason_and_only_the_first_answer_is_rated(launch, theme):
    player = launch(level=4)
    open_theme(player, theme)
    asked, task = player.game, player.notice
    assert not player.table.state.gold and str(RULES[theme].title) not in task
    answer(player, right=False)
    assert player.notice.startswith("Not that. ") and "(−" in player.notice
    assert player.game == asked and player.table.state.explanation.other
    player.key("Return")
    assert (player.game, player.notice) == (asked, task)
    answer(player)
    assert player.notice.startswith("Right! ") and attempts(player) == [(False, True)]
    player.settle()
    assert player.scene_faults() == []


def test_a_job_that_is_given_stands_and_is_judged(player):
    open_theme(player, "latest")
    exercise = player.host.top.exercise
    card, move = exercise.answer.card, exercise.answer.move
    right = right_answers(exercise.plan, 1)[move]
    other = next(job for job in exercise.plan.free_jobs(card) if job not in right)
    click_place(player, card, other)
    player.drag(move)
    assert player.notice.startswith("The pile is right, but not the job.")


def test_a_rule_can_be_chosen_and_a_failed_puzzle_comes_back_as_a_drill(player, dialog):
    player.command("choose_puzzle")
    dialog().rules["cross"].click()
    player.activate()
    asked = player.game
    assert player.host.top.puzzle.theme == "cross"
    answer(player, right=False)
    player.command("drills")
    assert (player.activity, player.game) == ("Drills", asked)
    answer(player)
    assert player.notice.startswith("Right!") and "comes back" in player.notice


def test_puzzles_leave_the_players_game_alone_and_are_remembered(launch):
    player = launch("--deal", "1")
    player.drag("s1")
    own, figures = player.game, statistics(database(player))
    player.key("Ctrl+U")
    first = player.host.top.puzzle
    player.key("L", "C", "J", "H", "Shift+H", "Ctrl+K")
    answer(player)
    assert "(+" in player.notice
    player.choose("Next puzzle")
    second = player.host.top.puzzle
    assert second.difficulty > first.difficulty
    player.key("Esc")
    player.wait_for_analysis()
    assert player.game == own and statistics(database(player)) == figures
    assert not player.session.saved.help

    player = launch()
    player.key("Ctrl+U")
    assert player.host.top.puzzle != first
    assert f"Puzzle {player.host.top.puzzle.number} " in player.window.windowTitle()


def test_a_puzzle_can_be_skipped_for_nothing(player):
    player.key("Ctrl+U")
    met = set()
    for _ in range(4):
        met.add(player.host.top.puzzle)
        player.choose("Skip")
    assert len(met) == 4 and not attempts(player)


def test_a_solved_puzzle_can_be_tried_again(player):
    player.key("Ctrl+U")
    asked = player.game
    answer(player)
    player.choose("Try again")
    assert player.game == asked
    answer(player, right=False)
    assert attempts(player) == [(True, True)]


def open_number(player, dialog, number):
    player.command("choose_puzzle")
    dialog().number.setText(str(number))
    dialog().start.click()
    player.settle()


def test_a_puzzle_opens_by_its_number_and_is_rated_once(player, dialog):
    for _ in range(2):
        open_number(player, dialog, " #01")
        assert player.host.top.puzzle.number == 1
        answer(player)
    assert player.notice.endswith("Only the first answer is rated.") and len(attempts(player)) == 1


@pytest.mark.parametrize("number", ["", "0", "x", len(all_puzzles()) + 1])
def test_a_number_with_no_puzzle_opens_nothing(player, dialog, number):
    open_number(player, dialog, number)
    assert dialog() is not None and player.activity == "Play"


def test_a_rule_above_the_players_level_is_not_held_against_them(player, dialog):
    open_number(player, dialog, next(each.number for each in all_puzzles() if each.level == 3))
    answer(player, right=False)
    assert "above your level" in player.notice and attempts(player) == [(False, False)]
    player.choose("Lesson")
    assert player.activity == "Studying"


def test_help_with_a_puzzles_position_makes_it_unrated(player):
    player.key("Ctrl+U")
    puzzle = player.host.top.puzzle
    player.command("copy")
    player.key("Esc", "Ctrl+U")
    assert player.host.top.puzzle == puzzle
    answer(player)
    assert "Not rated" in player.notice and attempts(player) == [(True, False)]


def test_a_hint_on_a_puzzle_that_came_from_outside_makes_it_unrated(launch, dialog):
    player = launch(game=all_puzzles()[0].exercise().game)
    player.command("hint")
    player.wait_for_analysis()
    open_number(player, dialog, 1)
    answer(player)
    assert attempts(player) == [(True, False)]


def test_showing_the_answer_counts_as_a_miss(player):
    player.key("Ctrl+U")
    assert player.table.state.hint is None
    player.choose("Show the answer")
    player.drag(player.table.state.hint)
    assert player.notice.startswith("Right!") and attempts(player) == [(False, True)]


def test_find_a_better_move_hides_the_answers_and_returns_to_the_review(launch, lost_review):
    player = launch(game=LOST)
    player.command("review")
    player.choose("Review with the coach")
    player.wait_for_analysis()
    summary = player.notice
    player.choose("Find a better move")
    for count, index in enumerate(sorted(lost_review.mistakes)):
        if count:
            player.choose("Next mistake")
        state = player.table.state
        assert player.game == LOST.at(index) and state.hint is None and not state.chances
        player.drag(LOST.moves[index])
        title = RULES[lost_review.moves[index].mistake.kind].title
        assert player.notice.startswith(f"Not that. {title}: ")
        answer(player)
        assert player.notice.startswith("Right!")
    player.choose("Back to the review")
    assert player.notice == summary
    assert any(drills.waiting(database(player), 1, due=True))


def test_drills_come_one_by_one_with_no_count_and_then_early(player, lost_review):
    drills.remember(database(player), LOST, lost_review)
    assert not player.session.archive.is_known(LOST)
    player.command("drills")
    assert player.notice.endswith("Find a better move.") and player.session.archive.is_known(LOST)
    answer(player, right=False)
    assert player.notice.endswith("This table comes back tomorrow.")
    answer(player)
    while "Next mistake" in buttons(player):
        player.choose("Next mistake")
        answer(player)
    player.choose("Close")
    player.command("drills")
    assert player.notice.startswith("Nothing is due today")


def test_a_watched_game_gives_no_drills(launch):
    player = launch(game=LOST.at(len(LOST.moves) - 1))
    player.session.play(LOST.moves[-1], watched=True)
    player.command("review")
    player.wait_for_analysis()
    player.key("Esc")
    player.command("drills")
    assert player.activity == "Play" and player.remark.startswith("No mistakes to go over.")
