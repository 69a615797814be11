import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from calculation_qt.engine import Card, Game, Rules
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.table.geometry import STOCK, TURNED, Spot
from tests.games import LOST, SAMPLES, STOCK_USED_UP, WON, played

PILES = [Spot("pile", index) for index in range(4)]
ROWS = [Spot("foundation", index) for index in FOUNDATIONS]
# With the 2 and a 3 played, both +1 and +2 need the turned 4.
TWO_FIT = Game.from_record(
    "stock: 2 3 4 A A A 2 2 3 3 4 4 " + "5 6 7 8 9 10 J Q K " * 4 + "\nmoves: sa sa"
)


def test_a_whole_game_is_won_by_dragging(launch, painted):
    player = launch("--deal", WON.deal, animation="fast")
    for move in WON.moves:
        player.drag(move)
    player.settle()
    assert player.game == WON
    assert "no undo and no hints" in player.notice
    assert painted(player, "title")
    assert player.table.celebration.running
    assert QApplication.activeModalWidget() is None
    assert player.scene_faults() == []


def test_winning_again_after_an_undo_tells_what_was_counted(launch):
    player = launch(game=WON)
    player.key("Ctrl+Z", "Ctrl+Y")
    assert "already counted as a clean win" in player.notice


def test_a_win_is_celebrated_when_it_happens_not_when_it_is_reopened(launch):
    player = launch("--deal", "1", animation="fast")
    player.window.open_record(str(SAMPLES / "won.calc"))
    player.settle()
    assert (player.game.state, player.table.celebration.running) == ("won", False)


def test_a_loss_is_a_plain_message_with_next_steps(launch):
    player = launch(game=LOST)
    assert "the game is lost with 29 cards left" in player.notice
    assert QApplication.activeModalWidget() is None
    player.choose("Play this deal again")
    assert (player.game, player.notice) == (LOST.at(0), "")


def test_the_finish_is_offered_not_forced_and_survives_a_quit(launch):
    player = launch(game=WON.at(STOCK_USED_UP - 1), animation="slow")
    assert player.notice == ""
    player.drag(WON.moves[STOCK_USED_UP - 1])
    assert player.game == WON.at(STOCK_USED_UP)
    player.choose("Finish")
    assert player.table.motion.moving
    player = launch()
    assert [entry.result for entry in player.session.archive.history(9)] == ["clean win"]
    assert player.scene_faults() == []


def test_a_carried_card_follows_the_pointer_and_marks_its_target(player):
    target = player.point(PILES[2])
    player.carry(player.point(TURNED), target)
    carried = player.table.motion.sprites[Card(11, "D")].box
    assert (player.on_window(*carried.centre) - target).manhattanLength() <= 2
    assert (player.table.state.drop, player.table.state.lit_rank) == (PILES[2], 11)
    player.move_to(player.point(ROWS[2]))
    assert player.table.state.drop is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("sc", "+3 needs a 6"),
        ("sd", "+4 needs an 8"),
        ("12", "Cards do not move between waste piles"),
    ],
)
def test_a_refused_drop_goes_back_and_says_why(player, move, reason):
    player.drag("s1")
    player.drag(move)
    assert (player.moves, player.remark) == (["s1"], reason)
    assert player.scene_faults() == []


@pytest.mark.parametrize("interruption", ["escape", "focus", "right button"])
def test_a_drag_can_be_cancelled(player, qtbot, interruption):
    target = player.point(PILES[0])
    player.carry(player.point(TURNED), target)
    if interruption == "escape":
        player.key("Esc")
    elif interruption == "focus":
        qtbot.addWidget(other := QWidget())
        other.show()
        player.wait_until(other.isActiveWindow)
    else:
        player.click(target, Qt.MouseButton.RightButton)
    assert player.scene_faults() == []
    player.release(target)
    assert player.moves == []


def test_click_a_card_then_its_target(player):
    for source, target in ((TURNED, PILES[1]), (TURNED, PILES[0]), (PILES[0], ROWS[0])):
        player.click(player.point(source))
        player.click(player.point(target))
    assert player.moves == ["s2", "s1", "1a"]


def test_no_single_click_makes_a_move(launch):
    player = launch(game=played(Game.numbered("1"), "s1 s2"))
    for spot in [*PILES, *ROWS, TURNED, STOCK]:
        player.click(player.point(spot))
        player.key("Esc")
    assert player.moves == ["s1", "s2"]


def test_a_double_click_sends_a_card_to_the_one_foundation_that_fits(player):
    player.double_click(player.point(TURNED))
    assert (player.moves, player.remark) == ([], "No foundation needs a jack now")
    player.key("1")
    player.double_click(player.point(TURNED))
    assert player.moves == ["s1", "sa"]


def test_a_double_click_lets_the_player_choose_between_two(launch):
    player = launch(game=TWO_FIT)
    player.double_click(player.point(TURNED))
    assert (len(player.moves), player.remark) == (2, "Choose a foundation: +1 (A), +2 (S)")
    player.click(player.point(ROWS[1]))
    assert player.moves[-1] == "sb"


def test_a_hasty_second_click_does_not_send_the_placed_card_on(player):
    player.key("1")
    player.click(player.point(TURNED))
    player.double_click(player.point(PILES[1]))
    assert player.moves == ["s1", "s2"]


def test_fitting_foundations_and_playable_tops_are_marked(player, painted):
    player.key("1")
    rows = player.table.places.rows
    assert [ring.box.contains(*rows[0].centre) for ring in painted(player, "ring")] == [True]
    player.key("2")
    assert [(pill.card, pill.arguments[0]) for pill in painted(player, "way_out")] == [
        (Card(2, "D"), "+1")
    ]


def test_pointing_at_a_card_lights_its_rank_everywhere(player, painted):
    player.key("1", "2", "3", "4")
    player.move_to(player.point(PILES[0]))
    assert {decal.card for decal in painted(player, "lit_card")} == {Card(11, "D"), Card(11, "C")}
    assert len(painted(player, "lit_cell")) == 5


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("size", [(800, 560), (1366, 768), (900, 1400), (3840, 2160)])
def test_every_pile_takes_drops_at_every_size(launch, size, mirrored):
    moves = "s1 s2 s3 s4 1a sb sc sd"
    stock = "2 5 5 5 4 6 8 A A A 2 2 3 3 3 4 4 5 6 6 6 8 8 8 " + "7 9 10 J Q K " * 4
    player = launch(game=Game.from_record(stock), mirrored=mirrored)
    player.resize(*size)
    for move in moves.split():
        player.drag(move)
    assert player.moves == moves.split()
    assert player.scene_faults() == []


def test_a_tall_pile_stays_in_reach_and_can_be_read(launch, painted):
    game = played(Game.numbered("1", Rules(start="empty")), "s1 " * 52)
    player = launch(game=game, large_index=True)
    player.resize(800, 560)
    top = player.table.places.top_box(PILES[0], game.position)
    assert top.bottom <= player.bar.y()
    player.move_to(player.on_window(top.centre[0], top.y - 40))
    chips = painted(player, "chip")
    assert tuple(chip.arguments[0] for chip in chips) == game.position.piles[0]
    assert all(chip.box.h > 20 and chip.box.right < 800 and chip.box.bottom < 480 for chip in chips)


@pytest.mark.parametrize("key", ["Ctrl+Z", "Ctrl+N", "3", None])
def test_input_during_a_flight_or_a_drag_loses_no_card(launch, key):
    player = launch("--deal", "1", animation="slow")
    player.key("1", "2")
    player.carry(player.point(TURNED), player.point(PILES[3]) + QPoint(0, 50))
    assert player.table.motion.moving
    player.key(key) if key else player.resize(900, 640)
    player.release(player.point(PILES[3]))
    player.settle()
    assert player.scene_faults() == []
    player.drag("s4")
    assert player.moves.count("s4") == 1


def test_a_drag_begun_straight_after_a_resize_goes_on(player):
    player.window.resize(player.window.width() + 8, player.window.height())
    player.wait_until(lambda: player.table.width() == player.window.width())
    player.carry(player.point(TURNED), player.point(PILES[0]))
    QTest.qWait(200)
    player.release(player.point(PILES[0]))
    assert player.moves == ["s1"]


def test_a_pencil_mark_is_chosen_from_a_menu_shown_and_saved(launch, player, painted):
    player.key("1")
    player.click(player.point(PILES[0]), Qt.MouseButton.RightButton)
    menu = QApplication.activePopupWidget()
    {action.text(): action for action in menu.actions()}["Meant for +3"].trigger()
    player = launch()
    on_card, in_track = painted(player, "pencil_tag")
    assert (on_card.card, on_card.arguments[0]) == (Card(11, "D"), "+3")
    assert in_track.box.centre[0] == pytest.approx(player.table.places.tracks[2][7].centre[0])
