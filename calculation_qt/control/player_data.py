"""Opens, watches and closes everything in the data folder."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.database import Trouble
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.storage.seats import Seat

_CARE_MS = 2000
_LAST_TRY_SECONDS = 0.5


class PlayerData:
    def __init__(self, launch: Launch, parent: QObject) -> None:
        self._early_troubles: list[Trouble] = []
        self._seat = Seat(launch.folder)
        archive = Archive(launch.folder, self._early_troubles.append, self._seat.number)
        self._database, self._keeper = archive.database, archive.keeper
        self.settings = Settings(launch.folder, parent, launch.language)
        self.session = Session(archive, _first_game(archive, launch, self.settings), parent)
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
        self._keeper.advance()

    def has_unsaved_games(self) -> bool:
        """Makes a last try to save them first."""
        self._database.flush()
        self._database.resume(_LAST_TRY_SECONDS)
        return self._database.has_unsaved

    def close(self) -> None:
        self._timer.stop()
        self.session.clock.hold("closed", True)
        self.session.save()
        self.has_unsaved_games()
        self._keeper.back_up_now()
        self._database.close()
        self._seat.leave()


def restore(session: Session, settings: Settings, backup: Path) -> Path:
    """As `Keeper.restore`; the window then goes on as if it had been launched."""
    archive = session.archive
    session.save()
    kept = archive.keeper.restore(backup)
    settings.reload()
    session.start_over(_first_game(archive, Launch(archive.database.folder), settings))
    return kept


def _first_game(archive: Archive, launch: Launch, settings: Settings) -> SavedGame:
    return new_games.at_launch(archive, launch, settings.values.rules, settings.values.grade)
