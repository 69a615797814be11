"""What must be measured inside the window's process. Run as a module; it prints JSON."""

import json
import math
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from calculation_qt.control.protocol import Urgency
from calculation_qt.control.reviews import review_question
from calculation_qt.engine import Game
from calculation_qt.method import Method
from calculation_qt.ui import games
from calculation_qt.ui.activities.play import Play
from calculation_qt.ui.activities.review import Review
from calculation_qt.ui.application import create_application
from calculation_qt.ui.table.geometry import TURNED
from calculation_qt.ui.table.keys import keys_for
from tools.player import Player

Figures = dict[str, float]
# A very quick player.
_MS_PER_MOVE = 250


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


def timed_ms(act: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    """With the repaint that it causes."""
    started = clock()
    act()
    QApplication.processEvents()
    return (clock() - started) * 1000


def drag_frames(
    player: Player, clock: Callable[[], float], until: Callable[[int], bool]
) -> list[float]:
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


def measure_table(player: Player, game: Game, application: QApplication) -> Figures:
    moves = []
    frames: list[float] = []
    counter = _PaintCounter(player.window.toolbar.clock)
    for count, move in enumerate(game.moves[:-1]):
        keys = keys_for(move, player.game.position)
        player.key(*keys[:-1])
        moves.append(timed_ms(partial(player.key, keys[-1])))
        player.settle()
        if count == 30:
            frames = drag_frames(player, time.process_time, lambda done: done == 600)
            player.wait_for_analysis()
            QTest.qWait(200)
            application.installEventFilter(counter)
            QTest.qWait(3000)
            application.removeEventFilter(counter)
    return {"drag": percentile_95(frames), "move": percentile_95(moves), "idle": counter.count}


def measure_planner(player: Player, game: Game) -> Figures:
    """The two settings take turns, so that a busy moment hits both alike."""
    for move in game.moves[:30]:
        player.type_move(move)
    player.wait_for_analysis()
    frames: dict[str, list[float]] = {"off": [], "full": []}
    for setting in [*frames] * 3:
        player.prefer(planner=setting)
        player.settle()
        frames[setting] += drag_frames(player, time.process_time, lambda done: done == 250)
    return {setting: percentile_95(times) for setting, times in frames.items()}


def measure_coach(player: Player) -> Figures:
    analyst, hints, checks, reviews, sizes = player.host.analyst, [], [], [], []

    def until_checked() -> None:
        player.wait_until(lambda: not analyst.is_asking(play.hints))

    def until_reviewed() -> None:
        player.key("Ctrl+E")
        review = player.host.top
        player.wait_until(lambda: isinstance(review, Review) and review.review)

    play = player.host.top
    assert isinstance(play, Play)
    for number in range(1, 4):
        games.deal(player.host, Game.numbered(number))
        # The key comes straight after the move, so the coach has had no time to think ahead.
        while player.game.state == "playing":
            hints.append(timed_ms(partial(player.key, "H")))
            checks.append(hints[-1] + timed_ms(until_checked))
            player.key("Return")
        family = [psutil.Process(), *psutil.Process().children()]
        sizes.append(sum(process.memory_info().rss for process in family) / 2**20)
    for number in range(4, 8):
        games.deal(player.host, Game.numbered(number))
        while player.game.state == "playing":
            QTest.qWait(_MS_PER_MOVE)
            player.type_move(Method(level=1).advise(player.game.visible()).move)
        reviews.append(timed_ms(until_reviewed))
    played = player.session.saved
    player.key("Esc")
    analyst.stop()
    whole_review = timed_ms(until_reviewed)
    games.deal(player.host, Game.numbered(8))
    player.settle()
    analyst.stop()
    analyst.ask(player.window, review_question(played, played.game, bool, Urgency.LONG))
    frames = drag_frames(player, time.perf_counter, lambda _: not analyst.busy)
    return {
        "first_hint": hints[0],
        "hint": percentile_95(hints),
        "check": percentile_95(checks),
        "first_sentence": max(reviews),
        "review": whole_review,
        "thinking_frame": max(frames),
        "together": max(sizes),
    }


def measure_dialogs(player: Player) -> Figures:
    """Medians; the first opening, which loads the page's code, is among them."""
    times: dict[str, list[float]] = {"statistics": [], "progress": [], "history": []}
    for name in [*times] * 5:
        times[name].append(timed_ms(partial(player.command, name)))
        if dialog := QApplication.activeModalWidget():
            dialog.close()
    return {name: median(each) for name, each in times.items()}


def main(task: str, argument: str, width: str, height: str) -> Figures:
    application = create_application()
    with tempfile.TemporaryDirectory() as scratch:
        player = Player(Path(argument if task == "dialogs" else scratch))
        player.prefer(welcomed=True, reviewing=task != "dialogs")
        player.window.move(0, 0)
        player.resize(int(width), int(height))
        try:
            if task in ("table", "planner"):
                game = Game.from_record(argument)
                games.deal(player.host, game)
                if task == "planner":
                    return measure_planner(player, game)
                return measure_table(player, game, application)
            return measure_coach(player) if task == "coach" else measure_dialogs(player)
        finally:
            player.close()


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
