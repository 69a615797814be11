"""Opens and closes everything in the data folder."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.database import Trouble
from calculation_qt.storage.lock import WindowLock


class PlayerData:
    def __init__(self, launch: Launch, parent: QObject) -> None:
        self._early_troubles: list[Trouble] = []
        self._archive = Archive(launch.folder, self._early_troubles.append)
        self._lock = WindowLock(launch.folder)
        self._primary = self._lock.is_first
        self.settings = Settings(launch.folder, parent, launch.language)
        saved = new_games.at_launch(
            self._archive, launch, self.settings.values.rules, self._primary
        )
        self.session = Session(self._archive, saved, self._primary, parent)

    def report_troubles_to(self, listener: Callable[[Trouble], None]) -> None:
        """Begins with those met before there was a window to show them in."""
        self._archive.database.report = listener
        for trouble in self._early_troubles:
            listener(trouble)

    def close(self) -> None:
        self.session.clock.hold("closed", True)
        self.session.save()
        if not self._primary:
            self._archive.drop_if_unplayed(self.session.saved)
        self._archive.database.close()
        self._lock.release()
