"""The method as a player of any position."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from calculation_qt.engine import Card, Move, Position, Visible
from calculation_qt.method.following import any_move, follow, way_out, worked_out
from calculation_qt.method.levels import LEVELS, best_choice, placing_move
from calculation_qt.method.mending import filled
from calculation_qt.method.places import TRACK
from calculation_qt.method.plan import Jobs, Placing, Plan
from calculation_qt.method.reasons import Rule, deciding_rule, runner_up, standing


class Change(NamedTuple):
    card: Card
    old: int
    new: int


@dataclass(frozen=True)
class Advice:
    """The reasons are worked out on first use, so that a caller who wants only moves is quick."""

    level: int
    move: Move
    job: int
    """The foundation that the moved card goes to, now or later."""
    plan: Plan
    """Before the move, with the changes made."""
    _unchanged: Plan
    _rule: Rule | None = None

    @property
    def card(self) -> Card:
        card = self.plan.position.card_at(self.move.source)
        assert card is not None
        return card

    @property
    def stuck(self) -> bool:
        """Whether the level's own rules have failed, which the ladder counts as a loss."""
        return self._rule in (Rule.STUCK, Rule.HOPELESS)

    @cached_property
    def jobs(self) -> Jobs:
        """Every waste card's job after the move."""
        return self.plan.after(self.move, self.job).jobs

    @property
    def changes(self) -> tuple[Change, ...]:
        new = self.plan.jobs
        pairs = self._unchanged.jobs.items()
        return tuple(Change(card, old, new[card]) for card, old in pairs if new[card] != old)

    @cached_property
    def placing(self) -> Placing | None:
        """None when a waste card moves."""
        return self.plan.placing(self.move, self.job) if self.move.source is None else None

    @cached_property
    def runner_up(self) -> Placing | None:
        """The obvious other place; after a change of job, the best placing without the change."""
        if self._rule in (Rule.CHANGE, Rule.STUCK):
            placings = self._unchanged.placings()
            return max(placings, key=lambda each: standing(self.level, each), default=None)
        if self._rule is not None or self.placing is None:
            return None
        return runner_up(self.level, self.placing, self._rivals)

    @property
    def rule(self) -> Rule:
        if self._rule is not None:
            return self._rule
        assert self.placing is not None and self.runner_up is not None
        return deciding_rule(self.level, self.placing, self.runner_up)

    @property
    def _rivals(self) -> list[Placing]:
        """Where the player fixed the card's job, placings with other jobs never competed."""
        assert self.placing is not None
        placings = self.plan.placings()
        own = standing(self.level, self.placing)
        if any(standing(self.level, each) > own for each in placings):
            return [each for each in placings if each.job == self.job]
        return list(placings)


@dataclass(frozen=True)
class Method:
    """One level of the ladder. Its answers depend on their arguments alone."""

    level: int = 3

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"the method has levels 1 to 4, not {self.level!r}")

    def advise(self, visible: Visible, jobs: Jobs | None = None) -> Advice:
        """Keeps the sound ones of the `jobs` given, and works out the rest from the moves."""
        position = visible.position
        if position.state != "playing":
            raise ValueError(f"no move is legal: the game is {position.state}")
        plan = self.plan(visible, jobs)
        board, turned = plan.board, position.turned
        # Changes are told against what the player gave, as far as that goes.
        known = Plan(position, {**plan.jobs, **jobs}) if jobs else plan
        if jobs and known.jobless:
            known = Plan(position, jobs)

        if board.locked:
            return self._hopeless(plan, known)
        if due := board.first_due():
            return Advice(self.level, due, due.target, plan, known, Rule.DUE)
        assert turned is not None
        if jobs and turned in jobs:
            kept = [each for each in self.ranked(plan) if each.job == jobs[turned]]
            if kept and not kept[0].lock:
                return Advice(self.level, kept[0].move, kept[0].job, plan, known)
        if found := best_choice(self.level, board, turned.rank):
            changed, choice = found
            move = changed.first_due() or placing_move(choice.slot, choice.pile)
            job = move.target if move.to_foundation else TRACK[choice.slot]
            if changed == board:
                return Advice(self.level, move, job, plan, known)
            return Advice(self.level, move, job, Plan.of(position, changed), known, Rule.CHANGE)
        if escape := way_out(self.level, board, turned.rank):
            return self._along(plan, escape, known, Rule.STUCK)
        return self._hopeless(plan, known)

    def plan(self, visible: Visible, jobs: Jobs | None = None) -> Plan:
        """Whole jobs for any position. They have a lock only if every choice of jobs has one."""
        given = Plan(visible.position, jobs)
        if not given.jobless and not given.board.locked:
            return given
        own = Plan.of(visible.position, worked_out(self.level, visible))
        if not given.jobs:
            return own
        whole = None if own.board.locked else given.completed(liked=own)
        return whole or _filled(given)

    def ranked(self, plan: Plan) -> list[Placing]:
        """Every placing of the turned card, best first and locks last. No job changes."""
        return sorted(plan.placings(), key=lambda each: standing(self.level, each), reverse=True)

    def deciding_rule(self, better: Placing, other: Placing) -> Rule:
        return deciding_rule(self.level, better, other)

    def jobs_after(self, plan: Plan, move: Move) -> Jobs:
        """Whole jobs after any legal move, with a lock only if every choice of jobs has one."""
        position = plan.position.after(move, None)
        board = (plan.completed() or _filled(plan)).board
        return Plan.of(
            position, follow(self.level, board, move, _rank(plan.position, move)).after
        ).jobs

    def _hopeless(self, plan: Plan, known: Plan) -> Advice:
        turned = plan.position.turned
        move = any_move(self.level, plan.board, turned.rank if turned else None)
        return self._along(plan, move, known, Rule.HOPELESS)

    def _along(self, plan: Plan, move: Move, known: Plan, rule: Rule) -> Advice:
        step = follow(self.level, plan.board, move, _rank(plan.position, move))
        job = move.target if move.to_foundation else TRACK[step.after.piles[move.target][-1]]
        return Advice(self.level, move, job, Plan.of(plan.position, step.before), known, rule)


def _rank(position: Position, move: Move) -> int:
    return position.turned.rank if position.turned and move.source is None else 0


def _filled(plan: Plan) -> Plan:
    return Plan.of(plan.position, filled(plan.board.unbuilt, plan.ranks, plan.given))
