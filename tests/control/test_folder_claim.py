import errno
import subprocess
import sys
from contextlib import contextmanager

import pytest

from calculation_qt.control import folder_claim
from calculation_qt.control.folder_claim import FolderBusyError, claim_folder
from calculation_qt.control.launch import Launch, read_message
from tests.games import WON
from tools.packaging.layout import ROOT

OWNER = """
import pathlib, sys
from calculation_qt.control import folder_claim
from calculation_qt.control.launch import Launch
if sys.argv[2] == "on another computer":
    folder_claim._listen = lambda address: folder_claim.Claim(None)
claim = folder_claim.claim_folder(Launch(pathlib.Path(sys.argv[1])))
if sys.argv[2] != "hung":
    claim.serve(lambda message, done: (print(message.decode(), flush=True), done()))
print("open", flush=True)
sys.stdin.read()
"""


@contextmanager
def window(folder, state="well"):
    command, pipe = [sys.executable, "-c", OWNER, folder, state], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=ROOT) as owner:
        try:
            assert owner.stdout.readline().strip() == b"open"
            yield owner
        finally:
            owner.kill()


def test_the_open_window_takes_the_launch_until_it_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(folder_claim, "_PATIENCE_SECONDS", 60)
    folder = tmp_path / "игры"
    with window(folder) as owner:
        launch = Launch(folder / ".." / folder.name, piles=4, record=WON.at(5))
        assert claim_folder(launch) is None
        assert read_message(launch.folder, owner.stdout.readline())[0] == launch
        assert claim_folder(Launch(tmp_path / "another")) is not None
    assert claim_folder(launch) is not None
    assert [file.stat().st_size for file in folder.iterdir()] == [0]


@pytest.mark.parametrize("state", ["hung", "on another computer"])
def test_a_window_that_does_not_answer_is_told_of(tmp_path, monkeypatch, state):
    monkeypatch.setattr(folder_claim, "_PATIENCE_SECONDS", 0.1)
    with window(tmp_path, state), pytest.raises(FolderBusyError):
        claim_folder(Launch(tmp_path))


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EACCES])
def test_a_drive_that_gives_no_locks_gets_its_window(tmp_path, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "no locks")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "lockf", refuse)
    assert claim_folder(Launch(tmp_path)) is not None
    assert [file.name for file in tmp_path.iterdir()] == ["window.lock"]


def test_a_folder_that_cannot_be_written_gets_its_window(tmp_path):
    (tmp_path / "file").touch()
    assert claim_folder(Launch(tmp_path / "file" / "folder")) is not None
