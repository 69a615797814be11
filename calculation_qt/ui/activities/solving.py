"""What puzzles, drills and "Find a better move" share: a question, tries, and the answer."""

from enum import Enum, auto
from typing import NamedTuple

from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import move_name, told
from calculation_qt.engine import Card, Game, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Jobs
from calculation_qt.phrase import Phrase
from calculation_qt.ui.activities.activity import Activity, Host, Offers, View
from calculation_qt.ui.aids.job_sheet import JobSheet
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.table.state import NO_NOTES, Notes
from calculation_qt.ui.wording.phrases import say


class Problem(NamedTuple):
    game: Game
    jobs: Jobs
    right: tuple[Move, ...]
    """The first is the one that is shown."""
    task: tuple[Phrase, ...]
    notes: Notes = NO_NOTES
    """More fields of `TableState`, for as long as the question is open."""


class Phase(Enum):
    ASKING = auto()
    WRONG = auto()
    ANSWER_SHOWN = auto()
    RESTING = auto()
    """No question is open: it is solved, or the next is on its way, or there is none."""


class Solving(Activity):
    """A subclass poses problems and gives reasons. Only the first outcome of each is scored."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.phase = Phase.RESTING
        self.problem = Problem(host.session.game, {}, (), ())
        self._sheet = JobSheet(self.problem.game, setting="off")
        self._said = told()
        self._played_out: Game | None = None
        self._scored = False
        self._score: tuple[Phrase, ...] = ()

    def titles(self) -> tuple[str, str]:
        """The view's name and label."""
        raise NotImplementedError

    def onward(self) -> Choice | None:
        """What leads on, once the player is done with the question."""
        raise NotImplementedError

    def refute(self, move: Move) -> None:
        """Calls `explain`, now or later."""
        raise NotImplementedError

    def accept(self, move: Move) -> None:
        """The right move has been made. Calls `pose` or `finish`, now or later."""
        raise NotImplementedError

    def score(self, right: bool) -> tuple[Phrase, ...]:
        """Keeps the outcome, and says what comes of it."""
        return ()

    def extras(self) -> tuple[Choice, ...]:
        """More choices while the question is open."""
        return ()

    def closer(self) -> Choice:
        return Choice(translate("Window", "Close"), self.leave)

    def begin(self, problem: Problem) -> None:
        self.host.session.note_seen(problem.game)
        self._scored, self._score = False, ()
        self.pose(problem)

    def pose(self, problem: Problem) -> None:
        """The next step of the same question."""
        self.problem, self._sheet = problem, JobSheet(problem.game, problem.jobs, "off")
        self._ask_again()

    def explain(self, why: Explanation, played_out: Game | None = None) -> None:
        self._said, self._played_out = told(Phrase("Puzzle", "Not that.")) + why, played_out

    def finish(self, why: Explanation) -> None:
        self._note(True)
        self.rest(told(Phrase("Puzzle", "Right!")) + why)

    def rest(self, said: Explanation) -> None:
        self.phase, self._said, self._played_out = Phase.RESTING, said, None

    def clear(self, *phrases: Phrase) -> None:
        """Leaves the last question behind, with no other to pose."""
        self._score = ()
        self.rest(told(*phrases))

    @property
    def sheet(self) -> JobSheet:
        """The table and its jobs, with the player's changes and right moves."""
        return self._sheet

    def view(self) -> View:
        is_open = self.phase is not Phase.RESTING
        # A reason is counted with the problem's own jobs, whatever the player has tried since.
        jobs = self.problem.jobs if self.phase is Phase.WRONG else self._sheet.jobs
        notes = Notes(plan=tuple(jobs.items()), explanation=self._said)
        if is_open and self._played_out is None:
            notes |= self.problem.notes
        if self.phase is Phase.ANSWER_SHOWN:
            notes["hint"] = self.problem.right[0]
        main = self._main_choice()
        still = translate("Puzzle", "To go on, choose “{choice}”")
        return View(
            self._played_out or self._sheet.game,
            *self.titles(),
            notes,
            Notice(self._text(), main, self._other_choices(), self.leave, wide=True),
            takes_moves=is_open and self._played_out is None,
            why_still=still.format(choice=main.label) if main else "",
        )

    def offers(self) -> Offers:
        return {"undo": self._ask_again} if self.phase is Phase.WRONG else {}

    def play(self, move: Move) -> None:
        if move in self.problem.right:
            self._sheet = self._sheet.after(move)
            self.rest(told())
            self.accept(move)
        else:
            self._note(False)
            self.phase = Phase.WRONG
            self.explain(Explanation((), other=move))
            self.refute(move)

    def give_job(self, card: Card, foundation: int | None) -> None:
        self._sheet = self._sheet.with_job(card, foundation)
        self._ask_again()

    def _ask_again(self) -> None:
        self.phase, self._said, self._played_out = Phase.ASKING, told(*self.problem.task), None

    def _show_answer(self) -> None:
        self._note(False)
        name = move_name(self.problem.game.position, self.problem.right[0])
        self.phase, self._played_out = Phase.ANSWER_SHOWN, None
        self._said = told(Phrase("Puzzle", "The answer: {move}.").format(move=name))

    def _note(self, right: bool) -> None:
        if not self._scored:
            self._scored, self._score = True, self.score(right)

    def _text(self) -> str:
        done = self.phase in (Phase.RESTING, Phase.ANSWER_SHOWN)
        return say(*self._said.phrases, *(self._score if done else ()))

    def _main_choice(self) -> Choice | None:
        if self.phase is Phase.WRONG:
            return Choice(translate("Puzzle", "Try again"), self._ask_again)
        return None if self.phase is Phase.ASKING else self.onward()

    def _other_choices(self) -> tuple[Choice, ...]:
        if self.phase in (Phase.ASKING, Phase.WRONG):
            answer = Choice(translate("Puzzle", "Show the answer"), self._show_answer)
            return answer, *self.extras(), self.closer()
        main, closer = self._main_choice(), self.closer()
        return () if main and main.label == closer.label else (closer,)
