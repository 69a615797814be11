"""Times what a player does, inside the window's process."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from calculation_qt.engine import Move
from calculation_qt.ui.table.scene.geometry import TURNED
from tools.key_presses import keys_for
from tools.player import Player

Figures = dict[str, float]
Clock = Callable[[], float]


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


def timed_ms(act: Callable[[], object], clock: Clock = time.perf_counter) -> float:
    """With the repaint that it causes."""
    started = clock()
    act()
    QApplication.processEvents()
    return (clock() - started) * 1000


def timed_move(player: Player, move: Move) -> float:
    *first, last = keys_for(move, player.game.position)
    player.key(*first)
    spent = timed_ms(partial(player.key, last))
    player.settle()
    return spent


def drag_frames(player: Player, clock: Clock, until: Callable[[int], bool]) -> list[float]:
    """Sweeps the turned card over piles and foundations, so that targets light up on the way."""
    table, frames = player.table, list[float]()
    start = player.point(TURNED)
    player.press(start)
    while not until(len(frames)):
        turn = len(frames) / 40
        x, y = 0.45 + 0.35 * math.sin(turn), 0.45 - 0.28 * math.cos(turn * 1.7)
        point = player.on_window(table.width() * x, table.height() * y)
        frames.append(timed_ms(partial(player.move_to, point), clock))
        time.sleep(0.003)
    player.key("Esc")
    player.release(start + QPoint(1, 1))
    player.settle()
    return frames
