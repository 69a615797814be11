"""Every page fits, can be used without sight, and leaves nothing behind."""

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QWidget,
)

from calculation_qt import i18n
from calculation_qt.ui.kit.buttons import Chooser
from calculation_qt.ui.kit.flow import Row
from tools.benchmarks.histories import fill_history

PAGES = (
    "choose",
    "deck",
    "calendar",
    "history",
    "statistics",
    "progress",
    "preferences",
    "method",
    "school",
)


@pytest.fixture
def veteran(launch, tmp_path):
    fill_history(tmp_path, 8)
    return launch


@pytest.fixture(params=[9, 20])
def points(request, qapp):
    usual, font = qapp.font(), qapp.font()
    font.setPointSize(request.param)
    qapp.setFont(font)
    yield
    qapp.setFont(usual)


def settle():
    # A request for a new layout climbs one parent in each round.
    for _ in range(8):
        QApplication.processEvents()


def clipped(page):
    faults = []
    for widget in page.findChildren(QWidget):
        if not widget.isVisible() or not isinstance(widget, QLabel | QAbstractButton | Row):
            continue
        least = widget.minimumSizeHint()
        wraps = widget.hasHeightForWidth()
        height = widget.heightForWidth(widget.width()) if wraps else least.height()
        inside = widget.parentWidget().rect().contains(widget.geometry())
        if not inside or widget.width() < least.width() or widget.height() < height:
            faults.append((widget, widget.accessibleName(), widget.property("text")))
    return faults


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_page_clips_its_text_on_the_smallest_screen(points, veteran, dialog, language):
    player = veteran("--lang", language)
    for name in PAGES:
        player.command(name)
        page = dialog()
        page.resize(632, 380)
        settle()
        assert (page.width(), page.height()) == (632, 380), name
        assert page.sheet.width() <= page.scroller.width(), name
        assert clipped(page) == [], name
        page.close()


def test_tab_reaches_every_control_and_each_has_a_name(veteran, dialog):
    player = veteran()
    for name in PAGES:
        player.command(name)
        page = dialog()
        if name == "statistics":
            page.narrow.click()
        page.resize(632, 380)
        player.wait_until(page.isActiveWindow)
        settle()
        reached = []
        while (focused := page.focusWidget()) not in reached:
            reached.append(focused)
            spoken = QAccessible.queryAccessibleInterface(focused).text(QAccessible.Text.Name)
            assert spoken, (name, focused)
            QTest.keyClick(page.windowHandle(), Qt.Key.Key_Tab)
            now = page.focusWidget()
            assert page.rect().intersects(QRect(now.mapTo(page, QPoint()), now.size())), (name, now)
        chosen = [group.options[group.value] for group in page.findChildren(Chooser)]
        for control in (*chosen, *page.buttons.widgets):
            assert control in reached or not control.isEnabled() or control.isHidden(), (
                name,
                control,
            )
        page.close()


@pytest.mark.parametrize("name", ["pause", "review"])
def test_an_activity_takes_its_panel_with_it(player, name):
    player.drag("s1")
    player.command(name)
    plate = player.host.shown.cover or player.host.shown.panel
    player.host.return_to_play()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not shiboken6.isValid(plate)
