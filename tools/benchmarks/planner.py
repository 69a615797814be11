"""The CPU time of a drag frame with the full planner, against one without."""

import tempfile
import time
from pathlib import Path
from statistics import mean

from PySide6.QtWidgets import QApplication

from calculation_qt.method import Method
from calculation_qt.ui.application import create_application
from tools.benchmarks.speed.inside import drag_frames, percentile_95
from tools.player import Player

_POSITIONS, _MOVES_BETWEEN, _FRAMES = 4, 8, 500


def measure(player: Player) -> dict[str, list[float]]:
    frames: dict[str, list[float]] = {"off": [], "full": []}
    player.resize(1280, 800)
    player.prefer(welcomed=True, verdict=False, reviewing=False, muted=True, animation="none")
    for _ in range(_POSITIONS):
        for _ in range(_MOVES_BETWEEN):
            move = Method().advise(player.game.visible()).move
            assert move is not None
            player.type_move(move)
        for setting, times in frames.items():
            player.prefer(planner=setting)
            player.host.area.quiet_line.clear()
            QApplication.processEvents()
            times += drag_frames(player, time.process_time, lambda done: done == _FRAMES)
    return frames


def main() -> None:
    create_application()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), "--deal", "11")
        frames = measure(player)
        player.close()
    for name, figure in (("mean", mean), ("95th percentile", percentile_95)):
        off, full = figure(frames["off"]), figure(frames["full"])
        print(f"{name}: {off:.2f} ms off, {full:.2f} ms full, {full / off:.2f} times")


if __name__ == "__main__":
    main()
