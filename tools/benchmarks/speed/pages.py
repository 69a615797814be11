"""The pages that read the stored games."""

import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from calculation_qt.ui.pages.export import Export
from tools.benchmarks.speed.timing import Figures, drag_frames, timed_ms
from tools.player import Player


def openings(player: Player) -> Figures:
    """Until the page is painted."""

    def open_page(name: str) -> None:
        player.command(name)
        page = QApplication.activeModalWidget()
        assert page is not None
        player.wait_until(page.windowHandle().isExposed)

    player.prefer(reviewing=False)
    times: dict[str, list[float]] = {"statistics": [], "progress": [], "history": []}
    for name in [*times] * 9:
        times[name].append(timed_ms(partial(open_page, name)))
        if page := QApplication.activeModalWidget():
            page.close()
        player.activate()
    return {name: median(each) for name, each in times.items()}


def export(player: Player) -> Figures:
    player.prefer(reviewing=False)
    said: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        job = Export(player.session, str(Path(folder, "games.csv")), False)
        job.finished.connect(said.append)
        return {"frame": max(drag_frames(player, time.perf_counter, lambda _: bool(said)))}
