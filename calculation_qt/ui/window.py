"""The main window: puts the parts together, and routes keys, drops and window events."""

from PySide6.QtCore import QEvent, QKeyCombination, QRect, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QPushButton

from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.i18n import Catalogues, translate
from calculation_qt.ui.chrome.actions import Actions
from calculation_qt.ui.chrome.menus import Menus
from calculation_qt.ui.chrome.toolbar import Toolbar
from calculation_qt.ui.presenters.cast import Cast
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.style_sheets import grown_text
from calculation_qt.ui.table.keyboard import Keyboard
from calculation_qt.ui.table.keys import latin_key
from calculation_qt.ui.theme import Theme, chosen_theme, palette_of
from calculation_qt.ui.wording.names import deal_name, variant_name

SMALLEST = QSize(800, 560)
_FIRST_SIZE = QSize(1280, 800)
_ROOMY = QSize(1800, 1000)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_REVIEW_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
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
        self._keyboard = Keyboard(stage.hand, stage.spots)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(stage.desk)
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self._restore_geometry()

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

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _WATCHED_EVENTS and self._ready:
            if kind == QEvent.Type.WindowStateChange:
                self.session.clock.hold("minimised", self.isMinimized())
            elif kind != QEvent.Type.WindowDeactivate:
                self.session.clock.hold("dialog", kind == QEvent.Type.WindowBlocked)
            self.stage.pointer.cancel()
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
        key, repeated = latin_key(event), event.isAutoRepeat()
        if key != event.key() and self.commands.trigger_shortcut(
            QKeyCombination(event.modifiers(), key), repeated
        ):
            return
        if event.modifiers() & _COMMAND_MODIFIERS or not self._plain_key(key, repeated):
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
            self.settings.geometry = self.saveGeometry()
            self._data.close()
            self._catalogues.unload()
        event.accept()

    def _plain_key(self, key: Qt.Key, repeated: bool) -> bool:
        stage, notice = self.stage, self.stage.bar.notice
        focused = self.focusWidget()
        if key in _ENTER and repeated:
            return True
        if key in _ENTER and isinstance(focused, QPushButton):
            focused.click()
        elif stage.mode is Mode.PAUSED:
            return False
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key in _ENTER and notice and notice.main and not stage.table.state.selected:
            notice.main.act()
        elif stage.mode is Mode.REVIEWING and key in _REVIEW_STEPS:
            self.cast.reviewer.step(_REVIEW_STEPS[key])
        else:
            return self._keyboard.press(key, repeated)
        return True

    def _escape(self) -> None:
        stage, notice = self.stage, self.stage.bar.notice
        holding = stage.table.state.selected is not None
        stage.pointer.cancel()
        stage.hand.let_go()
        if not holding and notice and notice.escape:
            notice.escape()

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

    def _restore_geometry(self) -> None:
        # Qt moves a restored window back on to a screen if its own has gone.
        if not self.restoreGeometry(self.settings.geometry):
            room = self.screen().availableGeometry()
            place = QRect(
                room.topLeft(), _FIRST_SIZE.boundedTo(room.size() * 0.92).expandedTo(SMALLEST)
            )
            place.moveCenter(room.center())
            self.setGeometry(
                place.translated(
                    max(room.left() - place.left(), 0), max(room.top() - place.top(), 0)
                )
            )


_WATCHED_EVENTS = frozenset(
    (
        QEvent.Type.WindowBlocked,
        QEvent.Type.WindowUnblocked,
        QEvent.Type.WindowStateChange,
        QEvent.Type.WindowDeactivate,
    )
)
