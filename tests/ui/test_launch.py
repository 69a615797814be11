"""What a launch leaves for later."""

import subprocess
import sys

import numpy as np
import pytest

from calculation_qt.cli.window import read_launch
from calculation_qt.ui.table.view import TableView
from tests.games import WON
from tools.packaging.layout import ROOT

LAUNCH = """
import os, sys
from calculation_qt.cli import main, pyside
pyside.load_pyside()
from PySide6 import QtCore, QtGui, QtWidgets
def list_what_is_loaded(*_):
    application = QtWidgets.QApplication.instance()
    next(each for each in application.topLevelWidgets() if each.isVisible()).grab()
    print(*sys.modules, *vars(QtCore), *vars(QtGui), *vars(QtWidgets), flush=True)
    os._exit(0)
QtWidgets.QApplication.processEvents = list_what_is_loaded
main(sys.argv[1:])
"""
HEAVY = {
    *("numpy", "fsrs", "miniaudio", "logging", "subprocess", "pkgutil"),
    *("QAccessible", "QProcess", "QTextCharFormat", "QDialog", "QTableView", "QMouseEvent"),
    *(f"calculation_qt.{name}" for name in ("analysis", "school", "method.plan", "ui.pages")),
    *(f"calculation_qt.{name}" for name in ("engine.record.text", "storage.statistics")),
    *(f"calculation_qt.ui.table.{name}" for name in ("planning", "advice", "pointer")),
}


def run(program, *arguments):
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, cwd=ROOT, text=True)


@pytest.mark.parametrize("resumed", [False, True])
def test_the_first_picture_waits_for_nothing_heavy(launch, tmp_path, resumed):
    if resumed:
        launch(game=WON.at(20), verdict=True).window.close()
    loaded = set(run(LAUNCH, "--data-dir", str(tmp_path)).split())
    assert {"calculation_qt.ui.table.scene.board", "QGraphicsView"} <= loaded
    assert not HEAVY & loaded


@pytest.mark.parametrize("settings", [{}, {"large_index": True}, {"welcomed": False}])
def test_nothing_jumps_after_the_first_picture(launch, monkeypatch, settings):
    def pixels(widget):
        image = widget.window().grab().toImage()
        return np.array(image.constBits(), int)

    def photograph_first(table):
        pictures.append(pixels(table))
        print_covered_cards(table)

    launch(game=WON.at(30), clock=False, **settings)
    pictures, print_covered_cards = [], TableView.print_covered_cards
    monkeypatch.setattr(TableView, "print_covered_cards", photograph_first)
    player = launch()
    # Not zero: the pale edge of a court's frame may peep over the card that lies on it.
    assert abs(pictures[0] - pixels(player.table)).max() < 100


def test_an_idle_window_loads_what_a_hint_needs():
    program = """
import sys
from PySide6.QtCore import QTimer
from calculation_qt.ui.application import create_application
from calculation_qt.ui.warm_up import warm_up
sys.excepthook = lambda kind, error, trace: print(error)
application = create_application()
warm_up(application)
while application.findChild(QTimer).isActive():
    application.processEvents()
    application.thread().msleep(5)
print("calculation_qt.analysis.hints" in sys.modules, "numpy" in sys.modules)
"""
    assert run(program).split() == ["True", "False"]


def test_pyside_still_explains_wrong_calls():
    program = """
from calculation_qt.cli.pyside import load_pyside
load_pyside()
from PySide6.QtCore import QPoint, QSize
for call in (QPoint, QSize(1, 1).setWidth):
    try:
        call("a")
    except TypeError as error:
        print(error)
"""
    explained = run(program)
    assert "xpos: int" in explained
    assert "setWidth(w: int" in explained


def test_qts_enums_are_as_plain_pyside_makes_them():
    program = """
import enum, pickle, sys
from calculation_qt.cli.pyside import load_pyside
if sys.argv[1:]:
    load_pyside()
from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont
def outcome(make):
    try:
        return repr(make())
    except Exception as error:
        return repr(error)
owners = [getattr(part, name) for part in (QtCore, QtGui, QtWidgets) for name in dir(part)]
for owner in (each for each in owners if isinstance(each, type)):
    for kind in (each for each in vars(owner).values() if isinstance(each, enum.EnumType)):
        print(kind.__module__, kind.__qualname__, kind.__bases__, list(kind), dir(kind))
        print(*(outcome(lambda: kind(number)) for number in (0, 6, 77777, -3, "a")))
        for name, member in kind.__members__.items():
            same = member is getattr(kind, name) is kind(member.value)
            print(name, repr(member), str(member), f"{member}", same, pickle.dumps(member))
            if isinstance(member, enum.Flag):
                print(outcome(lambda: (~member, member | kind(3), list(member), bool(member))))
print(repr(Qt.Key(0x416)), repr(QEvent.Type(1234)), repr(QFont.Weight(450)))
"""
    plain = run(program)
    assert "Key_Escape" in plain
    assert run(program, "quickly").splitlines() == plain.splitlines()


def test_a_launch_with_no_arguments_is_as_the_parser_would_make_it():
    assert read_launch([]) == read_launch(["--open"])


@pytest.mark.parametrize("words", [["deal", "1"], ["--deal", "none"]])
def test_the_collector_is_left_running(words):
    program = "import gc; from calculation_qt.cli import main; main(); print(gc.isenabled())"
    assert run(program, *words).split()[-1] == "True"
