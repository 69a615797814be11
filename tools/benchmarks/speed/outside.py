"""What can be measured from outside the process: launch time and memory."""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from calculation_qt.engine import Game
from tools.key_presses import keys_for
from tools.x11 import GameWindow, display_environment, virtual_display

Size = tuple[int, int]
LAPTOP, ULTRA_HD = (1280, 800), (3840, 2160)
_BYTES_PER_PIXEL = 4


def bare_command(size: Size) -> list[str]:
    return [sys.executable, str(Path(__file__).with_name("bare_scene.py")), *map(str, size)]


class Screen:
    """An Xvfb whose pixels can be watched, so a launch ends when the table is really drawn."""

    def __init__(self, display: str, pixels: mmap.mmap, size: Size) -> None:
        self.display, self._pixels = display, pixels
        width, height = size
        self._probe = len(pixels) - _BYTES_PER_PIXEL * (width * (height // 2) - width // 4)

    @contextmanager
    def launched(self, command: Sequence[str]) -> Iterator[tuple[float, psutil.Process]]:
        self._wait_until(drawn=False)
        environment = display_environment(self.display)
        # An installed program has its bytecode cached.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.perf_counter()
        with subprocess.Popen(command, env=environment) as process:
            try:
                self._wait_until(drawn=True)
                yield time.perf_counter() - started, psutil.Process(process.pid)
            finally:
                process.terminate()

    def _wait_until(self, drawn: bool) -> None:
        deadline = time.monotonic() + 30
        while any(self._pixels[self._probe : self._probe + 3]) != drawn:
            if time.monotonic() > deadline:
                raise TimeoutError("the screen did not change")
            time.sleep(0.001)


@contextmanager
def watched_screen(size: Size) -> Iterator[Screen]:
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_display(size, "-fbdir", folder) as display,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
    ):
        yield Screen(display, pixels, size)


def launch_ms(commands: Mapping[str, Callable[[], Sequence[str]]], rounds: int) -> dict[str, float]:
    """Medians. The commands take turns, so a busy moment hits them all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    with watched_screen((1440, 900)) as screen:
        for _ in range(rounds + 1):
            for name, command in commands.items():
                with screen.launched(command()) as (seconds, _):
                    times[name].append(seconds)
    return {name: 1000 * median(seconds[1:]) for name, seconds in times.items()}


def memory_mib(command: Sequence[str], size: Size, game: Game) -> tuple[float, float]:
    """The bare scene's resident size, and the window's greatest while it plays a whole game."""
    with watched_screen(size) as screen, tempfile.TemporaryDirectory() as folder:
        with screen.launched(bare_command(size)) as (_, process):
            time.sleep(0.5)
            bare = resident_mib(process)
        with GameWindow(command, screen.display, Path(folder), "--deal", str(game.deal)) as window:
            window.xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, *size)
            process, sizes = psutil.Process(window.process.pid), []
            for count, move in enumerate(game.moves):
                window.key(*keys_for(move, game.at(count).position))
                time.sleep(0.1)
                sizes.append(resident_mib(process))
            window.wait_for_moves(len(game.moves))
            time.sleep(4)
            return bare, max(*sizes, resident_mib(process))


def resident_mib(process: psutil.Process) -> float:
    return process.memory_info().rss / 2**20


def installed_command() -> list[str]:
    script = Path(sys.executable).with_name("calculation-qt")
    return [str(script)] if os.access(script, os.X_OK) else [sys.executable, "-m", "calculation_qt"]
