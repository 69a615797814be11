"""Prints the window's speed and memory. Needs Xvfb, xdotool and PulseAudio."""

import argparse
import json
import mmap
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from calculation_qt.engine import Game
from calculation_qt.method import Method
from tools.benchmarks.speed import inside
from tools.null_sink import null_sink
from tools.packaging.layout import FOLDER, program_in
from tools.player import keys_for
from tools.x11 import FROM_SOURCE, GameWindow, display_environment, virtual_display

Size = tuple[int, int]
_LAPTOP, _ULTRA_HD = (1280, 800), (3840, 2160)
_BYTES_PER_PIXEL = 4
_DEAL, _RESUMED_AT_MOVE = "7", 30


class Screen:
    """An Xvfb whose pixels can be watched, so a launch ends when the table is really drawn."""

    def __init__(self, display: str, pixels: mmap.mmap, size: Size) -> None:
        self.display, self._pixels = display, pixels
        width, height = size
        self._probe = len(pixels) - _BYTES_PER_PIXEL * (width * (height // 2) - width // 4)

    @contextmanager
    def launched(self, command: Sequence[str | Path]) -> Iterator[tuple[float, psutil.Process]]:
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


def launch(game: Game, rounds: int) -> None:
    """Medians. The programs take turns, so that a busy moment hits them all alike."""
    programs: dict[str, Sequence[str | Path]] = {"from Python": FROM_SOURCE}
    if program_in(FOLDER).exists():
        programs["standalone"] = [program_in(FOLDER)]
    times = defaultdict(list)
    with watched_screen((1440, 900)) as screen, tempfile.TemporaryDirectory() as scratch:
        record, resumed = Path(scratch, "game.calc"), Path(scratch, "resumed")
        record.write_text(game.at(_RESUMED_AT_MOVE).to_record(), encoding="utf-8")
        with GameWindow(FROM_SOURCE, screen.display, resumed, str(record)) as window:
            window.wait_for_moves(_RESUMED_AT_MOVE)
            window.quit()
        for _ in range(rounds + 1):
            commands = {"a bare scene": _bare_scene(_LAPTOP)}
            for name, program in programs.items():
                empty = tempfile.mkdtemp(dir=scratch)
                commands[f"{name}, the first"] = [*program, "--data-dir", empty]
                commands[f"{name}, resuming"] = [*program, "--data-dir", resumed]
            for name, command in commands.items():
                with screen.launched(command) as (seconds, _):
                    times[name].append(seconds)
    ms = {name: 1000 * median(seconds[1:]) for name, seconds in times.items()}
    for name, spent in ms.items():
        print(f"Launch, {name}: {spent:.0f} ms (×{spent / ms['a bare scene']:.2f})")


def memory(game: Game, size: Size) -> None:
    """The greatest resident sizes during a whole game with hints and sound, and its ending."""
    with (
        null_sink() as heard,
        watched_screen(size) as screen,
        tempfile.TemporaryDirectory() as data,
    ):
        with screen.launched(_bare_scene(size)) as (_, process):
            time.sleep(0.5)
            bare = _mib(process)
        with GameWindow(FROM_SOURCE, screen.display, Path(data), "--deal", _DEAL) as window:
            window.resize(*size)
            process, sizes = psutil.Process(window.process.pid), []
            for count, move in enumerate(game.moves):
                window.key("h", *keys_for(move, game.at(count).position))
                time.sleep(0.1)
                sizes.append((_mib(process), _mib(*process.children())))
            window.wait_for_moves(len(game.moves))
            time.sleep(4)
            sizes.append((_mib(process), _mib(*process.children())))
        assert any(heard()), "the game made no sound"
    own, worker = map(max, zip(*sizes, strict=True))
    print(f"Memory at {size}: window {own:.0f} MiB, worker {worker:.0f}, a bare scene {bare:.0f}")


def play(game: Game, size: Size) -> None:
    command = [sys.executable, "-m", inside.__name__, *map(str, size)]
    with null_sink(), virtual_display(size) as display:
        environment = display_environment(display)
        printed = subprocess.check_output(command, input=game.to_record().encode(), env=environment)
    for name, ms in json.loads(printed).items():
        print(f"{name} at {size}: {ms:.1f} ms")


def _bare_scene(size: Size) -> list[str | Path]:
    return [sys.executable, Path(__file__).with_name("bare_scene.py"), *map(str, size)]


def _mib(*processes: psutil.Process) -> float:
    return sum(process.memory_info().rss for process in processes) / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--only", choices=("launch", "memory", "play"))
    parser.add_argument("--rounds", type=int, default=15, help="launches of each kind")
    options = parser.parse_args()
    game = Game.numbered(_DEAL)
    while move := Method().advise(game.visible()).move:
        game = game.play(move)
    if options.only in (None, "launch"):
        launch(game, options.rounds)
    for part in (memory, play):
        for size in (_LAPTOP, _ULTRA_HD) if options.only in (None, part.__name__) else ():
            part(game, size)


if __name__ == "__main__":
    main()
