from itertools import cycle

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QGuiApplication, QInputMethod, QKeyEvent
from PySide6.QtWidgets import QApplication

from calculation_qt.ui.keys import KeyboardLayout, key_name, keyboard_layout
from calculation_qt.ui.spots import TURNED, Spot
from tests.games import WON
from tools.player import keys_for

X11_CODES = {"1": 10, "A": 38, "P": 33, "Z": 52}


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


@pytest.fixture(autouse=True)
def qwerty(qapp):
    layout = keyboard_layout()
    letters, layout.letters = layout.letters, {place: place for place in layout.letters}
    yield
    layout.letters = letters


def send(player, letter, place, times, modifiers=Qt.KeyboardModifier.NoModifier):
    """Presses and releases in turn, at these milliseconds; None leaves one out."""
    for kind, time in zip(cycle((QEvent.Type.KeyPress, QEvent.Type.KeyRelease)), times):
        if time is not None:
            event = QKeyEvent(kind, ord(letter.upper()), modifiers, X11_CODES[place], 0, 0, letter)
            event.setTimestamp(time)
            QApplication.sendEvent(QApplication.focusWindow(), event)


@pytest.mark.parametrize(
    ("times", "moves"),
    [
        pytest.param((1, 500, 500, 540, 540, 580, 581, 620), 1, id="held on X11"),
        pytest.param((1, None, 500, None, 540, None, 580, 600), 1, id="held on a remote desktop"),
        pytest.param((1, 60, 110, 170, 220, 280), 3, id="tapped"),
        pytest.param((1, 2, 3, 4, 5, 6), 3, id="typed by a program"),
        pytest.param((1, 500, 500, 540, 600, 660), 2, id="held and then tapped"),
        pytest.param((1, None, 5000, 5060), 2, id="let go in another window"),
    ],
)
def test_one_press_is_one_move_though_no_repeat_is_flagged(player, times, moves):
    send(player, "1", "1", times)
    assert len(player.moves) == moves


def test_a_held_key_gives_a_command_once_but_undoes_on(player):
    held = (1, 500, 500, 540, 540, 580, 580, 600)
    player.key(*"12341")
    send(player, "z", "Z", held, Qt.KeyboardModifier.ControlModifier)
    assert player.moves == ["s1"]
    send(player, "p", "P", held)
    assert player.activity == "Pause"


@pytest.mark.parametrize(
    ("typed", "caps", "pause"),
    [
        ("&q", "AZERQSDF", "P"),
        ("1ф", "ЙЦУКФЫВА", "З"),
        ("+a", "QWERASDF", "P"),
    ],
    ids=["French", "Russian", "Czech"],
)
def test_keys_go_by_place_and_are_named_by_the_layout(player, painted, typed, caps, pause):
    send(player, typed[0], "1", (1, 50))
    send(player, typed[1], "A", (100, 150))
    assert player.moves == ["s1", "sa"]
    assert {cap.arguments[0] for cap in painted(player, "key_cap")} == set(caps)
    assert player.window.commands["pause"].text().endswith(f"\t{pause}")
    assert (key_name("Ctrl+C")[-1], key_name("F2")) == ("C", "F2")


def test_a_text_field_gets_the_letters_and_the_shortcuts_of_any_layout(player, dialog):
    player.command("number")
    player.wait_until(dialog().isActiveWindow)
    send(player, "ф", "A", (1, 50))
    assert dialog().number.text() == "ф"
    send(player, "я", "Z", (100, 150), Qt.KeyboardModifier.ControlModifier)
    assert dialog().number.text() == ""


@pytest.mark.parametrize(
    ("platform", "letter"), [("windows", "Й"), ("cocoa", "Й"), ("xcb", "Q"), ("wayland", "Q")]
)
def test_a_locale_names_the_keys_only_where_it_is_the_keyboards(
    qapp, monkeypatch, platform, letter
):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    monkeypatch.setattr(QInputMethod, "locale", lambda _: QLocale("ru_RU"))
    assert KeyboardLayout().letters["Q"] == letter
