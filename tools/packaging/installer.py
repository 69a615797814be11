"""Wraps the Windows folder as an installer, with NSIS, on Windows or on Linux."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from calculation_qt import __version__
from tools.packaging.layout import NAME, ROOT, release_name

_ICONS = ROOT / "resources" / "icon"
_SCRIPT = Path(__file__).with_name("installer.nsi")


def compiler() -> str | None:
    # NSIS does not put itself on Windows' PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def beside(folder: Path) -> Path:
    return folder.with_name(f"{release_name('win32')}-setup.exe")


def make(folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        values = {
            "FOLDER": folder,
            "TARGET": beside(folder),
            "VERSION": __version__,
            "ICON": _ICONS / f"{NAME}.ico",
            "PICTURE": _side_picture(Path(scratch, "side.bmp")),
        }
        command = [compiler() or "makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"]
        command += [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run([*command, _SCRIPT], check=True)
    return beside(folder)


def _side_picture(file: Path) -> Path:
    """The game's icon on felt, in the size of the welcome page's left edge."""
    picture = QImage(164, 314, QImage.Format.Format_RGB888)
    picture.fill("#cfdfd4")
    with QPainter(picture) as painter:
        painter.drawImage(18, 40, QImage(str(_ICONS / f"{NAME}-128.png")))
    picture.save(str(file))
    return file
