import random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from calculation_qt.engine import Card, Game, Move
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import LEVELS, Explanation, Method, Place, Plan, judge_game
from calculation_qt.method.board import PLACES
from calculation_qt.phrase import Phrase, chip
from calculation_qt.ui.activities.job_sheet import JobSheet
from calculation_qt.ui.spots import TURNED, Spot
from calculation_qt.ui.table.marks.badges import under_place
from calculation_qt.ui.table.state import cards_in_play
from tests.games import WON
from tests.method.test_on_paper import Grid

RIGHT = Qt.MouseButton.RightButton
PILES = [Spot("pile", index) for index in range(4)]
# Deal 1 begins J 2 9 J 5 7 7 5 K K.
JACK, TWO, NINE, OTHER_JACK = Card(11, "D"), Card(2, "D"), Card(9, "H"), Card(11, "C")


def deck(start):
    """The classic start, with these ranks on top of the stock."""
    rest = [*["A", "2", "3", "4"] * 3, *["5", "6", "7", "8", "9", "10", "J", "Q", "K"] * 4]
    for rank in start.split():
        rest.remove(rank)
    return Game.from_record(f"{start} {' '.join(rest)}")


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
        # Timers fire in order, however busy the machine is.
        later = []
        QTimer.singleShot(20, lambda: later.append(True))
        player.wait_until(lambda: later)

    return hold


def place(player, rank, foundation):
    cell = player.table.places.tracks[foundation][Place.of(rank, foundation).index]
    return player.on_window(*cell.centre)


def name(player, spot):
    return player.window.controls.spots.buttons[spot].accessibleName()


def tag(player, pile, index):
    card = player.table.places.pile_card(pile, index, len(player.game.position.piles[pile]))
    return player.on_window(card.x + 0.8 * card.w, card.y + 0.1 * card.h)


def test_a_parked_card_takes_the_latest_job_that_makes_no_lock(launch, painted):
    player = launch(game=deck("7 10 10"), planner="mine")
    player.key("1", "1", "2")
    # A 10 is latest on +3, but there the 7 under it is needed first.
    seven, ten, other = (card for pile in player.game.position.piles for card in pile)
    assert player.session.jobs == {seven: 2, ten: 0, other: 2}
    assert (len(painted(player, "job_tag")), painted(player, "padlock")) == (6, [])


def test_one_click_on_a_track_gives_the_placed_or_held_card_another_job(mine, painted):
    mine.drag("s1")
    assert len(painted(mine, "offer")) == 4
    mine.click(place(mine, 11, 2))
    assert mine.session.jobs == {JACK: 2}
    mine.click(mine.point(TURNED))
    mine.click(place(mine, 2, 3))
    mine.click(mine.point(PILES[1]))
    assert (mine.moves, mine.session.jobs) == (["s1", "s2"], {JACK: 2, TWO: 3})
    assert {each.arguments for each in painted(mine, "job_tag")} >= {("+3", 2), ("1", 2)}


def test_one_click_on_a_tag_gives_even_a_covered_card_its_next_job(mine):
    mine.key("1", "1")
    assert mine.session.jobs[JACK] == 1
    mine.click(tag(mine, 0, 0))
    assert (mine.session.jobs[JACK], mine.table.state.selected) == (2, None)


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
    mine.click(place(mine, 11, 3))
    assert mine.session.jobs[JACK] == 3


def test_without_tracks_the_foundations_tile_takes_the_click(launch):
    player = launch("--deal", "1", planner="mine", tracks=False)
    player.drag("s1")
    player.click(player.on_window(*player.table.places.step_label(3).centre))
    assert player.session.jobs == {JACK: 3}


def test_a_screen_reader_gives_a_job_by_pressing_a_foundation(mine):
    buttons = mine.window.controls.spots.buttons
    for spot in (TURNED, Spot("foundation", 1), PILES[0]):
        buttons[spot].click()
    assert (mine.moves, mine.session.jobs) == (["s1"], {JACK: 1})


def test_plain_play_never_turns_the_planner_on(player, hold):
    player.drag("s1")
    player.click(place(player, 11, 2))
    player.click(player.point(TURNED))
    player.click(place(player, 2, 3))
    assert player.remark == "+4 needs an 8"
    player.key("2", "M", "Shift+S")
    player.click(player.point(PILES[0]), RIGHT)
    hold(player, player.point(PILES[0]))
    player.release(player.point(PILES[0]))
    player.key("Esc")
    player.click(tag(player, 0, 0))
    assert (player.window.settings.values.planner, player.session.jobs) == ("off", {})


def test_a_right_click_or_a_long_press_steps_through_the_jobs(mine, hold):
    mine.key("1")
    seen = []
    for turn in range(4):
        if turn % 2:
            mine.click(mine.point(PILES[0]), RIGHT)
        else:
            hold(mine, mine.point(PILES[0]))
            mine.release(mine.point(PILES[0]))
        seen.append(mine.session.jobs[JACK])
    assert seen == [2, 3, 0, 1]


def test_m_shows_the_jobs_and_then_changes_the_one_in_focus(player):
    player.key("1", "2", "3", "1", "Right", "M")
    before = player.table.state.jobs
    assert (len(before), player.window.settings.values.planner) == (4, "mine")
    player.key("Up", "M")
    assert {card for card, job in player.session.jobs.items() if job != before[card]} == {JACK}
    assert f"jack for +{player.session.jobs[JACK] + 1}" in name(player, PILES[0])


def test_shift_and_a_foundations_key_give_that_job_and_a_swap_is_said(mine):
    mine.key("1", "Shift+D", "2", "Shift+S")
    assert mine.remark.endswith("is already built on +2")
    mine.key("3", "4", "Shift+F", "Shift+D")
    assert (mine.session.jobs[JACK], mine.session.jobs[OTHER_JACK]) == (3, 2)
    assert mine.remark == f"{chip(11, 2)} in pile 1 is now {chip(11, 3)}"


def test_gold_invites_no_build_on_another_cards_job_and_such_a_build_is_said(launch, painted):
    player = launch(game=deck("6 K 6"), planner="mine")
    player.key("1", "Shift+D", "1", "Shift+A")
    assert (player.game.position.fitting(None), painted(player, "ring")) == ([2], [])
    player.key("J")
    assert len(painted(player, "ring")) == 1
    player.key("J", "D")
    assert player.remark.startswith(f"{chip(6, 2)} in pile 1 is now ")


def test_a_lock_shows_at_once_as_its_circle(mine, painted):
    mine.key("1", "2", "3", "Shift+A", "3")
    assert not painted(mine, "circle")
    mine.key("Shift+A")
    assert {lock.card for lock in painted(mine, "padlock")} == {NINE, OTHER_JACK}
    assert len(painted(mine, "circle")) == 1
    assert mine.notice == "A lock. jack for +1 covers 9 for +1, which is needed first."
    assert not mine.bar.buttons
    mine.key("Shift+F")
    assert (painted(mine, "circle"), mine.notice) == ([], "")


def test_jobs_follow_undo_and_come_back_after_a_quit(launch, mine):
    mine.key("1", "Shift+D", "2", "Shift+F", "3", "Shift+A", "Ctrl+Z", "Ctrl+Z")
    assert mine.table.state.jobs == {JACK: 2}
    mine.key("Ctrl+Y", "Ctrl+Y")
    assert launch().table.state.jobs == {JACK: 2, TWO: 3, NINE: 0}


def test_stored_jobs_never_turn_the_planner_on(launch, player):
    player.key("1")
    player.session.set_jobs({JACK: 2})
    player = launch()
    assert (player.table.state.jobs, player.table.state.homes) == ({}, False)
    player.key("J")
    assert player.table.state.jobs == {JACK: 2}


@pytest.mark.parametrize(("piles", "homes"), [("4", [2, 3, 4]), ("3", [2, 3])])
def test_the_last_places_show_their_homes_only_with_the_planner(launch, painted, piles, homes):
    player = launch("--deal", "1", "--piles", piles)
    assert painted(player, "home") == []
    player.key("J")
    shown = sorted(painted(player, "home"), key=lambda decal: (decal.box.y, decal.box.x))
    assert [decal.arguments[0] for decal in shown] == homes * 4


def test_a_followed_hint_leaves_its_jobs_but_never_turns_the_planner_on(launch, player):
    player.key("H")
    player.wait_for_analysis()
    player.choose("Play it")
    hinted = player.session.jobs[JACK]
    player = launch()
    assert (player.table.state.jobs, player.session.jobs) == ({}, {JACK: hinted})


def test_own_jobs_leave_a_win_clean_and_full_says_once_that_it_is_help(launch):
    player = launch("--deal", WON.deal, planner="mine")
    for move in WON.moves:
        player.type_move(move)
    assert player.session.saved.result == "clean win"
    player.command("new")
    assert not player.session.saved.help
    player.key("L")
    player.choose("Use it")
    assert player.session.saved.help
    assert player.remark.endswith("This counts as help")
    player.key("1")
    assert player.remark == ""


def test_full_behind_another_activity_is_no_help(player):
    player.key("1", "P")
    player.prefer(planner="full")
    player.prefer(planner="off")
    player.host.return_to_play()
    assert not player.session.saved.help


def test_full_shows_on_each_pile_the_job_or_a_padlock_and_keeps_its_word(launch, painted):
    player = launch(game=deck("5 6 7 K K K K Q"), planner="full")
    for pile in "123":
        player.key(pile, "Shift+A")
    player.key("4", "Shift+S", "4", "Shift+D", "4", "Shift+F")
    for pile in range(4):
        job, lock = player.table.state.prospects[pile]
        heading = player.table.places.lane(pile)
        signs = painted(player, "barred_pile" if lock else "prospect")
        (sign,) = (each for each in signs if heading.overlap(each.box))
        assert sign.arguments == (() if lock else (job,))
        assert ("makes a lock" if lock else f"gets job +{job + 1}") in name(player, PILES[pile])
        card = player.game.position.turned
        player.key(str(pile + 1))
        assert (player.session.jobs[card], bool(painted(player, "circle"))) == (job, bool(lock))
        player.key("Ctrl+Z")
    assert len(painted(player, "barred_pile")) == 3


@pytest.mark.parametrize("by", ["drag", "keys"])
def test_full_shows_the_circle_behind_a_padlock(launch, painted, by):
    player = launch(game=deck("5 8"), planner="full")
    player.key("1", "Shift+A", "Space", "Shift+A")
    assert not painted(player, "circle")
    if by == "drag":
        player.key("Esc")
        player.carry(player.point(TURNED), player.point(PILES[0]))
    else:
        player.key("Right")
    (circle,) = painted(player, "circle")
    assert circle.arguments == ((chip(5, 0), chip(8, 0)), "on pile 1: a lock")


def test_full_marks_a_stranded_track(launch, painted):
    player = launch(game=deck("8 7 6 5"), planner="full")
    for pile in "1234":
        assert not painted(player, "stranded")
        player.key(pile, "Shift+A")
    assert [each.box for each in painted(player, "stranded")] == [player.table.places.tracks[0][12]]
    assert "Nowhere to go: king" in name(player, Spot("foundation", 0))


def test_full_keeps_the_players_lock_until_asked_and_says_what_it_changed(full):
    full.key("1", "2", "3", "Shift+A", "3", "Shift+A", "4")
    assert Plan(full.game.position, full.session.jobs).lock
    full.choose("Change the jobs")
    assert (Plan(full.game.position, full.session.jobs).lock, full.notice) == (None, "")
    assert "in pile 3 is now" in full.remark


def test_every_part_of_an_explanation_is_drawn(player, painted):
    player.key("1", "2", "3")
    said = Explanation(
        Phrase("", ""),
        jobs={NINE: 0, OTHER_JACK: 3, JACK: 1},
        cards=(TWO,),
        circle=(NINE, OTHER_JACK),
        places=(Place(1, 12),),
        other=Move.parse("s3"),
        killers=(13, 12),
    )
    player.table.present(explanation=said, spotlight=(Place(0, 3), TURNED), gold=False)
    counts = {"job_tag": 6, "padlock": 2, "circle": 1, "ring": 3, "killer": 2, "cross": 1}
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
    said = Explanation(Phrase("", ""), other=Move.parse(other))
    player.table.present(hint=Move.parse("2a"), explanation=said)
    assert len(painted(player, "cross")) == crosses


@pytest.mark.parametrize("rules", VARIANTS)
def test_a_sheet_stays_whole_and_changes_only_the_jobs_that_it_must(rules):
    generator = random.Random(5)
    sheet = JobSheet(Game.numbered("7", rules))
    while moves := sheet.game.legal_moves():
        position = sheet.game.position
        card = generator.choice(cards_in_play(position))
        job = generator.choice(position.awaiting(card.rank))
        before, sheet = sheet, sheet.with_job(card, job)
        assert sheet.jobs[card] == job
        assert all(each.card.rank == card.rank for each in sheet.plan.changes_from(before.jobs))
        move = max(moves, key=lambda move: move.to_foundation + generator.random())
        before, sheet = sheet, sheet.after(move)
        changed = [each.card for each in sheet.plan.changes_from(before.jobs)]
        assert changed == list(filter(None, [before.plan.displaced_by(move)]))
        assert len({(card.rank, job) for card, job in sheet.jobs.items()}) == len(sheet.jobs)
        assert not sheet.plan.jobless


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_of_the_method_gets_its_jobs_with_no_gesture_and_is_never_blamed(level):
    for deal in range(1, 6):
        sheet, kept = JobSheet(Game.numbered(deal), level=level), []
        while sheet.game.state == "playing":
            advice = Method(level).advise(sheet.game.visible(), sheet.jobs)
            if advice.stuck:
                break
            for change in advice.changes[:1]:
                sheet = sheet.with_job(change.card, change.new)
            kept.append(sheet.jobs)
            sheet = sheet.after(advice.move)
            assert sheet.jobs == advice.jobs
        assert all(each.by_method for each in judge_game(sheet.game.visible(), level, kept))


@pytest.mark.parametrize("deal", ["3", "7", "11"])
def test_level_1_can_be_read_off_the_tracks(launch, painted, deal):
    """From the pile numbers under them, and the tags of the top cards for twins."""
    player, grid, jobs = launch("--deal", deal, planner="mine", level=1), Grid(), {}
    while player.game.state == "playing":
        position, places = player.game.position, player.table.places
        tags = painted(player, "job_tag")
        tops = {pile: cards[-1] for pile, cards in enumerate(position.piles) if cards}
        upper = {Place.of(t.card.rank, t.arguments[1]) for t in tags if t.card in tops.values()}
        grid.numbers = {
            tuple(place): (int(tag.arguments[0]) - 1, place in upper)
            for tag in tags
            for place in PLACES
            if tag.arguments[0].isdigit() and tag.box.contains(*under_place(places, *place).centre)
        }
        ranks = {pile: card.rank for pile, card in tops.items()}
        move = grid.move(position.heights, ranks, position.turned and position.turned.rank)
        advice = Method(1).advise(player.game.visible(), jobs)
        if advice.stuck or advice.locks:
            break
        assert move == advice.move
        player.type_move(move)
        jobs = advice.jobs
    assert len(player.moves) > 40
