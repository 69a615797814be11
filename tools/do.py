"""Sets the project up in `.venv`, then plays, checks or builds it. Needs only Python 3.11+.

python3 tools/do.py play [ARGUMENTS]       start the game
python3 tools/do.py check [ARGUMENTS]      lint, type-check and test (arguments go to pytest)
python3 tools/do.py build [ARGUMENTS]      build the standalone program
python3 tools/do.py debian [ARGUMENTS]     try the build and its .deb in a minimal Debian
python3 tools/do.py windows [ARGUMENTS]    test, build and try the Windows program under Wine
python3 tools/do.py run MODULE [ARGUMENTS] run a tool, such as tools.benchmarks.speed

On Windows, write `py` for `python3`.
"""

import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Debian packages, beyond Qt's libraries, that building and testing need.
BUILD_PACKAGES = ["binutils"]
TEST_PACKAGES = [
    *BUILD_PACKAGES,
    *("xvfb", "xdotool", "x11-xkb-utils"),
    *("pulseaudio", "pulseaudio-utils"),
    *("dbus", "at-spi2-core", "python3-gi", "gir1.2-atspi-2.0"),
    *("desktop-file-utils", "appstream", "shared-mime-info", "libglib2.0-bin"),
]
WINDOW_PACKAGES = [*BUILD_PACKAGES, "xvfb", "xdotool", "imagemagick"]
CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    *(
        ("mypy", f"--platform={system}", f"--cache-dir=.mypy_cache/{system}")
        for system in ("linux", "win32", "darwin")
    ),
)


class Task(NamedTuple):
    extras: str
    system_packages: list[str]
    module: tuple[str, ...] = ()


TASKS = {
    "play": Task("", []),
    "check": Task("[dev]", TEST_PACKAGES),
    "run": Task("[dev]", TEST_PACKAGES),
    "build": Task("[package]", BUILD_PACKAGES, ("tools.packaging.build",)),
    "debian": Task("[dev]", [*WINDOW_PACKAGES, "debootstrap"], ("tools.packaging.clean_root",)),
    "windows": Task(
        "[dev]",
        [*WINDOW_PACKAGES, "wine", "wine64", "nsis", "fonts-wine", "fonts-dejavu-core", "locales"],
        ("tools.packaging.windows",),
    ),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Python 3.11 or newer is needed; this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in TASKS or arguments == ["run"]:
        print(__doc__)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    task, rest = arguments[0], arguments[1:]
    try:
        install_system_packages(TASKS[task].system_packages)
        install_project(TASKS[task].extras)
        if task == "play":
            play(rest)
        elif task == "check":
            check(rest)
        else:
            run_module(*TASKS[task].module, *rest)
    except subprocess.CalledProcessError as error:
        print(f"Failed: {' '.join(map(str, error.cmd))}", file=sys.stderr)
        return error.returncode
    return 0


def play(arguments: list[str]) -> None:
    command = [str(PYTHON), "-m", "calculation_qt", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    sys.stdout.flush()
    os.execv(PYTHON, command)


def check(pytest_arguments: list[str]) -> None:
    for command in CHECKS:
        run_module(*command)
    subprocess.run([PYTHON.with_name("lint-imports")], cwd=ROOT, check=True)
    run_module("pytest", "-q", "-n", "auto", "--maxprocesses", "4", *pytest_arguments)


def run_module(*words: str) -> None:
    subprocess.run([PYTHON, "-m", *words], cwd=ROOT, check=True)


def install_system_packages(wanted: list[str]) -> None:
    if sys.platform != "linux":
        return
    qt = runpy.run_path(str(ROOT / "calculation_qt" / "system_libraries.py"))
    libraries = qt["missing_libraries"]()
    if not shutil.which("apt-get"):
        if libraries:
            print("Install these with your package manager:", *libraries, file=sys.stderr)
        return
    packages = [qt["PACKAGES"][library] for library in libraries]
    packages += [package for package in wanted if not is_installed(package)]
    if importlib.util.find_spec("ensurepip") is None:
        packages.append(f"python3.{sys.version_info.minor}-venv")
    if not packages:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not agreed(f"Install {', '.join(packages)} with sudo apt-get?"):
        print("Not installed. To do it yourself: sudo apt-get install", *packages, file=sys.stderr)
        return
    print("Installing", *packages, flush=True)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable repository fails the update, yet the packages may well be there.
    subprocess.run([*apt, "update"], check=False)
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
    importlib.invalidate_caches()


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout.startswith("installed")


def agreed(question: str) -> bool:
    # A CI machine has nobody to ask, and is there to be installed on.
    if os.environ.get("CI") == "true":
        return True
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def install_project(extras: str) -> None:
    """Does nothing if these extras are installed already for this `pyproject.toml` and folder."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + extras.encode()
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Setting up {VENV}. The first time takes a minute.", flush=True)
    if not any(PYTHON.parent.glob("pip*")) or not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    run_module("pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}")
    stamp.touch()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
