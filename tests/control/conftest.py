import pytest
from PySide6.QtCore import QObject

from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData


@pytest.fixture
def launch(tmp_path, qapp):
    """Launches a window after closing the one before, and gives its session."""
    owner, opened = QObject(), []

    def close():
        while opened:
            opened.pop().close()

    def launch(**flags):
        close()
        opened.append(PlayerData(Launch(tmp_path, **flags), owner))
        opened[-1].start()
        return opened[-1].session

    yield launch
    close()
