"""What a launch leaves for later."""

import subprocess
import sys
from fnmatch import fnmatch

import pytest
from PySide6.QtWidgets import QApplication

from calculation_qt.cli.window import read_launch
from calculation_qt.ui.window import MainWindow
from tests.games import WON
from tools.packaging.layout import ROOT

LAUNCH = """
import os, sys
from calculation_qt.cli import main
from calculation_qt.ui import window
def list_what_is_loaded(self):
    self.grab()
    print(*sys.modules, flush=True)
    os._exit(0)
window.MainWindow.build_the_rest = list_what_is_loaded
main(sys.argv[1:])
"""
BEFORE_THE_FIRST_PICTURE = """
    assets i18n phrase cli cli.files cli.parser cli.window
    engine engine.cards engine.deal engine.deck engine.errors engine.game engine.position
    engine.rules engine.written
    method method.advice method.board method.grades method.judging method.plan method.rule_table
    method.search method.words
    storage storage.archive storage.backups storage.counting storage.daily storage.database
    storage.facts storage.header storage.jobs storage.joining storage.keeper storage.migrations
    storage.paths storage.recovery storage.rows storage.saved_game storage.schema
    storage.stored_record
    control control.clock control.error_log control.folder_claim control.launch control.new_games
    control.player_data control.preferences control.protocol control.session control.settings
    control.sharing
    ui ui.appearance ui.application ui.placement ui.spots ui.theme ui.window ui.art* ui.drawing*
    ui.kit ui.kit.style_sheets ui.panels ui.panels.strip ui.panels.table_area
    ui.table ui.table.state ui.table.view ui.table.scene* ui.wording ui.wording.names
""".split()  # noqa: SIM905
HEAVY = {"numpy", "fsrs", "miniaudio", "chardet", "PySide6.QtPrintSupport"}


def loaded(folder):
    command = [sys.executable, "-c", LAUNCH, "--data-dir", str(folder)]
    return set(subprocess.check_output(command, cwd=ROOT, text=True, timeout=120).split())


@pytest.mark.parametrize("resumed", [False, True])
def test_the_first_picture_waits_only_for_these_modules(launch, tmp_path, resumed):
    if resumed:
        launch(game=WON.at(20), verdict=True).window.close()
    names = loaded(tmp_path)
    ours = {name.partition(".")[2] for name in names if name.startswith("calculation_qt.")}
    assert "ui.table.view" in ours and not HEAVY & names
    extra = [n for n in ours if not any(fnmatch(n, each) for each in BEFORE_THE_FIRST_PICTURE)]
    assert sorted(extra) == []


def test_no_card_moves_when_the_rest_of_the_window_comes(qtbot, tmp_path):
    window = MainWindow(read_launch(["--data-dir", str(tmp_path)]))
    window.show_table()
    table = window.centralWidget().table
    first = table.places
    window.build_the_rest()
    QApplication.processEvents()
    table.catch_up_with_size()
    assert table.places is first
    window.close()
    window.deleteLater()
