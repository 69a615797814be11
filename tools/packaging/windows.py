"""Tests, builds and tries the Windows program and its installer under Wine."""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from os import environ
from pathlib import Path

from tools.packaging import build, wine
from tools.packaging.layout import NAME, ROOT, WINDOWS_DIST
from tools.packaging.steps import (
    FAILURES,
    expect,
    expect_no_errors,
    tour,
    worker_dies_with_the_window,
)
from tools.x11 import virtual_display

_FOLDER = WINDOWS_DIST / NAME
_PICTURES = ROOT / "build" / "wine"
_STAGES = ("tests", "build", "smoke", "window", "installer")
# The library that finds circles of imports does not load in Wine 8.
_PYTEST = ("-m", "pytest", "-q", "-n", "2", "--ignore=tests/test_imports.py")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="do.py windows", description=__doc__, epilog="Other arguments go to pytest."
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--skip", action="append", choices=_STAGES, default=[], help="repeatable")
    which.add_argument("--only", action="append", choices=_STAGES, help="repeatable")
    parser.add_argument("--older", type=Path, help="an earlier release's installer, to upgrade")
    options, pytest_arguments = parser.parse_known_args()
    if sys.platform != "linux":
        parser.error("Wine is for Linux; on Windows, use check and build")
    stages: dict[str, Callable[[], None]] = {
        "tests": lambda: wine.python(*_PYTEST, *pytest_arguments),
        "build": lambda: wine.python("-m", "tools.packaging.build", "--no-archive"),
        "smoke": lambda: wine.python("-m", "tools.packaging.smoke"),
        "window": play_in_a_real_window,
        "installer": lambda: make_and_try_the_installer(options.older),
    }
    chosen = [name for name in _STAGES if name in (options.only or {*_STAGES} - {*options.skip})]
    if not _passes("set-up", wine.set_up):
        return 1
    failed = []
    with virtual_display() as environ["DISPLAY"]:
        try:
            for name in chosen:
                # A slow run should tell all that it can, so only a failed build ends it.
                if not _passes(name, stages[name]):
                    failed.append(name)
                    if name == "build":
                        break
        finally:
            wine.stop()
    print(f"FAILED: {', '.join(failed)}" if failed else f"Passed: {', '.join(chosen)}")
    return bool(failed)


def play_in_a_real_window() -> None:
    _expect_a_build()
    with tempfile.TemporaryDirectory(dir=wine.DRIVE_C) as scratch, chdir(scratch):
        folder = shutil.copytree(_FOLDER, Path(scratch, "Мои игры", "Калькуляция"))
        command, data = wine.command(folder / f"{NAME}.exe"), Path("мои данные")
        tour(command, environ["DISPLAY"], data, _PICTURES)
        worker_dies_with_the_window(command, environ["DISPLAY"], data)
        expect_no_errors(data)
    print(f"The window's pictures are in {_PICTURES}")


def make_and_try_the_installer(older: Path | None) -> None:
    _expect_a_build()
    build.make_packages(_FOLDER, "win32")
    wine.forget_the_game()
    arguments = [wine.windows_path(older.resolve())] if older else []
    for in_russian in (False, True):
        wine.python("-m", "tools.packaging.installer_check", *arguments, in_russian=in_russian)


def _expect_a_build() -> None:
    expect(_FOLDER.is_dir(), f"there is no {_FOLDER}; run the build stage first")


def _passes(name: str, stage: Callable[[], None]) -> bool:
    started = time.monotonic()
    print(f"== {name}", flush=True)
    try:
        stage()
    except (*FAILURES, build.BuildError) as error:
        print(f"FAILED: {name}: {error}", file=sys.stderr, flush=True)
        return False
    print(f"ok: {name} ({time.monotonic() - started:.0f} s)", flush=True)
    return True


if __name__ == "__main__":
    sys.exit(main())
