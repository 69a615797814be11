"""A quick test of a built program: `python -m tools.packaging.smoke [PROGRAM]`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from calculation_qt import __version__
from calculation_qt.control.protocol import WORKER_FLAG, Reply, Request, frame, take_messages
from calculation_qt.engine import Game, Rules
from tools.packaging.layout import FOLDER, program_in
from tools.packaging.steps import (
    FAILURES,
    expect,
    expect_no_errors,
    play_hint,
    quit_cleanly,
    worker_of,
)
from tools.x11 import GameWindow, virtual_display, wait_for

_GAME = Game.numbered("1", Rules())
_LEGAL = {str(move) for move in _GAME.legal_moves()}
_PATIENCE_SECONDS = 60


def command_line_gives_a_hint(program: Path, scratch: Path) -> None:
    version = _run(program, "--version")
    expect(__version__ in version, f"--version printed {version!r}")
    record = scratch / "партия.calc"
    record.write_text(_GAME.to_record(), encoding="utf-8")
    move = json.loads(_run(program, "hint", record, "--json"))["move"]
    expect(move in _LEGAL, f"the hint {move} is not legal")


def worker_answers_through_its_pipes(program: Path, _: Path) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([program, WORKER_FLAG], stdin=pipe, stdout=pipe, bufsize=0) as worker:
        assert worker.stdin and worker.stdout
        watchdog = threading.Timer(_PATIENCE_SECONDS, worker.kill)
        watchdog.daemon = True
        watchdog.start()
        worker.stdin.write(frame(Request("advice", 0, _GAME.visible())))
        buffer = bytearray()
        replies: list[Reply] = []
        while not replies and (data := worker.stdout.read(1 << 16)):
            buffer += data
            replies = take_messages(buffer)
        watchdog.cancel()
    expect(bool(replies), "the worker ended without a reply")
    expect(replies[0].kind == "answer", f"the worker replied: {replies[0].value}")
    expect(str(replies[0].value.move) in _LEGAL, "the worker's move is not legal")


def window_starts_without_a_screen(program: Path, scratch: Path) -> None:
    data = ("--data-dir", scratch)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    game = psutil.Popen([program, "--deal", "1", *data], env=environment)

    def dealt() -> bool:
        expect(game.poll() is None, f"the game ended with status {game.returncode}")
        export = subprocess.run([program, "export", *data], capture_output=True, check=False)
        return b"deal: 1" in export.stdout

    try:
        wait_for(dealt, "the first deal to be saved")
    finally:
        if game.poll() is None:
            family = [*game.children(recursive=True), game]
            for process in family:
                process.terminate()
            psutil.wait_procs(family, timeout=_PATIENCE_SECONDS)
    expect_no_errors(scratch)


def window_plays_a_hint_and_resumes(program: Path, scratch: Path) -> None:
    with virtual_display() as display:
        with GameWindow([program], display, scratch, "--deal", "1", "--lang", "ru") as window:
            window.key("1")
            expect(window.wait_for_moves(1) == ["s1"], "the key 1 made another move")
            played = play_hint(window)
            quit_cleanly(window)
        with GameWindow([program], display, scratch) as window:
            expect(play_hint(window)[:-1] == played, "the game did not resume")
            worker = worker_of(window)
            window.kill()
            wait_for(lambda: _has_ended(worker), "the worker to die with the window", seconds=10)
    expect_no_errors(scratch)


def menu_entry_names_this_program(program: Path, scratch: Path) -> None:
    command = ("env", f"XDG_DATA_HOME={scratch}", program, "desktop")
    entry = scratch / "applications" / "calculation-qt.desktop"
    _run(*command, "install")
    expect(f'"{program}" --open %f' in entry.read_text(encoding="utf-8"), "Exec is wrong")
    _run(*command, "remove")
    expect(not entry.exists(), "the entry was not removed")


def main() -> int:
    parser = argparse.ArgumentParser(prog="smoke", description="Test a built program quickly.")
    parser.add_argument("program", nargs="?", type=Path, default=program_in(FOLDER))
    program = parser.parse_args().program.resolve()
    if not program.is_file():
        print(f"smoke: {program} is not a built program; build one first", file=sys.stderr)
        return 2
    checks: list[Callable[[Path, Path], None]] = [
        command_line_gives_a_hint,
        worker_answers_through_its_pipes,
        window_starts_without_a_screen,
    ]
    if sys.platform == "linux":
        checks += [window_plays_a_hint_and_resumes, menu_entry_names_this_program]
    for check in checks:
        title, started = check.__name__.replace("_", " "), time.monotonic()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            # A killed single file leaves its unpacked copy behind: let that be in here.
            os.environ["TMPDIR"] = scratch
            try:
                check(program, Path(scratch))
            except FAILURES as error:
                print(f"smoke: FAILED: {title}: {error}", file=sys.stderr)
                return 1
        print(f"ok: {title} ({time.monotonic() - started:.1f} s)", flush=True)
    return 0


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, timeout=_PATIENCE_SECONDS)


def _has_ended(process: psutil.Process) -> bool:
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


if __name__ == "__main__":
    sys.exit(main())
