"""The parts of the build that need no PyInstaller run; `tools.packaging.smoke` tests the whole."""

import ast
import gzip
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from calculation_qt import __version__
from tools.packaging import build, contents, deb, notices
from tools.packaging.layout import ROOT


@pytest.mark.parametrize(
    ("system", "place", "kept"),
    [
        ("linux", "PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so", True),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "PySide6/Qt/plugins/platformthemes/libqgtk3.so", True),
        ("linux", "libgtk-3.so.0", False),
        ("linux", "PySide6/Qt/lib/libQt6DBus.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6Network.so.6", False),
        ("linux", "PySide6/Qt/translations/qtbase_ru.qm", True),
        ("linux", "PySide6/Qt/translations/qtbase_de.qm", False),
        ("linux", "calculation_qt/_resources/translations/calculation_ru.qm", True),
        ("linux", "calculation_qt/_resources/translations/calculation_ru.ts", False),
        ("linux", "libsqlite3.so.0", True),
        ("linux", "libfontconfig.so.1", False),
        ("win32", "PySide6/plugins/platforms/qwindows.dll", True),
        ("win32", "PySide6/Qt6Widgets.dll", True),
        ("win32", "PySide6/QtWidgets.pyd", True),
        ("win32", "PySide6/Qt6Quick.dll", False),
        ("win32", "PySide6/opengl32sw.dll", False),
        ("win32", "VCRUNTIME140.dll", True),
        ("win32", "icuuc.dll", False),
        ("win32", "icudt78.dll", False),
        ("win32", "ucrtbase.dll", False),
        ("win32", "api-ms-win-crt-math-l1-1-0.dll", False),
        ("linux", "PySide6/Qt/lib/libicuuc.so.73", True),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
    ],
)
def test_pruning(system: str, place: str, kept: bool) -> None:
    assert bool(contents.pruned([(place, "source", "BINARY")], system)) == kept


def test_a_link_shares_the_fate_of_its_target() -> None:
    names = ("libQt6Gui.so.6", "libQt6Qml.so.6")
    links = [(name, f"PySide6/Qt/lib/{name}", "SYMLINK") for name in names]
    assert contents.pruned(links, "linux") == links[:1]


def test_the_game_imports_nothing_that_is_left_out() -> None:
    imported = set()
    for file in (ROOT / "calculation_qt").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{prefix}{alias.name}." for alias in node.names}
    excluded = tuple(f"{name}." for name in contents.EXCLUDED_MODULES)
    assert not {name for name in imported if name.startswith(excluded)}
    modules = {name.split(".")[1] for name in imported if name.startswith("PySide6.Qt")}
    extensions = [(f"PySide6/{name}.abi3.so", "source", "EXTENSION") for name in modules]
    assert extensions
    assert contents.pruned(extensions) == extensions


def test_notices_follow_what_is_bundled(tmp_path: Path) -> None:
    notices.write_notices(tmp_path, [("numpy.linalg", "source", "PYMODULE")])
    [numpy] = tmp_path.glob("numpy-*.txt")
    assert "NumPy Developers" in numpy.read_text(encoding="utf-8")
    assert not list(tmp_path.glob("platformdirs*"))
    index = (tmp_path / "README.txt").read_text(encoding="utf-8")
    assert numpy.name in index
    assert "$" not in index
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "LGPL-3.0.txt").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds take system libraries")
def test_a_library_without_a_notice_stops_the_build(tmp_path: Path) -> None:
    stray = ("libnobodys.so.1", str(tmp_path / "libnobodys.so.1"), "BINARY")
    with pytest.raises(notices.MissingNoticeError, match="libnobodys"):
        notices.write_notices(tmp_path / "licenses", [stray])


def test_the_archive_unpacks_and_matches_its_checksum(tmp_path: Path) -> None:
    folder = tmp_path / "calculation-qt"
    folder.mkdir()
    (folder / "program").write_bytes(b"game")
    archive = build.pack(folder, tmp_path / "calculation-qt-1.2.3")
    build.write_checksums(archive)
    shutil.unpack_archive(archive, tmp_path / "out")
    assert (tmp_path / "out" / "calculation-qt" / "program").read_bytes() == b"game"
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert (tmp_path / "SHA256SUMS").read_text() == f"{digest}  {archive.name}\n"


@pytest.mark.skipif(not shutil.which("dpkg-parsechangelog"), reason="needs Debian's tools")
def test_the_deb_has_what_debian_asks_for(tmp_path: Path) -> None:
    (folder := tmp_path / "calculation-qt").mkdir()
    shutil.copy("/bin/true", folder / "calculation-qt")
    subprocess.run(["dpkg-deb", "--extract", deb.make(folder), tmp_path / "root"], check=True)
    documents = tmp_path / "root" / "usr" / "share" / "doc" / "calculation-qt"
    assert "no licence" in (documents / "copyright").read_text(encoding="utf-8")
    parse = ["dpkg-parsechangelog", "--show-field=Version", "--file", documents / "changelog.gz"]
    parsed = subprocess.run(parse, capture_output=True, text=True)
    assert (parsed.stdout, parsed.stderr) == (f"{__version__}\n", "")
    assert __version__ in gzip.decompress((documents / "NEWS.gz").read_bytes()).decode()


def test_an_oversized_build_fails(tmp_path: Path) -> None:
    (tmp_path / "program").write_bytes(bytes(11))
    with pytest.raises(build.BuildError, match="limit"):
        build.report_size(tmp_path, limit=10)
