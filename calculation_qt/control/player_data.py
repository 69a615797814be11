"""Opens, watches and closes everything in the data folder."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.faults import Trouble
from calculation_qt.storage.inspection import Inspection
from calculation_qt.storage.lock import WindowLock

_CARE_MS = 2000
_LAST_TRY_SECONDS = 0.5


class PlayerData:
    def __init__(self, launch: Launch, parent: QObject) -> None:
        self._early_troubles: list[Trouble] = []
        archive = Archive(launch.folder, self._early_troubles.append)
        self._database = archive.database
        self._lock = WindowLock(launch.folder)
        primary = self._lock.is_first
        self.settings = Settings(launch.folder, parent, launch.language)
        wanted = self.settings.values
        saved = new_games.at_launch(archive, launch, wanted.rules, wanted.grade, primary)
        self.session = Session(archive, saved, primary, parent)
        self._inspection = Inspection(self._database)
        self._timer = QTimer(parent, interval=_CARE_MS)
        self._timer.timeout.connect(self.look_after_store)
        self._timer.start()

    def report_troubles_to(self, listener: Callable[[Trouble], None]) -> None:
        """Begins with those met before there was a window to show them in."""
        self._database.report = listener
        for trouble in self._early_troubles:
            listener(trouble)

    def look_after_store(self) -> None:
        self._database.resume()
        self._inspection.advance()

    def has_unsaved_games(self) -> bool:
        """Makes a last try to save them first."""
        self._database.resume(_LAST_TRY_SECONDS)
        return self._database.has_unsaved

    def close(self) -> None:
        self._timer.stop()
        self._inspection.stop()
        self.session.clock.hold("closed", True)
        self.session.save()
        self._database.resume(_LAST_TRY_SECONDS)
        self._database.close()
        self._lock.release()
