"""The end of a game: the offer to finish, then the result card."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from calculation_qt.control.session import Change
from calculation_qt.engine.endgame import winning_finish
from calculation_qt.i18n import translate
from calculation_qt.ui.activities.activity import Offers, View
from calculation_qt.ui.aids.aid import Aid, AidedGame
from calculation_qt.ui.aids.reviewing import Reviewing
from calculation_qt.ui.commands import games
from calculation_qt.ui.panels.message_bar import Choice, Notice

if TYPE_CHECKING:
    from calculation_qt.ui.panels.result_card import ResultCard


class Ending(Aid):
    def __init__(self, play: AidedGame, reviewing: Reviewing) -> None:
        super().__init__(play)
        self._reviewing = reviewing
        self._can_finish = False
        self.host.landed.connect(self._follow_landing)

    def follow(self, change: Change | None) -> None:
        self._can_finish = bool(winning_finish(self.session.game.position))

    def offers(self) -> Offers:
        return {"finish": self.session.finish} if self._can_finish else {}

    def overlay(self, view: View) -> View:
        if self._can_finish:
            text = translate("Ending", "The stock is empty and the win is certain.")
            finish = Choice(translate("Ending", "Finish"), self.session.finish)
            return view._replace(notice=Notice(text, finish))
        if view.game.state == "playing" or not self.host.is_at_rest(view.game):
            return view
        from calculation_qt.ui.wording.result import result_of

        steps = [
            Choice(translate("Ending", "New game"), partial(games.new, self.host)),
            Choice(translate("Ending", "Review"), self.play.review),
        ]
        if view.game.state == "lost":
            again = partial(games.replay, self.host, self.session.saved)
            steps.append(Choice(translate("Ending", "Same deal"), again))
        self._card.show_result(result_of(self.session, self._reviewing.review), steps)
        return view._replace(card=self._card)

    @cached_property
    def _card(self) -> "ResultCard":
        from calculation_qt.ui.panels.result_card import ResultCard

        card = ResultCard(self.host.area)
        card.chosen.connect(self.host.run)
        return card

    def _follow_landing(self) -> None:
        if self.session.game.state != "playing":
            self.host.refresh()
