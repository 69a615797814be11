"""The main window: shows the table, then builds the rest and passes its events on to that.

Whatever the first picture does not need is imported inside the method that builds it.
"""

import time
from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QEventLoop, QMimeData, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow

from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.i18n import Catalogues, translate
from calculation_qt.ui.appearance import appearance_of
from calculation_qt.ui.kit.style_sheets import bar_heights
from calculation_qt.ui.panels.table_area import TableArea
from calculation_qt.ui.placement import WindowPlacement
from calculation_qt.ui.theme import Theme, chosen_theme, palette_of

# A window that starts minimised is never exposed.
_LONGEST_WAIT_SECONDS = 0.5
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

        self._wheel_angle = 0
        self._area = TableArea(
            self.session.saved.position, appearance_of(self.settings.values), self
        )
        self.setCentralWidget(self._area)
        self.setWindowTitle(translate("Window", "Calculation"))
        self.setAcceptDrops(True)
        self._placement = WindowPlacement(self, self.settings)

    def open(self) -> None:
        self.show_table()
        self.build_the_rest()

    def show_table(self) -> None:
        """Clicks and keys wait in the queue until the event loop runs."""
        self.show()
        self._area.table.draw_first_picture()
        self._area.table.setFocus()
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        while not self.windowHandle().isExposed() and time.monotonic() < deadline:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            time.sleep(0.001)

    def build_the_rest(self) -> None:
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

        self._area.table.finish_picture()
        self._area.add_message_bar()
        host = self.host = ActivityStack(self.session, self.settings, self, self._area)
        self.faults = FaultNotices(host, self._launch.folder)
        self.commands = Actions(host, self.menuBar())
        self.toolbar = Toolbar(self.commands, host)
        self.addToolBar(self.toolbar)
        self._ready = True
        self.setContentsMargins(0, 0, 0, 0)
        self._follow_the_system()
        self._data.troubled.connect(self.faults.storage_failed)
        self._data.found_strays.connect(partial(backups.offer_strays, host))
        self._data.start()

        play = Play(host)
        host.run(partial(play.begin, offers_daily=not self._launch.names_a_game))
        self.controls = TableControls(host)
        self._keys = KeyRouter(host, self.controls, self.commands)
        self._sounds = TableSounds(host)
        InputGuard(self, self.session.clock)
        host.run(partial(records.take_launch, host, self._launch, on_table=True))

    def take_over(self, launch: Launch) -> None:
        """Comes forward with what a later launch was asked to open."""
        from calculation_qt.ui.commands import records

        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        (QApplication.activeModalWidget() or self).activateWindow()
        self.host.run(partial(records.take_launch, self.host, launch))

    def open_record(self, source: str | QMimeData) -> None:
        """A file's name, or what was dropped on the window."""
        from calculation_qt.ui.commands import records

        self.host.run(partial(records.take, self.host, source))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._ready:
            self.toolbar.follow_window()
        else:
            # Room for the menus and the toolbar, so that no card moves when they come.
            self.setContentsMargins(0, sum(bar_heights(self.size())), 0, 0)
            cast(QLayout, self.layout()).activate()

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

    def _follow_the_system(self) -> None:
        from calculation_qt.ui.keys import keyboard_layout

        self.settings.changed.connect(self._restyle)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self._restyle)
        hints.accessibility().motionPreferenceChanged.connect(self._restyle)
        keyboard_layout().changed.connect(self._restyle)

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
