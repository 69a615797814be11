"""A Windows Python, with the project's libraries, under Debian 12's Wine 8."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from tools.packaging.layout import NAME, ROOT, cache_folder
from tools.packaging.steps import expect

HOME = cache_folder() / "wine"
PYTHON = HOME / "python"
DRIVE_C = HOME / "prefix" / "drive_c"
ENVIRONMENT = {
    "WINEPREFIX": str(DRIVE_C.parent),
    "WINEARCH": "win64",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=;winemenubuilder.exe=;ucrtbase=n,b",
    "LC_ALL": "C.UTF-8",
    # Wine drops `QT_` variables, and makes them from these. Offscreen Qt finds no fonts itself.
    "WINEQT_QPA_FONTDIR": r"Z:\usr\share\fonts\truetype\dejavu",
    "CALCULATION_QT_NO_SOUND": "1",
}
_PYTHON_VERSION, _ICU_VERSION = "3.11", "78"
_TOOLS = ("pyinstaller", "pytest", "pytest-qt", "pytest-xdist", "hypothesis", "psutil")
# pip judges such conditions by the system that it runs on, whatever it installs for.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes", "tzdata")


def set_up() -> None:
    """Does only what is not done yet. Wine's variables stay in this process's environment."""
    os.environ.update(ENVIRONMENT)
    finished = HOME / "finished"
    if not finished.exists():
        expect(bool(shutil.which("micromamba")), "install micromamba, to fetch a Windows Python")
        print(f"Setting Wine up in {HOME}; this takes a few minutes and 2 GB.", flush=True)
        shutil.rmtree(HOME, ignore_errors=True)
        _fetch_python()
        _make_prefix()
        finished.touch()
    _install_libraries()


def python(*arguments: str, in_russian: bool = False) -> None:
    """Runs in the checkout."""
    # Only for Python: a built program must find its libraries by itself.
    variables = {"WINEPATH": f"{windows_path(PYTHON)};{windows_path(PYTHON / 'Library' / 'bin')}"}
    variables |= {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}
    if in_russian:
        variables |= _russian_locale()
    # Bytecode is worth keeping where compiling is so slow, but it names Windows' paths.
    variables |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": r"C:\bytecode"}
    status = subprocess.call(
        command(PYTHON / "python.exe", *arguments), cwd=ROOT, env=os.environ | variables
    )
    expect(status == 0, f"{' '.join(arguments)} ended with status {status}")


def command(program: Path, *arguments: str) -> list[str]:
    """Python does not start on the handle that Wine makes of a Unix file, so it gets pipes."""
    script = 'exec wine "$@" </dev/null 2> >(cat >&2) > >(cat)'
    return ["bash", "-c", script, "wine", str(program), *arguments]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def forget_the_game() -> None:
    """Clears what an interrupted run may have installed in our prefix."""
    entry = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
    subprocess.run(
        ["wine", "reg", "delete", entry, "/f"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    for place in (NAME, "Programs"):
        for folder in DRIVE_C.glob(f"users/*/AppData/Local/{place}"):
            shutil.rmtree(folder)


def stop() -> None:
    """Ends the processes of our own prefix, and no others."""
    subprocess.run(["wineserver", "--kill"], env=os.environ | ENVIRONMENT, check=False)


def _russian_locale() -> dict[str, str]:
    """Wine takes Windows' language from the Unix locale, which this system may not have."""
    locale = HOME / "ru_RU.UTF-8"
    if not locale.exists():
        subprocess.run(["localedef", "-i", "ru_RU", "-f", "UTF-8", locale], check=True)
    return {"LOCPATH": str(HOME), "LC_ALL": locale.name}


def _fetch_python() -> None:
    create = ["micromamba", "create", "-qy", f"--root-prefix={HOME / 'downloads'}"]
    create += ["--platform=win-64", "--channel=conda-forge", "--prefix"]
    environment = os.environ | {"CONDA_OVERRIDE_WIN": "10"}
    for wanted in (
        [str(PYTHON), f"python={_PYTHON_VERSION}"],
        [str(HOME / "icu"), "--no-deps", f"icu={_ICU_VERSION}"],
    ):
        subprocess.run([*create, *wanted], env=environment, check=True)
    # Made as on Unix; `lib` would clash with `Lib`.
    for folder in (PYTHON / "lib", PYTHON / "bin", HOME / "downloads"):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copyfile(PYTHON / "LICENSE_PYTHON.txt", PYTHON / "LICENSE.txt")


def _make_prefix() -> None:
    quiet = os.environ | {"DISPLAY": ""}
    for step in ("wineboot --init", "wine winecfg -v win10", "wineserver --wait"):
        subprocess.run(step.split(), env=quiet, capture_output=True, check=True)
    system = DRIVE_C / "windows" / "system32"
    # NumPy needs `crealf`, which Wine's own lacks.
    (system / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON / "ucrtbase.dll", system)
    _stand_in_for_icu(system)
    # With a colour profile, Qt calls `WcsCreateIccProfile`, which Wine lacks.
    for profile in system.glob("spool/drivers/color/*.icm"):
        profile.unlink()


def _stand_in_for_icu(system: Path) -> None:
    """Qt needs Windows' `icuuc.dll`. Ours forwards each name to a numbered ICU."""
    for part in ("uc", "dt"):
        shutil.copy(HOME / "icu" / "Library" / "bin" / f"icu{part}{_ICU_VERSION}.dll", system)
    real = f"icuuc{_ICU_VERSION}"
    headers = subprocess.check_output(["objdump", "-p", system / f"{real}.dll"], text=True)
    names = sorted(set(re.findall(rf"\b(ucnv_\w+)_{_ICU_VERSION}$", headers, re.MULTILINE)))
    exports = "".join(f"{name} = {real}.{name}_{_ICU_VERSION}\n" for name in names)
    definition = HOME / "icuuc.def"
    definition.write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{exports}", encoding="ascii")
    link = ["ld", "-m", "i386pep", "--shared", "-e", "0", "-o", str(system / "icuuc.dll")]
    subprocess.run([*link, definition], check=True)


def _install_libraries() -> None:
    """In the versions that this Python has, so that both systems test the same."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.split(r"[^\w-]", requirement)[0] for requirement in project["dependencies"]]
    pinned = [f"{name}=={metadata.version(name)}" for name in (*names, *_TOOLS)]
    wanted = [*pinned, *_ONLY_ON_WINDOWS]
    target = PYTHON / "Lib" / "site-packages"
    stamp = target / "installed.txt"
    if stamp.exists() and stamp.read_text(encoding="utf-8").split() == wanted:
        return
    shutil.rmtree(target, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-compile", "--only-binary=:all:", f"--target={target}"]
    pip += ["--platform=win_amd64", f"--python-version={_PYTHON_VERSION}"]
    subprocess.run([*pip, *wanted], check=True)
    stamp.write_text("\n".join(wanted), encoding="utf-8")
