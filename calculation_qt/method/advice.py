"""The method as a player of any position."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from calculation_qt.engine import Card, Move, Position, Visible
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.method import Jobs
from calculation_qt.method.following import any_move, follow, way_out, worked_out
from calculation_qt.method.levels import LEVELS, best_choice, placing_move
from calculation_qt.method.places import TRACK
from calculation_qt.method.placing import Placing
from calculation_qt.method.plan import Plan
from calculation_qt.method.reasons import Rule, deciding_rule, ranked, runner_up


class Change(NamedTuple):
    card: Card
    old: int
    new: int


class _Decision(NamedTuple):
    move: Move | None
    job: int | None
    plan: Plan
    rule: Rule | None = None
    """None where the placing has to be compared with another to tell."""


class Advice:
    """The reasons are worked out on first use, so that a caller who wants only moves is quick."""

    def __init__(self, level: int, decision: _Decision, start: Plan, given: Jobs) -> None:
        self.move = decision.move
        """None only when the game is over."""
        self.plan = decision.plan
        """Before the move, with the changes made."""
        self._level, self._start, self._given = level, start, given
        self._job, self._rule = decision.job, decision.rule

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Advice) and self._facts == other._facts

    def __repr__(self) -> str:
        return f"Advice(move={self.move}, job={self._job}, rule={self.rule})"

    @property
    def card(self) -> Card:
        card = self.move and self.plan.position.card_at(self.move.source)
        if card is None:
            raise ValueError("the game is over, so no card moves")
        return card

    @property
    def job(self) -> int:
        """The foundation that the moved card goes to, now or later."""
        if self._job is None:
            raise ValueError("the game is over, so no card moves")
        return self._job

    @property
    def stuck(self) -> bool:
        """Whether the level's own rules have failed, which the ladder counts as a loss."""
        return self._rule in (Rule.STUCK, Rule.HOPELESS)

    @property
    def hopeless(self) -> bool:
        """Whether the `rule` is `HOPELESS`, without the work of finding any other."""
        return self._rule is Rule.HOPELESS

    @cached_property
    def jobs(self) -> Jobs:
        """Every waste card's job after the move."""
        return (self.plan.after(self.move, self._job) if self.move else self.plan).jobs

    @property
    def changes(self) -> tuple[Change, ...]:
        """Against the job that each waste card was given, or else the one worked out for it."""
        changes = (
            Change(card, self._given.get(card, self._start.jobs[card]), job)
            for card, job in self.plan.jobs.items()
        )
        return tuple(change for change in changes if change.old != change.new)

    @cached_property
    def placing(self) -> Placing | None:
        """None unless the turned card moves."""
        if self.move is None or self.move.source is not None:
            return None
        return self.plan.placing(self.move, self.job)

    @cached_property
    def runner_up(self) -> Placing | None:
        """The obvious other place; after a change of job, the best placing without the change."""
        if self._rule in (Rule.CHANGE, Rule.STUCK):
            return ranked(self._level, self._start)[0]
        if self._rule is not None or self.placing is None:
            return None
        rivals = ranked(self._level, self.plan)
        if rivals[0] != self.placing:
            # The player has fixed the card's job, so no other job competed.
            rivals = [each for each in rivals if each.job == self.job]
        return runner_up(self._level, self.placing, rivals)

    @property
    def rule(self) -> Rule:
        if self._rule is not None:
            return self._rule
        assert self.placing is not None and self.runner_up is not None
        return deciding_rule(self._level, self.placing, self.runner_up)

    @property
    def _facts(self) -> tuple[object, ...]:
        return self._level, self.move, self._job, self.plan, self._rule, self.changes


@dataclass(frozen=True)
class Method:
    """One level of the ladder. Its answers depend on their arguments alone."""

    level: int = 3

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"the method has levels 1 to 4, not {self.level!r}")

    def advise(self, visible: Visible, jobs: Jobs | None = None) -> Advice:
        """Keeps the sound ones of the `jobs` given, and works out the rest from the moves."""
        given = {card: job for card, job in (jobs or {}).items() if job in FOUNDATIONS}
        plan = self.plan(visible, given)
        return Advice(self.level, self._decide(plan, given), plan, given)

    def plan(self, visible: Visible, jobs: Jobs | None = None) -> Plan:
        """Whole jobs for any position. They have a lock only if every choice of jobs has one."""
        given = Plan(visible.position, jobs)
        if not given.jobless and not given.board.locked:
            return given
        own = Plan.of(visible.position, worked_out(self.level, visible))
        if not given.jobs:
            return own
        whole = None if own.board.locked else given.completed(liked=own)
        return whole or given.filled()

    def ranked(self, plan: Plan) -> list[Placing]:
        """Every placing of the turned card, best first and locks last. No job changes."""
        return ranked(self.level, plan)

    def jobs_after(self, plan: Plan, move: Move) -> Jobs:
        """Whole jobs after any legal move, with a lock only if every choice of jobs has one."""
        position = plan.position.after(move, None)
        board = (plan.completed() or plan.filled()).board
        step = follow(self.level, board, move, _rank(plan.position, move))
        return Plan.of(position, step.after).jobs

    def _decide(self, plan: Plan, given: Jobs) -> _Decision:
        board, turned = plan.board, plan.position.turned
        if board.locked:
            return self._hopeless(plan)
        if due := board.first_due():
            return _Decision(due, due.target, plan, Rule.DUE)
        if turned is None:
            return _Decision(None, None, plan, Rule.WON)
        if turned in given:
            kept = [each for each in self.ranked(plan) if each.job == given[turned]]
            if kept and not kept[0].lock:
                return _Decision(kept[0].move, kept[0].job, plan)
        if found := best_choice(self.level, board, turned.rank):
            changed, choice = found
            move = changed.first_due() or placing_move(choice.slot, choice.pile)
            job = move.target if move.to_foundation else TRACK[choice.slot]
            if changed == board:
                return _Decision(move, job, plan)
            return _Decision(move, job, Plan.of(plan.position, changed), Rule.CHANGE)
        if escape := way_out(self.level, board, turned.rank):
            return self._along(plan, escape, Rule.STUCK)
        return self._hopeless(plan)

    def _hopeless(self, plan: Plan) -> _Decision:
        turned = plan.position.turned
        move = any_move(self.level, plan.board, turned.rank if turned else None)
        if move is None:
            return _Decision(None, None, plan, Rule.HOPELESS)
        return self._along(plan, move, Rule.HOPELESS)

    def _along(self, plan: Plan, move: Move, rule: Rule) -> _Decision:
        step = follow(self.level, plan.board, move, _rank(plan.position, move))
        job = move.target if move.to_foundation else TRACK[step.after.piles[move.target][-1]]
        return _Decision(move, job, Plan.of(plan.position, step.before), rule)


def _rank(position: Position, move: Move) -> int:
    return position.turned.rank if position.turned and move.source is None else 0
