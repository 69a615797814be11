"""Proves a Linux build and its .deb in a minimal Debian: `sudo python3 tools/do.py debian`.

The root has no Python, and beyond Debian's base only the packages of `system_libraries`. The X
server and the hand that plays stay outside it.
"""

import argparse
import os
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

from calculation_qt.storage.paths import DATABASE
from calculation_qt.system_libraries import PACKAGES
from tools.packaging import deb
from tools.packaging.layout import FOLDER, NAME, ROOT, cache_folder, program_in
from tools.packaging.steps import FAILURES, expect, expect_no_errors, tour
from tools.x11 import virtual_display

_TOOLS = ("debootstrap", "unshare", "Xvfb", "xdotool", "import")
_HOME = Path("/home/игрок")
_GAME_FOLDER = _HOME / "Мои игры" / "Калькуляция"
_DATA_FOLDER = _HOME / "данные"
_NOBODY = 65534
_PICTURES = ROOT / "build" / "debian"


def main() -> int:
    parser = argparse.ArgumentParser(prog="do.py debian", description=__doc__.splitlines()[0])
    parser.add_argument("program", nargs="?", type=Path, default=program_in(FOLDER))
    parser.add_argument("--suite", default="bookworm", help="the Debian release")
    parser.add_argument("--mirror", help="a Debian mirror (default: debootstrap's own)")
    parser.add_argument("--work", type=Path, default=cache_folder(), help="where the root is kept")
    options = parser.parse_args()
    if problem := _what_is_missing(options.program):
        print(f"clean_root: {problem}", file=sys.stderr)
        return 2
    try:
        root = debian_root(options.work.resolve(), options.suite, options.mirror)
        prove_folder(root, options.program)
        print("ok: played from a folder with a Cyrillic name")
        package = deb.beside(options.program.parent)
        if package.exists():
            prove_package(root, package)
            print(f"ok: installed, played and removed {package.name}")
        else:
            print(f"Not tried: there is no {package}")
    except FAILURES as error:
        print(f"clean_root: FAILED: {error}", file=sys.stderr)
        return 1
    print(f"The window's pictures are in {_PICTURES}")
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


def prove_folder(root: Path, program: Path) -> None:
    pythons = [*root.glob("usr/bin/python*"), *root.glob("usr/lib/*/libpython*")]
    expect(not pythons, f"the root is not free of Python: {pythons}")
    _make_home(root)
    shutil.copytree(program.parent, _seen_from_outside(root, _GAME_FOLDER), symlinks=True)
    # With no locale at all, the hardest case for Cyrillic paths.
    _play(root, str(_GAME_FOLDER / program.name))


def prove_package(root: Path, package: Path) -> None:
    def as_root(*command: str) -> str:
        return subprocess.check_output(["unshare", f"--root={root}", *command], text=True)

    def traces() -> list[Path]:
        return list((root / "usr").rglob("*calculation*"))

    _make_home(root)
    shutil.copy(package, root / "tmp")
    try:
        as_root("dpkg", "--install", f"/tmp/{package.name}")
        entry = root / "usr" / "share" / "applications" / f"{NAME}.desktop"
        expect(entry in traces(), "the package brought no menu entry")
        _play(root, "LANG=C.UTF-8", "PATH=/usr/bin", NAME)
    finally:
        as_root("dpkg", "--remove", NAME)
        (root / "tmp" / package.name).unlink()
    expect(not traces(), f"removal left {traces()}")
    expect(_seen_from_outside(root, _DATA_FOLDER / DATABASE).exists(), "removal lost the games")


def _make_home(root: Path) -> None:
    home = _seen_from_outside(root, _HOME)
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    shutil.chown(home, _NOBODY, _NOBODY)


def _play(root: Path, *command: str) -> None:
    """As an ordinary user, with none of this system's environment."""
    enter = ["unshare", "--mount", f"--root={root}", "--mount-proc", f"--wd={_HOME}"]
    enter += [f"--setuid={_NOBODY}", f"--setgid={_NOBODY}"]
    with virtual_display() as display:
        environment = ["/usr/bin/env", "-i", f"HOME={_HOME}", f"DISPLAY={display}"]
        tour([*enter, *environment, *command], display, _DATA_FOLDER, _PICTURES)
    expect_no_errors(_seen_from_outside(root, _DATA_FOLDER))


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
