"""Hints, the plan and the win meter: three views of the coach's advice on the current position."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from calculation_qt.control.analyst import Failure
from calculation_qt.control.reasons import planned_cards, reason_for
from calculation_qt.control.session import Change
from calculation_qt.engine import Move, Position
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.table.state import Tags
from calculation_qt.ui.wording.coaching import explained_move, spoken_chances
from calculation_qt.ui.wording.names import sentence

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Advice


class Coaching(QObject):
    advised = Signal(object)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, stage.session
        self._advice: Advice | None = None
        self._hinting = False
        self._awake = False
        """While hints are in use the coach follows the game unseen, so that they come at once."""
        self._broken = False
        self._win_chance: float | None = None
        self._plan: Tags = ()
        stage.shown.connect(self._follow)
        stage.mode_changed.connect(self._follow_mode)
        stage.settings.changed.connect(self._refresh)
        stage.analyst.failed.connect(self._note_failure)

    def hint(self) -> None:
        if self._session.game.state == "playing":
            self._hinting = True
            self.consult()
            if self._advice is None:
                self._stage.bar.post("hint", self._thinking)

    def consult(self) -> None:
        """`advised` follows, at once if the advice is already here."""
        self._awake, self._broken = True, False
        if self._advice is not None:
            self._receive(self._advice)
        else:
            self._refresh()

    def hide_hint(self) -> None:
        if self._hinting:
            self._hinting = False
            self._stage.bar.withdraw("hint")
            self._stage.table.present(hint=None, chances=())
            self._refresh()

    def _follow(self, change: Change | None) -> None:
        self._stage.analyst.cancel("advice")
        self._advice, self._hinting = None, False
        self._stage.bar.withdraw("hint")
        left = self._session.previous
        if change is Change.OPENED and left is not None and not left.hints:
            self._awake = False
        # After a move the old figures stay for the moment it takes, or the table would flicker.
        if change is not Change.MOVED:
            self._win_chance, self._plan = None, ()
        self._refresh()

    def _follow_mode(self) -> None:
        self.hide_hint()
        if self._stage.playing:
            self._refresh()
        else:
            self._stage.analyst.cancel("advice")

    def _refresh(self) -> None:
        stage, game, wanted = self._stage, self._session.game, self._stage.settings.values
        if not stage.playing or stage.table.state.position != game.position:
            return
        asking = (self._awake or wanted.plan or wanted.meter) and not self._broken
        advice = self._advice
        if game.state != "playing":
            self._win_chance, self._plan = float(game.state == "won"), ()
        elif advice is not None:
            self._win_chance, self._plan = advice.win_chance, _tags(game.position, advice)
            if (wanted.plan or wanted.meter) and not self._session.saved.hints:
                self._session.note_help()
        elif asking and not stage.analyst.is_asking("advice"):
            stage.analyst.ask("advice", game.visible(), self._receive)
        stage.table.present(
            meter=wanted.meter and not self._broken,
            win_chance=self._win_chance if wanted.meter else None,
            plan=self._plan if wanted.plan else self._mentioned_tags(),
        )

    def _mentioned_tags(self) -> Tags:
        """The waste cards that the hint's sentence speaks of."""
        advice = self._advice
        if not self._hinting or advice is None or advice.move is None:
            return ()
        return reason_for(self._session.game.position, advice.move, advice.plan).mentioned

    def _receive(self, advice: "Advice") -> None:
        self._advice = advice
        self._refresh()
        if self._hinting and advice.move is not None:
            position = self._session.game.position
            if self._stage.table.state.hint != advice.move or not self._session.saved.hints:
                self._session.note_help()
            self._stage.table.present(
                hint=advice.move,
                chances=() if advice.hopeless else tuple(advice.chances.items()),
            )
            self._stage.bar.post("hint", partial(self._explanation, position, advice, advice.move))
        self.advised.emit(advice)

    def _thinking(self) -> Notice:
        return Notice(translate("Coach", "The coach is thinking…"), escape=self.hide_hint)

    def _explanation(self, position: Position, advice: "Advice", move: Move) -> Notice:
        play = Choice(translate("Coach", "Play it"), partial(self._stage.move_input.attempt, move))
        text = sentence(explained_move(position, move, advice.plan))
        spoken = "" if advice.hopeless else spoken_chances(position, advice.chances)
        return Notice(text, play, escape=self.hide_hint, spoken=spoken)

    def _note_failure(self, failure: Failure) -> None:
        if failure.topic == "advice":
            self._broken, self._awake, self._plan = True, False, ()
            self.hide_hint()
            self._refresh()


def _tags(position: Position, advice: "Advice") -> Tags:
    planned = planned_cards(position, advice.plan) if advice.plan else []
    return tuple((each.card, each.foundation) for each in planned)
