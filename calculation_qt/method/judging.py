"""The one judge of a move, behind hints, lessons, puzzles, drills and the review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from calculation_qt.engine import Card, IllegalMoveError, Move, Visible
from calculation_qt.method.advice import Advice, Method, boards_along, followed, natural, turn_of
from calculation_qt.method.board import Board
from calculation_qt.method.places import SLOTS_OF_RANK, TRACK
from calculation_qt.method.plan import JobChange, Jobs, Plan
from calculation_qt.method.rules import (
    LEVELS,
    Case,
    Option,
    Turn,
    accepted,
    all_options,
    level_options,
    plain_options,
    rules_of,
)
from calculation_qt.method.words import Explanation, moved_card

# The kings alone can be read in 24 ways.
_MOST_READINGS = 48


@dataclass(frozen=True)
class Verdict:
    level: int
    plan: Plan
    """The position and the whole jobs by which the move was judged."""
    option: Option
    broken: str | None = None
    """The name of the rule that the move breaks."""
    objection: Explanation | None = None
    """One sentence on the broken rule, with the cards that show it."""
    by_level: int | None = None
    """The lowest level from the player's up that makes this move."""

    @property
    def by_method(self) -> bool:
        """Also true of any move where the player's level is stuck, for no rule forbids it."""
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
    played = natural(turn, move) if slot is None else Option(turn.board, move, slot)
    if not level_options(turn):
        return Verdict(level, plan, played)
    return _objection(plan, turn, played, any_job=slot is None)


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


def _objection(plan: Plan, turn: Turn, played: Option, *, any_job: bool) -> Verdict:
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
    return Verdict(
        turn.level, plan, played, broken.name, broken.objection(Case(plan, kept, played))
    )


def judge_game(visible: Visible, level: int, jobs: Sequence[Jobs] = ()) -> Iterator[Verdict]:
    """A verdict for each move. `jobs[n]` holds the player's own jobs after n moves, if known.

    Where they are not, the player may have meant any jobs that the method allows, so all those
    readings are carried along, and a move breaks a rule only if it does so in each.
    """
    exact = zip(*(boards_along(each, visible) for each in LEVELS if each >= level), strict=True)
    readings: list[Board] = []
    steps = zip(visible.moves, visible.positions(), exact, strict=False)
    for done, (move, position, lines) in enumerate(steps):
        readings = list(dict.fromkeys([*readings[:_MOST_READINGS], *lines]))
        own = Plan(position, jobs[done] if done < len(jobs) else None)
        if own.jobs:
            liked = Plan.of(position, readings[0])
            readings = [
                own.whole(liked).board,
                Method(level).plan(visible.at(done), own.jobs).board,
            ]
        turns = [turn_of(level, own)._replace(board=board) for board in readings]
        fitting = [
            (turn, option) for turn in turns for _, option in accepted(turn) if option.move == move
        ]
        stuck = [turn for turn in turns if not level_options(turn)]
        shown = fitting[0][0] if fitting else (stuck or turns)[0]
        yield judge(Plan.of(position, shown.board), move, level)
        if fitting:
            readings = [option.after for _, option in fitting]
        else:
            others = (natural(turn, move).after for turn in turns)
            readings = [followed(shown, move).after, *(b for b in others if not b.locked)]
        readings = list(dict.fromkeys(readings))
