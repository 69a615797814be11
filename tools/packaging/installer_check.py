"""On Windows or under Wine: installs the game, upgrades it and removes it.

python -m tools.packaging.installer_check [OLDER_INSTALLER]

Without an older installer, the game is installed over itself.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from calculation_qt import __version__
from calculation_qt.engine import Game, Rules
from calculation_qt.storage.paths import DATABASE, data_folder
from calculation_qt.storage.school import ATTEMPTS, LESSONS
from tools.packaging import installer
from tools.packaging.layout import FOLDER, NAME, ROOT, program_in
from tools.packaging.steps import FAILURES, expect, expect_no_errors
from tools.x11 import wait_for

assert sys.platform == "win32", "this runs on Windows; on Linux, use `do.py windows`"

import ctypes  # noqa: E402
import winreg  # noqa: E402

_ENTRY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_EXTENSION, _RECORD_TYPE = r"Software\Classes\.calc", r"Software\Classes\Calculation.Record"
_START_MENU = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
_TITLE = (
    "Калькуляция" if ctypes.windll.kernel32.GetUserDefaultUILanguage() == 0x419 else "Calculation"
)
_SHORTCUT = _START_MENU / f"{_TITLE}.lnk"
_NEWER = installer.beside(FOLDER)
_RELEASED_DATA = ROOT / "tests" / "samples" / "format-3-closed"
_RELEASED_SCHOOL = [LESSONS.name, ATTEMPTS.name]


def main() -> int:
    if _value(_ENTRY, "InstallLocation") or data_folder().exists():
        print("installer_check: use an account where the game was never played", file=sys.stderr)
        return 2
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "CALCULATION_QT_NO_SOUND": "1"}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        try:
            older = Path(sys.argv[1]) if sys.argv[1:] else _NEWER
            install_play_and_remove()
            upgrade_in_a_chosen_folder(older, scratch / "Мои игры")
            another_programs_folder_is_left_alone(scratch / "other")
        except FAILURES as error:
            print(f"installer_check: FAILED: {error}", file=sys.stderr)
            return 1
        finally:
            if _value(_ENTRY, "InstallLocation"):
                _remove()
            shutil.rmtree(data_folder(), ignore_errors=True)
    print(f"ok: installed, upgraded and removed {_TITLE}")
    return 0


def install_play_and_remove() -> None:
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", "Calculation")
    expect(_install(_NEWER) == 0, "the installer failed")
    _expect_the_new_game(folder)
    with _ending_what_starts():
        os.startfile(_SHORTCUT)
        wait_for(lambda: "deal: " in _export(folder), "the Start menu's game to deal")
    _remove()
    wait_for(lambda: not folder.exists(), "the game's folder to go")
    expect("deal: " in _export(FOLDER), "removal lost the player's game")


def upgrade_in_a_chosen_folder(older: Path, folder: Path) -> None:
    expect(_install(older, folder) == 0, "the older installer failed")
    (obsolete := folder / "_internal" / "obsolete.dll").touch()
    version = _value(_ENTRY, "DisplayVersion")
    shutil.rmtree(data_folder())
    shutil.copytree(_RELEASED_DATA, data_folder())
    record = folder / "моя партия.calc"
    record.write_text(Game.numbered("7531", Rules()).to_record(), encoding="utf-8")
    with _ending_what_starts():
        # Not by a double click, since Wine's shell ignores the file types of a single user.
        command = _value(rf"Software\Classes\{_value(_EXTENSION)}\shell\open\command") or ""
        subprocess.Popen(command.replace("%1", str(record)))
        wait_for(lambda: "deal: 7531" in _export(folder), "the record to open in the game")
        expect(_install(_NEWER) != 0, "the installer did not notice the open game")
        expect(obsolete.exists(), "the open game lost files")
        expect(_value(_ENTRY, "DisplayVersion") == version, "the version changed")
    games = _stored_games(folder)
    expect(_install(_NEWER) == 0, "the upgrade failed")
    _expect_the_new_game(folder)
    expect("deal: 7531" in _export(folder), "the upgrade lost the player's game")
    with _ending_what_starts():
        subprocess.Popen([program_in(folder), "--deal", "8642"])
        wait_for(lambda: "deal: 8642" in _export(folder), "the upgraded game to deal")
    expect(len(games) > 1 and _stored_games(folder) == games, "the upgrade changed the history")
    expect(_school_topics() == _RELEASED_SCHOOL, "the upgrade changed the school")
    _remove()
    expect(list(folder.iterdir()) == [record], f"removal left {list(folder.iterdir())}")
    expect_no_errors(data_folder())


def another_programs_folder_is_left_alone(folder: Path) -> None:
    (folder / "_internal").mkdir(parents=True)
    expect(_install(_NEWER, folder) != 0, "the installer took another program's folder")
    expect(list(folder.rglob("*")) == [folder / "_internal"], "another program's folder changed")


def _expect_the_new_game(folder: Path) -> None:
    def files(root: Path) -> set[tuple[Path, int]]:
        found = (file for file in root.glob("*/**/*") if file.is_file())
        return {(file.relative_to(root), file.stat().st_size) for file in found}

    differences = sorted(files(folder) ^ files(FOLDER))
    expect(not differences, f"{folder} differs from the build in {differences[:5]}")
    entry = [_value(_ENTRY, name) for name in ("DisplayName", "DisplayVersion")]
    expect(entry == [_TITLE, __version__], f"Windows lists the game as {entry}")
    expect(_SHORTCUT.exists(), f"there is no {_SHORTCUT}")


def _install(setup: Path, folder: Path | None = None) -> int:
    # One string, since NSIS takes its folder without quotes.
    return subprocess.call(f'"{setup}" /S' + (f" /D={folder}" if folder else ""), timeout=300)


def _remove() -> None:
    # The uninstaller returns at once, leaving the work to a copy of itself.
    subprocess.run(_value(_ENTRY, "QuietUninstallString") or "", check=True)
    wait_for(lambda: not _value(_ENTRY, "InstallLocation"), "the removal", seconds=120)
    expect(not _SHORTCUT.exists(), "removal left the Start menu entry")
    expect(not (_value(_EXTENSION) or _value(_RECORD_TYPE)), "removal left the .calc type")


@contextmanager
def _ending_what_starts() -> Iterator[None]:
    try:
        yield
    finally:
        family = psutil.Process().children(recursive=True)
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(family, timeout=30)


def _export(folder: Path) -> str:
    return subprocess.run([program_in(folder), "export"], capture_output=True, text=True).stdout


def _stored_games(folder: Path) -> list[tuple[Game, str]]:
    games = json.loads(subprocess.check_output([program_in(folder), "history", "--json"]))["games"]
    return [(Game.from_record(game["record"]), game["result"]) for game in games]


def _school_topics() -> list[str]:
    with closing(sqlite3.connect(data_folder() / DATABASE)) as database:
        facts = database.execute("SELECT topic FROM facts WHERE value NOTNULL").fetchall()
    return [topic for topic in _RELEASED_SCHOOL if (topic,) in facts]


def _value(key: str, name: str = "") -> str | None:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return str(winreg.QueryValueEx(opened, name)[0])
    return None


if __name__ == "__main__":
    sys.exit(main())
