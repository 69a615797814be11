"""Decides which of the files that PyInstaller finds are worth shipping."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from calculation_qt.assets import LANGUAGES

Entry = tuple[str, str, str]
"""PyInstaller's description of a file: its place in the bundle, its source and its kind."""

EXCLUDED_MODULES = (
    # The trainer's and the developer's.
    *("numba", "llvmlite", "psutil", "pytest", "setuptools", "yaml"),
    # The drill's scheduler is not trained here, and the sound library is already compiled.
    *("fsrs.optimizer", "torch", "cffi", "pycparser"),
    # The game never uses the network; `hashlib` and `urllib` work without OpenSSL.
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    *("asyncio", "bz2", "curses", "doctest", "lzma", "pdb", "pydoc"),
    *("readline", "tkinter", "unittest", "xml", "compression.zstd"),
    *(() if sys.platform == "win32" else ("platformdirs.windows",)),
)
# Loaded in ways that PyInstaller cannot follow.
UNSEEN_MODULES = ("_cffi_backend",)

_QT_MODULES = {"Core", "DBus", "Gui", "PrintSupport", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
_QT_MODULE = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)\.")
_QT_PLUGINS = (
    *(f"platforms/*q{name}*" for name in ("xcb", "wayland", "offscreen", "windows", "cocoa")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    # GNOME's colours and text size. It uses the system's GTK, and is skipped where there is none.
    "platformthemes/*gtk3*",
    "platformthemes/*xdgdesktopportal*",
    "printsupport/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)
_QT_TRANSLATIONS = {f"qtbase_{language}.qm" for language in LANGUAGES}
_UNUSED_LIBRARIES = {"opengl32sw.dll"}
# Windows 10 has its own, and under Wine these are stand-ins.
_WINDOWS_OWN_LIBRARIES = re.compile(r"(icu\w*|ucrtbase|api-ms-win-.*)\.dll", re.IGNORECASE)
# Python's own. The rest come from the system, whose fonts and graphics drivers need their match.
_BUNDLED_SYSTEM_LIBRARIES = re.compile(r"lib(python|sqlite3|ffi|mpdec|b2)[\d.]*\.so")


def pruned(entries: Iterable[Entry], system: str = sys.platform) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(entry, system)]


def is_loose_library(entry: Entry) -> bool:
    """A library of Python or of the system, rather than one out of a wheel."""
    place, _, kind = entry
    return kind == "BINARY" and len(PurePath(place).parts) == 1


def without_debug_symbols(entries: Iterable[Entry], scratch: Path) -> list[Entry]:
    """Strips only Python's own files: `strip` damages the patched libraries of wheels."""
    scratch.mkdir(parents=True, exist_ok=True)
    result = []
    for place, source, kind in entries:
        if kind != "SYMLINK" and (place.startswith("libpython") or "lib-dynload" in place):
            source = str(shutil.copyfile(source, scratch / Path(place).name))
            subprocess.run(["strip", "--strip-debug", source], check=True)
        result.append((place, source, kind))
    return result


def _is_wanted(entry: Entry, system: str) -> bool:
    place, source, kind = entry
    if kind == "SYMLINK":
        # A link goes or stays with its target.
        return _is_wanted_file(PurePath(place).parent / source)
    if system == "linux" and is_loose_library(entry):
        return bool(_BUNDLED_SYSTEM_LIBRARIES.match(place))
    if _WINDOWS_OWN_LIBRARIES.fullmatch(PurePath(place).name):
        return False
    return _is_wanted_file(PurePath(place))


def _is_wanted_file(path: PurePath) -> bool:
    if "PySide6" not in path.parts:
        # The catalogues' sources are only for translators.
        return path.suffix != ".ts"
    if "plugins" in path.parts:
        return any(fnmatch(f"{path.parent.name}/{path.name}", each) for each in _QT_PLUGINS)
    if "translations" in path.parts:
        return path.name in _QT_TRANSLATIONS
    modules = {found[1] for part in path.parts if (found := _QT_MODULE.match(part))}
    return modules <= _QT_MODULES and path.name not in _UNUSED_LIBRARIES
