"""What the heap keeps when a dialog, a menu or an activity is opened and closed."""

import gc
import sys
from collections.abc import Callable
from functools import partial

import psutil
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from calculation_qt.ui.commands import lessons
from tools.benchmarks.speed.table import begin, methods_game
from tools.benchmarks.speed.timing import Figures
from tools.player import Player

EXACT_HEAP = {"PYTHONMALLOC": "malloc", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
"""Puts Python's objects on the C heap, and keeps freed blocks from counting as used."""
_OPENINGS, _WARM_UP = 1000, 50
_DIALOGS = (
    *("choose", "calendar", "deck", "history", "statistics", "progress", "school"),
    *("preferences", "rules", "strategy", "keys", "about", "open", "save"),
)
_ACTIVITIES = ("pause", "review", "watch", "puzzle", "drills")

Act = Callable[[], object]


def bytes_kept(player: Player) -> Figures:
    named = visits(player)
    # Python's table of names grows by 0.9 MB once, which would be blamed on whatever ran then.
    for number in range(100_000):
        sys.intern(str(number))
    return {name: _kept_by(visit) for name, visit in named.items()}


def visits(player: Player) -> dict[str, Act]:
    """Each opens something, lets it be painted, and closes it."""
    player.prefer(reviewing=False, verdict=False, animation="none", muted=True)
    begin(player)
    bar, plain_menu = player.window.menuBar(), QMenu(player.window)
    plain_menu.addAction("…")
    windows: dict[str, Act] = {
        "Qt's empty dialog": partial(_open_bare, player.window),
        "Qt's plain menu": partial(plain_menu.popup, QPoint()),
    }
    windows |= {name: partial(player.command, name) for name in _DIALOGS}
    for name in ("export", "reset"):
        windows[f"statistics and {name}"] = partial(_open_from_statistics, player, name)
    for title in bar.actions():
        name, place = title.text().replace("&", "").lower(), bar.actionGeometry(title).center()
        windows[f"{name} menu"] = partial(player.click, place)
    windows["planner menu"] = player.window.toolbar.buttons["planner"].click
    activities: dict[str, Act] = {name: partial(player.command, name) for name in _ACTIVITIES}
    activities["lesson"] = partial(lessons.first_lesson, player.host)
    return {
        **{name: partial(_visit_window, player, show) for name, show in windows.items()},
        "warning on quitting": partial(_visit_warning, player),
        **{name: partial(_visit_activity, player, enter) for name, enter in activities.items()},
        "result card": partial(_visit_result, player),
    }


def heap_used() -> int:
    gc.collect()
    sys._clear_type_cache()
    heap = psutil.heap_info()
    return heap.heap_used + heap.mmap_used


def _kept_by(visit: Act) -> float:
    def heap_after(times: int) -> int:
        for _ in range(times):
            visit()
        return heap_used()

    before = heap_after(_WARM_UP)
    return (heap_after(_OPENINGS) - before) / _OPENINGS


def _open_bare(parent: QWidget) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def _open_from_statistics(player: Player, button: str) -> None:
    player.command("statistics")
    getattr(_topmost(), button).click()


def _topmost() -> QWidget | None:
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def _close_all(player: Player) -> None:
    assert _topmost()
    while shown := _topmost():
        player.wait_until(shown.windowHandle().isExposed)
        shown.close()


def _finish_deleting() -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def _visit_window(player: Player, show: Act) -> None:
    show()
    _close_all(player)
    _finish_deleting()
    player.activate()


def _visit_warning(player: Player) -> None:
    QTimer.singleShot(0, partial(_close_all, player))
    player.window.faults.agrees_to_lose_games()
    _finish_deleting()


def _visit_activity(player: Player, enter: Act) -> None:
    enter()
    assert player.activity != "Play"
    QApplication.processEvents()
    player.host.return_to_play()
    _finish_deleting()


def _visit_result(player: Player) -> None:
    if player.game.state == "playing":
        for move in methods_game().moves[len(player.game.moves) :]:
            player.session.play(move)
    player.command("undo")
    player.wait_until(lambda: player.host.shown.card is None)
    player.command("redo")
    player.wait_until(lambda: player.host.shown.card)
