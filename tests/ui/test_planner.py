import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from calculation_qt.analysis.results import Explanation
from calculation_qt.engine import Card, Game, Move
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import Method, Place, Plan
from calculation_qt.phrase import chip
from calculation_qt.ui.aids.job_sheet import JobSheet
from calculation_qt.ui.table.scene.geometry import TURNED, Spot
from calculation_qt.ui.table.state import cards_in_play, free_jobs
from tests.games import WON, played

RIGHT = Qt.MouseButton.RightButton
PILES = [Spot("pile", index) for index in range(4)]
# Deal 1 begins J 2 9 J 5 7 7 5 K K.
JACK, TWO, NINE, OTHER_JACK = Card(11, "D"), Card(2, "D"), Card(9, "H"), Card(11, "C")
REST = "A 2 3 4 5 6 7 8 " * 3 + "9 10 J Q " * 4


@pytest.fixture
def mine(launch):
    return launch("--deal", "1", planner="mine")


@pytest.fixture
def full(launch):
    return launch("--deal", "1", planner="full")


@pytest.fixture
def hold():
    """Presses for long enough, without the wait."""
    hints = QGuiApplication.styleHints()
    usual = hints.mousePressAndHoldInterval()

    def hold(player, point):
        hints.setMousePressAndHoldInterval(1)
        player.press(point)
        hints.setMousePressAndHoldInterval(usual)
        QTest.qWait(20)

    return hold


def place(player, rank, foundation):
    cell = player.table.places.tracks[foundation][Place.of(rank, foundation).index]
    return player.on_window(*cell.centre)


def name(player, spot):
    return player.window.controls.spots.buttons[spot].accessibleName()


def test_a_click_on_a_track_gives_the_placed_or_held_card_its_job(mine, painted):
    mine.drag("s1")
    assert len(painted(mine, "offer")) == 4
    mine.click(place(mine, 11, 2))
    assert mine.session.jobs == {JACK: 2}
    mine.click(mine.point(TURNED))
    mine.click(place(mine, 2, 3))
    mine.click(mine.point(PILES[1]))
    assert (mine.moves, mine.session.jobs) == (["s1", "s2"], {JACK: 2, TWO: 3})
    mine.click(place(mine, 2, 3))
    assert mine.session.jobs == {JACK: 2}
    assert [tag.arguments for tag in painted(mine, "pencil_tag")] == [("+3", 2), ("1", 2)]


def test_a_card_dropped_on_its_place_gets_the_job_and_goes_back(mine):
    mine.carry(mine.point(TURNED), place(mine, 11, 1))
    mine.release(place(mine, 11, 1))
    assert (mine.moves, mine.session.jobs, mine.scene_faults()) == ([], {JACK: 1}, [])


def test_a_fitting_card_is_still_built_by_a_click_on_its_place(mine):
    mine.key("1")
    mine.click(mine.point(TURNED))
    mine.click(place(mine, 2, 0))
    assert mine.moves == ["s1", "sa"]


def test_a_covered_card_is_chosen_by_a_click(mine):
    mine.key("1", "1", "1", "1")
    bottom = mine.table.places.pile_card(0)
    mine.click(mine.on_window(bottom.centre[0], bottom.y + 8))
    mine.click(place(mine, 11, 0))
    assert mine.session.jobs == {JACK: 0}


def test_without_tracks_the_foundations_tile_takes_the_click(launch):
    player = launch("--deal", "1", planner="mine", tracks=False)
    player.drag("s1")
    player.click(player.on_window(*player.table.places.step_label(3).centre))
    assert player.session.jobs == {JACK: 3}


def test_plain_play_never_turns_the_planner_on(player, hold):
    player.drag("s1")
    player.click(place(player, 11, 2))
    player.click(player.point(TURNED), RIGHT)
    player.click(player.point(TURNED))
    player.click(place(player, 2, 3))
    assert player.remark == "+4 needs an 8"
    player.key("2", "M", "Shift+S")
    hold(player, player.point(PILES[1]))
    player.release(player.point(PILES[1]))
    assert player.table.state.selected == PILES[1]
    player.key("Esc")
    hold(player, player.point(PILES[0]))
    player.move_to(player.point(TURNED))
    player.release(player.point(TURNED))
    assert (player.window.settings.values.planner, player.session.jobs) == ("off", {})


def test_a_right_click_or_a_long_press_steps_through_the_jobs(mine, hold):
    player = mine
    player.key("1")
    seen = []
    for turn in range(5):
        if turn % 2:
            player.click(player.point(PILES[0]), RIGHT)
        else:
            hold(player, player.point(PILES[0]))
            player.release(player.point(PILES[0]))
        seen.append(player.session.jobs.get(JACK))
    assert (seen, player.window.settings.values.planner) == ([0, 1, 2, 3, None], "mine")


def test_m_changes_the_job_in_focus_and_leaves_other_cards_theirs(player):
    player.key("1", "2", "3", "1", "Right", "M", "Up", "M", "M")
    assert player.session.jobs == {OTHER_JACK: 0, JACK: 2}
    assert "jack for +1, jack for +3" in name(player, PILES[0])


def test_shift_and_a_foundations_key_give_that_job(mine):
    mine.key("1", "Shift+D", "2", "Shift+S")
    assert mine.session.jobs == {JACK: 2}
    assert mine.remark.endswith("is already built on +2")
    mine.key("3", "4", "Shift+F", "Shift+D")
    assert mine.session.jobs == {JACK: 3, OTHER_JACK: 2}


def test_a_screen_reader_gives_a_job_by_pressing_a_foundation(mine):
    buttons = mine.window.controls.spots.buttons
    for spot in (TURNED, Spot("foundation", 1), PILES[0]):
        buttons[spot].click()
    assert (mine.moves, mine.session.jobs) == (["s1"], {JACK: 1})


def test_the_last_job_of_a_rank_is_given_unasked(launch):
    player = launch(game=Game.from_record("K K K K 5 6 7 8 " + REST), planner="mine")
    player.key("1", "Shift+A", "2", "Shift+S", "3", "Shift+F", "4")
    assert [player.session.jobs[pile[0]] for pile in player.game.position.piles] == [0, 1, 3, 2]


def test_a_lock_shows_at_once_as_its_circle(mine, painted):
    mine.key("1", "Shift+A", "2", "3", "Shift+A")
    assert not painted(mine, "circle")
    mine.key("3", "Shift+A")
    assert {lock.card for lock in painted(mine, "padlock")} == {NINE, OTHER_JACK}
    assert len(painted(mine, "circle")) == 1
    assert mine.notice.startswith("A lock: jack for +1 covers 9 for +1")
    assert not mine.bar.buttons
    mine.key("Shift+F")
    assert (painted(mine, "circle"), mine.notice) == ([], "")


def test_jobs_follow_undo_and_come_back_after_a_quit(launch, mine):
    mine.key("1", "Shift+D", "2", "3", "Shift+A", "Ctrl+Z", "Ctrl+Z")
    assert dict(mine.table.state.marks) == {JACK: 2}
    mine.key("Ctrl+Y", "Ctrl+Y")
    assert dict(launch().table.state.marks) == {JACK: 2, NINE: 0}


def test_pencil_marks_are_shown_until_the_planner_is_first_turned_off(launch, player):
    player.key("1")
    player.session.set_jobs({JACK: 2})
    player = launch()
    assert player.table.state.marks == ((JACK, 2),)
    player.key("J")
    player = launch()
    assert (player.table.state.marks, player.session.jobs) == ((), {JACK: 2})
    player.key("J")
    assert player.table.state.marks == ((JACK, 2),)


def test_own_jobs_leave_a_win_clean_and_the_full_planner_does_not(launch):
    player = launch("--deal", WON.deal, planner="mine")
    for move in WON.moves:
        player.type_move(move)
        if not move.to_foundation:
            player.key("M")
    assert player.session.saved.result == "clean win"
    player.command("new")
    assert not player.session.saved.assisted
    player.key("L")
    assert player.session.saved.assisted


def test_full_shows_the_homes_of_every_open_place(full, painted):
    full.key(*"11223")
    plan = Plan(full.game.position, full.session.jobs)
    assert not plan.jobless
    tracks = full.table.places.tracks
    shown = {(decal.box.x, decal.box.y): decal.arguments[0] for decal in painted(full, "homes")}
    for each in plan.open_places:
        cell = tracks[each.foundation][each.index]
        marks = shown.pop((cell.x, cell.bottom))
        assert tuple(pile for pile in range(4) if marks[pile] == "home") == plan.homes(each)
    assert not shown
    assert "Homes for" in name(full, Spot("foundation", 0))


@pytest.mark.parametrize("by", ["drag", "click", "keys"])
def test_full_previews_what_the_move_then_does(launch, painted, by):
    player = launch(game=played(Game.numbered("1"), "s1 sa s2 s3"), planner="full")
    before = Plan(player.game.position, dict(player.table.state.plan))
    card = player.game.position.turned
    if by == "drag":
        player.carry(player.point(TURNED), player.point(PILES[3]))
    elif by == "click":
        player.click(player.point(TURNED))
        player.move_to(player.point(PILES[3]))
    else:
        player.key("Left")
    ((job, (_, room), homeless, lock),) = (each.arguments for each in painted(player, "preview"))
    assert f"gets job +{job + 1}; room {room}" in name(player, PILES[3])
    player.key("4")
    after = Plan(player.game.position, player.session.jobs)
    assert (job, room, lock) == (after.jobs[card], f"−{before.room - after.room}", "")
    assert homeless == len(set(after.homeless) - set(before.homeless))


def test_full_foresees_a_lock_and_marks_homeless_places(launch, painted):
    player = launch(game=Game.from_record("5 6 7 8 K K K K " + REST), planner="full")
    for pile in "123":
        player.key(pile, "Shift+A")
    player.key("Space", "Shift+A", "Right")
    assert [each.arguments[-1] for each in painted(player, "preview")] == ["Lock"]
    assert "makes a lock: 5 for +1, 8 for +1" in name(player, PILES[0])
    player.key("Left", "Left")
    foreseen = {each.box for each in painted(player, "homeless")}
    assert "Left homeless: 9 for +1" in name(player, PILES[3])
    player.key("Space")
    assert foreseen == {each.box for each in painted(player, "homeless")}
    assert foreseen == set(player.table.places.tracks[0][8:])
    assert "Homeless: 9, 10, jack, queen, king" in name(player, Spot("foundation", 0))


def test_full_keeps_the_players_lock_until_asked_to_change_the_jobs(full):
    full.key("1", "2", "3", "Shift+A", "3", "Shift+A", "4")
    assert Plan(full.game.position, full.session.jobs).lock
    full.choose("Change the jobs")
    assert (Plan(full.game.position, full.session.jobs).lock, full.notice) == (None, "")


def test_a_followed_hint_leaves_its_jobs(mine):
    mine.key("H")
    mine.wait_for_analysis()
    hinted = mine.table.state.explanation.jobs[JACK]
    mine.choose("Play it")
    assert mine.session.jobs == {JACK: hinted}


def test_every_part_of_an_explanation_is_drawn(player, painted):
    player.key("1", "2", "3")
    said = Explanation(
        (),
        jobs={NINE: 0, OTHER_JACK: 3},
        cards=(TWO,),
        circle=(NINE, OTHER_JACK),
        homeless=((1, 12),),
        other=Move.parse("s3"),
        killers=(13, 12),
    )
    player.table.present(explanation=said, spotlight=(JACK, Place(0, 3), TURNED))
    counts = {"job_tag": 4, "padlock": 2, "circle": 1, "homeless": 1, "killer": 2, "cross": 2}
    counts["spotlit_card"] = 1
    assert {painter: len(painted(player, painter)) for painter in counts} == counts
    # The circle is that of the move not to make, in which the jack has the nine's foundation.
    assert painted(player, "circle")[0].arguments == (
        (chip(9, 0), chip(11, 0)),
        "on pile 3: a lock",
    )


@pytest.mark.parametrize(("other", "crosses"), [("s1", 1), ("s2", 0)])
def test_no_cross_lies_on_the_advised_card(player, painted, other, crosses):
    player.key("1", "2")
    said = Explanation((), other=Move.parse(other))
    player.table.present(hint=Move.parse("2a"), explanation=said)
    assert len(painted(player, "cross")) == crosses


@pytest.mark.parametrize("setting", ["mine", "full"])
@pytest.mark.parametrize("rules", VARIANTS)
def test_a_sheet_stays_consistent_under_any_moves_and_jobs(rules, setting):
    generator = random.Random(5)
    sheet = JobSheet(Game.numbered("7", rules), setting=setting)
    while moves := sheet.game.legal_moves():
        position = sheet.game.position
        card = generator.choice(cards_in_play(position))
        job = generator.choice(position.awaiting(card.rank))
        sheet = sheet.with_job(card, job)
        assert sheet.jobs[card] == job
        sheet = sheet.after(max(moves, key=lambda move: move.to_foundation + generator.random()))
        position, jobs = sheet.game.position, sheet.jobs
        assert len({(card.rank, job) for card, job in jobs.items()}) == len(jobs)
        jobless = [card for card in cards_in_play(position) if card not in jobs]
        assert all(len(free_jobs(position, jobs, card)) > 1 for card in jobless)
        assert setting == "mine" or not sheet.plan.jobless


def test_the_full_sheet_of_the_methods_game_has_the_methods_jobs():
    sheet = JobSheet(Game.numbered("11"), setting="full")
    for _ in range(30):
        advice = Method().advise(sheet.game.visible(), sheet.plan.jobs)
        sheet = sheet.after(advice.move)
        assert sheet.plan.jobs == advice.jobs
