"""Watching the coach play, or the solver's solution."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import Hint
from calculation_qt.control.analyst import Question
from calculation_qt.engine import Game, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Jobs
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.host.activity import Activity, Host, Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.jobs import changed_jobs
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import sentence
from calculation_qt.ui.wording.phrases import say
from calculation_qt.ui.wording.stored import stored_name

_PAUSE_MS = {1: 5000, 2: 2500, 3: 1200, 4: 500, 5: 120}
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class Watch(Activity):
    def __init__(self, host: Host, game: Game, solution: Sequence[Move] = ()) -> None:
        """From the position on the table it plays on in the player's game; else in its own."""
        super().__init__(host)
        self._game, self._in_players_game = game, game == host.session.game
        self._solution = list(solution)
        self._hint: Hint | None = None
        self._jobs: Jobs = host.session.jobs
        self._held = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: host.run(self._play_next))
        self._prepare()

    def view(self) -> View:
        view = View(
            self._game,
            stored_name(self.host.session.saved),
            translate("Coach", "Watching"),
            {"hint": self._next},
            self._notice(),
            clock_runs=self._in_players_game and not self._held,
        )
        if self._solution:
            return view
        explanation = self._hint.explanation if self._hint else None
        return view.noting(explanation=explanation, jobs=self._jobs, homes=True)

    def offers(self) -> Offers:
        return {"pause": self._hold_or_go_on}

    def key(self, key: Qt.Key) -> bool:
        if key == Qt.Key.Key_Tab or key in _MODIFIERS:
            return False
        if key == Qt.Key.Key_Space:
            self._hold_or_go_on()
        elif key == Qt.Key.Key_Right:
            self.step(1)
        else:
            self.leave()
        return True

    def step(self, moves: int) -> None:
        if moves > 0:
            self._held = True
            self._play_next()

    def touched(self) -> None:
        # Once the press is over, so that the click that stops the show plays no card.
        QTimer.singleShot(0, self, self.leave)

    def left(self) -> None:
        self._timer.stop()

    @property
    def _next(self) -> Move | None:
        return self._hint.move if self._hint else next(iter(self._solution), None)

    def _prepare(self) -> None:
        if self._solution:
            self._wait()
        else:
            asked = (self._game.visible(), self._jobs, self.host.settings.values.level)
            question = Question(tasks.teach, asked, self._take, on_failure=self.leave)
            self.host.analyst.ask(self, question)

    def _take(self, hint: Hint) -> None:
        self._hint = hint
        self.host.session.note_help(Help.WATCHED)
        if changes := changed_jobs(self._jobs, hint.jobs_before, self._game.position):
            self.host.say(changes)
        self._jobs = hint.jobs_before
        self._wait()

    def _wait(self) -> None:
        self._timer.stop()
        if not self._held and self._next is not None:
            self._timer.start(_PAUSE_MS[self.host.settings.values.watch_speed])

    def _play_next(self) -> None:
        move = self._next
        if move is None:
            return
        self._timer.stop()
        self._game = self._game.play(move)
        self._jobs = self._hint.jobs if self._hint else {}
        self._hint, self._solution = None, self._solution[1:]
        if self._in_players_game:
            self.host.session.play(move, self._jobs or None, watched=True)
        if self._game.state == "playing":
            self._prepare()
        elif self._in_players_game:
            self.leave()

    def _hold_or_go_on(self) -> None:
        self._held = not self._held
        self._wait()

    def _change_speed(self, step: int) -> None:
        speed = self.host.settings.values.watch_speed + step
        if speed in _PAUSE_MS:
            self.host.settings.change(watch_speed=speed)
            self._wait()

    def _notice(self) -> Notice:
        if self._game.state != "playing":
            text = translate("Solver", "That is how this deal can be won.")
            return Notice(text, Choice(translate("Window", "Close"), self.leave), (), self.leave)
        if self._hint is not None:
            text = say(self._hint.explanation.phrase)
        elif self._solution:
            template = translate("Solver", "The solver, who sees the hidden cards, plays: {move}")
            text = template.format(move=sentence(move_name(self._solution[0], self._game.position)))
        else:
            text = translate("Coach", "The coach is thinking…")
        others: tuple[Choice, ...]
        if self._held:
            others = (
                Choice(translate("Coach", "Go on"), self._hold_or_go_on),
                Choice(translate("Coach", "Next move"), partial(self.step, 1)),
            )
        else:
            others = (
                Choice(translate("Toolbar", "Pause"), self._hold_or_go_on),
                Choice(translate("Coach", "Slower"), partial(self._change_speed, -1)),
                Choice(translate("Coach", "Faster"), partial(self._change_speed, 1)),
            )
        stop = Choice(translate("Coach", "Stop"), self.leave)
        return Notice(text, stop, others, self.leave, wide=True)
