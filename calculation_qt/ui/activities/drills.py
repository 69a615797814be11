"""The player's own mistakes as questions: those of one review, and those that come back."""

from collections.abc import Iterator

from calculation_qt.analysis.results import Review
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.phrase import Phrase
from calculation_qt.school import drills
from calculation_qt.school.exercise import Exercise
from calculation_qt.storage.school import Drill
from calculation_qt.ui.activities.answering import Answering
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.panels.message_bar import Choice
from calculation_qt.ui.wording.names import deal_name


class BetterMove(Answering):
    """Lies on a review, which gets its view back."""

    def __init__(self, host: Host, game: Game, review: Review, ordered: bool) -> None:
        super().__init__(host)
        self._ordered = ordered
        self._coming = [drills.mistake_at(game, review, at) for at in sorted(review.mistakes)]
        self._next()

    def titles(self) -> tuple[str, str]:
        return deal_name(self.exercise.game), translate("Review", "Find a better move")

    def onward(self) -> Choice | None:
        return Choice(translate("Review", "Next mistake"), self._next) if self._coming else None

    def record(self) -> Game | None:
        return super().record() if self._ordered else None

    def closer(self) -> Choice:
        return Choice(translate("Puzzle", "Back to the review"), self.leave)

    def _next(self) -> None:
        self.pose(self._coming.pop(0))


class Drills(Answering):
    def __init__(
        self,
        host: Host,
        first: tuple[Drill, Exercise],
        rest: Iterator[tuple[Drill, Exercise]],
        early: bool,
    ) -> None:
        super().__init__(host)
        self._coming: tuple[Drill, Exercise] | None = first
        self._rest, self._early = rest, early
        self._next()

    def titles(self) -> tuple[str, str]:
        return deal_name(self.exercise.game), translate("Puzzle", "Your mistakes")

    def task(self) -> tuple[Phrase, ...]:
        early = Phrase("Puzzle", "Nothing is due today, so this one comes early.")
        return (early, *super().task()) if self._early else super().task()

    def onward(self) -> Choice | None:
        return self._coming and Choice(translate("Review", "Next mistake"), self._next)

    def score(self, right: bool) -> tuple[Phrase, ...]:
        days = drills.note_answer(self.host.session.archive.database, self._drill, right)
        if days is None:
            return (Phrase("Puzzle", "You have learnt this one."),)
        if days == 1:
            return (Phrase("Puzzle", "This table comes back tomorrow."),)
        return (Phrase("Puzzle", "This table comes back in %n day(s).", None, days),)

    def _next(self) -> None:
        assert self._coming is not None
        (self._drill, exercise), self._coming = self._coming, next(self._rest, None)
        self.host.session.note_seen(exercise.game)
        self.pose(exercise)


def open_drills(host: Host) -> None:
    database, level = host.session.archive.database, host.settings.values.level
    for due in (True, False):
        waiting = drills.waiting(database, level, due=due)
        if first := next(waiting, None):
            host.begin(Drills(host, first, waiting, early=not due))
            return
    host.say(translate("Puzzle", "No mistakes to go over. Reviews of your games bring them here"))
