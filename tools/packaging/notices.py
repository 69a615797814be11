"""Writes the notices that the licences of the bundled libraries require."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path, PurePath
from string import Template

from tools.packaging.contents import Entry, is_loose_library

_CHECKED_IN = Path(__file__).with_name("licenses")
# Qt's wheels carry no licence texts, so theirs are checked in.
_QT_PACKAGES = {"PySide6", "shiboken6"}


class MissingNoticeError(Exception):
    pass


def write_notices(folder: Path, bundled: Sequence[Entry]) -> None:
    """Raises `MissingNoticeError` rather than ship a library without its notice."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_CHECKED_IN, folder)
    texts = {f"Python-{platform.python_version()}": _python_notice()}
    for package in map(metadata.distribution, _distributions(bundled)):
        texts[f"{package.name}-{package.version}"] = _wheel_notice(package)
    if sys.platform == "linux":
        for place, source, _ in filter(is_loose_library, bundled):
            if not place.startswith("libpython"):
                texts[place.partition(".so")[0]] = _system_notice(Path(source))
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    _fill_in_index(folder / "README.txt", [f"{name}.txt" for name in texts])


def _fill_in_index(index: Path, collected: list[str]) -> None:
    from PySide6 import __version__ as pyside_version
    from PySide6.QtCore import qVersion

    text = Template(index.read_text(encoding="utf-8")).substitute(
        qt=qVersion(),
        qt_series=qVersion().rpartition(".")[0],
        pyside=pyside_version,
        collected="\n".join(f"  {name}" for name in collected),
    )
    index.write_text(text, encoding="utf-8")


def _distributions(bundled: Sequence[Entry]) -> list[str]:
    packages = {PurePath(place).parts[0].partition(".")[0] for place, _, _ in bundled}
    # PyInstaller's loader is part of every program that it makes.
    packages = (packages - _QT_PACKAGES - {"calculation_qt"}) | {"PyInstaller"}
    owners = metadata.packages_distributions()
    return sorted({owner for package in packages for owner in owners.get(package, ())})


def _wheel_notice(package: metadata.Distribution) -> str:
    files = [
        file
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.startswith(("LICEN", "COPYING", "NOTICE")))
    ]
    if not files:
        raise MissingNoticeError(f"{package.name} is bundled, but its wheel has no licence file")
    return "\n\n".join(f"==== {file} ====\n\n{file.read_text(encoding='utf-8')}" for file in files)


def _python_notice() -> str:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "share/licenses/python3-libs/LICENSE"),
    )
    return _first_text(places, "Python")


def _system_notice(library: Path) -> str:
    places = []
    if shutil.which("dpkg-query"):
        # By name, because /lib and /usr/lib are one folder and dpkg knows only one spelling.
        owners = _output("dpkg-query", "--search", f"*/{library.resolve().name}")
        names = [line.partition(":")[0] for line in owners]
        places += [Path("/usr/share/doc", name, "copyright") for name in names]
    elif shutil.which("rpm"):
        places += map(Path, _output("rpm", "--query", "--licensefiles", "--file", str(library)))
    return _first_text(places, library.name)


def _output(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()


def _first_text(places: Sequence[Path], owner: str) -> str:
    for place in places:
        if place.is_file():
            return place.read_text(encoding="utf-8")
    raise MissingNoticeError(f"{owner} is bundled, but this system has no licence file for it")
