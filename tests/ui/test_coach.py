import shutil
import time
from itertools import product

import pytest
from PySide6.QtTest import QTest

from calculation_qt.analysis import Coach, Teacher
from calculation_qt.analysis.tableau import hopeless
from calculation_qt.engine import Game
from calculation_qt.method import LEVELS, RULES, Method
from calculation_qt.school.lessons import lesson_named
from calculation_qt.storage.saved_game import Help, Result, SavedGame
from calculation_qt.ui.activities.review import GameReview
from calculation_qt.ui.wording.phrases import in_words, say
from tests.games import LOST, SAMPLES, WON, played

LAST_CHANCE = next(n for n in range(len(LOST.moves)) if hopeless(LOST.at(n + 1).position))
LATE = WON.at(len(WON.moves) - 25)


def ask(player, key="H"):
    player.key(key)
    player.wait_for_analysis()


def ask_anyway(player, key):
    player.key(key)
    if "a win is not clean" in player.notice:
        player.key("Return")
    player.wait_for_analysis()


def test_nothing_is_analysed_until_asked_for(player):
    player.key("1", "1", "2")
    assert (player.host.analyst.worker_id, player.session.saved.hints) == (None, 0)


def test_a_hint_is_shown_only_once_it_is_checked_and_so_never_changes(player, painted):
    player.key("1", "2", "H")
    assert (player.table.state.hint, player.notice) == (None, "The coach is thinking…")
    player.wait_for_analysis()
    checked = Teacher(level=1).advise(player.game.visible())
    assert painted(player, "arrow")
    assert (player.table.state.hint, player.table.state.chances) == (checked.move, {})
    assert player.session.saved.hints
    player.key("Return")
    assert (player.game.moves[-1], player.table.state.hint) == (checked.move, None)


def test_enter_right_after_asking_plays_the_hint_when_it_comes(player):
    player.key("1", "2")
    before = player.game
    player.key("H", "Return")
    player.wait_for_analysis()
    assert player.game == before.play(Teacher(level=1).advise(before.visible()).move)
    ask(player)
    assert len(player.game.moves) == 3


@pytest.mark.parametrize("key", ["Esc", "P"])
def test_a_hint_that_was_taken_early_is_not_played_after_escape_or_a_pause(player, key):
    player.key("H", "Return", key)
    player.wait_for_analysis()
    assert player.game.moves == ()


def test_the_picture_of_a_hint_shows_the_job_that_its_sentence_gives(launch):
    moves = "s1 s2 s3 sb s1 s2 s3 s4 sd 2d 2d s4 sd s2 sb sd 4b s2 s3 sa s1 s2 sd s4 s1"
    player = launch(game=played(Game.numbered(20270102), moves))
    ask(player)
    state = player.table.state
    turned = state.position.turned
    assert player.notice.startswith(f"Put 5 for +{state.tags[turned] + 1} on pile")


def by_the_method(deal, level, moves=200):
    game, jobs = Game.numbered(deal), {}
    while game.state == "playing" and len(game.moves) < moves:
        advice = Method(level).advise(game.visible(), jobs)
        game, jobs = game.play(advice.move), advice.jobs
    return game


def test_a_hint_is_the_move_of_the_players_level(launch):
    games = (by_the_method(deal, 2, count) for deal in (12, 5, 1) for count in range(30, 50))
    game = next(each for each in games if Method(1).advise(each.visible()).locks)
    player = launch(game=game)
    for level in (1, 2):
        player.prefer(level=level)
        ask(player)
        assert player.table.state.hint == Teacher(level).advise(game.visible()).move
        assert player.table.state.hint != Method(1).advise(game.visible()).move
        assert ("by a rule of level 2" in player.notice) == (level == 1)
        player.key("Esc")


def test_a_hint_does_not_lie_across_the_words_on_empty_piles(player, painted):
    assert len(painted(player, "invitation")) == 4
    ask(player)
    assert painted(player, "invitation") == []
    player.key("Esc")
    assert len(painted(player, "invitation")) == 4


def test_the_strongest_move_shows_every_chance(player):
    player.key("1", "2")
    ask(player, "Shift+H")
    advice, state = Coach().advise(player.game.visible()), player.table.state
    assert (state.hint, dict(state.chances)) == (advice.move, pytest.approx(advice.chances))
    assert player.session.saved.hints
    player.key("Return")
    assert (player.game.moves[-1], player.table.state.chances) == (advice.move, {})


@pytest.mark.parametrize("game", [LATE, LOST.at(LAST_CHANCE + 1)], ids=["winning", "hopeless"])
def test_following_hints_ends_the_game(launch, game):
    player = launch(game=game)
    for _ in range(100):
        if player.game.state == "playing":
            ask(player)
            player.key("Return")
    assert player.game.state == ("won" if game is LATE else "lost")


def test_the_meter(launch, painted):
    player = launch(game=WON.at(12))
    ask(player, "C")
    player.choose("Use it")
    player.wait_for_analysis()
    assert painted(player, "meter")
    assert 0.5 < player.table.state.win_chance <= 1
    assert player.session.saved.hints
    player.key("C")
    assert painted(player, "meter") == []


def test_the_meter_is_help_only_once_it_is_seen(launch):
    player = launch(game=WON.at(12))
    player.session.note_seen(player.game)
    player.key("P")
    player.prefer(meter=True)
    player.wait_for_analysis()
    assert not player.session.saved.hints
    player.host.return_to_play()
    assert Help.WIN_CHANCE in player.session.saved.help


def test_the_verdict_comes_exactly_when_it_is_true_and_undo_clears_it(launch):
    player = launch(game=LOST.at(LAST_CHANCE), verdict=True)
    player.wait_for_analysis()
    assert (player.notice, hopeless(player.game.position)) == ("", False)
    for _ in range(2):
        player.drag(LOST.moves[LAST_CHANCE])
        player.wait_for_analysis()
        assert {"Review", "New game"} < {button.text() for button in player.bar.buttons}
        assert player.table.state.explanation.cards
        player.key("Ctrl+Z")
        player.wait_for_analysis()
        assert (player.notice, player.table.state.explanation) == ("", None)


def test_the_verdict_is_said_once_and_names_the_move_of_the_review_and_the_way_back(launch):
    player = launch(game=LOST.at(LAST_CHANCE + 3), verdict=True)
    player.wait_for_analysis()
    assert not player.session.saved.hints
    player.choose("Play on")
    player.drag(LOST.moves[LAST_CHANCE + 3])
    player.wait_for_analysis()
    assert player.notice == ""
    player.key("Ctrl+Z")
    player.prefer(verdict=False)
    player.prefer(verdict=True)
    player.wait_for_analysis()
    warning, label = player.notice, player.bar.notice.main.label
    assert warning.startswith("This game is lost.")
    player.choose("Review")
    player.wait_for_analysis()
    number = player.host.top.review.losing_move + 1
    assert all(f"move {number}" in text.lower() for text in (warning, player.notice))
    player.choose("Close")
    player.choose(label)
    assert (label, len(player.moves)) == (f"Back to move {number}", number - 1)
    assert Coach().advise(player.game.visible()).win_chance > 0.5
    assert player.notice


def test_the_verdict_can_be_turned_off(launch):
    player = launch(game=LOST.at(LAST_CHANCE + 1), verdict=True)
    player.wait_for_analysis()
    player.command("verdict")
    player.wait_for_analysis()
    assert player.notice == ""


def reviewed(launch, game, **settings):
    player = launch(game=game, **settings)
    ask_anyway(player, "Ctrl+E")
    return player, player.host.top.review


def test_a_review_opens_with_the_count_and_what_decided_the_game(launch):
    player, review = reviewed(launch, LOST)
    panel = player.host.top.panel
    assert panel.title.text() == f"{review.cards_by_method} of {review.cards} cards by the method"
    assert player.notice == in_words(say(review.lesson.phrase))
    assert "%" not in player.notice
    assert panel.moves.topLevelItemCount() == len(LOST.moves)
    stops = []
    while player.bar.notice.main:
        player.key("Return")
        stops.append(index := len(player.moves))
        if index in review.mistakes:
            judged, state = review.moves[index], player.table.state
            assert (state.played, state.hint) == (LOST.moves[index], judged.mistake.right[0])
            assert state.jobs == judged.jobs
            assert in_words(say(judged.mistake.why.phrase)) in player.notice
            assert str(RULES[judged.mistake.kind].title) in player.notice
    assert (stops[0], review.mistakes[0] in stops) == (review.losing_move, True)
    assert "Score" not in player.notice
    assert player.session.saved.tally.items() > review.tally.items()


def test_a_review_opens_the_lesson_of_its_rule(launch):
    player, review = reviewed(launch, played(Game.numbered("1"), "s1 " * 8))
    assert review.cards_by_method < 8
    player.choose("Open the lesson")
    assert lesson_named(RULES[review.lesson.rule].lesson).title("en") in player.window.windowTitle()


@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[-1]])
def test_a_review_marks_no_move_of_the_players_level(launch, level):
    player, review = reviewed(launch, by_the_method(3, level, 14), level=level, planner="mine")
    rows = player.host.top.panel.moves
    assert review.cards_by_method == review.cards
    assert {rows.topLevelItem(index).text(2) for index in range(14)} <= {"", "★ Tip"}
    assert "Open the lesson" not in [button.text() for button in player.bar.buttons]


def test_a_move_off_the_method_is_marked_quietly_with_its_rule_on_request(launch):
    player, review = reviewed(launch, played(Game.numbered("1"), "s2 sa"))
    player.key("Home")
    verdict, state = review.moves[0].verdict, player.table.state
    assert player.host.top.panel.moves.topLevelItem(0).text(2) == "• Off the method"
    assert (state.hint, state.chances, "home" in player.notice) == (None, {}, False)
    player.choose("Which rule?")
    assert player.table.state.hint == verdict.advice.move
    assert "Put the card on its home" in player.notice
    player.key("Shift+H")
    assert player.table.state.chances == review.moves[0].chances


def test_a_review_says_when_a_job_changes(launch):
    player = launch("--deal", "1", planner="mine")
    player.key("1", "A")
    player.session.set_jobs({player.game.position.piles[0][0]: 3})
    player.key("2")
    ask_anyway(player, "Ctrl+E")
    player.key("Right", "Right")
    assert "jack for +2 in pile 1 is now jack for +4" in player.notice
    assert player.table.state.spotlight == player.game.position.piles[0]


def test_a_returning_player_is_told_of_homes_once_and_not_held_to_them_before(launch, tmp_path):
    shutil.copytree(SAMPLES / "format-3-closed", tmp_path, dirs_exist_ok=True)
    player = launch()
    assert "gained a rule" in player.notice
    player.choose("Teach me")
    assert player.host.top.lesson.name == "homes"
    player = launch(level=1)
    assert "gained a rule" not in player.notice
    jack_off_its_home = played(Game.numbered("1"), "s1")
    for started, broken in ((1.0, None), (time.time() + 1, "home")):
        saved = SavedGame(jack_off_its_home, 1, started=started, help=Help.SEEN)
        player.host.begin(GameReview(player.host, saved))
        player.wait_for_analysis()
        assert player.host.top.review.moves[0].verdict.broken == broken


def test_the_list_of_moves_is_never_clipped(launch):
    player, review = reviewed(launch, played(Game.numbered("1"), "s1 s1 1a " + "s1 " * 12))
    moves, title = player.host.top.panel.moves, player.host.top.panel.title
    assert review.mistakes
    for language, size in product(("en", "ru"), ((1366, 768), (640, 420), (700, 1000))):
        player.prefer(language=language)
        player.resize(*size)
        assert sum(map(moves.sizeHintForColumn, range(3))) <= moves.viewport().width(), size
        assert title.sizeHint().width() <= title.width(), size


def test_a_retry_from_a_review_changes_no_result(launch):
    player = launch(game=LOST)
    recorded = player.session.saved.id
    player.choose("Review")
    chart = player.host.top.panel.chart
    player.click(chart.mapTo(player.window, chart.frame.point(10, 0.5).toPoint()))
    assert player.table.state.position == LOST.at(10).position
    player.choose("Try from here")
    player.drag("s1")
    assert player.game == LOST.at(10).play("s1")
    assert (player.session.saved.counts, player.scene_faults()) == (False, [])
    stored = player.session.archive.load(recorded)
    assert (stored.game, stored.result) == (LOST, Result.LOST)


def test_the_chart_spreads_a_game_that_stayed_high_over_its_height(launch):
    player = launch(game=WON.at(4))
    ask_anyway(player, "Ctrl+E")
    lowest = min(move.win_chance for move in player.host.top.review.moves)
    frame = player.host.top.panel.chart.frame
    assert lowest > 0.8
    assert frame.point(0, 0.8).y() >= frame.area.bottom() >= frame.point(0, lowest).y()


def test_watching_can_pause_and_step(launch):
    player = launch("--deal", "1", watch_speed=5)
    player.key("Ctrl+J", "Space")
    for count in (1, 2):
        player.wait_until(lambda: player.table.state.hint)
        QTest.qWait(200)
        shown = player.table.state.hint
        player.choose("Next move")
        assert (len(player.moves), player.game.moves[-1]) == (count, shown)
    player.choose("Go on")
    player.wait_until(lambda: len(player.moves) > 3)


def test_watching_plays_to_the_end_as_an_assisted_game(launch):
    player = launch(game=LATE, watch_speed=4)
    player.command("watch")
    player.choose("Faster")
    assert player.window.settings.values.watch_speed == 5
    player.wait_until(lambda: player.game.state == "won")
    assert player.session.saved.result is Result.ASSISTED_WIN


@pytest.mark.parametrize("stop", ["key", "click"])
def test_any_input_stops_the_watching_and_plays_no_card(launch, stop):
    player = launch("--deal", "1", watch_speed=1)
    player.command("watch")
    player.wait_until(lambda: player.table.state.hint)
    player.key("1") if stop == "key" else player.drag("s1")
    assert (player.activity, player.moves, player.notice) == ("Play", [], "")


def test_the_solver_says_that_it_looks_and_plays_its_solution(launch):
    player = launch(game=LATE, watch_speed=5)
    ask_anyway(player, "Ctrl+K")
    assert player.notice == "The solver looked at the hidden cards: this position can be won."
    player.choose("Play the solution")
    player.wait_until(lambda: player.game.state == "won")
    assert player.session.saved.result is Result.ASSISTED_WIN


def test_the_solver_answers_for_a_lost_position_and_for_its_deal(launch):
    player = launch(game=played(Game.numbered("1"), "s1 " * 30))
    ask_anyway(player, "Ctrl+K")
    assert player.notice.endswith("this position cannot be won.")
    assert player.session.saved.result is Result.LOST
    ask(player, "Return")
    assert player.notice.endswith("this deal can be won from the start.")
