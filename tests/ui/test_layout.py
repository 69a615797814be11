from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint

from calculation_qt.engine import Game, Rules
from calculation_qt.phrase import chip
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.panels.plate import Plate
from calculation_qt.ui.spots import Spot
from calculation_qt.ui.table.scene.layout import Layout
from tests.games import LOST, WON, played

SMALLEST = (640, 420)
# The smallest; 1366x768 at 150%; 1920x1080 at 200%; half a screen; portrait; a laptop.
WINDOWS = [SMALLEST, (910, 480), (960, 510), (683, 740), (768, 1200), (1366, 740)]
LONG_TEXT = (
    f"Положите {chip(10, 1)} в стопку 2: карта {chip(12, 0)} под ней понадобится основанию гораздо "
    f"позже, а {chip(7, 2)} и {chip(13, 3)} остаются без приюта, если завалить третью стопку. "
    "Так вы сохраните простор и не построите замок из трёх карт подряд, пока идёт колода."
)
MAIN, *OTHERS = (
    Choice(label, print) for label in ("Сыграть", "Почему?", "Назад", "Следующая ошибка", "Закрыть")
)

layouts = st.builds(
    Layout,
    st.integers(640, 3840),
    st.integers(150, 2160),
    st.sampled_from([3, 4]),
    st.booleans(),
    st.sampled_from([26, 36]),
    st.booleans(),
    st.integers(13, 40),
)


def inside(inner, outer):
    return outer.grown(0.01).overlap(inner) >= inner.w * inner.h * (1 - 1e-9)


def box_of(widget):
    return Box(*widget.geometry().getRect())


def parts(layout):
    hand = [layout.turned, layout.stock, layout.unseen]
    lines = [layout.piles_heading, layout.foundations_heading, layout.meter]
    lanes = map(layout.lane, range(layout.pile_count))
    return [*lanes, *layout.rows, *hand, *lines, *map(layout.heading, hand)]


@given(layouts)
@example(Layout(640, 250, 4, False, 26))
@example(Layout(1366, 600, 4, True, 36, text_size=30))
@example(Layout(683, 600, 4, True, 26))
@example(Layout(768, 1020, 4, True, 26, tracks=False, text_size=30))
@example(Layout(640, 2000, 3, False, 26))
def test_every_part_lies_on_the_table_and_apart_from_the_others(layout):
    table = Box(0, 0, layout.width, layout.height)
    assert all(part.w > 0 and part.h > 0 and inside(part, table) for part in parts(layout))
    assert not [pair for pair in combinations(parts(layout), 2) if Box.overlap(*pair) > 0.01]
    assert all(inside(cell, layout.unseen) for cell in layout.unseen_cells)
    for pile in range(layout.pile_count):
        top = layout.pile_card(pile, 51, 52)
        assert inside(top, layout.lane(pile))
        assert layout.spot_at(*top.centre) == Spot("pile", pile)
    for index, row in enumerate(layout.rows):
        assert inside(layout.foundation(index), row)
        assert inside(layout.step_label(index), row)
        assert layout.spot_at(*layout.foundation(index).centre) == Spot("foundation", index)


@given(st.integers(640, 3840), st.integers(150, 2160), st.booleans(), st.integers(13, 40))
def test_a_track_starts_at_its_card_and_has_room_for_notes(width, height, mirrored, text_size):
    layout = Layout(width, height, 4, mirrored, 26, True, text_size)
    for index, row in enumerate(layout.rows):
        assert 0 < layout.tracks[index][0].x - layout.foundation(index).right < 50 * layout.unit
        for note in (layout.beside_track(index, 12, side) for side in (-1, 1)):
            assert inside(note, row)
            assert note.w >= 30 * layout.unit
            assert note.h >= 20 * layout.unit


@pytest.mark.parametrize("size", [(640, 260), (1366, 600), (683, 600), (768, 1020), (3840, 1850)])
def test_foundations_are_large_and_larger_without_tracks(size):
    usual, plain = (Layout(*size, 4, False, 26, tracks) for tracks in (True, False))
    assert usual.foundation(0).w >= 0.7 * usual.card_width
    assert plain.foundation(0).w >= 1.2 * usual.foundation(0).w
    assert plain.card_width >= usual.card_width


def test_portrait_puts_the_foundations_across_the_top():
    layout = Layout(768, 1020, 4, False, 26)
    assert layout.board.bottom < layout.pile_area.y
    assert layout.board.w > 0.9 * 768
    assert layout.card_width > 95


@pytest.mark.parametrize("size", WINDOWS)
def test_the_longest_notice_is_whole_and_neither_hides_nor_moves_a_card(launch, size):
    player = launch("--deal", "1", "--lang", "ru")
    player.resize(*size)
    assert player.window.size().toTuple() == size
    bar, places = player.bar, player.table.places
    bar.show_notice(Notice(LONG_TEXT, MAIN, tuple(OTHERS)))
    player.settle()
    assert len(LONG_TEXT) >= 210
    assert player.table.places is places
    assert player.host.area.rect().contains(bar.geometry())
    assert bar.y() >= places.height
    assert bar.label.heightForWidth(bar.label.width()) <= bar.label.height()
    assert [button.size() for button in bar.buttons] == [each.sizeHint() for each in bar.buttons]
    boxes = [box_of(widget) for widget in (bar.label, *bar.buttons)]
    assert len(boxes) == 6
    assert all(inside(box, Box(*bar.rect().getRect())) for box in boxes)
    assert not any(Box.overlap(*pair) for pair in combinations(boxes, 2))


def test_a_notice_that_nothing_could_hold_grows_rather_than_being_cut(player):
    player.resize(*SMALLEST)
    wordy = [Choice("A label that is far too long for a button", print)] * 4
    player.bar.show_notice(Notice("/folder" * 60, MAIN, tuple(wordy)))
    label = player.bar.label
    assert label.heightForWidth(label.width()) <= label.height()
    assert all(player.bar.rect().contains(button.geometry()) for button in player.bar.buttons)
    assert player.host.area.rect().contains(player.bar.geometry())


def test_the_buttons_of_a_series_stay_put(player):
    player.resize(*SMALLEST)

    def buttons_with(text):
        player.bar.show_notice(Notice(text, MAIN, tuple(OTHERS[:2]), wide=True))
        return [button.mapTo(player.window, QPoint()) for button in player.bar.buttons]

    assert buttons_with("Short.") == buttons_with(LONG_TEXT[:90]) == buttons_with(LONG_TEXT)


def test_a_long_remark_wraps_on_the_table(player):
    player.resize(*SMALLEST)
    player.host.say(LONG_TEXT)
    line = player.host.area.quiet_line
    assert player.host.area.rect().contains(line.geometry())
    assert line.label.heightForWidth(line.label.width()) <= line.label.height()


@pytest.mark.parametrize(("pile", "size"), [(0, SMALLEST), (3, SMALLEST), (3, (640, 1000))])
def test_a_tall_pile_stays_in_reach_and_every_rank_can_be_read(launch, painted, pile, size):
    game = played(Game.numbered("1", Rules(start="empty")), f"s{pile + 1} " * 51)
    player = launch(game=game, large_index=True)
    player.resize(*size)
    places = player.table.places
    table = Box(0, 0, places.width, places.height)
    top = places.top_box(Spot("pile", pile), game.position)
    assert inside(top, table)
    player.move_to(player.on_window(top.centre[0], top.y - 20))
    chips = painted(player, "fanned_card")
    assert tuple(each.arguments[0] for each in chips) == game.position.piles[pile]
    assert all(each.box.h > 20 and inside(each.box, table) for each in chips)
    assert not any(each.box.overlap(top) for each in chips)


@pytest.mark.parametrize("options", [{}, {"mirrored": True}, {"tracks": False}])
def test_the_result_follows_the_table_and_leaves_the_waste_piles_in_sight(launch, options):
    player = launch(game=LOST, **options)
    area, card = player.host.area, player.host.shown.card
    for size in (SMALLEST, (683, 740), (768, 1200), (1366, 740)):
        player.resize(*size)
        places, box = player.table.places, box_of(card)
        assert area.rect().contains(card.geometry())
        assert 22 <= box.w / area.text_size <= 32
        assert box.h >= card.heightForWidth(card.width())
        assert not box.overlap(places.pile_area)
        top = player.table.motion.sprites[LOST.position.foundations[1][-1]].item
        cut = any(box.overlap(places.foundation(index)) for index in range(4))
        assert top.opacity() == (0 if cut else 1)
    player.command("undo")
    assert all(sprite.item.opacity() == 1 for sprite in player.table.motion.sprites.values())


def test_the_table_names_its_parts_until_the_last_card_has_landed(launch, painted):
    player = launch(game=WON.at(len(WON.moves) - 1), animation="fast")

    def names():
        return {decal.arguments[0] for decal in painted(player, "heading")}

    player.session.play(WON.moves[-1])
    assert names() >= {"Waste piles", "Foundations", "Stock", "Turned"}
    player.settle()
    assert "Waste piles" not in names()
    assert not box_of(player.host.shown.card).overlap(player.table.places.pile_area)


def test_without_tracks_a_foundation_still_says_its_step(launch, painted):
    player = launch("--deal", "1", tracks=False)
    assert [decal.arguments for decal in painted(player, "step")] == [(0,), (1,), (2,), (3,)]
    assert painted(player, "rank") == []


def test_a_panel_gets_its_lines_between_the_table_and_the_bar(player):
    area = player.host.area
    panel = Plate(area)
    area.show_panel(panel)
    player.bar.show_notice(Notice(LONG_TEXT, MAIN, tuple(OTHERS), wide=True))
    for size in (SMALLEST, (768, 1200), (1366, 740)):
        player.resize(*size)
        assert player.table.places.height <= panel.y()
        assert panel.geometry().bottom() < player.bar.y()
        assert panel.height() >= 6 * area.text_size
    player.bar.show_notice(Notice("Short.", wide=True))
    assert panel.height() >= 11 * area.text_size


def test_a_notice_of_two_lines_shares_its_words_between_them(player):
    player.resize(1366, 768)
    label = player.bar.label
    player.bar.show_notice(Notice("word", wide=True))
    one_line = label.size_within(label.width()).height()
    for words in range(2, 200):
        player.bar.show_notice(Notice("word " * words, wide=True))
        if label.size_within(label.width()).height() > one_line:
            break
    assert 0.45 < label.width() / player.bar.width() < 0.6
