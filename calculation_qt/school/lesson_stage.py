"""A lesson at one moment. The judge weighs each answer, which gives the next stage or a miss."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from calculation_qt.engine import Card, Move
from calculation_qt.method import (
    LEVELS,
    RULES,
    Advice,
    Explanation,
    Method,
    Place,
    Verdict,
    judge,
    right_changes,
)
from calculation_qt.method.words import circle_told
from calculation_qt.phrase import Phrase, chip
from calculation_qt.school.lesson_tables import Tabletop
from calculation_qt.school.lessons import Ask, Lesson, Step

_MOST_MOVES_PLAYED_OUT = 6
_LEVEL_WITHOUT_CHANGES = max(rule.level for rule in RULES.values() if not rule.changes_jobs)
_NEXT = ">"


class GivenJob(NamedTuple):
    card: Card
    job: int

    def __str__(self) -> str:
        return f"{self.card}+{self.job + 1}"


Answer = Move | GivenJob


class Miss(NamedTuple):
    rule: str | None
    """None where every move makes a lock."""
    tables: tuple[Tabletop, ...]
    """The answer and what comes of it, a move at a time."""
    explanation: Explanation
    """Of the last table."""


@dataclass(frozen=True)
class Stage:
    lesson: Lesson
    index: int
    table: Tabletop
    ask: Ask
    """What is still asked: `READ` once the step is solved."""
    cards: int
    """Still to be placed."""
    laid_at: int
    """The step that laid this table."""
    trail: tuple[str, ...] = ()
    """The answers since then."""
    shown: Miss | None = None
    """The rule that was broken on request."""
    before: "Stage | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def at(cls, lesson: Lesson, index: int = 0, trail: str = "") -> "Stage":
        """Resumes as far as the answers still hold."""
        laid_at = max(
            at for at, step in enumerate(lesson.steps[: max(index, 0) + 1]) if step.layout
        )
        step = lesson.steps[laid_at]
        assert step.table is not None
        ask = _asked(step, step.table, lesson.level)
        stage = cls(lesson, laid_at, step.table, ask, step.cards, laid_at)
        for word in trail.split():
            answer = next((each for each in stage.answers() if str(each) == word), None)
            outcome = stage.answer(answer) if answer else stage.solved and stage.following()
            if not isinstance(outcome, Stage):
                break
            stage = outcome
        return stage

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def solved(self) -> bool:
        return self.ask is Ask.READ

    @property
    def untouched(self) -> bool:
        return self.before is None or self.before.index != self.index

    @property
    def has_changed_a_job(self) -> bool:
        return self.before is not None and (self.before.ask, self.before.table.game) == (
            Ask.CHANGE,
            self.table.game,
        )

    @property
    def advice(self) -> Advice:
        return Method(self.lesson.level).advise_on(self.table.plan)

    def following(self) -> "Stage | None":
        index = self.index + 1
        if index == len(self.lesson.steps):
            return None
        step = self.lesson.steps[index]
        if step.layout:
            return replace(Stage.at(self.lesson, index), before=self)
        ask = _asked(step, self.table, self.lesson.level)
        return replace(self._after(_NEXT), index=index, ask=ask, cards=step.cards, shown=None)

    def back(self) -> "Stage | None":
        """A resumed lesson has no stages before its table, and goes back to the table before."""
        return self.before or (Stage.at(self.lesson, self.index - 1) if self.index else None)

    def answers(self) -> list[Answer]:
        """All that are judged, right or wrong."""
        plan, turned = self.table.plan, self.table.game.position.turned
        if self.ask is Ask.JOB and turned:
            return [GivenJob(turned, job) for job in plan.possible_jobs(turned)]
        changes = [
            GivenJob(card, job)
            for card, old in plan.jobs.items()
            for job in plan.possible_jobs(card)
            if job != old and self.ask is Ask.CHANGE
        ]
        return [*changes, *(() if self.solved else self.table.game.legal_moves())]

    def best_answer(self) -> Answer:
        advice = self.advice
        changes = (GivenJob(change.card, change.new) for change in advice.changes)
        answers = [*changes, GivenJob(advice.card, advice.job), advice.move]
        known = self.answers()
        return next(
            each
            for each in (*answers, *known)
            if each in known and isinstance(self.answer(each), Stage)
        )

    def answer(self, answer: Answer) -> "Stage | Miss | None":
        """None for a move that keeps the rule which it was asked to break."""
        if isinstance(answer, GivenJob):
            return self._change(answer) if self.ask is Ask.CHANGE else self._give(answer)
        outcome, stage = self._judged(answer), self._after(answer)
        if self.ask is Ask.BREAK:
            pile = None if answer.to_foundation else answer.target
            asked = self.step.pile in (None, pile)
            if asked and isinstance(outcome, Miss) and outcome.rule in (None, *self.step.rules):
                return replace(stage, ask=Ask.READ, shown=outcome)
            return None
        if isinstance(outcome, Miss):
            return outcome
        ask = _asked(self.step, outcome, self.lesson.level)
        stage = replace(stage, table=outcome, ask=ask, cards=self.cards - (answer.source is None))
        waste_waits = any(move.source is not None for move in _builds(outcome))
        if waste_waits or (stage.cards > 0 and outcome.game.position.turned):
            return stage
        return self._solved(stage)

    def _solved(self, stage: "Stage") -> "Stage":
        """With nothing to explain, the next step on the same table follows at once."""
        following = None if self.step.then.by_language else stage.following()
        if following and following.laid_at == self.laid_at:
            return replace(following, trail=stage.trail, before=self)
        return replace(stage, ask=Ask.READ)

    def _after(self, word: Answer | str) -> "Stage":
        return replace(self, trail=(*self.trail, str(word)), before=self)

    def _verdict(self, move: Move, job: int | None) -> Verdict:
        return judge(self.table.plan, move, self.lesson.level, job, strict=True)

    def _judged(self, move: Move) -> Tabletop | Miss:
        table, advice = self.table, self.advice
        verdict = self._verdict(move, table.turned_job)
        if verdict.broken == "latest" and table.turned_job is None:
            # The player chose only a pile, and may well have meant the right job.
            meant = self._verdict(move, advice.job)
            verdict = meant if meant.objection and meant.objection.circle else verdict
        if verdict.changes:
            phrase = Phrase("Lesson", "That move is right, but a job has to change first.")
            return Miss(advice.rule, (table,), Explanation(phrase))
        after, said = table.after(move, verdict.job), verdict.objection
        if verdict.by_method and table.game.position.turned is None:
            # Any way to a sure win is right, and the jobs must follow it.
            return Tabletop(after.game, Method(self.lesson.level).jobs_after(table.plan, move))
        if advice.stuck and (circle := after.plan.lock):
            # The judge blames no move where the level has none, but the lock is worth showing.
            return self._played_out(None, after, circle_told(circle, after.plan.jobs))
        if verdict.broken not in self.step.rules or said is None:
            return after
        if holder := table.plan.displaced_by(move):
            return _taken(table, after, holder, said)
        if verdict.broken == "build" and not self.lesson.shows_jobs:
            phrase = Phrase("Lesson", "+{step} needs {card} now. Always build what you can.")
            phrase = phrase.format(step=advice.job + 1, card=chip(advice.card.rank))
            said = replace(said, phrase=phrase)
        return self._played_out(verdict.broken, after, said)

    def _give(self, given: GivenJob) -> "Stage | Miss":
        """A job is as good as it is on its best pile."""
        table, piles = self.table.with_job(*given), range(len(self.table.game.position.piles))
        verdicts = [self._verdict(Move(None, pile, False), given.job) for pile in piles]
        if any(each.broken not in self.step.rules for each in verdicts):
            return self._solved(replace(self._after(given), table=table))
        # The last pile is the last resort, so what is wrong on the others says more.
        best = max(verdicts[:-1], key=lambda each: [*RULES].index(str(each.broken)))
        assert best.broken and best.objection
        shown = self.table if best.broken == "taken" else table
        return Miss(best.broken, (shown,), _marked(best.objection, shown))

    def _change(self, given: GivenJob) -> "Stage | Miss":
        table, level = self.table.with_job(*given), self.lesson.level
        if given in right_changes(self.table.plan, level):
            return replace(self._after(given), table=table, ask=_asked(self.step, table, level))
        if table.plan.lock:
            phrase = Phrase("Lesson", "With that job, the marked cards wait for each other.")
        else:
            phrase = Phrase(
                "Lesson", "That makes no lock, but it frees no pile for the card that needs one."
            )
        return Miss(self.advice.rule, (table,), _marked(Explanation(phrase), table))

    def _played_out(self, rule: str | None, after: Tabletop, said: Explanation) -> Miss:
        """Plays on by the method, if that soon shows a harm that no other jobs would undo."""
        line = _line(after, self.lesson.level)
        if not _is_lost(line[-1]) or self._is_lost_anyway:
            return Miss(rule, (after,), _marked(said, after))
        circle = after.plan.lock or ()
        for count, table in enumerate(line if len(circle) == 2 else (), start=1):
            under, over = (table.plan.place_of(card) for card in circle)
            if under and over and table.game.position.heights[under.foundation] == under.index:
                phrase = Phrase("Lesson", "+{step} needs {under} now, but {over} lies on it.")
                phrase = phrase.format(
                    step=under.foundation + 1, under=_chip(under), over=_chip(over)
                )
                return Miss(rule, line[:count], _marked(Explanation(phrase), table))
        if circle or (turned := line[-1].game.position.turned) is None:
            return Miss(rule, (after,), _marked(said, after))
        phrase = Phrase("Lesson", "{objection} Now {card} is turned, and every pile locks.")
        phrase = phrase.format(objection=said.phrase, card=chip(turned.rank))
        return Miss(rule, line, Explanation(phrase, cards=(turned,)))

    @property
    def _is_lost_anyway(self) -> bool:
        advice = self.advice
        if advice.move is None or advice.stuck:
            return False
        right = Tabletop(self.table.game.play(advice.move), advice.jobs)
        return _is_lost(_line(right, self.lesson.level)[-1])


def _asked(step: Step, table: Tabletop, level: int) -> Ask:
    """A step of moves asks for a change of job whenever the level calls for one."""
    if step.ask not in (Ask.PLAY, Ask.CHANGE):
        return step.ask
    return Ask.CHANGE if right_changes(table.plan, level) else Ask.PLAY


def _is_lost(table: Tabletop) -> bool:
    """Whatever the jobs, and whatever the order of the unseen cards."""
    return Method(LEVELS[-1]).advise_on(table.plan).hopeless


def _builds(table: Tabletop) -> list[Move]:
    """Those that take no card's job; jobs that have come up first."""
    moves = (*table.plan.due, *table.game.legal_moves())
    return [move for move in moves if move.to_foundation and not table.plan.displaced_by(move)]


def _line(table: Tabletop, level: int) -> tuple[Tabletop, ...]:
    """The table and a few that follow with no change of job."""
    line, method = [table], Method(min(level, _LEVEL_WITHOUT_CHANGES))
    while len(line) <= _MOST_MOVES_PLAYED_OUT:
        if builds := _builds(table):
            table = table.after(builds[0])
        elif table.plan.lock or (advice := method.advise_on(table.plan)).stuck or not advice.move:
            break
        else:
            table = table.after(advice.move, advice.job)
        line.append(table)
    return tuple(line)


def _taken(table: Tabletop, after: Tabletop, holder: Card, said: Explanation) -> Miss:
    """The card that loses its place gets another job, which is shown only if it makes a lock."""
    if not after.plan.lock:
        return Miss("taken", (table,), replace(said, jobs={holder: table.plan.jobs[holder]}))
    phrase = Phrase("Lesson", "That place was the job of {old}. It becomes {new}, in a lock.")
    old, new = (chip(holder.rank, each.plan.jobs[holder]) for each in (table, after))
    return Miss("taken", (after,), _marked(Explanation(phrase.format(old=old, new=new)), after))


def _marked(said: Explanation, table: Tabletop) -> Explanation:
    """The judge marks a move that is yet to be made; here it lies on the table."""
    jobs = {card: table.plan.jobs[card] for card in said.jobs if card in table.plan.jobs}
    return Explanation(said.phrase, jobs, circle=table.plan.lock or (), places=said.places)


def _chip(place: Place) -> str:
    return chip(place.rank, place.foundation)
