"""The main window: puts the parts together and passes its events on to them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar

from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.i18n import Catalogues, translate
from calculation_qt.ui.chrome.actions import Actions
from calculation_qt.ui.chrome.menus import Menus
from calculation_qt.ui.chrome.placement import WindowPlacement
from calculation_qt.ui.chrome.toolbar import Toolbar
from calculation_qt.ui.key_router import KeyRouter
from calculation_qt.ui.presenters.cast import Cast
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.style_sheets import grown_text
from calculation_qt.ui.theme import Theme, chosen_theme, palette_of
from calculation_qt.ui.wording.names import deal_name, variant_name

_ROOMY = QSize(1800, 1000)
_INTERRUPTIONS = frozenset(
    (
        QEvent.Type.WindowBlocked,
        QEvent.Type.WindowUnblocked,
        QEvent.Type.WindowStateChange,
        QEvent.Type.WindowDeactivate,
    )
)


class MainWindow(QMainWindow):
    def __init__(self, launch: Launch) -> None:
        super().__init__()
        self._ready = False
        self._growth = 1.0
        self._theme: Theme | None = None
        self._data = PlayerData(launch, self)
        self.settings, self.session = self._data.settings, self._data.session
        self._catalogues = Catalogues(self)
        self._apply_language_and_theme()

        stage = self.stage = Stage(self.session, self.settings, self)
        self.cast = Cast(stage, launch.folder)
        self.commands = Actions(stage)
        self.setMenuBar(menu_bar := QMenuBar())
        self._menus = Menus(menu_bar, self.commands, stage, self.cast)
        self.toolbar = Toolbar(self.commands, stage)
        self._keys = KeyRouter(stage, self.cast, self.commands)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(stage.area)
        self.setAcceptDrops(True)
        self._placement = WindowPlacement(self, self.settings)

        self.settings.changed.connect(self._restyle)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._restyle)
        hints.accessibility().contrastPreferenceChanged.connect(self._restyle)
        for signal in (stage.shown, stage.mode_changed, stage.bar.changed):
            signal.connect(self.commands.refresh)
        stage.shown.connect(self._show_title)
        self._ready = True
        self._restyle()
        self.cast.play.show()
        stage.spots.focus(None)
        self._data.report_troubles_to(self.cast.troubles.storage_failed)
        if launch.file:
            self.cast.records.open_file(launch.file)

    def open(self) -> None:
        # The cards are drawn after the window is asked for, while the system is making it.
        self.show()
        self.stage.table.catch_up_with_size()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INTERRUPTIONS and self._ready:
            if kind == QEvent.Type.WindowStateChange:
                self.session.clock.hold("minimised", self.isMinimized())
            elif kind != QEvent.Type.WindowDeactivate:
                self.session.clock.hold("dialog", kind == QEvent.Type.WindowBlocked)
            self.stage.pointer.cancel()
        elif kind in (QEvent.Type.Move, QEvent.Type.Resize) and self._ready:
            self._placement.save_soon()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a dense screen that the system does not scale, the menus would be lost above the cards.
        fits = min(self.width() / _ROOMY.width(), self.height() / _ROOMY.height())
        growth = max(int(fits * 2) / 2, 1)
        if growth != self._growth:
            self._growth = growth
            self.menuBar().setStyleSheet(grown_text(growth))
            self.toolbar.grow(growth)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keys.route(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if (data.hasUrls() or data.hasText()) and self.stage.mode is not Mode.PAUSED:
            # Never a move: the file's owner would then delete it.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.cast.records.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._ready:
            self._ready = False
            self.stage.closing.emit()
            self.stage.analyst.stop()
            self._placement.save()
            self._data.close()
            self._catalogues.unload()
        event.accept()

    def _apply_language_and_theme(self) -> None:
        self._catalogues.use(self.settings.values.language)
        theme = chosen_theme(self.settings.values.theme)
        if theme != self._theme:
            self._theme = theme
            QApplication.setPalette(palette_of(theme))

    def _restyle(self) -> None:
        if self._ready:
            self._apply_language_and_theme()
            self.commands.retranslate()
            self.stage.restyle()
            self._show_title()

    def _show_title(self) -> None:
        game, name = self.session.game, translate("Window", "Calculation")
        self.setWindowTitle(f"{name} — {deal_name(game)} ({variant_name(game.rules)})")
