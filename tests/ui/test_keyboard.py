import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from calculation_qt.ui.table.input.keys import key_name, keyboard_layout
from calculation_qt.ui.table.scene.geometry import TURNED, Spot
from tests.games import WON
from tools.key_presses import keys_for


def test_a_whole_game_at_one_or_two_keys_a_move(launch):
    player = launch("--deal", WON.deal)
    for move in WON.moves:
        keys = keys_for(move, player.game.position)
        assert len(keys) <= 2
        player.key(*keys)
    assert player.game == WON


def test_arrows_and_space_play_with_a_visible_focus(player, painted):
    assert not painted(player, "focus")
    player.key("Space", "Left", "Left")
    (focus,) = painted(player, "focus")
    assert focus.box.contains(*player.table.places.pile_card(2).centre)
    player.key("Space")
    assert player.moves == ["s3"]
    player.key("Space", "Down", "Return")
    assert player.moves == ["s3", "sa"]


def test_enter_on_a_card_is_not_taken_by_an_offer_that_came_unasked(launch):
    player = launch("--deal", "1", welcomed=False)
    player.key("Right", "Left", "Return", "Left", "Return")
    assert (player.game.deal, player.moves) == ("1", ["s4"])


def test_tab_reaches_the_table_and_the_message_bar(launch):
    player = launch(welcomed=False)
    reached = set()
    for _ in range(20):
        player.key("Tab")
        reached.add(QApplication.focusWidget())
    spots = player.window.controls.spots
    assert reached >= {*player.bar.buttons, *(spots.buttons[spot] for spot in spots.available())}


def test_a_key_for_a_missing_or_empty_pile_says_so(launch):
    player = launch("--deal", "1", "--piles", "3")
    for key, remark in (
        ("4", "This game has no pile 4"),
        ("R", "This game has no pile 4"),
        ("W", "Pile 2 is empty"),
    ):
        player.key(key)
        assert (player.moves, player.remark) == ([], remark)


def test_a_held_key_plays_one_card(player):
    for repeated in (False, True, True):
        event = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", repeated
        )
        QApplication.sendEvent(QApplication.focusWidget(), event)
    assert player.moves == ["s1"]


def test_every_place_has_a_spoken_name(player):
    player.key("1", "1")
    names = {
        spot: button.accessibleName()
        for spot, button in player.window.controls.spots.buttons.items()
    }
    assert names[Spot("pile", 0)] == "Pile 1, 2 cards, from the top: 2, jack; fits +1"
    assert names[Spot("pile", 1)] == "Pile 2: empty"
    assert names[TURNED] == "Turned card: 9"
    assert names[Spot("foundation", 3)] == "Foundation +4 needs an 8; 1 of 13 played"


def test_no_shortcut_is_bound_twice(player):
    bound = [
        key.toString()
        for action in player.window.commands.named.values()
        for key in action.shortcuts()
    ]
    assert len(bound) == len(set(bound))
    assert not set(bound) & set("1234QWERASDFM")


@pytest.fixture
def layout():
    layout = keyboard_layout()
    was_russian, layout.russian = layout.russian, False
    yield layout
    layout.russian = was_russian


def type_letter(letter):
    event = QKeyEvent(
        QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter
    )
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_keys_are_named_as_the_layout_has_them(layout, player, painted):
    def names():
        caps = "".join(sorted(cap.arguments[0] for cap in painted(player, "key_cap")))
        return caps, key_name("P"), key_name("F2")

    type_letter("ф")
    assert names() == ("".join(sorted("ЙЦУКФЫВА")), "З", "F2")
    assert player.window.commands["pause"].text().endswith("\tЗ")
    type_letter("a")
    assert names()[:2] == ("ADEFQRSW", "P")


def test_a_reader_of_russian_gets_both_letters_on_a_latin_layout(layout, launch):
    launch(language="ru")
    assert key_name("P") == "P/З"
    assert key_name("Shift+H").endswith("H/Р")
    assert key_name("F11") == "F11"
