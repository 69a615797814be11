"""A refused paste is mended in a field."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from calculation_qt.engine import Game, Rules
from tests.ui.test_pages import clipped, settle
from tests.ui.test_records import paste


def marked(page):
    return [mark.cursor.selectedText() for mark in page.editor.extraSelections()]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028", "\x0c"])
def test_the_refused_line_is_marked_and_the_mended_text_opens(player, dialog, ending):
    lines = ["Hi 🔥🔥", "", "Deal 617", "3 or 4 piles", "Won in 4:12", "Your turn!"]
    paste(player, ending.join(lines))
    page = dialog()
    assert marked(page) == ["3 or 4 piles"]
    assert page.status.text().startswith("Line 4: “3 or 4 piles” leaves the number of piles")
    assert not page.start.isEnabled()
    for key in [Qt.Key.Key_Backspace] * len("or 4 piles"):
        QTest.keyClick(page.editor, key)
    QTest.keyClicks(page.editor, "piles")
    assert marked(page) == []
    assert page.status.text() == "Read: 3 piles, classic start, deal 617, 0 moves"
    page.start.click()
    assert player.game == Game.numbered(617, Rules(3))
    assert player.remark == "Your friend: won in 4:12"


def test_the_mark_goes_on_to_the_next_fault(player, dialog):
    paste(player, "deal: 1\nmoves: s4 s4\n4b\nsorry, 2")
    page = dialog()
    assert marked(page) == ["sorry, 2"]
    page.editor.setPlainText("deal: 1\nmoves: s4 s4\n4c")
    assert marked(page) == ["4c"]
    page.editor.clear()
    assert (marked(page), page.start.isEnabled()) == ([], False)


def test_cancel_leaves_the_game_as_it_was(player, dialog):
    player.key("1")
    paste(player, "<h1>Deal 617-620</h1>")
    assert dialog().editor.toPlainText() == "<h1>Deal 617-620</h1>"
    assert dialog().status.textFormat() == Qt.TextFormat.PlainText
    dialog().closer.click()
    assert (player.game.deal, player.moves, player.notice) == ("1", ["s1"], "")


@pytest.mark.parametrize(
    ("text", "cause"), [(" ", "no game found"), ("deal " * 20_000, "64 KiB")], ids=["empty", "huge"]
)
def test_what_cannot_be_mended_opens_no_field(player, dialog, text, cause):
    paste(player, text)
    assert dialog() is None
    assert cause in player.notice


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_fault_far_down_is_in_sight_on_the_smallest_screen(launch, dialog, language):
    paste(launch("--lang", language), "deal: 1\n" + "Hello\n" * 60 + "3 or 4 piles\nBye")
    page = dialog()
    settle()
    assert page.editor.viewport().rect().contains(page.editor.cursorRect())
    page.resize(632, 380)
    settle()
    assert clipped(page) == []
