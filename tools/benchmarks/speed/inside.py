"""Times what a player does, inside the window's process, and prints the figures as JSON."""

import gc
import json
import math
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from calculation_qt.engine import Game, Move
from calculation_qt.ui.application import create_application
from calculation_qt.ui.spots import TURNED
from tools.player import Player, keys_for

_DRAG_FRAMES = 600
_DRAG_AT_MOVE = 30


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.95) - 1]


def timed_ms(act: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    """With the repaint that it causes."""
    started = clock()
    act()
    QApplication.processEvents()
    return (clock() - started) * 1000


def timed_move(player: Player, move: Move) -> float:
    player.settle()
    *first, last = keys_for(move, player.game.position)
    player.key(*first)
    return timed_ms(partial(player.key, last))


def drag_frames(player: Player) -> list[float]:
    """Sweeps the turned card over piles and foundations, so that targets light up on the way."""
    table, frames = player.table, []
    start = player.point(TURNED)
    player.press(start)
    for frame in range(_DRAG_FRAMES):
        x, y = 0.45 + 0.35 * math.sin(frame / 40), 0.45 - 0.28 * math.cos(frame / 24)
        point = player.on_window(table.width() * x, table.height() * y)
        frames.append(timed_ms(partial(player.move_to, point), time.thread_time))
    player.key("Esc")
    player.release(start)
    return frames


def measure(player: Player, game: Game) -> dict[str, float]:
    def ask_for_a_hint() -> None:
        player.key("H")
        player.wait_until(lambda: player.table.state.hint)

    frames, hints, moves = [], [], []
    for count, move in enumerate(game.moves[:-1]):
        if count == _DRAG_AT_MOVE:
            frames = drag_frames(player)
        player.settle()
        hints.append(timed_ms(ask_for_a_hint))
        player.wait_for_analysis()
        moves.append(timed_move(player, move))
    assert player.game.moves == game.moves[:-1]
    player.prefer(planner="full")
    # Those cards have been seen, so the planner does not wait to be confirmed.
    player.command("restart")
    planned = [timed_move(player, move) for move in game.moves[:-1]]
    assert player.game.moves == game.moves[:-1]
    return {
        "CPU for a frame of a drag": percentile_95(frames),
        "A move after a hint, saved and repainted": percentile_95(moves),
        "A move with the full planner": percentile_95(planned),
        "The first hint": hints[0],
        "A later hint": percentile_95(hints[1:]),
    }


def main(width: int, height: int) -> None:
    game = Game.from_record(sys.stdin.read())
    create_application()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), "--deal", str(game.deal))
        try:
            player.prefer(auto_finish=False)
            player.window.move(0, 0)
            player.resize(width, height)
            # As a launch does.
            gc.freeze()
            print(json.dumps(measure(player, game)))
        finally:
            player.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
