"""Wraps the Linux folder as a Debian package, with its menu entry and file type."""

import gzip
import re
import shutil
import subprocess
import tempfile
import tomllib
from email.utils import formatdate
from pathlib import Path

from calculation_qt import __version__
from calculation_qt.cli.desktop import desktop_files
from calculation_qt.system_libraries import PACKAGES
from tools.packaging.layout import NAME, ROOT

# Libraries that the bundle links to, but that no desktop lacks, so the game never names them.
_BASE_PACKAGES = (
    *("libgcc-s1", "libstdc++6", "zlib1g", "libzstd1", "libfreetype6"),
    *("libx11-6", "libxcb1", "libxcb-render0", "libxcb-shm0", "libxcb-util1"),
)
_RECOMMENDED = ("libcups2", "libpulse0 | libasound2", "libwayland-client0", "libwayland-cursor0")
# Debian's formats need an address, and the project has none.
_MAINTAINER = "The authors of Calculation <none@invalid>"
_COPYRIGHT = f"""\
Calculation is the work of its authors, who have stated no licence for it.

The package also holds Qt, Python and other libraries. Their copyright notices
and licences are in /usr/lib/{NAME}/licenses; begin with README.txt.
Qt is used under the GNU LGPL, version 3: /usr/share/common-licenses/LGPL-3.
"""


def beside(folder: Path) -> Path:
    return folder.with_name(f"{NAME}_{__version__}_{_architecture()}.deb")


def make(folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        _lay_out(folder, tree / "usr")
        _document(tree / "usr" / "share" / "doc" / NAME)
        control = _control(tree)
        (tree / "DEBIAN").mkdir()
        (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
        # Whatever the builder's umask, every user must be able to play.
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", scratch]
        subprocess.run([*command, beside(folder)], check=True, stdout=subprocess.DEVNULL)
    return beside(folder)


def _lay_out(folder: Path, usr: Path) -> None:
    shutil.copytree(folder, usr / "lib" / NAME, symlinks=True)
    links = {
        usr / "bin" / NAME: f"../lib/{NAME}/{NAME}",
        usr / "share" / "doc" / NAME / "licenses": f"../../../lib/{NAME}/licenses",
    }
    for link, target in links.items():
        link.parent.mkdir(parents=True)
        link.symlink_to(target)
    # The desktop's own triggers refresh its caches, so the package needs no scripts.
    for file, source in desktop_files(usr / "share").items():
        file.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, file)


def _document(folder: Path) -> None:
    (folder / "copyright").write_text(_COPYRIGHT, encoding="utf-8")
    changelog = (
        f"{NAME} ({__version__}) stable; urgency=medium\n\n"
        f"  * Version {__version__}. NEWS.gz says what changed, and how to upgrade.\n\n"
        f" -- {_MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    texts = {"changelog": changelog.encode(), "NEWS": (ROOT / "CHANGELOG.md").read_bytes()}
    for name, text in texts.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(text, mtime=0))


def _control(tree: Path) -> str:
    files = [file for file in tree.rglob("*") if file.is_file() and not file.is_symlink()]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = sorted({*PACKAGES.values(), *_BASE_PACKAGES})
    fields = {
        "Package": NAME,
        "Version": __version__,
        "Architecture": _architecture(),
        "Maintainer": _MAINTAINER,
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(file.stat().st_size for file in files) // 1024,
        "Depends": ", ".join([f"libc6 (>= {_glibc_needed(files)})", *libraries]),
        "Recommends": ", ".join(_RECOMMENDED),
        "Description": f"card solitaire of skill\n {project['description']}.",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _glibc_needed(files: list[Path]) -> str:
    binaries = [file for file in files if file.name == NAME or ".so" in file.suffixes]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries])
    minor = max(map(int, re.findall(rb"\bGLIBC_2\.(\d+)", headers)))
    return f"2.{minor}"


def _architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
