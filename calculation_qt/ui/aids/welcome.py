"""Offers a newcomer the school, once."""

from calculation_qt.control.session import Change
from calculation_qt.i18n import translate
from calculation_qt.school.lessons import course
from calculation_qt.ui.activities.activity import View
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.panels.message_bar import Choice, Notice

# The offer stays for a few moves: a newcomer may try the cards before wanting it.
_MOVES_BEFORE_OFFER_GOES = 5


class Welcome(Aid):
    def follow(self, change: Change | None) -> None:
        if change is Change.MOVED and len(self.session.game.moves) >= _MOVES_BEFORE_OFFER_GOES:
            self._end()

    def overlay(self, view: View) -> View:
        if self.host.settings.values.welcomed:
            return view
        teach = Choice(translate("Lesson", "Teach me"), self._teach)
        decline = Choice(translate("Lesson", "No, thanks"), self._end)
        # Once a game is begun, a stray Enter must not open the lesson.
        main, others = (None, (teach, decline)) if view.game.moves else (teach, (decline,))
        notice = Notice(
            translate("Lesson", "New to Calculation? The rules take three minutes to learn."),
            main,
            others,
            self._end,
            unasked=True,
        )
        return view._replace(notice=notice)

    def _teach(self) -> None:
        self._end()
        open_lesson(self.host, course()[0].name)

    def _end(self) -> None:
        if not self.host.settings.values.welcomed:
            self.host.settings.change(welcomed=True)
