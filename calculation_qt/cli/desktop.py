"""Adds the game to one user's application menu, with its icon and file type, or takes it away."""

import os
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from platformdirs import user_data_path

import calculation_qt
from calculation_qt.assets import resource_path
from calculation_qt.cli.parser import PROGRAM, Report, UsageError

_ENTRY = f"{PROGRAM}.desktop"


def desktop(options: Namespace) -> Report:
    return Report({}, _change_menu(options.action))


def _change_menu(action: str) -> str:
    if sys.platform != "linux":
        raise UsageError("desktop install and desktop remove are for Linux desktops")
    share = user_data_path()
    try:
        return _install(share) if action == "install" else _remove(share)
    except OSError as error:
        # A write that fails, as on a full disk, names no file.
        raise UsageError(f"cannot {action} {error.filename or share}: {error.strerror}") from None
    except UnicodeError:
        raise UsageError("a menu entry cannot name a folder whose name is not UTF-8") from None


def _install(share: Path) -> str:
    for target, source in desktop_files(share).items():
        content = _entry_for_this_copy(source) if source.name == _ENTRY else source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    note = _refresh_caches(share)
    return f"Added Calculation to the application menu, in {share}.{note}"


def _remove(share: Path) -> str:
    installed = [target for target in desktop_files(share) if target.exists()]
    if not installed:
        return f"Calculation is not installed in {share}."
    for target in installed:
        target.unlink()
    _refresh_caches(share)
    return "Removed Calculation from the application menu. Your games and settings are kept."


def desktop_files(share: Path) -> dict[Path, Path]:
    """Each installed file, and the resource that it is made from."""
    desktop, icons = resource_path("desktop"), resource_path("icon")
    theme = share / "icons" / "hicolor"
    files = {
        share / "applications" / _ENTRY: desktop / _ENTRY,
        share / "mime" / "packages" / f"{PROGRAM}.xml": desktop / f"{PROGRAM}-mime.xml",
        theme / "scalable" / "apps" / f"{PROGRAM}.svg": icons / f"{PROGRAM}.svg",
    }
    for source in desktop.glob("*.metainfo.xml"):
        files[share / "metainfo" / source.name] = source
    for source in icons.glob(f"{PROGRAM}-*.png"):
        size = source.stem.rpartition("-")[2]
        files[theme / f"{size}x{size}" / "apps" / f"{PROGRAM}.png"] = source
    return files


def _entry_for_this_copy(template: Path) -> bytes:
    folder = None
    if getattr(sys, "frozen", False):
        command = [sys.executable]
    elif Path(sys.argv[0]).name == PROGRAM:
        command = [str(Path(sys.argv[0]).absolute())]
    else:
        command = [sys.executable, "-m", calculation_qt.__name__]
        # `-m` imports from the working folder, and a checkout is found nowhere else.
        folder = str(Path(calculation_qt.__file__).parent.parent)
    if "%" in command[0]:
        # GLib looks for the program before it turns %% back into %, and so hides the entry.
        command.insert(0, "env")
    line = _as_value(" ".join(map(_as_argument, command)))
    text = template.read_text(encoding="utf-8").replace(f"Exec={PROGRAM}", f"Exec={line}")
    return (text if folder is None else f"{text}Path={_as_value(folder)}\n").encode()


def _as_argument(word: str) -> str:
    escaped = "".join(f"\\{sign}" if sign in '"`$\\' else sign for sign in word)
    return f'"{escaped}"'.replace("%", "%%")


def _as_value(text: str) -> str:
    """The file format's own escapes, which apply on top of an argument's."""
    text = os.fsencode(text).decode()
    return text.translate({ord("\\"): r"\\", ord("\n"): r"\n", ord("\t"): r"\t", ord("\r"): r"\r"})


def _refresh_caches(share: Path) -> str:
    """Returns a remark for each tool that did not do its part."""
    theme = share / "icons" / "hicolor"
    if theme.is_dir():
        # Desktops look for new icons when this folder's time changes.
        theme.touch()
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The system's tools must not load the bundle's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    remarks = ""
    tools = {"update-mime-database": "mime", "update-desktop-database": "applications"}
    for tool, folder in tools.items():
        command = [tool, str(share / folder)]
        if not shutil.which(tool):
            remarks += f"\n{tool} is missing, so .calc files may not open with the game."
        elif subprocess.run(command, env=environment, capture_output=True, check=False).returncode:
            remarks += f"\n{tool} failed, so .calc files may not open with the game."
    return remarks
