"""Output that cannot be written, and failures with no console to tell."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from calculation_qt import __version__
from calculation_qt.control.error_log import log_error, report_failed_start
from calculation_qt.storage.paths import ERROR_LOG
from tools.packaging.layout import ROOT
from tools.x11 import FROM_SOURCE

FULL = Path("/dev/full")
CALLS = pytest.mark.parametrize("words", ["deal 1", "--help", "deal --help", "--version"])
needs_full = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def run(words, **streams):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([*FROM_SOURCE, *words.split()], cwd=ROOT, env=environment, **streams)


@CALLS
def test_a_closed_pipe_is_met_with_silence(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = run(words, stdout=pipe)
    assert (done.returncode, done.stderr) == (1, b"")


@needs_full
@CALLS
def test_a_full_disk_takes_one_line(words):
    with FULL.open("wb") as full:
        done = run(words, stdout=full)
    assert done.returncode == 1
    assert done.stderr == b"calculation-qt: cannot write the output: No space left on device\n"


@needs_full
def test_bad_input_keeps_its_status_when_the_complaint_cannot_be_written():
    with FULL.open("wb") as full:
        done = run("deal x", stderr=full)
    assert (done.returncode, done.stdout) == (2, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="closes descriptors after a fork")
@pytest.mark.parametrize(("words", "closed", "status"), [("deal 1", 1, 0), ("deal x", 2, 2)])
def test_a_closed_stream_is_met_with_silence(words, closed, status):
    done = run(words, preexec_fn=lambda: os.close(closed))
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


def test_the_log_keeps_any_text_and_stays_small(tmp_path):
    log = log_error(tmp_path / "new", "100%s ошибка \udcff")
    assert f"version {__version__}\n100%s ошибка \\udcff\n" in log.read_text(encoding="utf-8")
    for _ in range(5):
        log_error(log.parent, "x" * 600_000)
    assert [file.stat().st_size < 1 << 20 for file in log.parent.iterdir()] == [True, True]


def test_a_log_that_cannot_be_opened_is_not_promised(tmp_path):
    (tmp_path / ERROR_LOG).mkdir()
    assert log_error(tmp_path, "error") is None


@needs_full
def test_a_log_on_a_full_disk_is_not_promised(tmp_path):
    (tmp_path / ERROR_LOG).symlink_to(FULL)
    assert log_error(tmp_path, "error") is None


@pytest.mark.skipif(sys.platform == "win32", reason="the smoke test closes Windows' message")
def test_with_no_console_a_failed_start_is_logged(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    report_failed_start("no Qt", tmp_path)
    assert "no Qt" in (tmp_path / ERROR_LOG).read_text(encoding="utf-8")
