"""Says that the deal has begun again, and offers the game that was left."""

from functools import partial

from calculation_qt.i18n import translate
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import View
from calculation_qt.ui.panels.message_bar import Choice, Notice


class Restarted(Aid):
    def overlay(self, view: View) -> View:
        if not self.session.was_restarted:
            return view
        text = translate("Games", "The deal has begun again.")
        back = Choice(translate("Games", "Back to where I was"), partial(games.previous, self.host))
        return view._replace(notice=Notice(text, back))
