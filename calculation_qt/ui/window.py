"""The main window: puts the parts together and passes its events on to them."""

from functools import partial

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar

from calculation_qt.control import new_games
from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.control.sharing import would_spoil
from calculation_qt.i18n import Catalogues
from calculation_qt.ui.aids.play import Play
from calculation_qt.ui.commands import backups, records
from calculation_qt.ui.frame.actions import Actions
from calculation_qt.ui.frame.controls import TableControls
from calculation_qt.ui.frame.fault_notices import FaultNotices
from calculation_qt.ui.frame.input_guard import InputGuard
from calculation_qt.ui.frame.key_router import KeyRouter
from calculation_qt.ui.frame.sounds import TableSounds
from calculation_qt.ui.frame.stack import ActivityStack
from calculation_qt.ui.frame.toolbar import Toolbar
from calculation_qt.ui.host import games
from calculation_qt.ui.keys import keyboard_layout
from calculation_qt.ui.placement import WindowPlacement
from calculation_qt.ui.theme import Theme, chosen_theme, palette_of

_WHEEL_NOTCH = 120
_DISTRACTIONS = (
    QEvent.Type.WindowBlocked,
    QEvent.Type.WindowUnblocked,
    QEvent.Type.WindowStateChange,
    QEvent.Type.WindowDeactivate,
)


class MainWindow(QMainWindow):
    def __init__(self, launch: Launch) -> None:
        super().__init__()
        self._ready = False
        self._launch = launch
        self._theme: Theme | None = None
        self._data = PlayerData(launch, self)
        self.settings, self.session = self._data.settings, self._data.session
        self._catalogues = Catalogues(self)
        self._apply_language_and_theme()

        host = self.host = ActivityStack(self.session, self.settings, self)
        self.faults = FaultNotices(host, launch.folder)
        self.setMenuBar(menu_bar := QMenuBar())
        self.commands = Actions(host, menu_bar)
        self.toolbar = Toolbar(self.commands, host)
        self._wheel_angle = 0
        self.addToolBar(self.toolbar)
        self.setCentralWidget(host.area)
        self.setAcceptDrops(True)
        self._placement = WindowPlacement(self, self.settings)

        self._data.troubled.connect(self.faults.storage_failed)
        self._data.found_strays.connect(partial(backups.offer_strays, host))
        self.settings.changed.connect(self._restyle)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self._restyle)
        hints.accessibility().motionPreferenceChanged.connect(self._restyle)
        keyboard_layout().changed.connect(self._restyle)
        self._ready = True
        host.run(self._begin)

    def open(self) -> None:
        self.show()
        self.host.area.table.catch_up_with_size()
        self.controls = TableControls(self.host)
        self._keys = KeyRouter(self.host, self.controls, self.commands)
        self._sounds = TableSounds(self.host)
        InputGuard(self, self.session.clock)
        # The first picture does not wait for the aids that ask the worker.
        self._play.wake()
        record = self._launch.record
        if self._launch.file:
            self.open_record(self._launch.file)
        elif record is not None and would_spoil(self.session.archive, record):
            records.open_game(self.host, record)

    def take_over(self, launch: Launch) -> None:
        """Comes forward with what a later launch was asked to open."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        (QApplication.activeModalWidget() or self).activateWindow()
        host, preferred = self.host, self.settings.values
        if launch.file:
            self.open_record(launch.file)
        elif launch.record is not None:
            host.run(partial(records.open_game, host, launch.record))
        elif launch.deal or launch.rules(self.session.game.rules) != self.session.game.rules:
            asked = new_games.at_launch(
                self.session.archive, launch, preferred.rules, preferred.grade
            )
            host.run(partial(games.put_on_table, host, asked))

    def open_record(self, source: str | QMimeData) -> None:
        """A file's name, or what was dropped on the window."""
        self.host.run(partial(records.take, self.host, source))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toolbar.follow_window()

    def event(self, event: QEvent) -> bool:
        if event.type() in _DISTRACTIONS and self._ready:
            clock, kind = self.session.clock, event.type()
            if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
                clock.hold("dialog", kind == QEvent.Type.WindowBlocked)
            clock.hold("minimised", self.isMinimized())
            self.host.interrupted.emit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keys.route(event):
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends a notch in many small parts.
        self._wheel_angle += event.angleDelta().y()
        if notches := int(self._wheel_angle / _WHEEL_NOTCH):
            self._wheel_angle -= notches * _WHEEL_NOTCH
            self.host.run(partial(self.host.top.step, -notches))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if (data.hasUrls() or data.hasText()) and not self.host.top.blocks_commands:
            # Never a move: the file's owner would then delete it.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.open_record(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if (
            self._ready
            and self._data.has_unsaved_games()
            and not self.faults.agrees_to_lose_games()
        ):
            event.ignore()
            return
        if self._ready:
            self._ready = False
            self.host.close()
            self._sounds.close()
            self._placement.save()
            # None may fall due once the store is closed.
            for timer in self.findChildren(QTimer):
                timer.stop()
            self._data.close()
            self._catalogues.unload()
        event.accept()

    def _begin(self) -> None:
        self._play = Play(self.host)
        self.host.enter(self._play)
        if not (self._launch.deal or self._launch.record or self._launch.file):
            self._play.daily_offer.make()
        self.host.restyle()
        # Or a notice's button would have the focus in the first picture.
        self.host.area.table.setFocus()

    def _apply_language_and_theme(self) -> None:
        self._catalogues.use(self.settings.values.language)
        theme = chosen_theme(self.settings.values.theme)
        if theme != self._theme:
            self._theme = theme
            QApplication.setPalette(palette_of(theme))

    def _restyle(self) -> None:
        if self._ready:
            self._apply_language_and_theme()
            self.host.restyle()
