"""Pause: the table is covered, the clock stopped and every other command refused."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from calculation_qt.i18n import translate
from calculation_qt.ui.host.activity import Activity, Host, Offers, View
from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.theme import Theme


class PauseCover(Plate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = plain_label()
        self.resume = panel_button(main=True)
        column = QVBoxLayout(self)
        column.addStretch()
        for widget in (self._title, self.resume):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        column.setSpacing(20)
        self.setFocusProxy(self.resume)

    def restyle(self, theme: Theme, text_size: int) -> None:
        super().restyle(theme, text_size)
        self._title.setText(translate("Window", "Paused"))
        self._title.setStyleSheet(f"font-size: {self.text_size * 3}px; font-weight: 600")
        self.resume.setText(translate("Window", "Resume"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.theme.felt_edge))


class Pause(Activity):
    blocks_commands = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._under = host.shown
        self._cover = PauseCover(host.area)
        self._cover.resume.clicked.connect(self.leave)
        host.session.save()
        announce(host.window, translate("Window", "Paused"))

    def view(self) -> View:
        label = translate("Window", "Paused")
        return View(self._under.game, self._under.name, label, cover=self._cover)

    def offers(self) -> Offers:
        return {"pause": self.leave}

    def key(self, key: Qt.Key) -> bool:
        return key not in (Qt.Key.Key_P, Qt.Key.Key_Pause)

    def left(self) -> None:
        self._cover.deleteLater()
