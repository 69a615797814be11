"""What a launch leaves for later."""

import subprocess
import sys

import pytest

from tests.games import WON
from tools.packaging.layout import ROOT

LAUNCH = """
import os, sys
from calculation_qt.cli import main
from PySide6 import QtWidgets
def list_what_is_loaded(*_):
    application = QtWidgets.QApplication.instance()
    next(each for each in application.topLevelWidgets() if each.isVisible()).grab()
    print(*sys.modules, flush=True)
    os._exit(0)
QtWidgets.QApplication.exec = list_what_is_loaded
main(sys.argv[1:])
"""
HEAVY = {"numpy", "fsrs", "miniaudio", "chardet", "PySide6.QtPrintSupport"}


def run(program, *arguments):
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=120)


@pytest.mark.parametrize("resumed", [False, True])
def test_the_first_picture_waits_for_nothing_heavy(launch, tmp_path, resumed):
    if resumed:
        launch(game=WON.at(20), verdict=True).window.close()
    loaded = set(run(LAUNCH, "--data-dir", str(tmp_path)).split())
    assert "calculation_qt.ui.window" in loaded
    assert not HEAVY & loaded
