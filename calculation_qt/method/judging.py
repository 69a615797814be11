"""The one judge of a move, behind hints, lessons, puzzles, drills and the review."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from calculation_qt.engine import Card, IllegalMoveError, Move, Position, Visible
from calculation_qt.engine.position import winning_finish
from calculation_qt.method.advice import Advice, Method, boards_along, followed, natural, turn_of
from calculation_qt.method.board import SLOTS_OF_RANK, TRACK, Board
from calculation_qt.method.plan import JobChange, Jobs, Plan
from calculation_qt.method.rule_table import (
    LEVELS,
    LOCK_FREE_LEVEL,
    Case,
    Option,
    Rule,
    Turn,
    accepted,
    all_options,
    level_options,
    plain_options,
    rules_of,
    sifted,
)
from calculation_qt.method.words import Explanation, moved_card

# The kings alone can be read in 24 ways.
_MOST_READINGS = 32

_Readings = dict[Board, int]
"""Jobs that the player may have in mind, each with how often it assumes a higher level."""


@dataclass(frozen=True)
class Verdict:
    level: int
    plan: Plan
    """The position and the whole jobs by which the move was judged."""
    option: Option
    broken: str | None = None
    """The name of the rule that the move breaks."""
    objection: Explanation | None = field(default=None, compare=False)
    """One sentence on the broken rule, with the cards that show it."""
    by_level: int | None = None
    """The lowest level from the player's up that makes this move."""

    @property
    def by_method(self) -> bool:
        """Also true of any move where the player's level is stuck, or that ends a sure win."""
        return self.broken is None

    @property
    def move(self) -> Move:
        return self.option.move

    @property
    def job(self) -> int:
        return TRACK[self.option.slot]

    @cached_property
    def advice(self) -> Advice:
        """The method's own move here, with the rule at stake."""
        return Method(self.level).advise_on(self.plan)

    @property
    def changes(self) -> tuple[JobChange, ...]:
        """The changes of job that make this the method's move."""
        return Plan.of(self.plan.position, self.option.board).changes_from(self.plan.jobs)

    @property
    def jobs(self) -> Jobs:
        """The jobs after the move, with the lock if it makes one."""
        return Plan.of(self.plan.position, self.option.board).after(self.move, self.job).jobs


def judge(
    plan: Plan, move: Move, level: int, job: int | None = None, *, strict: bool = False
) -> Verdict:
    """`job` is the one chosen for a parked card; without it, the kindest is assumed.

    A higher level's move is by the method too, unless the judge is `strict`.
    """
    if problem := plan.position.refusal(move):
        raise IllegalMoveError(problem)
    plan = plan.whole()
    turn, slot = turn_of(level, plan), None
    rules_of(level)
    if job is not None and not move.to_foundation:
        card = moved_card(plan.position, move)
        if job not in plan.possible_jobs(card):
            raise ValueError(f"{card} cannot have job {job!r}: no such place is left")
        slot = SLOTS_OF_RANK[card.rank][job]
    for by_level, option in accepted(turn):
        if (
            option.move == move
            and slot in (None, option.slot)
            and not (strict and by_level > level)
        ):
            return Verdict(level, plan, option, by_level=by_level)
    if any(option.locks for option in level_options(turn)[:1]):
        # No objection may point to a move that locks.
        turn = turn._replace(level=LOCK_FREE_LEVEL)
    played = natural(turn, move) if slot is None else Option(turn.board, move, slot)
    if not level_options(turn) or _keeps_a_sure_win(plan.position, move):
        return Verdict(level, plan, played)
    broken, case = _broken(plan, turn, played, any_job=slot is None)
    if broken.level > level:
        return Verdict(level, plan, case.dropped)
    return Verdict(level, plan, case.dropped, broken.name, broken.objection(case))


def right_answers(plan: Plan, level: int) -> dict[Move, tuple[int, ...]]:
    """The moves of this level and the higher ones, each with its jobs; the level's own first."""
    answers: dict[Move, tuple[int, ...]] = {}
    for _, option in accepted(turn_of(level, plan.whole())):
        jobs = (*answers.get(option.move, ()), TRACK[option.slot])
        answers[option.move] = tuple(dict.fromkeys(jobs))
    return answers


def right_changes(plan: Plan, level: int) -> list[tuple[Card, int]]:
    """The changes of job that this level calls for now; a swap is listed from both its ends."""
    plan = plan.whole()
    boards = dict.fromkeys(option.board for option in level_options(turn_of(level, plan)))
    changed = (Plan.of(plan.position, board).changes_from(plan.jobs) for board in boards)
    return [(change.card, change.new) for changes in changed for change in changes]


def _keeps_a_sure_win(position: Position, move: Move) -> bool:
    """With the stock gone nothing is left to plan for, and any way to the win is right."""
    return position.turned is None and winning_finish(position.after(move, None)) is not None


def _broken(plan: Plan, turn: Turn, played: Option, *, any_job: bool) -> tuple[Rule, Case]:
    """The rule broken is the one that drops the last reading of the move."""
    options, broken = all_options(turn), None
    for rule in rules_of(turn.level):
        mine = [each for each in options if each.move == played.move]
        mine = mine if any_job else [each for each in mine if each.slot == played.slot]
        if mine or not options:
            broken = rule
        if mine and played not in mine:
            played = mine[0]
        options = rule.test(turn, options)
    assert broken is not None
    kept = options[0] if broken.changes_jobs else plain_options(turn)[0]
    return broken, Case(plan, kept, played)


def judge_game(
    visible: Visible, level: int, jobs: Sequence[Jobs] = (), excused: Collection[str] = ()
) -> Iterator[Verdict]:
    """A verdict for each move. `jobs[n]` holds the player's own jobs after n moves, if known.

    Where they are not, the player may have meant any jobs that the method allows, so all those
    readings are carried along, and a move breaks a rule only if it does so in each. No move
    is held to the `excused` rules, nor to jobs that only they would have given.
    """
    exact = zip(*(boards_along(each, visible) for each in LEVELS if each >= level), strict=True)
    readings: _Readings = {}
    steps = zip(visible.moves, visible.positions(), exact, strict=False)
    for done, (move, position, lines) in enumerate(steps):
        for board in lines:
            readings.setdefault(board, done)
        own = Plan(position, jobs[done] if done < len(jobs) else None)
        if own.jobs:
            whole = own.whole(liked=Plan.of(position, next(iter(readings))))
            readings = {whole.board: 0, (whole.completed() or whole).board: 0}
        shown, readings = _read(turn_of(level, own), move, readings, excused)
        verdict = judge(Plan.of(position, shown), move, level)
        yield (
            replace(verdict, broken=None, objection=None) if verdict.broken in excused else verdict
        )


def _allowed(turn: Turn, excused: Collection[str]) -> Iterator[tuple[int, Option]]:
    yield from accepted(turn)
    if excused:
        rules = [rule for rule in rules_of(LOCK_FREE_LEVEL) if rule.name not in excused]
        yield from ((turn.level, option) for option in sifted(turn, rules))


def _read(
    turn: Turn, move: Move, readings: _Readings, excused: Collection[str]
) -> tuple[Board, _Readings]:
    """The reading that is kindest to the move, and the readings after it."""
    turns = {turn._replace(board=board): leaps for board, leaps in readings.items()}
    fitting = [
        (leaps + (level > turn.level), each, option)
        for each, leaps in turns.items()
        for level, option in _allowed(each, excused)
        if option.move == move
    ]
    if not fitting:
        shown = next((each for each in turns if not level_options(each)), next(iter(turns)))
        others = ((leaps, each, natural(each, move)) for each, leaps in turns.items())
        fitting = [(0, shown, followed(shown, move))]
        fitting += [other for other in others if not other[2].after.locked]
    fitting.sort(key=lambda each: each[0])
    after: _Readings = {}
    for leaps, _, option in fitting:
        if len(after) < _MOST_READINGS:
            after.setdefault(option.after, leaps)
    return fitting[0][1].board, after
