"""What puzzles, drills and "Find a better move" share: a question, tries, and the answer."""

from dataclasses import replace
from enum import Enum, auto

from calculation_qt.engine import Card, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Explanation, Verdict
from calculation_qt.phrase import Phrase
from calculation_qt.school.exercise import Exercise
from calculation_qt.ui.activities.job_sheet import JobSheet
from calculation_qt.ui.host.activity import Activity, Offers, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.table.state import Notes
from calculation_qt.ui.wording.phrases import say


class Phase(Enum):
    ASKING = auto()
    WRONG = auto()
    ANSWER_SHOWN = auto()
    SOLVED = auto()


class Answering(Activity):
    """A subclass poses exercises, and the judge marks them. Only a first outcome is scored."""

    exercise: Exercise
    phase: Phase
    _sheet: JobSheet
    _shown: Explanation | None

    def titles(self) -> tuple[str, str]:
        """The view's name and label."""
        raise NotImplementedError

    def task(self) -> tuple[Phrase, ...]:
        return (self.exercise.task,)

    def onward(self) -> Choice | None:
        """To the next exercise, if there is one."""
        raise NotImplementedError

    def score(self, right: bool) -> tuple[Phrase, ...]:
        """Keeps the outcome, and says what comes of it."""
        return ()

    def extras(self) -> tuple[Choice, ...]:
        """More choices until the answer is out."""
        return ()

    def closer(self) -> Choice:
        return Choice(translate("Window", "Close"), self.leave)

    def pose(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._scored = False
        self._ask_again()

    def view(self) -> View:
        exercise, phase = self.exercise, self.phase
        is_open = phase is not Phase.SOLVED
        # The gold marks would tell what may be built.
        notes = self._sheet.notes() | Notes(gold=False, explanation=self._shown, takes_jobs=is_open)
        if phase is Phase.ASKING:
            notes["played"] = exercise.played
        elif phase is Phase.ANSWER_SHOWN:
            notes["hint"] = exercise.answer.move
        main, *others = self._choices()
        said = self.task() if phase is Phase.ASKING else self._said
        still = translate("Puzzle", "To go on, choose “{choice}”")
        return View(
            self._sheet.game,
            *self.titles(),
            notes,
            Notice(say(*said), main, tuple(filter(None, others)), self.leave, wide=True),
            takes_moves=is_open,
            why_still=still.format(choice=main.label) if main else "",
        )

    def offers(self) -> Offers:
        return {} if self.phase is Phase.ASKING else {"undo": self._ask_again}

    def play(self, move: Move) -> None:
        exercise, card = self.exercise, self.exercise.game.position.card_at(move.source)
        assert card is not None
        verdict = exercise.verdict(move, self._sheet.jobs.get(card))
        if verdict.by_method or move in exercise.as_good:
            self._accept(verdict)
            return
        assert verdict.objection is not None
        wrong = Phrase("Puzzle", "Not that.")
        if move in exercise.right:
            wrong = Phrase("Puzzle", "The pile is right, but not the job.")
        self._answer(Phase.WRONG, verdict.objection, wrong, verdict.objection.phrase)

    def give_job(self, card: Card, foundation: int) -> None:
        """The player may try jobs out, but moves are judged by those that were posed."""
        self._sheet = self._sheet.with_job(card, foundation)
        if self.phase is Phase.WRONG:
            self.phase, self._shown = Phase.ASKING, None

    def _ask_again(self) -> None:
        self.phase = Phase.ASKING
        self._sheet = JobSheet(self.exercise.game, self.exercise.jobs, self.exercise.level)
        self._shown = None
        self._said: tuple[Phrase, ...] = ()

    def _accept(self, verdict: Verdict) -> None:
        answer, right = self.exercise.answer, Phrase("Puzzle", "Right!")
        if not verdict.by_method:
            good = Phrase("Puzzle", "That is as good as the method’s move.")
            self._answer(Phase.SOLVED, None, good, answer.explanation.phrase)
        elif verdict.by_level:
            why = replace(answer, level=verdict.by_level, option=verdict.option).explanation
            # Only its marks on the tracks still fit the table once the card has moved.
            shown = Explanation(why.phrase, places=why.places)
            self._answer(Phase.SOLVED, shown, right, shown.phrase)
        else:
            self._answer(Phase.SOLVED, None, right)
        self._sheet = self._sheet.after(verdict.move, verdict.jobs if verdict.by_method else None)

    def _show_answer(self) -> None:
        why = self.exercise.answer.explanation
        self._answer(Phase.ANSWER_SHOWN, why, why.phrase)

    def _answer(self, phase: Phase, shown: Explanation | None, *said: Phrase) -> None:
        """Every reason speaks of the jobs that were posed, so those come back."""
        self._ask_again()
        self.phase, self._shown, self._said = phase, shown, said
        if not self._scored:
            self._scored = True
            self._said += self.score(phase is Phase.SOLVED)

    def _choices(self) -> tuple[Choice | None, ...]:
        """The main one first."""
        again = Choice(translate("Puzzle", "Try again"), self._ask_again)
        if self.phase in (Phase.ASKING, Phase.WRONG):
            answer = Choice(translate("Puzzle", "Show the answer"), self._show_answer)
            return (
                again if self.phase is Phase.WRONG else None,
                answer,
                *self.extras(),
                self.closer(),
            )
        onward = self.onward()
        return (onward, again, self.closer()) if onward else (self.closer(), again)
