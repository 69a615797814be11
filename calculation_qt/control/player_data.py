"""Opens and closes everything in the data folder."""

from collections.abc import Callable

from PySide6.QtCore import QLockFile, QObject

from calculation_qt.control import openings
from calculation_qt.control.launch import Launch
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.database import Trouble
from calculation_qt.storage.paths import LOCK


class PlayerData:
    def __init__(self, launch: Launch, parent: QObject) -> None:
        self._early_troubles: list[Trouble] = []
        self._archive = Archive(launch.folder, self._early_troubles.append)
        self._lock = QLockFile(str(launch.folder / LOCK))
        # Only the death of its owner frees the lock, never its age.
        self._lock.setStaleLockTime(0)
        self._primary = self._lock.tryLock(0) or (
            self._lock.error() != QLockFile.LockError.LockFailedError
        )
        self.settings = Settings(launch.folder, parent, launch.language)
        saved = openings.at_launch(self._archive, launch, self.settings.values.rules, self._primary)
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
        self._lock.unlock()
