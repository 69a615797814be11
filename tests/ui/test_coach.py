import pytest

from calculation_qt.analysis.feasibility import hopeless, last_chance
from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import Result
from calculation_qt.ui.wording.names import percent
from tests.games import LOST, WON, played

LAST_CHANCE = last_chance(LOST.visible())
LATE = WON.at(len(WON.moves) - 25)


def ask(player, key="H"):
    player.key(key)
    player.wait_for_analysis()


def test_nothing_is_analysed_until_asked_for(player):
    player.key("1", "1", "2")
    assert (player.stage.analyst.worker_id, player.session.saved.assisted) == (None, False)


def test_a_hint_shows_the_move_its_reason_and_every_chance(player, painted):
    player.key("1", "2")
    ask(player)
    state = player.table.state
    assert state.hint in player.game.legal_moves()
    assert set(dict(state.chances)) == set(player.game.legal_moves())
    shown = " ".join(pill.arguments[0] for pill in painted(player, "pill"))
    assert all(percent(chance) in shown for _, chance in state.chances)
    assert painted(player, "arrow")
    assert ": " in player.notice
    assert player.session.saved.assisted
    player.key("Return")
    assert (player.game.moves[-1], player.table.state.hint, player.notice) == (state.hint, None, "")


@pytest.mark.parametrize("game", [LATE, LOST.at(LAST_CHANCE + 1)], ids=["winning", "hopeless"])
def test_following_hints_ends_the_game(launch, game):
    player = launch(game=game)
    for _ in range(100):
        if player.game.state == "playing":
            ask(player)
            player.key("Return")
    assert player.game.state == ("won" if game is LATE else "lost")


def test_the_plan_and_the_meter(launch, painted):
    player = launch(game=WON.at(12))
    player.key("L")
    ask(player, "C")
    waste = {card for pile in player.game.position.piles for card in pile}
    tags = painted(player, "pill")
    assert {tag.card for tag in tags} == waste | {None}
    assert len(tags) == 2 * len(waste)
    (meter,) = painted(player, "meter")
    assert "coach’s play" in meter.arguments[0]
    assert 0.5 < meter.arguments[1] <= 1
    assert player.session.saved.assisted
    player.key("L", "C")
    assert (painted(player, "meter"), player.table.state.plan) == ([], ())


def test_the_verdict_comes_exactly_when_it_is_true_and_undo_clears_it(launch):
    player = launch(game=LOST.at(LAST_CHANCE), verdict=True)
    player.wait_for_analysis()
    assert (player.notice, hopeless(player.game.position)) == ("", False)
    for _ in range(2):
        player.drag(LOST.moves[LAST_CHANCE])
        player.wait_for_analysis()
        assert player.notice.startswith("No order of the unseen cards can win")
        assert player.table.state.locked
        player.key("Ctrl+Z")
        player.wait_for_analysis()
        assert (player.notice, player.table.state.locked) == ("", ())


def test_the_verdict_is_said_once_and_offers_the_way_back(launch):
    player = launch(game=LOST.at(LAST_CHANCE + 3), verdict=True)
    player.wait_for_analysis()
    assert not player.session.saved.assisted
    player.choose("Play on")
    player.drag(LOST.moves[LAST_CHANCE + 3])
    player.wait_for_analysis()
    assert player.notice == ""
    player = launch()
    player.wait_for_analysis()
    player.choose(f"Back to move {LAST_CHANCE + 1}")
    assert player.game == LOST.at(LAST_CHANCE)


def test_the_verdict_can_be_turned_off(launch):
    player = launch(game=LOST.at(LAST_CHANCE + 1), verdict=True)
    player.wait_for_analysis()
    player.command("verdict")
    player.wait_for_analysis()
    assert player.notice == ""


def test_a_review_finds_the_losing_move_and_a_retry_changes_no_result(launch):
    player = launch(game=LOST)
    recorded = player.session.saved.id
    panel = player.window.cast.reviewer.panel
    player.choose("Review")
    assert panel.progress.isVisible()
    player.wait_for_analysis()
    assert panel.title.text().startswith("Accuracy ")
    assert 1 <= panel.mistakes.count() <= 3
    worst = panel.mistakes.item(0).text()
    assert worst.startswith(f"Move {LAST_CHANCE + 1}, ")
    assert "→ 0%. Every way to win needed the 3 under it to leave first." in worst
    assert "Better was " in worst
    assert player.table.state.position == LOST.at(LAST_CHANCE).position
    player.key("Right")
    assert player.table.state.locked

    chart = panel.chart
    player.click(chart.mapTo(player.window, chart.frame.point(10, 0.5).toPoint()))
    assert player.table.state.position == LOST.at(10).position
    player.choose("Try again from here")
    player.drag("s1")
    assert player.game == LOST.at(10).play("s1")
    assert (player.session.saved.practice, player.scene_faults()) == (True, [])
    stored = player.session.archive.load(recorded)
    assert (stored.game, stored.result) == (LOST, Result.LOST)
    assert 0 < stored.accuracy < 1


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
    assert (player.window.cast.autoplay.active, player.moves, player.notice) == (False, [], "")


def test_the_solver_says_that_it_looks_and_plays_its_solution(launch):
    player = launch(game=LATE, watch_speed=5)
    ask(player, "Ctrl+K")
    assert player.notice == "The solver looked at the hidden cards: this position can be won."
    player.choose("Play the solution")
    player.wait_until(lambda: player.game.state == "won")
    assert player.session.saved.result is Result.ASSISTED_WIN


def test_the_solver_answers_for_a_lost_position_and_for_its_deal(launch):
    player = launch(game=played(Game.numbered("1"), "s1 " * 30))
    ask(player, "Ctrl+K")
    assert player.notice.endswith("this position cannot be won.")
    ask(player, "Return")
    assert player.notice.endswith("this deal can be won from the start.")
