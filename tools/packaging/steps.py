"""What the tests of a built program have in common."""

import subprocess
from pathlib import Path

import psutil

from calculation_qt.control.protocol import WORKER_FLAG
from calculation_qt.storage.paths import ERROR_LOG
from tools.x11 import GameWindow, wait_for


class CheckError(Exception):
    pass


FAILURES = (CheckError, OSError, RuntimeError, subprocess.SubprocessError)


def expect(holds: bool, complaint: str) -> None:
    if not holds:
        raise CheckError(complaint)


def expect_no_errors(data_folder: Path) -> None:
    log = data_folder / ERROR_LOG
    if log.exists():
        raise CheckError(f"the game logged an error:\n{log.read_text(encoding='utf-8')}")


def play_hint(window: GameWindow) -> list[str]:
    """Asks for a hint, plays it and returns all the moves on the table."""
    before = len(window.moves())
    window.key("h")
    worker_of(window)

    def played() -> list[str] | None:
        # Return makes no move until the hint has arrived.
        window.key("Return")
        moves = window.moves()
        return moves if len(moves) > before else None

    return wait_for(played, "a hint to play")


def worker_of(window: GameWindow) -> psutil.Process:
    def find() -> psutil.Process | None:
        family = psutil.Process(window.process.pid).children(recursive=True)
        return next((process for process in family if WORKER_FLAG in process.cmdline()), None)

    return wait_for(find, "the worker to start")


def quit_cleanly(window: GameWindow) -> None:
    status = window.quit()
    expect(status == 0, f"the game quit with status {status}")
