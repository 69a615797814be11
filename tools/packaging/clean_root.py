"""Proves a Linux build in a minimal Debian: `sudo python -m tools.packaging.clean_root`.

The root has no Python, and beyond Debian's base only the packages of `system_libraries`. The X
server and the hand that plays stay outside it.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
import zlib
from pathlib import Path

from calculation_qt.system_libraries import PACKAGES
from tools.packaging.layout import FOLDER, ROOT, program_in
from tools.packaging.steps import FAILURES, expect, expect_no_errors, play_hint, quit_cleanly
from tools.x11 import GameWindow, display_environment, virtual_display

_TOOLS = ("debootstrap", "unshare", "Xvfb", "xdotool", "import")
_HOME = Path("/home/игрок")
_GAME_FOLDER = _HOME / "Мои игры" / "Калькуляция"
_DATA_FOLDER = _HOME / "данные"
_NOBODY = 65534
# In the pixels of the window at its first size, 1280x800.
_TURNED_CARD, _FIRST_PILE = (620, 190), (78, 190)
_SETTLE_SECONDS = 1


def main() -> int:
    parser = argparse.ArgumentParser(prog="clean_root", description=__doc__.splitlines()[0])
    parser.add_argument("program", nargs="?", type=Path, default=program_in(FOLDER))
    parser.add_argument("--suite", default="bookworm", help="the Debian release")
    parser.add_argument("--mirror", help="a Debian mirror (default: debootstrap's own)")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="where the root is kept")
    options = parser.parse_args()
    if problem := _what_is_missing(options.program):
        print(f"clean_root: {problem}", file=sys.stderr)
        return 2
    screenshot = options.work / "clean-root.png"
    try:
        root = debian_root(options.work.resolve(), options.suite, options.mirror)
        prove(root, options.program, screenshot)
    except FAILURES as error:
        print(f"clean_root: FAILED: {error}", file=sys.stderr)
        return 1
    print(f"ok: dragged a card, played a hint, quit and resumed; see {screenshot}")
    return 0


def debian_root(work: Path, suite: str, mirror: str | None) -> Path:
    """Kept for the next run, for as long as the list of packages stays the same."""
    packages = ",".join(sorted(set(PACKAGES.values())))
    root = work / f"debian-{suite}-{zlib.crc32(packages.encode()):08x}"
    finished = root / ".finished"
    if not finished.exists():
        print(f"Making {root}; this takes a few minutes.", flush=True)
        shutil.rmtree(root, ignore_errors=True)
        work.mkdir(parents=True, exist_ok=True)
        # In a mount namespace of its own, an interrupted debootstrap leaves nothing mounted.
        command = ["unshare", "--mount", "debootstrap", "--variant=minbase"]
        command += [f"--include={packages}", suite, str(root), *([mirror] if mirror else [])]
        subprocess.run(command, check=True)
        finished.touch()
    return root


def prove(root: Path, program: Path, screenshot: Path) -> None:
    pythons = [*root.glob("usr/bin/python*"), *root.glob("usr/lib/*/libpython*")]
    expect(not pythons, f"the root is not free of Python: {pythons}")
    home = _seen_from_outside(root, _HOME)
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(program.parent, _seen_from_outside(root, _GAME_FOLDER), symlinks=True)
    os.chown(home, _NOBODY, _NOBODY)
    with virtual_display() as display:
        # With no locale at all, the hardest case for Cyrillic paths.
        command = _command_inside(root, program.name, f"DISPLAY={display}")
        with GameWindow(command, display, _DATA_FOLDER, "--deal", "1", "--lang", "ru") as window:
            time.sleep(_SETTLE_SECONDS)
            window.drag(_TURNED_CARD, _FIRST_PILE)
            expect(window.wait_for_moves(1) == ["s1"], "the drag made another move")
            played = play_hint(window)
            window.key("h")
            time.sleep(_SETTLE_SECONDS)
            capture = ["import", "-window", window.id, str(screenshot)]
            subprocess.run(capture, env=display_environment(display), check=True)
            quit_cleanly(window)
        command = _command_inside(root, program.name, f"DISPLAY={display}", "LANG=C.UTF-8")
        with GameWindow(command, display, _DATA_FOLDER) as window:
            window.key("2")
            moves = window.wait_for_moves(len(played) + 1)
            expect(moves == [*played, "s2"], f"resumed {played} as {moves}")
            quit_cleanly(window)
    expect_no_errors(_seen_from_outside(root, _DATA_FOLDER))


def _command_inside(root: Path, program_name: str, *variables: str) -> list[str]:
    """As an ordinary user, with none of this system's environment."""
    enter = ["unshare", "--mount", f"--root={root}", "--mount-proc", f"--wd={_HOME}"]
    enter += [f"--setuid={_NOBODY}", f"--setgid={_NOBODY}"]
    environment = ["/usr/bin/env", "-i", f"HOME={_HOME}", *variables]
    return [*enter, *environment, str(_GAME_FOLDER / program_name)]


def _seen_from_outside(root: Path, path: Path) -> Path:
    return root / path.relative_to("/")


def _what_is_missing(program: Path) -> str | None:
    if sys.platform != "linux" or os.geteuid():
        return "run this on Linux, as root"
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        return f"install {', '.join(missing)} first"
    return None if program.is_file() else f"{program} is not a built program; build one first"


if __name__ == "__main__":
    sys.exit(main())
