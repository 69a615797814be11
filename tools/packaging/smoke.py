"""A quick test of a built program: `python -m tools.packaging.smoke [PROGRAM]`."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from calculation_qt import __version__
from calculation_qt.analysis import tasks
from calculation_qt.control.protocol import WORKER_FLAG, Reply, Request, frame, take_messages
from calculation_qt.control.sound import SILENCE_VARIABLE
from calculation_qt.engine import Game, Rules
from calculation_qt.storage.paths import ERROR_LOG
from tools.null_sink import null_sink
from tools.packaging.layout import FOLDER, program_in
from tools.packaging.steps import (
    FAILURES,
    expect,
    expect_no_errors,
    tour,
    worker_dies_with_the_window,
)
from tools.x11 import GameWindow, virtual_display, wait_for

_GAME = Game.numbered("1", Rules())
_LEGAL = {str(move) for move in _GAME.legal_moves()}
_PATIENCE_SECONDS = 60
_WM_CLOSE = 0x10


def command_line_gives_a_hint(program: Path, scratch: Path) -> None:
    version = _run(program, "--version")
    expect(__version__ in version, f"--version printed {version!r}")
    record = scratch / "партия.calc"
    # In a code page, so that the decoder's own data is needed.
    record.write_text(f"# Партия с друзьями\n{_GAME.to_record()}", encoding="windows-1251")
    move = json.loads(_run(program, "hint", record, "--json"))["move"]
    expect(move in _LEGAL, f"the hint {move} is not legal")


def a_closed_pipe_is_met_with_silence(program: Path, _: Path) -> None:
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [program, "deal", "1"], stdout=pipe, stderr=subprocess.PIPE, timeout=_PATIENCE_SECONDS
        )
    expect((done.returncode, done.stderr) == (1, b""), f"it ended so: {done}")


def worker_answers_through_its_pipes(program: Path, _: Path) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([program, WORKER_FLAG], stdin=pipe, stdout=pipe, bufsize=0) as worker:
        assert worker.stdin and worker.stdout
        watchdog = threading.Timer(_PATIENCE_SECONDS, worker.kill)
        watchdog.daemon = True
        watchdog.start()
        worker.stdin.write(frame(Request(0, tasks.strongest, (_GAME.visible(),))))
        buffer = bytearray()
        replies: list[Reply] = []
        while not replies and (data := worker.stdout.read(1 << 16)):
            buffer += data
            replies = [reply for reply in take_messages(buffer) if reply.kind != "progress"]
        watchdog.cancel()
        if replies and sys.platform != "darwin":
            loaded = [Path(each.path).name for each in psutil.Process(worker.pid).memory_maps()]
            expect(not any("Qt6" in name for name in loaded), "the worker has loaded Qt")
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


def window_plays_and_resumes(program: Path, scratch: Path) -> None:
    with virtual_display() as display:
        tour([program], display, scratch)
        worker_dies_with_the_window([program], display, scratch)
    expect_no_errors(scratch)


def a_move_is_heard(program: Path, scratch: Path) -> None:
    if sys.platform != "linux":
        return
    with (
        null_sink() as recording,
        virtual_display() as display,
        GameWindow([program], display, scratch, "--deal", "1") as window,
    ):

        def heard() -> bool:
            window.key("1", "ctrl+z")
            return any(recording())

        wait_for(heard, "a sound")


def a_missing_library_is_reported(program: Path, scratch: Path) -> None:
    if sys.platform != "win32":
        return
    import ctypes

    copy = scratch / "copy"
    shutil.copytree(program.parent, copy, ignore=shutil.ignore_patterns("Qt6Gui.dll"))
    # As from Explorer, with nowhere to print.
    os.startfile(program_in(copy), arguments=f'--data-dir "{scratch}"')
    user32 = ctypes.windll.user32
    message = wait_for(lambda: user32.FindWindowW("#32770", "Calculation"), "a message")
    user32.PostMessageW(message, _WM_CLOSE, 0, 0)
    log = (scratch / ERROR_LOG).read_text(encoding="utf-8")
    expect("cannot open the window" in log, f"the log says: {log}")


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
        a_closed_pipe_is_met_with_silence,
        worker_answers_through_its_pipes,
        window_starts_without_a_screen,
    ]
    if sys.platform == "linux":
        checks += [window_plays_and_resumes, a_move_is_heard, menu_entry_names_this_program]
    if sys.platform == "win32" and (program.parent / "_internal").is_dir():
        checks.append(a_missing_library_is_reported)
    os.environ[SILENCE_VARIABLE] = "1"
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


if __name__ == "__main__":
    sys.exit(main())
