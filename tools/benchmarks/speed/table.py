"""Moves, drags and idleness."""

import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from calculation_qt.engine import Game
from calculation_qt.method import Method
from calculation_qt.ui.commands import games
from tools.benchmarks.players import advised_game
from tools.benchmarks.speed.timing import Figures, drag_frames, percentile_95, timed_move
from tools.player import Player

_DEAL = 7
_MIDDLE = 30


def methods_game() -> Game:
    return advised_game(_DEAL, Method())


def begin(player: Player) -> Figures:
    """Plays to the middle of a game."""
    game = methods_game()
    games.deal(player.host, game)
    for move in game.moves[:_MIDDLE]:
        player.session.play(move)
    return {}


def keys(player: Player) -> Figures:
    game = methods_game()
    games.deal(player.host, game)
    player.settle()
    return {"move": percentile_95([timed_move(player, move) for move in game.moves[:-1]])}


def drag(player: Player) -> Figures:
    begin(player)
    player.settle()
    player.wait_for_analysis()
    frames = drag_frames(player, time.thread_time, lambda done: done == 600)
    return {"drag": percentile_95(frames), "idle": _idle_repaints(player)}


def planner(player: Player) -> Figures:
    """The two settings take turns, so that a busy moment hits both alike."""
    game, moves = methods_game(), []
    frames: dict[str, list[float]] = {"off": [], "full": []}
    player.prefer(planner="full")
    games.deal(player.host, game)
    for count, move in enumerate(game.moves[:-1], start=1):
        moves.append(timed_move(player, move))
        for setting, times in frames.items() if count in (8, 16, 24, 32) else ():
            player.wait_for_analysis()
            player.prefer(planner=setting)
            player.host.area.quiet_line.clear()
            player.settle()
            times += drag_frames(player, time.thread_time, lambda done: done == 300)
    return {name: percentile_95(times) for name, times in (frames | {"move": moves}).items()}


def _idle_repaints(player: Player) -> int:
    application, counter = QApplication.instance(), _PaintCounter(player.window.toolbar.clock)
    assert application is not None
    player.wait_for_analysis()
    QTest.qWait(200)
    application.installEventFilter(counter)
    QTest.qWait(3000)
    application.removeEventFilter(counter)
    return counter.count


class _PaintCounter(QObject):
    def __init__(self, ignored: QObject) -> None:
        super().__init__()
        self._ignored, self.count = ignored, 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            # The clock's label is transparent, so what lies under it is painted with it.
            under_clock = watched is self._ignored or self._ignored in watched.findChildren(QObject)
            self.count += not under_clock
        return False
