"""Pause: the table is covered and the clock stopped."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from calculation_qt.i18n import translate
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.table.access import announce

if TYPE_CHECKING:
    from calculation_qt.ui.panels.pause_cover import PauseCover


class Pause(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._cover: PauseCover | None = None
        stage.mode_changed.connect(self._follow_mode)

    def toggle(self) -> None:
        self._stage.enter(Mode.PAUSED if self._stage.playing else Mode.PLAYING)

    def _follow_mode(self) -> None:
        from calculation_qt.ui.panels.pause_cover import PauseCover

        stage = self._stage
        if stage.mode is not Mode.PAUSED:
            if self._cover is not None and not self._cover.isHidden():
                stage.area.show_cover(None)
                stage.spots.focus(None)
            return
        if self._cover is None:
            self._cover = PauseCover(stage.area)
            self._cover.resume.clicked.connect(self.toggle)
        stage.session.save()
        stage.area.show_cover(self._cover)
        self._cover.retranslate()
        self._cover.resume.setFocus()
        announce(stage.window, translate("Window", "Paused"))
