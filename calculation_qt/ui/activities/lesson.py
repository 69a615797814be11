"""A lesson, taken on the real table with games of its own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from calculation_qt.engine import Card, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Place
from calculation_qt.school.lesson_costs import Cost
from calculation_qt.school.lesson_file import Ask
from calculation_qt.school.lesson_file import Lesson as Script
from calculation_qt.school.lesson_judge import Giving
from calculation_qt.school.lesson_notation import Named, Scene, Term
from calculation_qt.school.lesson_task import Answer, Task
from calculation_qt.school.lessons import course
from calculation_qt.storage.school import mark_lesson_done
from calculation_qt.ui.activities.activity import Activity, Host, Offers, View
from calculation_qt.ui.commands import lessons
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.table.scene.geometry import Spot
from calculation_qt.ui.table.state import Notes, live_jobs
from calculation_qt.ui.wording import lessons as wording
from calculation_qt.ui.wording.phrases import say

_PAUSE_MS = {"slow": 1100, "normal": 750, "fast": 450}
"""Between the moves that show a cost. Without animation, the last is shown at once."""


class Lesson(Activity):
    def __init__(self, host: Host, script: Script) -> None:
        super().__init__(host)
        self.script = script
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: host.run(self._play_on))
        self._starts: list[Task] = []
        """Each step so far, as it began."""
        self._start(Task.at(script))

    def view(self) -> View:
        scene = self._scene
        return View(
            scene.game,
            wording.text(self.script, self.script.title),
            translate("Lesson", "Lesson {number}").format(number=course().index(self.script) + 1),
            self._notes(scene),
            self._notice(),
            takes_moves=self._is_asking,
            why_still=wording.press_the_button(),
        )

    def offers(self) -> Offers:
        offers: Offers = {"restart": self._restart}
        if self.cost or len(self._starts) > 1 or self.task != self._starts[0]:
            offers["undo"] = self._take_back if self.cost else self._go_back
        if self._is_asking:
            offers["hint"] = self._show_answer
        return offers

    def play(self, move: Move) -> None:
        if self.task.ask is Ask.JOB or self.task.held:
            self.host.refuse(wording.job_first())
        else:
            self._answer(move)

    def give_job(self, card: Card, foundation: int | None) -> None:
        task = self.task
        asked = task.jobless
        # A click on a track names only a rank, so it means the card that is asked about.
        card = asked if asked and asked.rank == card.rank else card
        if foundation is not None and Giving(card, foundation) in task.answers():
            self._answer(Giving(card, foundation))
        elif asked and foundation is None:
            self._take_back()
        else:
            # After the table's own word on the gesture, which knows nothing of lessons.
            QTimer.singleShot(0, self, partial(self.host.say, wording.job_not_asked(task)))

    def touched(self) -> None:
        if self.cost:
            # Once the press is over, so that it picks up no card.
            QTimer.singleShot(0, self, partial(self.host.run, self._hurry_or_take_back))

    def left(self) -> None:
        self._timer.stop()

    @property
    def _is_asking(self) -> bool:
        return not self.task.solved and self.cost is None

    @property
    def _is_playing_out(self) -> bool:
        return self.cost is not None and self._played_out < len(self.cost.scenes)

    @property
    def _scene(self) -> Scene:
        return self.cost.scenes[self._played_out - 1] if self.cost else self.task.shown

    def _start(self, task: Task) -> None:
        self._starts.append(task)
        self._missed = self.finished = False
        self._become(task)

    def _become(self, task: Task) -> None:
        self.task = task
        self.cost: Cost | None = None
        self._shown_answer: Answer | None = None
        self._timer.stop()
        # The table hands the keys to a card that was just placed, after the move is answered.
        QTimer.singleShot(0, self, self.host.refresh)

    def _answer(self, answer: Answer) -> None:
        outcome = self.task.answer(answer)
        if isinstance(outcome, Cost):
            self.cost, self._played_out, self._missed = outcome, 0, True
            self._play_on()
            return
        self._become(outcome)
        if outcome.solved and outcome.following() is None:
            mark_lesson_done(self.host.session.archive.database, self.script.name)
        elif outcome.solved and outcome.step.then is None and self._goes_on_here:
            self._next()

    @property
    def _goes_on_here(self) -> bool:
        return self.script.steps[self.task.index + 1].table is None

    def _play_on(self) -> None:
        assert self.cost is not None
        pause = _PAUSE_MS.get(self.host.settings.values.animation)
        self._played_out = self._played_out + 1 if pause else len(self.cost.scenes)
        if pause and self._is_playing_out:
            self._timer.start(pause)

    def _hurry_or_take_back(self) -> None:
        if self.cost and self._is_playing_out:
            self._timer.stop()
            self._played_out = len(self.cost.scenes)
        else:
            self._take_back()

    def _take_back(self) -> None:
        self._become(self.task)

    def _next(self) -> None:
        if following := self.task.following():
            self._start(following)
        else:
            mark_lesson_done(self.host.session.archive.database, self.script.name)
            self.finished = True

    def _go_back(self) -> None:
        """To the start of this step, or from there to that of the one before."""
        if self.task == self._starts[-1] and not self.finished:
            self._starts.pop()
        self._start(self._starts.pop())

    def _restart(self) -> None:
        self._starts.clear()
        self._start(Task.at(self.script))

    def _show_answer(self) -> None:
        self._shown_answer = self.task.best_answer()
        self.host.say(wording.answer(self.task, self._shown_answer))

    def _notes(self, scene: Scene) -> Notes:
        task, planner, answer = self.task, self.script.planner, self._shown_answer
        notes = Notes()
        if planner != "off":
            tags = live_jobs(scene.game.position, tuple(scene.jobs.items()))
            notes |= Notes(plan=tags) if planner == "full" else Notes(marks=tags)
            notes["takes_jobs"] = task.jobless is not None or task.ask is Ask.CHANGE
        if planner == "full":
            notes["homes"] = True
            notes["previews"] = self._is_asking and task.ask is Ask.PLAY and not task.step.alone
        if task.jobless:
            notes["handled"] = task.jobless
        if self.cost:
            notes["explanation"] = None if self._is_playing_out else self.cost.explanation
            notes["spotlight"] = self.cost.shut
        elif isinstance(answer, Giving):
            notes["spotlight"] = (answer.card, Place.of(answer.card.rank, answer.job))
        elif answer is not None:
            notes["hint"] = answer
        elif task == self._starts[-1] and not self.finished:
            notes["spotlight"] = tuple(_on_table(scene, each) for each in task.step.look)
        return notes

    def _notice(self) -> Notice:
        task, main, spoken = self.task, None, ""
        others: list[Choice] = []
        if self.finished:
            return self._closing()
        if self.cost:
            why = say(*self.cost.explanation.phrases)
            why = translate("Lesson", "See what follows…") if self._is_playing_out else why
            text = translate("Lesson", "Not quite.") + " " + why
            main = Choice(translate("Lesson", "Try again"), self._hurry_or_take_back)
        elif task.solved:
            text, main = wording.solved(task), Choice(translate("Lesson", "Next"), self._next)
        else:
            text = wording.question(task)
            spoken = wording.spoken(task) if task == self._starts[-1] else ""
            if self._missed:
                others.append(Choice(translate("Lesson", "Show me"), self._show_answer))
        if not self.host.settings.values.tracks:
            show = partial(self.host.settings.change, tracks=True)
            others.append(Choice(translate("Lesson", "Show the tracks"), show))
        others.append(Choice(translate("Lesson", "Leave"), self.leave))
        text = f"{task.index + 1}/{len(self.script.steps)} · {text}"
        return Notice(text, main, tuple(others), self.leave, spoken, wide=True)

    def _closing(self) -> Notice:
        host, script = self.host, self.script
        later = course()[course().index(script) + 1 :]
        planner = None if script.planner == "off" else script.planner
        go_on: Callable[[], object] = partial(lessons.school, host)
        label = translate("Lesson", "School")
        if later:
            go_on = partial(lessons.open_lesson, host, later[0].name)
            label = translate("Lesson", "Next lesson")
        others = (
            Choice(
                translate("Lesson", "Try an easy deal"), partial(lessons.easy_deal, host, planner)
            ),
            Choice(translate("Lesson", "Leave"), self.leave),
        )
        text = wording.text(script, script.closing)
        return Notice(text, Choice(label, go_on), others, self.leave, wide=True)


def _on_table(scene: Scene, thing: Named | Term) -> Spot | Card | Place:
    """A card with a job is the waste card that holds it, or else its place on the track."""
    if isinstance(thing, Term):
        return Spot("pile" if thing.kind == "pile" else "foundation", thing.value)
    if thing.job is None:
        position = scene.game.position
        cards = [position.turned, *(card for pile in position.piles for card in pile)]
        return next(card for card in cards if card and card.rank == thing.rank)
    place = Place.of(thing.rank, thing.job)
    return scene.plan.holder(place) or place
