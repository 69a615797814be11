"""Holds the win chance and the full planner back until the player knows what they cost."""

from calculation_qt.control.session import Change
from calculation_qt.i18n import translate
from calculation_qt.storage.counting import can_be_clean
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host.activity import View
from calculation_qt.ui.panels.message_bar import Choice, Notice


class CleanWin(Aid):
    _was_clean = False

    def follow(self, change: Change | None) -> None:
        saved, notice = self.session.saved, self.host.area.bar.notice
        in_view = notice is not None and notice.escape == self._turn_off
        if change is Change.MOVED and len(saved.game.moves) == 1 and in_view and self._waiting:
            # It was left on, and the player has begun the game with the notice in view.
            self.session.note_help(self._waiting)
        if change is Change.UNDONE and self._was_clean and saved.help:
            self.host.say(translate("Clean", "A card went back, so this cannot be a clean win"))
        self._was_clean = can_be_clean(saved)

    def overlay(self, view: View) -> View:
        if not (waiting := self._waiting):
            return view
        text = translate("Clean", "The win chance is help: with it, a win is not clean.")
        if waiting != Help.WIN_CHANCE:
            text = translate("Clean", "The full planner is help: with it, a win is not clean.")
        choices = (
            Choice(translate("Clean", "Turn it off"), self._turn_off),
            Choice(translate("Clean", "Use it"), self._accept),
        )
        return view._replace(notice=Notice(text, None, choices, self._turn_off, unasked=True))

    @property
    def _waiting(self) -> Help:
        values = self.host.settings.values
        wanted = Help.WIN_CHANCE * values.meter | Help.PLANNER * (values.planner == "full")
        return Help(wanted) if can_be_clean(self.session.saved) else Help.NONE

    def _accept(self) -> None:
        self.session.note_help(self._waiting)
        self.play.wake()

    def _turn_off(self) -> None:
        planner = self.host.settings.values.planner
        self.host.settings.change(meter=False, planner="mine" if planner == "full" else planner)
