"""Opens, watches and closes everything in the data folder."""

import os
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.storage import paths
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.database import MENDED, Database
from calculation_qt.storage.facts import Flag, Topic
from calculation_qt.storage.joining import Gains
from calculation_qt.storage.keeper import SETTINGS_DUE, Addition

_CARE_MS = 2000
_MENDED = Topic(MENDED, Flag)


class PlayerData(QObject):
    troubled = Signal(object)
    """A `Trouble`. Like the next signal, it comes from the event loop, and never once closed."""
    found_strays = Signal(object)
    _heard = Signal(object)
    """What to do about news from the store, which any thread may bring."""

    def __init__(self, launch: Launch, parent: QObject) -> None:
        super().__init__(parent)
        self._early: list[Callable[[], object]] = []
        self._heard.connect(self._act, Qt.ConnectionType.QueuedConnection)
        archive = Archive(
            launch.folder, lambda it: self._heard.emit(lambda: self.troubled.emit(it))
        )
        self._database, self._keeper = archive.database, archive.keeper
        self._database.on_join = lambda: self._heard.emit(self._follow_join)
        # Left by a kill, Qt's lock could hold up every change of a preference.
        with suppress(OSError):
            (launch.folder / f"{paths.SETTINGS}.lock").unlink()
        _write_restored_settings(self._database)
        self.settings = Settings(launch.folder, parent, launch.language)
        preferred = self.settings.values
        first = new_games.at_launch(archive, launch, preferred.rules, preferred.grade)
        self.session = Session(archive, first, parent)
        self.session.changed.connect(self._forget_repairs)
        self._timer = QTimer(self, interval=_CARE_MS)
        self._timer.timeout.connect(self.look_after_store)

    def start(self) -> None:
        """News from the store has waited for this, and for somebody to hear it."""
        self._give_honours()
        self._timer.start()
        while self._early:
            self._heard.emit(self._early.pop(0))

    def look_after_store(self) -> None:
        self._database.save_soon()
        if self._database.is_saving and not os.path.lexists(self._database.folder / paths.SETTINGS):
            self.settings.save()
        self._keeper.advance(lambda it: self._heard.emit(lambda: self.found_strays.emit(it)))

    def has_unsaved_games(self) -> bool:
        """Makes a last try to save them first."""
        return self._database.has_unsaved

    def close(self) -> None:
        self._timer.stop()
        # If the file holds a later state of this game, that state is not to be saved over.
        self._database.save()
        self.session.blockSignals(True)
        self.session.follow_store()
        self.session.clock.hold("closed", True)
        self.session.save()
        self._forget_repairs()
        self.settings.save()
        self._keeper.back_up_now()
        self._database.close()

    def _act(self, act: Callable[[], object]) -> None:
        if self._timer.isActive():
            act()
        else:
            self._early.append(act)

    def _follow_join(self) -> None:
        self._give_honours()
        self.session.follow_store()

    def _give_honours(self) -> None:
        from calculation_qt.control import honours

        honours.catch_up(self.session.archive)

    def _forget_repairs(self) -> None:
        """The player has had time to read of them."""
        _MENDED.clear(self._database, minor=True)


def restore(archive: Archive, addition: Addition, with_settings: bool = False) -> Gains:
    """The long part, for a thread. `follow_restore` comes next."""
    from calculation_qt.control import honours

    gains = archive.keeper.restore(addition, with_settings)
    honours.catch_up(archive)
    return gains


def follow_restore(session: Session, settings: Settings, resumed: int | None) -> None:
    """`resumed` is the game that the backup was in the middle of."""
    if _write_restored_settings(session.archive.database):
        settings.reload()
    session.follow_store(resumed)


def _write_restored_settings(database: Database) -> bool:
    """If they cannot be written now, the next launch tries again."""
    if due := SETTINGS_DUE.get(database):
        with suppress(OSError):
            text = due.text.encode(errors="surrogateescape")
            paths.write_whole(database.folder / paths.SETTINGS, text)
            SETTINGS_DUE.clear(database, minor=True)
            return True
    return False
