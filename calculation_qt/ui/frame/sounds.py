"""Says which sound goes with what happens on the table."""

from PySide6.QtCore import QObject

from calculation_qt.control.sound import SoundName, Sounds
from calculation_qt.ui.frame.stack import ActivityStack
from calculation_qt.ui.frame.transition import Transition


class TableSounds(QObject):
    def __init__(self, host: ActivityStack) -> None:
        super().__init__(host)
        self._settings, self._table = host.settings, host.area.table
        self._sounds = Sounds()
        self._holding = self._won = False
        self._volume = host.settings.values.volume
        host.settings.changed.connect(self._follow_volume)
        host.moved.connect(self._follow_move)
        host.refused.connect(lambda: self._play("refusal"))
        self._table.redrawn.connect(self._follow_hand)
        self._table.motion.landed.connect(self._follow_landing)

    def close(self) -> None:
        self._sounds.close()

    def _follow_move(self, transition: Transition) -> None:
        self._won = bool(transition.played) and transition.after.state == "won"
        if transition.played:
            self._play("build" if transition.after.moves[-1].to_foundation else "place")
        elif transition.taken_back:
            self._play("lift")
        self._follow_landing()

    def _follow_volume(self) -> None:
        before, self._volume = self._volume, self._settings.values.volume
        if self._volume != before:
            self._play("place")

    def _follow_hand(self) -> None:
        was_holding, self._holding = self._holding, self._table.state.selected is not None
        if self._holding and not was_holding:
            self._play("lift")

    def _follow_landing(self) -> None:
        if self._won and not self._table.motion.moving:
            self._won = False
            self._play("win")

    def _play(self, name: SoundName) -> None:
        preferences = self._settings.values
        if preferences.volume and not preferences.muted:
            self._sounds.play(name, preferences.volume / 100)
