"""Builds the standalone program: `python -m tools.packaging.build`."""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

from tools.packaging import deb, installer
from tools.packaging.layout import (
    DIST,
    FOLDER,
    MAC_APPLICATION,
    MIB,
    NAME,
    NOTICES,
    ROOT,
    SINGLE_FILE_FOLDER,
    WORK,
    program_in,
    release_name,
)

FOLDER_LIMIT = 160 * MIB
ARCHIVE_LIMIT = 45 * MIB
CHECKSUMS = "SHA256SUMS"
_SPEC = Path(__file__).with_name("calculation-qt.spec")


class BuildError(Exception):
    pass


def main() -> int:
    parser = argparse.ArgumentParser(prog="build", description="Build the standalone program.")
    parser.add_argument("--single-file", action="store_true", help="one file, slower to start")
    parser.add_argument("--no-archive", action="store_true", help="leave the folder unpacked")
    options = parser.parse_args()
    try:
        if options.single_file:
            build_single_file()
        else:
            build_folder(archive=not options.no_archive)
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        print(f"build: {error}", file=sys.stderr)
        return 1
    return 0


def build_folder(archive: bool) -> None:
    # An older package must not pass for this build's.
    for stale in (*DIST.glob(f"{NAME}[-_]*"), DIST / CHECKSUMS):
        stale.unlink(missing_ok=True)
    _freeze(DIST)
    if sys.platform == "darwin":
        # The application holds its own copy of everything in the folder.
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        (DIST / MAC_APPLICATION).rename(FOLDER / MAC_APPLICATION)
    shutil.copytree(NOTICES, FOLDER / "licenses")
    report_size(FOLDER, FOLDER_LIMIT)
    if archive:
        make_packages(FOLDER)


def make_packages(folder: Path, system: str = sys.platform) -> None:
    """The archive, the system's own kind of package, and their checksums, beside the folder."""
    packages = [pack(folder, folder.with_name(release_name(system)), system)]
    if system == "win32":
        if installer.compiler():
            packages.append(installer.make(folder))
        else:
            print("No installer is made, since NSIS is not installed.")
    elif system == "linux":
        if shutil.which("dpkg-deb"):
            packages.append(deb.make(folder))
        else:
            print("No .deb is made, since dpkg-deb is not installed.")
    for package in packages:
        report_size(package, ARCHIVE_LIMIT)
    write_checksums(*packages)


def build_single_file() -> None:
    shutil.rmtree(SINGLE_FILE_FOLDER, ignore_errors=True)
    _freeze(SINGLE_FILE_FOLDER, "--single-file")
    shutil.copytree(NOTICES, SINGLE_FILE_FOLDER / "licenses")
    program = program_in(SINGLE_FILE_FOLDER)
    report_size(program, FOLDER_LIMIT)
    write_checksums(program)


def pack(folder: Path, stem: Path, system: str = sys.platform) -> Path:
    if system == "win32":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    archive = stem.with_name(f"{stem.name}.tar.xz")
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def write_checksums(*files: Path) -> None:
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    files[0].with_name(CHECKSUMS).write_bytes("".join(lines).encode())


def report_size(path: Path, limit: int) -> None:
    files = path.rglob("*") if path.is_dir() else [path]
    size = sum(file.lstat().st_size for file in files if not file.is_dir())
    if size > limit:
        raise BuildError(f"{path} takes {size / MIB:.1f} MiB, over its {limit / MIB:.0f} MiB limit")
    print(f"{path}: {size / MIB:.1f} MiB")


def _freeze(destination: Path, *spec_options: str) -> None:
    if find_spec("PyInstaller") is None:
        raise BuildError('PyInstaller is missing; run: pip install ".[package]"')
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    command += [f"--distpath={destination}", f"--workpath={WORK}", str(_SPEC)]
    if spec_options:
        command += ["--", *spec_options]
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise BuildError("PyInstaller failed; its messages are above")


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    sys.exit(main())
