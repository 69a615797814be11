"""The player's own mistakes as questions: those of one review, and those that come back."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from calculation_qt.analysis import tasks
from calculation_qt.analysis.results import Explanation
from calculation_qt.analysis.words import move_name, told
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.phrase import Phrase
from calculation_qt.school import drills, mistakes
from calculation_qt.school.mistakes import Misstep
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.activities.solving import Phase, Problem, Solving
from calculation_qt.ui.panels.message_bar import Choice
from calculation_qt.ui.wording.names import day_name, deal_name


class _Mending(Solving):
    """Right or wrong is known at once. The reason comes from the worker."""

    _misstep: Misstep

    def begin_with(self, misstep: Misstep, *opening: Phrase) -> None:
        self._misstep = misstep
        game, played = misstep.game, misstep.played
        task = Phrase("Puzzle", "You played {move}. Find a better move.")
        task = task.format(move=move_name(game.position, played))
        self.host.analyst.cancel(self)
        self.begin(Problem(game, misstep.jobs, misstep.right, (*opening, task), {"played": played}))
        # The coach follows the game while the player thinks, and so gives its reasons sooner.
        warming = Question(tasks.win_chance, (game.visible(),), bool, Urgency.SOON)
        self.host.analyst.ask(self, warming)

    def refute(self, move: Move) -> None:
        def take(why: Explanation) -> None:
            if self.phase is Phase.WRONG:
                self.explain(why)

        asked = (self.problem.game.visible(), move, dict(self.problem.jobs))
        self.host.analyst.ask(self, Question(mistakes.why_wrong, asked, take))

    def accept(self, move: Move) -> None:
        name = move_name(self.problem.game.position, move)
        done = partial(self.finish, told(Phrase("Puzzle", "{move} is better.").format(move=name)))
        if not self._misstep.may_go_on(move):
            done()
            return

        def take(right: tuple[Move, ...]) -> None:
            if not right:
                done()
                return
            task = Phrase("Puzzle", "Right so far. Now the turned card.")
            self.pose(Problem(self.sheet.game, self.sheet.jobs, right, (task,)))

        self.rest(told(Phrase("Puzzle", "Right so far…")))
        asked = (self.sheet.game.visible(), self._misstep.played)
        question = Question(mistakes.what_is_left, asked, take, on_failure=done)
        self.host.analyst.ask(self, question)


class BetterMove(_Mending):
    """Lies on a review, which gets its view back."""

    def __init__(self, host: Host, missteps: Sequence[Misstep]) -> None:
        super().__init__(host)
        self._missteps, self._count = missteps, 0
        self._next()

    def titles(self) -> tuple[str, str]:
        return deal_name(self.problem.game), translate("Review", "Find a better move")

    def onward(self) -> Choice:
        if self._count == len(self._missteps):
            return self.closer()
        return Choice(translate("Review", "Next mistake"), self._next)

    def closer(self) -> Choice:
        return Choice(translate("Puzzle", "Back to the review"), self.leave)

    def _next(self) -> None:
        self._count += 1
        opening = Phrase("Puzzle", "Mistake {number} of {total}.")
        opening = opening.format(number=self._count, total=len(self._missteps))
        self.begin_with(self._missteps[self._count - 1], opening)


class Drill(_Mending):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._database = host.session.archive.database
        self._drill: drills.Drill | None = None
        self._early = False
        """The player asked for those that are not due yet."""
        self._met: set[str] = set()
        self._can_go_early = False
        self._next()

    def titles(self) -> tuple[str, str]:
        return deal_name(self.problem.game), translate("Puzzle", "Your mistakes")

    def onward(self) -> Choice:
        if self._drill is not None:
            return Choice(translate("Puzzle", "Next"), self._next)
        if self._can_go_early:
            return Choice(translate("Puzzle", "Practise now"), self._go_early)
        return self.closer()

    def score(self, right: bool) -> tuple[Phrase, ...]:
        assert self._drill is not None
        wait = drills.note_answer(self._database, self._drill.row, right)
        if wait is None:
            return (Phrase("Puzzle", "You have learnt this one."),)
        if wait < timedelta(days=1):
            return (Phrase("Puzzle", "This table comes back in a few minutes."),)
        return (Phrase("Puzzle", "This table comes back in %n day(s).", None, wait.days),)

    def _go_early(self) -> None:
        self._early = True
        self._next()

    def _next(self) -> None:
        rows = drills.waiting(self._database)
        unmet = [row for row in rows if row.position not in self._met]
        wanted = list(filter(drills.is_due, rows)) or (unmet if self._early else [])
        opened = (drills.opened(self._database, row) for row in wanted)
        self._drill = next(filter(None, opened), None)
        if self._drill is not None:
            self._met.add(self._drill.row.position)
            left = Phrase("Puzzle", "%n mistake(s) to go.", None, len(wanted))
            self.begin_with(self._drill.misstep, left)
            return
        self.host.analyst.cancel(self)
        self._can_go_early = any(row not in wanted for row in unmet)
        self.clear(_nothing_due(next((row.due for row in rows if row not in wanted), None)))


def _nothing_due(next_due: float | None) -> Phrase:
    if next_due is None:
        return Phrase(
            "Puzzle", "No mistakes to go over. The worst of each reviewed game will come back here."
        )
    if (day := date.fromtimestamp(next_due)) == date.today():
        return Phrase("Puzzle", "Nothing is due now. The next mistake comes back later today.")
    phrase = Phrase("Puzzle", "Nothing is due now. The next mistake comes back on {day}.")
    return phrase.format(day=day_name(day))
