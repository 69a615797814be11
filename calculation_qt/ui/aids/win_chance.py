"""The meter of the coach's chance to win from the position on the table."""

from calculation_qt.analysis import tasks
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.session import Change
from calculation_qt.storage.counting import can_be_clean
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.aids.aid import Aid, AidedGame
from calculation_qt.ui.host.activity import View


class WinChance(Aid):
    def __init__(self, play: AidedGame) -> None:
        super().__init__(play)
        self._chance: float | None = None
        self._broken = False
        self.host.refreshed.connect(self._note_if_seen)

    def follow(self, change: Change | None) -> None:
        game, analyst = self.session.game, self.host.analyst
        analyst.cancel(self)
        self._broken = self._broken and change is not None
        # After a move the old figure stays for the moment it takes, or the meter would flicker.
        if change not in (Change.MOVED, None) or not self._wanted:
            self._chance = None
        if game.state != "playing":
            self._chance = float(game.state == "won")
        elif self._wanted:
            task, asked = tasks.win_chance, (game.visible(),)
            analyst.ask(self, Question(task, asked, self._take, Urgency.SOON, None, self._give_up))

    def overlay(self, view: View) -> View:
        return view.noting(meter=True, win_chance=self._chance) if self._wanted else view

    @property
    def _wanted(self) -> bool:
        is_on = self.host.settings.values.meter and not self._broken
        return is_on and not can_be_clean(self.session.saved)

    def _take(self, chance: float) -> None:
        self._chance = chance

    def _note_if_seen(self) -> None:
        shown = self.host.top is self.play and self._wanted and self._chance is not None
        if shown and self.session.game.state == "playing":
            self.session.note_help(Help.WIN_CHANCE)

    def _give_up(self) -> None:
        self._broken = True
