"""A kill just before each time that anything in the folder is opened, renamed or removed."""

import os
import shutil
import sys
from itertools import count

import pytest

from calculation_qt.storage.archive import Archive
from calculation_qt.storage.keeper import SETTINGS_DUE
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.school import LESSONS
from tests.games import SAMPLES
from tests.storage.stored import told
from tools.soak.damage import PAGE, make_store

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs a safe fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
_STEPS = ("sqlite3.connect", "os.rename", "os.remove", "open")


def killed_copies(original, place, act):
    """Yields a copy of the folder for each step, and last one in which `act` came to its end."""
    for step in count(1):
        folder = shutil.copytree(original, place / f"killed-{step}")
        if not (victim := os.fork()):
            _die_at(step, act, folder)
        status = os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1])
        assert status in (0, 9)
        yield folder
        if status == 0:
            assert step > 8
            return


def _die_at(step, act, folder):
    steps = count(1)

    def hook(event, arguments):
        if event in _STEPS and folder.name in str(arguments) and next(steps) == step:
            os._exit(9)

    try:
        sys.addaudithook(hook)
        act(Archive(folder, lambda trouble: None))
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.parametrize(("sample", "games", "lessons"), [("2", 6, 2), ("3", 13, 4)])
def test_a_kill_during_an_upgrade_loses_nothing(
    tmp_path, open_archive, troubles, sample, games, lessons
):
    for folder in killed_copies(SAMPLES / f"format-{sample}-killed", tmp_path, bool):
        archive = open_archive(folder)
        assert (len(archive.history(99)), len(LESSONS.all(archive.database))) == (games, lessons)
    assert troubles == []


def test_a_repair_is_told_of_in_spite_of_a_kill(tmp_path, open_archive, troubles):
    data = make_store(tmp_path / "data", 3, 2)
    (tmp_path / "data" / DATABASE).write_bytes(data[:PAGE])
    for folder in killed_copies(tmp_path / "data", tmp_path, bool):
        assert (len(open_archive(folder).history(9)), told(troubles)) == (3, ["DAMAGED"])
        assert not troubles.pop().damage.all_games


def test_a_restore_is_all_or_nothing(tmp_path, open_archive, troubles):
    make_store(tmp_path / "data", 2, 0)
    [backup] = (SAMPLES / "format-3-closed" / "backups").iterdir()

    def restore(archive):
        archive.keeper.restore(archive.keeper.examine([backup]), with_settings=True)

    archives = map(open_archive, killed_copies(tmp_path / "data", tmp_path, restore))
    found = {(len(it.history(99)), SETTINGS_DUE.get(it.database) is not None) for it in archives}
    assert (found, troubles) == ({(2, False), (13, True)}, [])
