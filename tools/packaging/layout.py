"""Where a build's files go, and what they are called."""

import platform
import sys
from pathlib import Path

from calculation_qt import __version__

NAME = "calculation-qt"
ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "pyinstaller"
NOTICES = WORK / "licenses"
DIST = ROOT / "dist"
FOLDER = DIST / NAME
SINGLE_FILE_FOLDER = DIST / "single-file"
MAC_APPLICATION = "Calculation.app"
MIB = 1 << 20


def program_in(folder: Path) -> Path:
    if (folder / MAC_APPLICATION).is_dir():
        return folder / MAC_APPLICATION / "Contents" / "MacOS" / NAME
    return folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def release_name() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"{NAME}-{__version__}-{system}-{platform.machine().lower()}"
