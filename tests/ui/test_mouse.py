import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from calculation_qt.engine import Card, Game
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.spots import STOCK, TURNED, Spot
from tests.games import STOCK_USED_UP, WON, played
from tools.player import LEFT

PILES = [Spot("pile", index) for index in range(4)]
ROWS = [Spot("foundation", index) for index in FOUNDATIONS]
# With the 2 and a 3 played, both +1 and +2 need the turned 4.
TWO_FIT = Game.from_record(
    "stock: 2 3 4 A A A 2 2 3 3 4 4 " + "5 6 7 8 9 10 J Q K " * 4 + "\nmoves: sa sa"
)


def test_a_whole_game_is_won_by_dragging(launch):
    player = launch("--deal", WON.deal, animation="fast")
    for move in WON.moves:
        player.drag(move)
    player.settle()
    assert player.game == WON
    assert player.table.celebration.running
    assert QApplication.activeModalWidget() is None
    assert player.scene_faults() == []


def test_a_win_is_celebrated_when_it_happens_not_when_it_is_reopened(launch):
    player = launch(game=WON.at(len(WON.moves) - 1), animation="fast")
    player.type_move(WON.moves[-1])
    player.wait_until(lambda: player.table.celebration.running)
    player = launch()
    player.settle()
    assert (player.game.state, player.table.celebration.running) == ("won", False)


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
@pytest.mark.parametrize("size", [(640, 420), (1366, 768), (900, 1400), (3840, 2160)])
def test_every_pile_takes_drops_at_every_size(launch, size, mirrored):
    moves = "s1 s2 s3 s4 1a sb sc sd"
    stock = "2 5 5 5 4 6 8 A A A 2 2 3 3 3 4 4 5 6 6 6 8 8 8 " + "7 9 10 J Q K " * 4
    player = launch(game=Game.from_record(stock), mirrored=mirrored)
    player.resize(*size)
    for move in moves.split():
        player.drag(move)
    assert player.moves == moves.split()
    assert player.scene_faults() == []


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


def sweep(player, start, end):
    player.carry(start, end)
    player.release(end)


def test_a_picked_card_shows_every_place_where_it_may_go(player, painted):
    player.key("1")
    player.click(player.point(TURNED))
    places = player.table.places
    assert {lane.box for lane in painted(player, "open_lane")} == set(map(places.lane, range(4)))
    player.key("2")
    player.click(player.point(PILES[1]))
    assert not painted(player, "open_lane")
    assert any(ring.box.contains(*places.rows[0].centre) for ring in painted(player, "ring"))


def test_gold_is_only_for_what_fits(player):
    def gold_pixels():
        image, gold = player.table.grab().toImage(), QColor(player.table.look.theme.accent).rgb()
        return memoryview(image.constBits()).cast("I").tolist().count(gold)

    plain = gold_pixels()
    player.carry(player.point(TURNED), player.point(PILES[2]))
    assert gold_pixels() <= plain
    player.key("Esc", "1")
    assert gold_pixels() > plain + 100


def test_every_refused_gesture_answers(launch):
    player = launch(game=played(Game.numbered("1"), "s1 s3 s1 s2"))
    refusals = []
    player.window.controls.move_input.refused.connect(lambda: refusals.append(1))
    covered = player.table.places.pile_card(0)
    covered = player.on_window(covered.centre[0], covered.y + 8)
    top, other, empty = (player.point(PILES[pile]) for pile in (0, 1, 3))
    row, stock, turned = map(player.point, (ROWS[0], STOCK, TURNED))
    nowhere = player.on_window(player.table.width() + 200, 100)
    for number, (drag, clicks, answer) in enumerate(
        [
            ((row, empty), (), "Cards never leave a foundation"),
            ((covered, row), (), "Only the top card of a pile can move"),
            ((stock, empty), (), "Place the turned card; the next turns by itself"),
            ((top, stock), (), "A waste card can go only to a foundation"),
            ((turned, nowhere), (), "The turned card goes on a waste pile or a foundation"),
            (None, (stock,), "Place the turned card; the next turns by itself"),
            (None, (top, other), "Cards do not move between waste piles"),
            (None, (empty,), "Drag the turned card here, or click it first"),
        ],
        start=1,
    ):
        if drag:
            sweep(player, *drag)
        for point in clicks:
            player.click(point)
        assert (player.remark, len(refusals)) == (answer, number)
    assert (len(player.moves), player.scene_faults()) == (4, [])


def test_a_table_that_is_only_shown_answers_every_input(launch):
    player = launch(game=played(Game.numbered("1"), "s1 s2"))
    player.command("review")
    player.key("End")
    refusals = []
    player.window.controls.move_input.refused.connect(lambda: refusals.append(player.game))
    player.click(player.point(TURNED))
    player.click(player.point(PILES[0]), Qt.MouseButton.RightButton)
    player.drag("s3")
    player.key("1", "A", "Q", "M")
    assert refusals == [player.game] * 7
    assert player.remark
    assert player.window.settings.values.planner == "off"


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("size", [(900, 760), (1366, 768), (700, 1100)])
def test_a_drop_that_touches_a_fitting_foundation_goes_there(launch, size, mirrored):
    player = launch(game=played(Game.numbered("1"), "s1"), mirrored=mirrored)
    player.resize(*size)
    places = player.table.places
    card, reach = places.foundation(0), places.card_width / 2 - 4
    for x, y in ((card.x - reach, card.centre[1]), (card.centre[0], card.bottom + reach)):
        sweep(player, player.point(TURNED), player.on_window(x, y))
        assert player.moves == ["s1", "sa"]
        player.key("Ctrl+Z")


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_click_that_drifts_is_a_click(player, by_touch):
    window, finger = player.window.windowHandle(), QTest.createTouchDevice()

    def unsteady_click(spot):
        start = player.point(spot)
        end = start + QPoint(12, -12)
        if by_touch:
            for step, point in (("press", start), ("move", end), ("release", end)):
                getattr(QTest.touchEvent(window, finger, False), step)(0, point, window).commit()
        else:
            sweep(player, start, end)

    for _ in range(2):
        unsteady_click(TURNED)
        assert player.table.state.selected == TURNED
        unsteady_click(PILES[0])
    assert (player.moves, player.scene_faults()) == (["s1", "s1"], [])


def test_a_card_carried_away_and_back_is_put_down(player):
    start = player.point(TURNED)
    player.carry(start, player.point(PILES[0]))
    player.move_to(start)
    player.release(start)
    assert (player.table.state.selected, player.moves, player.remark) == (None, [], "")


def test_one_click_play(launch):
    player = launch("--deal", "1", one_click=True)
    for spot in (PILES[0], PILES[1], PILES[0], PILES[1]):
        player.click(player.point(spot))
    assert player.moves == ["s1", "s2", "s1", "2a"]
    player.double_click(player.point(PILES[3]))
    assert player.moves[4:] == ["s4"]


def test_one_click_play_asks_when_there_is_a_choice(launch):
    player = launch(game=TWO_FIT, one_click=True)
    player.click(player.point(TURNED))
    assert len(player.moves) == 2
    player.click(player.point(ROWS[1]))
    assert player.moves[2:] == ["sb"]


def test_the_wheel_over_the_table_reaches_the_window(launch):
    player = launch(game=played(Game.numbered("1"), "s1 s2 s3"))
    player.command("review")
    player.key("End")
    QTest.wheelEvent(player.window.windowHandle(), player.point(PILES[3]), QPoint(0, 120))
    assert player.moves == ["s1", "s2"]


def test_a_right_click_builds_a_card_that_fits_and_never_starts_the_planner(launch):
    player = launch(game=played(Game.numbered("1"), "s1 s2"))
    for spot in (PILES[0], TURNED, PILES[1]):
        player.click(player.point(spot), Qt.MouseButton.RightButton)
    assert player.moves[2:] == ["2a"]
    assert (player.window.settings.values.planner, player.session.jobs) == ("off", {})


def test_a_right_click_asks_when_two_foundations_fit(launch):
    player = launch(game=TWO_FIT, planner="mine")
    player.click(player.point(TURNED), Qt.MouseButton.RightButton)
    player.click(player.point(ROWS[1]))
    assert player.moves[2:] == ["sb"]


@pytest.mark.parametrize(("main", "then", "clicks"), [(0, "On", 2), (0, "Off", 1), (1, "On", 1)])
def test_only_the_same_plain_button_takes_a_second_click(player, main, then, clicks):
    def offer(label):
        choice = Choice(label, lambda: (pressed.append(label), offer(then)))
        player.bar.show_notice(Notice("?", *((choice,) if main else (None, (choice,))), wide=True))

    pressed = []
    player.bar.chosen.disconnect()
    player.bar.chosen.connect(lambda act: act())
    offer("On")
    (button,) = player.bar.buttons
    player.double_click(button.mapTo(player.window, button.rect().center()))
    assert len(pressed) == clicks


@pytest.mark.parametrize("animation", ["fast", "none"])
def test_a_finished_foundation_gets_a_flourish_and_keeps_its_colour(launch, painted, animation):
    last = next(count for count in range(200) if 13 in WON.at(count).position.heights)
    player = launch(game=WON.at(last - 1), animation=animation)
    assert not painted(player, "finished_rank")
    player.session.play(WON.moves[last - 1])
    assert player.table.flourish.running == (animation != "none")
    assert len(painted(player, "finished_rank")) == 13
    player.command("undo")
    assert (player.table.flourish.running, painted(player, "finished_rank")) == (False, [])


def test_a_double_click_that_closes_a_page_plays_no_card_under_it(launch, dialog):
    def click_quickly(window, point):
        QTest.mouseClick(window.windowHandle(), LEFT, pos=window.mapFromGlobal(point), delay=10)

    player = launch("--deal", "1", one_click=True)
    pile = player.window.mapToGlobal(player.point(PILES[3]))
    player.command("choose")
    page = dialog()
    player.wait_until(page.isActiveWindow)
    page.move(page.pos() + pile - page.closer.mapToGlobal(page.closer.rect().center()))
    QApplication.processEvents()
    click_quickly(page, pile)
    assert dialog() is None
    click_quickly(player.window, pile)
    assert player.moves == []
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=player.point(PILES[0]))
    assert player.moves == ["s1"]


def test_a_double_click_on_a_tag_steps_the_job_twice_and_builds_nothing(launch):
    player = launch("--deal", "1", planner="mine")
    player.key("1", "2")
    card = player.table.places.pile_card(1)
    before = dict(player.table.state.jobs)
    player.double_click(player.on_window(card.right - 12, card.y + 10))
    assert player.moves == ["s1", "s2"]
    assert player.table.state.jobs != before
