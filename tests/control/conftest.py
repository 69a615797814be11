import pytest
from PySide6.QtCore import QObject

from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData


class Windows:
    """Calling it launches a window, and gives its session."""

    def __init__(self, folder):
        self._folder, self._owner, self.opened = folder, QObject(), []

    def __call__(self, close_others=True, **flags):
        while close_others and self.opened:
            self.close_latest()
        self.opened.append(PlayerData(Launch(self._folder, **flags), self._owner))
        return self.opened[-1].session

    def close_latest(self):
        self.opened.pop().close()


@pytest.fixture
def launch(tmp_path, qapp):
    windows = Windows(tmp_path)
    yield windows
    while windows.opened:
        windows.close_latest()
