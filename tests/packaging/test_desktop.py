"""Desktop integration, judged by the desktop's own tools."""

import configparser
import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tools.packaging.layout import ROOT
from tools.x11 import FROM_SOURCE, wait_for

TOOLS = ("appstreamcli", "desktop-file-validate", "gio", "update-mime-database")
RECORD_TYPE = "text/x-calculation-record"
LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, TOOLS)),
    reason=f"needs Linux with {', '.join(TOOLS)}",
)


@pytest.fixture(autouse=True)
def share(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path / "мои данные"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    return folder


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def entry_in(share: Path) -> Path:
    return share / "applications" / "calculation-qt.desktop"


def fields_of(entry: Path) -> configparser.SectionProxy:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(entry, encoding="utf-8")
    return parser["Desktop Entry"]


def type_of(file: Path) -> str:
    return run("gio", "info", "--attributes=standard::content-type", file).split()[-1]


def installed_command(folder: Path, log: Path) -> Path:
    """Like the script that pip writes, but it notes its arguments instead of opening a window."""
    folder.mkdir()
    script = folder / "calculation-qt"
    script.write_text(
        f"#!{sys.executable}\n"
        "import json, pathlib, sys\n"
        f"sys.path.insert(0, {str(ROOT)!r})\n"
        "from calculation_qt.cli import main\n"
        "if sys.argv[1] == 'desktop':\n"
        "    sys.exit(main())\n"
        f"pathlib.Path({str(log)!r}).write_text(json.dumps(sys.argv[1:]))\n",
        encoding="utf-8",
    )
    script.chmod(0o755)
    return script


def test_installed_files_pass_their_validators(share: Path) -> None:
    run(*FROM_SOURCE, "desktop", "install")
    assert run("desktop-file-validate", entry_in(share)) == ""
    [metainfo] = (share / "metainfo").iterdir()
    run("appstreamcli", "validate", "--no-net", metainfo)
    checked = subprocess.run(["update-mime-database", share / "mime"], capture_output=True)
    assert checked.returncode == 0
    assert b"calculation-qt.xml" not in checked.stdout + checked.stderr


def test_files_agree_and_speak_both_languages(share: Path) -> None:
    run(*FROM_SOURCE, "desktop", "install")
    fields = fields_of(entry_in(share))
    component = ElementTree.parse(next((share / "metainfo").iterdir()))
    names = {name.get(LANGUAGE): name.text for name in component.findall("name")}
    assert names == {None: fields["Name"], "ru": fields["Name[ru]"]}
    assert names["ru"] == "Калькуляция"
    assert component.findtext("launchable") == entry_in(share).name
    assert f"{component.findtext('provides/mediatype')};" == fields["MimeType"]
    for icon in ("48x48/apps/{}.png", "scalable/apps/{}.svg"):
        assert (share / "icons" / "hicolor" / icon.format(fields["Icon"])).is_file()


def test_records_open_with_the_game_until_it_is_removed(share: Path, tmp_path: Path) -> None:
    record = tmp_path / "партия.calc"
    record.write_text("deal: 1\n")
    neighbour = share / "applications" / "notes.txt"
    run(*FROM_SOURCE, "desktop", "install")
    neighbour.touch()
    assert type_of(record) == RECORD_TYPE
    assert "calculation-qt.desktop" in run("gio", "mime", RECORD_TYPE)

    run(*FROM_SOURCE, "desktop", "remove")
    assert type_of(record) != RECORD_TYPE
    assert "calculation-qt.desktop" not in run("gio", "mime", RECORD_TYPE)
    assert not list(share.rglob("*calculation*"))
    assert neighbour.exists()
    assert "not installed" in run(*FROM_SOURCE, "desktop", "remove")


@pytest.mark.parametrize("folder", ["Мои игры", 'it\'s "$HOME" `x` \\ (1)', "100% fun"])
def test_the_menu_starts_this_copy(folder: str, share: Path, tmp_path: Path) -> None:
    log, record = tmp_path / "arguments.json", tmp_path / "моя партия.calc"
    run(installed_command(tmp_path / folder, log), "desktop", "install")
    assert run("desktop-file-validate", entry_in(share)) == ""
    run("gio", "launch", entry_in(share), record)
    arguments = wait_for(lambda: log.exists() and log.read_text(), "the launch", seconds=10)
    assert json.loads(arguments) == ["--open", str(record)]


def test_a_checkout_starts_from_its_own_folder(share: Path) -> None:
    run(*FROM_SOURCE, "desktop", "install")
    fields = fields_of(entry_in(share))
    assert fields["Exec"] == f'"{sys.executable}" "-m" "calculation_qt" --open %f'
    assert Path(fields["Path"]) == ROOT


def test_a_missing_cache_tool_is_named(tmp_path: Path) -> None:
    said = run("env", f"PATH={tmp_path}", *FROM_SOURCE, "desktop", "install")
    assert "update-mime-database is missing" in said


@pytest.mark.parametrize(
    ("words", "cause"), [(["install"], "cannot install"), (["x"], "invalid choice"), ([], "action")]
)
def test_failures_take_one_line(words: list[str], cause: str, share: Path) -> None:
    share.write_text("a file where the folder should be")
    command = [*FROM_SOURCE, "desktop", *words]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert cause in line


def test_a_full_disk_is_named_with_its_folder(share: Path) -> None:
    entry_in(share).parent.mkdir(parents=True)
    entry_in(share).symlink_to("/dev/full")
    command = [*FROM_SOURCE, "desktop", "install"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 2
    assert f"cannot install {share}: No space left" in done.stderr
