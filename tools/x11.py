"""Drives the game from outside, as a player would: a real window under Xvfb, moved by xdotool."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

T = TypeVar("T")
Point = tuple[float, float]

FROM_SOURCE = (sys.executable, "-m", "calculation_qt")
_DRAG_STEPS = 6


def wait_for(condition: Callable[[], T | None], what: str, seconds: float = 30) -> T:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


@contextmanager
def virtual_display(size: tuple[int, int] = (1440, 900), *options: str) -> Iterator[str]:
    """Yields the DISPLAY of a new Xvfb, started with any further `options`."""
    screen = ("-screen", "0", f"{size[0]}x{size[1]}x24")
    command = ("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen, *options)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().decode().strip()
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


def display_environment(display: str) -> dict[str, str]:
    return {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}


class GameWindow:
    """A running game. As a context manager, it is killed on the way out."""

    def __init__(
        self,
        command: Sequence[str | Path],
        display: str,
        data_folder: Path,
        *arguments: str,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._command, self._data = list(command), ("--data-dir", str(data_folder))
        self._environment = display_environment(display) | dict(environment or {})
        others = set(self._windows())
        self.process = subprocess.Popen([*command, *self._data, *arguments], env=self._environment)
        try:
            self.id = wait_for(lambda: self._new_window(others), "the window")
            self.focus()
        except BaseException:
            self.kill()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def xdotool(self, *words: object, check: bool = True) -> str:
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=self._environment, capture_output=True, text=True, check=check, timeout=30
        )
        return done.stdout

    def focus(self) -> None:
        self.xdotool("windowraise", self.id, "windowfocus", "--sync", self.id)

    def key(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def title(self) -> str:
        return self.xdotool("getwindowname", self.id).strip()

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowmove", self.id, 0, 0, "windowsize", self.id, width, height)
        wait_for(
            lambda: f"{width}x{height}" in self.xdotool("getwindowgeometry", self.id), "the size"
        )

    def photograph(self, file: Path) -> None:
        subprocess.run(["import", "-window", self.id, file], env=self._environment, check=True)

    def point_at(self, point: Point) -> None:
        self.xdotool("mousemove", "--window", self.id, *map(round, point))

    def drag(self, start: Point, end: Point, release: bool = True) -> None:
        """Points are in the window's pixels."""
        self.point_at(start)
        self.xdotool("mousedown", 1)
        for step in range(1, _DRAG_STEPS + 1):
            share = step / _DRAG_STEPS
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            self.point_at((x, y))
        if release:
            self.xdotool("mouseup", 1)

    def export(self) -> str:
        command = [*self._command, "export", *self._data]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def moves(self) -> list[str]:
        """The moves now on the table, as they are stored."""
        return self.export().partition("moves:")[2].split()

    def wait_for_moves(self, count: int) -> list[str]:
        def reached() -> list[list[str]]:
            moves = self.moves()
            return [moves] if len(moves) == count else []

        return wait_for(reached, f"{count} moves on the table")[0]

    def quit(self) -> int:
        self.key("ctrl+q")
        return self.process.wait(30)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def _windows(self) -> list[str]:
        return self.xdotool(
            "search", "--onlyvisible", "--class", "calculation-qt", check=False
        ).split()

    def _new_window(self, others: set[str]) -> str | None:
        if self.process.poll() is not None:
            raise RuntimeError(f"the game ended with status {self.process.returncode}")
        return next((window for window in self._windows() if window not in others), None)
