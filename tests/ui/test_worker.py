import shutil
import subprocess
import sys

import psutil
import pytest

from calculation_qt.analysis import tasks
from calculation_qt.assets import resource_path
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.worker import WEIGHTS_VARIABLE
from tests.games import LOST, WON
from tools.x11 import wait_for


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("key", ["2", "Ctrl+Z", "Ctrl+N"])
@pytest.mark.parametrize("question", ["Shift+H", "Ctrl+K"])
def test_a_change_during_analysis_drops_the_stale_answer(player, question, key):
    player.key("1", question)
    assert player.host.analyst.busy
    player.key(key)
    # The worker answers by urgency, so the old answer would have come before this one.
    answers = []
    last = Question(tasks.loss, (player.game.visible(),), answers.append, Urgency.SOON)
    player.host.analyst.ask(player.window, last)
    player.wait_until(lambda: answers and not player.host.analyst.busy)
    assert (player.table.state.hint, player.notice, player.session.saved.hints) == (None, "", 0)


@pytest.mark.parametrize("moment", ["thinking", "idle"])
def test_a_killed_worker_is_replaced(player, moment):
    analyst = player.host.analyst
    player.key("H")
    if moment == "idle":
        player.wait_for_analysis()
    first = analyst.worker_id
    psutil.Process(first).kill()
    player.key("1", "Shift+H")
    player.wait_for_analysis()
    assert player.table.state.hint in player.game.legal_moves()
    assert analyst.worker_id not in (None, first)


def test_a_worker_that_stops_answering_is_replaced(player):
    analyst = player.host.analyst
    player.key("H")
    player.wait_for_analysis()
    stuck = psutil.Process(analyst.worker_id)
    stuck.suspend()
    analyst.patience_ms = 50
    player.key("Shift+H")
    del analyst.patience_ms
    player.wait_for_analysis()
    assert (player.table.state.hint in player.game.legal_moves(), is_gone(stuck)) == (True, True)


def test_a_hint_is_answered_in_the_middle_of_a_long_task(launch):
    player = launch(game=LOST.at(3))
    progress, answers = [], []
    asked = (WON.at(30).visible(),)
    review = Question(tasks.review, asked, answers.append, Urgency.LONG, progress.append)
    player.host.analyst.ask(player.window, review)
    player.wait_until(lambda: progress)
    player.key("Shift+H")
    player.wait_until(lambda: player.table.state.hint)
    assert answers == []
    player.wait_for_analysis()
    assert len(answers[0].moves) == 30


def test_a_worker_that_cannot_start_gives_a_message(player, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    player.key("Shift+H")
    player.wait_for_analysis()
    assert "keeps stopping" in player.notice
    player.choose("OK")
    assert player.notice == ""
    player.drag("s1")
    assert player.moves == ["s1"]


@pytest.mark.parametrize("harm", ["missing", "damaged"])
def test_bad_weights_give_a_message_and_leave_the_game_playable(
    launch, monkeypatch, tmp_path, harm
):
    folder = tmp_path / "weights"
    if harm == "damaged":
        shutil.copytree(resource_path("weights"), folder)
        for file in folder.iterdir():
            file.write_bytes(file.read_bytes()[:5000])
    monkeypatch.setenv(WEIGHTS_VARIABLE, str(folder))
    player = launch(game=LOST.at(3))
    for command in ("strongest", "watch", "review"):
        player.command(command)
        player.wait_for_analysis()
        assert "weights are missing or damaged" in player.notice
        player.key("Esc", "Esc")
    player.drag("s1")
    assert (len(player.moves), bool(player.session.saved.help)) == (4, False)


def test_closing_the_window_ends_the_worker(launch, player):
    player.key("H")
    worker = psutil.Process(player.host.analyst.worker_id)
    launch()
    assert is_gone(worker)


def test_no_worker_outlives_a_killed_window_which_never_loads_numpy(tmp_path):
    program = """
import sys, time
from calculation_qt.ui.application import create_application
from tools.player import Player
application = create_application()
player = Player(sys.argv[1], "--deal", "1", "--piles", "3")
player.key("H")
player.wait_for_analysis()
player.key("1", "Ctrl+K")
application.processEvents()
print(player.host.analyst.worker_id, "numpy" in sys.modules, flush=True)
time.sleep(60)
"""
    with subprocess.Popen(
        [sys.executable, "-c", program, tmp_path], stdout=subprocess.PIPE
    ) as window:
        worker_id, has_numpy = window.stdout.readline().split()
        worker = psutil.Process(int(worker_id))
        window.kill()
    assert has_numpy == b"False"
    assert wait_for(lambda: is_gone(worker), "the worker to end")


def test_the_worker_leaves_descriptor_0_free_for_numpy_to_load():
    """Windows makes whatever touches a descriptor wait while another thread is reading it."""
    program = """
import os
from calculation_qt.control import worker
def work(self):
    os._exit(0 if os.path.samestat(os.fstat(0), os.stat(os.devnull)) else 3)
worker._Worker.work = work
worker.serve()
"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as process:
        assert process.wait(60) == 0
