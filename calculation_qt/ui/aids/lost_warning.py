"""Says, once, when no order of the unseen cards can win any more: why, and the way back."""

from functools import partial

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import WayBack
from calculation_qt.control import new_games, review_tasks
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.session import Change
from calculation_qt.i18n import translate
from calculation_qt.method import Explanation
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.review_requests import review_question
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.phrases import say


class LostWarning(Aid):
    _loss: Explanation | None = None
    _way_back: WayBack | None = None
    _arrived: WayBack | None = None
    """The way back that has just been taken, whose reason is on the table."""
    _dismissed = False
    _shows_lock = False
    """In place of the result card."""

    def follow(self, change: Change | None) -> None:
        game, analyst = self.session.game, self.host.analyst
        over, wanted = game.state == "lost", self.host.settings.values.verdict
        if change is not None:
            self._arrived, self._shows_lock = None, False
        if change is Change.OPENED or not wanted:
            self._dismissed = False
        # A quick player must not miss the warning, so it stays while they play on.
        if change not in (Change.MOVED, None) or not (wanted or over):
            analyst.cancel(self)
            self._loss = self._way_back = None
        # One card alone blocks nothing, so a game's first moves need not wake the worker.
        stacked = any(len(pile) > 1 for pile in game.position.piles)
        if over or (wanted and (stacked or self._loss or self._dismissed)):
            asked = (game.visible(), self.session.jobs)
            analyst.ask(self, Question(tasks.loss, asked, self._take_loss, Urgency.SOON))

    def offers(self) -> Offers:
        return {"last_chance": partial(self._go_back, self._way_back)} if self._way_back else {}

    def overlay(self, view: View) -> View:
        if self._arrived is not None:
            explanation = self._arrived.explanation
            notice = Notice(say(explanation.phrase), escape=self._dismiss)
            return view._replace(notice=notice).noting(explanation=explanation)
        if self._loss is None:
            return view
        back = self._back(self._way_back) if self._way_back else None
        decided = [self._way_back.explanation.phrase] if self._way_back else []
        if view.game.state == "lost" and not self._shows_lock:
            # The result card would hide the tracks, of which the lock's words speak.
            show = Choice(translate("Coach", "Show why"), self._show_lock)
            text = say(*decided) or translate("Coach", "This game is lost.")
            return view._replace(notice=Notice(text, others=tuple(filter(None, (show, back)))))
        if self._dismissed and not self._shows_lock:
            return view
        last = translate("Window", "Close") if self._shows_lock else translate("Coach", "Play on")
        others = [
            Choice(translate("Ending", "Review"), self.play.review),
            Choice(translate("Ending", "New game"), partial(games.new, self.host)),
            Choice(last, self._dismiss),
        ]
        if again := self.play.offers().get("restart"):
            others.insert(1, Choice(translate("Ending", "Same deal"), again))
        if self.session.saved.turned_by_name:
            back = Choice(translate("Real cards", "Wrong card"), self.session.take_back_name)
        text = translate("Coach", "This game is lost.") + " " + say(self._loss.phrase, *decided)
        notice = Notice(text, back, tuple(others), self._dismiss, wide=True, unasked=True)
        return view._replace(notice=notice, card=None).noting(explanation=self._loss)

    def _show_lock(self) -> None:
        self._shows_lock = True

    def _take_loss(self, loss: Explanation | None) -> None:
        first, self._loss = self._loss is None, loss
        if loss is None:
            self._dismissed = False
        elif first:
            self.session.note_proved_lost()
            if self.session.saved.unnamed:
                # The way back rests on the order of the cards to come.
                return
            saved, take, task = self.session.saved, self._take_way_back, review_tasks.way_back
            question = review_question(self.host, saved, saved.game, take, Urgency.SOON, task)
            self.host.analyst.ask(self, question)

    def _take_way_back(self, way_back: WayBack) -> None:
        self._way_back = way_back

    def _back(self, way_back: WayBack) -> Choice:
        if way_back.cards_to_blame:
            label = translate("Coach", "Move {number} with other cards")
        else:
            label = translate("Coach", "Back to move {number}")
        return Choice(label.format(number=way_back.count + 1), partial(self._go_back, way_back))

    def _go_back(self, way_back: WayBack) -> None:
        session = self.session
        session.note_help(Help.SOLVER)
        if way_back.cards_to_blame:
            position = session.game.at(way_back.count)
            games.put_on_table(self.host, new_games.retry(position, session.saved, reshuffle=True))
        else:
            session.go_back_to(way_back.count)
            self._arrived = way_back

    def _dismiss(self) -> None:
        self._dismissed, self._arrived = self._arrived is None, None
        self._shows_lock = False
