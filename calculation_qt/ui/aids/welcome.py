"""Offers a newcomer the school, and a returning player the method's new rule; each once."""

from functools import partial

from calculation_qt.control.session import Change
from calculation_qt.i18n import translate
from calculation_qt.method import RULES
from calculation_qt.storage.school import NEWS_OF_HOMES
from calculation_qt.ui.aids.aid import Aid, AidedGame
from calculation_qt.ui.host.activity import View
from calculation_qt.ui.panels.message_bar import Choice, Notice

# The offer stays for a few moves: a newcomer may try the cards before wanting it.
_MOVES_BEFORE_OFFER_GOES = 5


class Welcome(Aid):
    def __init__(self, play: AidedGame) -> None:
        super().__init__(play)
        self._has_news = NEWS_OF_HOMES.get(self.session.archive.database) is not None
        self._moves = 0

    def follow(self, change: Change | None) -> None:
        self._moves += change is Change.MOVED
        if self._moves == _MOVES_BEFORE_OFFER_GOES:
            self._end()

    def overlay(self, view: View) -> View:
        if self._has_news:
            text = translate(
                "Lesson", "The method has gained a rule, homes, and its first level is now easier."
            )
            lesson = RULES["home"].lesson
        elif not self.host.settings.values.welcomed:
            text = translate("Lesson", "New to Calculation? The rules take three minutes to learn.")
            lesson = "rules"
        else:
            return view
        teach = Choice(translate("Lesson", "Teach me"), partial(self._teach, lesson))
        decline = Choice(translate("Lesson", "No, thanks"), self._end)
        # Once a game is begun, a stray Enter must not open the lesson.
        main, others = (None, (teach, decline)) if view.game.moves else (teach, (decline,))
        return view._replace(notice=Notice(text, main, others, self._end, unasked=True))

    def _teach(self, lesson: str) -> None:
        from calculation_qt.ui.activities.lesson import open_lesson

        self._end()
        open_lesson(self.host, lesson)

    def _end(self) -> None:
        if self._has_news:
            self._has_news = False
            NEWS_OF_HOMES.clear(self.session.archive.database)
        if not self.host.settings.values.welcomed:
            self.host.settings.change(welcomed=True)
