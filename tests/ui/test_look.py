from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QColor, QFont, QImage, QStyleHints
from PySide6.QtWidgets import QApplication

from calculation_qt.engine import Game, Move
from calculation_qt.phrase import chip
from calculation_qt.ui.panels.message_bar import Notice
from calculation_qt.ui.panels.plate import CardLabel
from calculation_qt.ui.table.scene import sprites
from calculation_qt.ui.theme import THEMES


def picture(widget):
    QApplication.processEvents()
    return widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def colours(widget):
    image = picture(widget)
    return {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}


@pytest.fixture
def label(qtbot):
    def label(text):
        label = CardLabel(text)
        label.setStyleSheet("font-size: 20px")
        qtbot.addWidget(label)
        label.resize(label.sizeHint())
        return label

    return label


def test_a_label_keeps_its_text_and_is_read_in_words(label):
    text = f"<b>{chip(12, 1)}</b> covers {chip(7)}."
    assert label(text).text() == text
    assert label(text).accessibleName() == "<b>queen for +2</b> covers 7."
    assert label("<b>a</b>").width() > 3 * label("a").width()


def test_a_label_wraps_even_a_word_with_no_spaces(label):
    for text in (f"{chip(3, 0)} " * 30, "x" * 100):
        assert label(text).heightForWidth(200) >= 4 * label(text[:1]).height()


@pytest.mark.parametrize("theme", THEMES)
def test_a_chip_has_its_foundation_s_colour_on_this_table(launch, label, theme):
    launch(theme=theme)
    steps = [QColor(step).rgb() for step in THEMES[theme].steps]
    # A letter beyond the basic plane is two to Qt and one to Python.
    assert colours(label(f"\U0001f0a1 {chip(7, 2)}")) & set(steps) == {steps[2]}
    assert not colours(label(chip(7))) & set(steps)


def test_a_chip_tells_its_step_without_colour(launch, label, monkeypatch):
    monkeypatch.setitem(THEMES, "dark", THEMES["dark"]._replace(steps=("#cccccc",) * 4))
    launch(theme="dark")
    assert picture(label(chip(7, 1))) != picture(label(chip(7, 2)))


def test_a_chip_in_the_bar_follows_the_deck_s_lettering(player):
    def drawn(rank, indices):
        player.prefer(indices=indices)
        player.host.say(chip(rank))
        return picture(player.host.area.quiet_line)

    assert drawn(12, "latin") != drawn(12, "russian")
    assert drawn(7, "latin") == drawn(7, "russian")


def test_reduced_motion_stills_the_cards_unless_a_speed_was_chosen(player, monkeypatch):
    player.prefer(animation="system")
    player.key("1")
    assert player.table.motion.moving
    reduced = Qt.MotionPreference.ReducedMotion
    monkeypatch.setattr(QAccessibilityHints, "motionPreference", lambda _: reduced)
    hints = QApplication.styleHints()
    hints.accessibility().motionPreferenceChanged.emit(reduced)
    player.key("2")
    assert not player.table.motion.moving
    player.prefer(animation="normal")
    player.key("3")
    assert player.table.motion.moving


@pytest.mark.parametrize(
    ("scheme", "desktop", "theme"),
    [
        (Qt.ColorScheme.Light, "KDE", "light"),
        (Qt.ColorScheme.Dark, "GNOME", "dark"),
        (Qt.ColorScheme.Unknown, "ubuntu:GNOME", "light"),
        (Qt.ColorScheme.Unknown, "", "dark"),
    ],
)
def test_the_system_s_scheme_reaches_the_table_and_the_bar(
    player, monkeypatch, scheme, desktop, theme
):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
    QApplication.styleHints().colorSchemeChanged.emit(scheme)
    player.bar.show_notice(Notice("A hint."))
    assert player.table.look.theme == player.bar.theme == THEMES[theme]


def test_a_large_font_reaches_the_coach_s_words_and_the_headings(player, painted, request):
    player.resize(1280, 800)
    player.bar.show_notice(Notice("A hint."))

    def sizes():
        player.settle()
        heading = painted(player, "heading")[0].arguments[1] * player.table.places.unit
        return player.bar.label.fontInfo().pixelSize(), heading

    words, heading = sizes()
    usual = QApplication.font()
    request.addfinalizer(lambda: QApplication.setFont(usual))
    large = QFont(usual)
    large.setPixelSize(27)
    QApplication.setFont(large)
    assert sizes()[0] == 27 > words
    assert sizes()[1] > 1.3 * heading


def test_a_painting_out_of_turn_leaves_no_ghost_of_a_moving_card(launch, monkeypatch):
    """A menu that closes has its place painted at once, whatever the scene has queued."""
    player = launch("--deal", "1", animation="normal")
    table, window = player.table, player.window
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(sprites, "time", clock)
    table.show_position(Game.numbered(2).position, dealt=True, notes={"hint": Move.parse("s1")})
    while table.motion.moving:
        QApplication.processEvents()
        QApplication.processEvents()
        clock.now += 0.08
        table.motion._advance()
        table.viewport().repaint(0, 0, 5, 5)
    for _ in range(3):
        QApplication.processEvents()
    on_screen = window.screen().grabWindow(window.winId()).toImage()
    assert on_screen.convertToFormat(QImage.Format.Format_RGB32) == picture(window)


def test_a_puzzle_shows_neither_the_players_clock_nor_a_move_count(player):
    toolbar = player.window.toolbar
    player.resize(1280, 800)
    player.command("puzzle")
    player.wait_until(lambda: player.game.stock != player.session.game.stock)
    assert (toolbar.clock.text(), "move" in toolbar.status.text()) == ("", False)
    player.host.return_to_play()
    assert (toolbar.clock.text(), "0 moves" in toolbar.status.text()) == ("0:00", True)
