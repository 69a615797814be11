"""Watching the coach play, or the solver's solution. Any input stops it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from calculation_qt.control.analyst import Failure
from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.coaching import Coaching
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.wording.coaching import explained_move
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import sentence

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Advice, Plan

_PAUSE_MS = {1: 5000, 2: 2500, 3: 1200, 4: 500, 5: 120}
_INPUT = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.Shortcut,
    QEvent.Type.Wheel,
)


class Autoplay(QObject):
    def __init__(self, stage: Stage, coaching: Coaching) -> None:
        super().__init__(stage)
        self._stage, self._session, self._coaching = stage, stage.session, coaching
        self.active = False
        self._script: list[Move] | None = None
        self._next: Move | None = None
        self._moving = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_next)
        coaching.advised.connect(self._take_advice)
        stage.shown.connect(self._follow)
        stage.mode_changed.connect(self.stop)
        stage.closing.connect(self.stop)
        stage.analyst.failed.connect(self._note_failure)

    def watch_coach(self) -> None:
        self._start(None)

    def play_solution(self, moves: Sequence[Move]) -> None:
        self._start(list(moves))

    def stop(self) -> None:
        if self.active and (application := QCoreApplication.instance()):
            application.removeEventFilter(self)
            self.active, self._next = False, None
            self._timer.stop()
            self._stage.bar.withdraw("autoplay")
            self._stage.table.present(hint=None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _INPUT or not (isinstance(watched, QWidget) or kind == QEvent.Type.Shortcut):
            return False
        if isinstance(event, QMouseEvent) and watched in self._stage.bar.buttons:
            return False
        if isinstance(event, QKeyEvent) and event.isAutoRepeat():
            return True
        self.stop()
        # The key or click that stops the show must not also play a card.
        plain_key = isinstance(event, QKeyEvent) and not (
            event.modifiers() & Qt.KeyboardModifier.ControlModifier
        )
        return plain_key or watched is self._stage.table.viewport()

    def _start(self, script: list[Move] | None) -> None:
        self.stop()
        if self._session.game.state == "playing" and (application := QCoreApplication.instance()):
            application.installEventFilter(self)
            self.active, self._script = True, script
            self._coaching.hide_hint()
            self._stage.bar.post("autoplay", self._notice)
            self._prepare()

    def _follow(self) -> None:
        if self.active and self._moving and self._session.game.state == "playing":
            self._prepare()
        else:
            self.stop()

    def _prepare(self) -> None:
        if self._script is None:
            self._coaching.consult()
        else:
            self._announce(self._script.pop(0), None)

    def _take_advice(self, advice: "Advice") -> None:
        if self.active and self._script is None and self._next is None and advice.move:
            self._announce(advice.move, advice.plan)

    def _announce(self, move: Move, plan: "Plan | None") -> None:
        if not self._session.saved.hints:
            self._session.note_help()
        position = self._session.game.position
        if self._script is None:
            words = partial(explained_move, position, move, plan)
        else:
            words = partial(move_name, move, position)
        self._next = move
        self._stage.table.present(hint=move)
        self._stage.bar.post("autoplay", lambda: self._notice(sentence(words())))
        self._timer.start(_PAUSE_MS[self._stage.settings.values.watch_speed])

    def _play_next(self) -> None:
        move, self._next = self._next, None
        if move is not None:
            self._moving = True
            try:
                self._session.play(move)
            finally:
                self._moving = False

    def _notice(self, text: str | None = None) -> Notice:
        if text is None:
            text = translate("Coach", "The coach is thinking…")
        elif self._script is not None:
            text = translate(
                "Solver", "The solver, who sees the hidden cards, plays: {move}"
            ).format(move=text)
        slower = Choice(translate("Coach", "Slower"), partial(self._change_speed, -1))
        faster = Choice(translate("Coach", "Faster"), partial(self._change_speed, 1))
        return Notice(
            text, Choice(translate("Coach", "Stop"), self.stop), (slower, faster), wide=True
        )

    def _change_speed(self, step: int) -> None:
        speed = self._stage.settings.values.watch_speed + step
        if speed in _PAUSE_MS:
            self._stage.settings.change(watch_speed=speed)
            if self._timer.isActive():
                self._timer.start(min(self._timer.remainingTime(), _PAUSE_MS[speed]))

    def _note_failure(self, failure: Failure) -> None:
        if failure.topic == "advice" and self._script is None:
            self.stop()
