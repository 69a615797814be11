"""Pause: the table is covered, the clock stopped and every other command refused."""

from PySide6.QtCore import Qt

from calculation_qt.i18n import translate
from calculation_qt.ui.activities.activity import Activity, Host, Offers, View
from calculation_qt.ui.panels.pause_cover import PauseCover
from calculation_qt.ui.table.input.access import announce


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
