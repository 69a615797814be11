"""What the tests of a built program have in common."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from calculation_qt.control.protocol import WORKER_FLAG
from calculation_qt.storage.paths import ERROR_LOG
from tools.landmarks import WINDOW_SIZE, drags
from tools.x11 import GameWindow, wait_for

# The word that the window's title holds in each, and the key that opens it.
ACTIVITIES = {"Review": "ctrl+e", "Puzzle": "ctrl+u"}
_SETTLE_SECONDS = 1.5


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


def tour(
    command: Sequence[str | Path], display: str, data_folder: Path, pictures: Path | None = None
) -> None:
    """Drags a card, plays a hint, visits each activity, quits, and resumes in Russian."""

    def photograph(name: str) -> None:
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
            time.sleep(_SETTLE_SECONDS)
            window.photograph(pictures / f"{name.lower()}.png")

    [first_move] = drags("1", "s1")
    with GameWindow(command, display, data_folder, "--deal", "1", "--lang", "en") as window:
        window.resize(*WINDOW_SIZE)
        time.sleep(_SETTLE_SECONDS)
        window.drag(*first_move)
        expect(window.wait_for_moves(1) == ["s1"], "the drag made another move")
        played = play_hint(window)
        for name, key in ACTIVITIES.items():
            window.key(key)
            _wait_for_title(window, name, there=True)
            photograph(name)
            window.key("Escape")
            _wait_for_title(window, name, there=False)
        quit_cleanly(window)
    with GameWindow(command, display, data_folder, "--lang", "ru") as window:
        resumed = play_hint(window)
        expect(resumed[:-1] == played, f"resumed {played} as {resumed[:-1]}")
        window.key("h")
        photograph("hint")
        quit_cleanly(window)


def play_hint(window: GameWindow) -> list[str]:
    """Asks for a hint, plays it and returns all the moves on the table."""
    before = len(window.moves())
    window.key("h", "Return")
    return window.wait_for_moves(before + 1)


def worker_dies_with_the_window(
    command: Sequence[str | Path], display: str, data_folder: Path
) -> None:
    def worker() -> psutil.Process | None:
        # By its display, since under Wine it is no child of the window.
        for process in psutil.process_iter(["cmdline"]):
            if WORKER_FLAG in (process.info["cmdline"] or ()):
                with suppress(psutil.Error):
                    if process.environ().get("DISPLAY") == display:
                        return process
        return None

    with GameWindow(command, display, data_folder, "--deal", "2") as window:
        # After an answer, so that the window is not killed halfway through starting it.
        play_hint(window)
        expect(bool(worker()), "there is no worker")
    wait_for(lambda: not worker(), "the worker to die with the window")


def quit_cleanly(window: GameWindow) -> None:
    status = window.quit()
    expect(status == 0, f"the game quit with status {status}")


def _wait_for_title(window: GameWindow, word: str, there: bool) -> None:
    with suppress(TimeoutError):
        wait_for(lambda: (word in window.title()) == there, "the title")
        return
    raise CheckError(f"{word} did not {'open' if there else 'close'}: {window.title()!r}")
