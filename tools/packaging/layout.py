"""Where a build's files go, and what they are called."""

import platform
import sys
from pathlib import Path

from platformdirs import user_cache_path

from calculation_qt import __version__

NAME = "calculation-qt"
ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / f"pyinstaller-{sys.platform}"
NOTICES = WORK / "licenses"
# Apart, since Wine builds in the same checkout as Linux.
WINDOWS_DIST = ROOT / "dist" / "windows"
DIST = WINDOWS_DIST if sys.platform == "win32" else ROOT / "dist"
FOLDER = DIST / NAME
SINGLE_FILE_FOLDER = DIST / "single-file"
MAC_APPLICATION = "Calculation.app"
MIB = 1 << 20


def program_in(folder: Path) -> Path:
    if (folder / MAC_APPLICATION).is_dir():
        return folder / MAC_APPLICATION / "Contents" / "MacOS" / NAME
    return folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def release_name(system: str = sys.platform) -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(system, system)
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"{NAME}-{__version__}-{system}-{machine}"


def cache_folder() -> Path:
    """For what is slow to set up and serves every checkout."""
    return user_cache_path(f"{NAME}-build")
