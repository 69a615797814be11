"""Goes through a game with the coach, telling the player's mistakes from the luck of the cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from calculation_qt.analysis import grading
from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.coach.reasons import purpose
from calculation_qt.analysis.coach.rule_of_thumb import rule_of_thumb
from calculation_qt.analysis.faults import Comparison
from calculation_qt.analysis.results import Explanation, Grade, Kind, Mistake, Review, ReviewedMove
from calculation_qt.analysis.words import move_name, moved_card
from calculation_qt.engine import Card, Move, Position, Visible
from calculation_qt.engine.visible import cards_used
from calculation_qt.method import Jobs, Plan
from calculation_qt.phrase import Phrase

_REMEMBERED_MOVES = 512


@dataclass(frozen=True)
class _Case:
    coach: Coach
    visible: Visible
    move: Move
    own: frozenset[tuple[Card, int]]
    """The player's jobs."""
    earlier: frozenset[tuple[Card, int]]
    """The jobs shown at the move before."""
    pause: Callable[[], None] = field(compare=False)


def review(
    visible: Visible,
    coach: Coach | None = None,
    progress: Callable[[int, int], None] | None = None,
    jobs: Sequence[Jobs] = (),
) -> Review:
    """Rate every move by what could be seen when it was made. `progress` may raise to abort.

    `jobs[n]` holds the player's own jobs after n moves.
    """
    for moves in reviewing(visible, coach or Coach(), jobs):
        if progress is not None:
            progress(len(moves), len(visible.moves))
    return grading.summed_up(moves)


def reviewing(
    visible: Visible, coach: Coach, jobs: Sequence[Jobs], pause: Callable[[], None] = lambda: None
) -> Iterator[list[ReviewedMove]]:
    """The moves reviewed so far: none, then one more each time. A coach judges a move only once."""
    reviewed: list[ReviewedMove] = []
    has_hope = True
    for done, position in enumerate(visible.positions()):
        moves = visible.moves[:done]
        seen = visible.seen[: cards_used(moves) + 1]
        past = replace(visible, seen=seen, moves=moves, position=position)
        if done == len(visible.moves):
            pause()
            entry, before = None, coach.outlook(past).win_chance() if has_hope else 0.0
        elif has_hope:
            own = _own_jobs(jobs[done : done + 2], position)
            earlier = frozenset(reviewed[-1].jobs.items() if reviewed else ())
            entry = _judged(_Case(coach, past, visible.moves[done], own, earlier, pause))
            before, has_hope = entry.before, entry.win_chance > 0
        else:
            own_jobs = jobs[done] if done < len(jobs) else {}
            entry, before = _played_out(position, visible.moves[done], own_jobs), 0.0
        if reviewed:
            last = reviewed[-1]
            last = replace(last, luck=before - last.win_chance if last.move.source is None else 0.0)
            reviewed[-1] = replace(last, comment=grading.comment(done - 1, last))
        yield reviewed
        if entry is not None:
            reviewed.append(entry)


def judge(coach: Coach, visible: Visible, move: Move, jobs: Jobs | None = None) -> ReviewedMove:
    """One legal move in the last position. The next card is unknown, so it has no luck."""
    own = _own_jobs([jobs or {}], visible.position)
    entry = _judged(_Case(coach, visible, move, own, frozenset(), lambda: None))
    return replace(entry, comment=grading.comment(len(visible.moves), entry))


def _own_jobs(around: Sequence[Jobs], position: Position) -> frozenset[tuple[Card, int]]:
    """The jobs before a move, and the one that the turned card was given with it."""
    if not around:
        return frozenset()
    own, turned = dict(Plan(position, around[0]).jobs), position.turned
    if turned is not None and around[-1].get(turned) in position.awaiting(turned.rank):
        own[turned] = around[-1][turned]
    return frozenset(own.items())


def _played_out(position: Position, move: Move, jobs: Jobs) -> ReviewedMove:
    chances = dict.fromkeys(position.legal_moves(), 0.0)
    best = rule_of_thumb(position) or move
    return ReviewedMove(
        move, best, 0.0, 0.0, 0.0, 0.0, position, None, chances, Plan(position, jobs).jobs
    )


@lru_cache(_REMEMBERED_MOVES)
def _judged(case: _Case) -> ReviewedMove:
    position, move = case.visible.position, case.move
    outlook = case.coach.outlook(case.visible)
    chances = {}
    # The first pass only divides the work of the second into short steps.
    for rate in outlook.least_chance_after, outlook.chance_after:
        for each in position.legal_moves():
            case.pause()
            chances[each] = rate(each)
    best, before, after = outlook.move(), outlook.win_chance(), chances[move]
    assert best is not None
    case.pause()
    liked, mistake = dict(case.earlier) | dict(case.own), None
    if grade := grading.grade(before, after):
        mistake, jobs = _mistake(case, grade, liked, grading.right_moves(best, chances))
    else:
        jobs = outlook.jobs_for(move, liked)
        own = jobs | dict(case.own)
        if before and Comparison(position, move, [move]).suits(own):
            jobs = own
    waste_jobs = Plan(position, jobs).jobs
    plan, cost = outlook.plan(), before - after
    return ReviewedMove(
        move, best, before, after, cost, 0.0, position, plan, chances, waste_jobs, mistake
    )


def _mistake(
    case: _Case, grade: Grade, liked: Jobs, right: tuple[Move, ...]
) -> tuple[Mistake, dict[Card, int]]:
    """With the jobs that it was counted by: the player's own, if the better line suits them."""
    position, own = case.visible.position, dict(case.own)
    line, coachs = case.coach.line(case.visible, liked, case.pause)
    comparison = Comparison(position, case.move, line, case.pause)
    own_job = own.get(moved_card(position, case.move))
    players = {**coachs, **Plan(position, own).jobs}
    for jobs in (players, coachs) if comparison.suits(players) else (coachs,):
        case.pause()
        if fault := comparison.fault(jobs, own_job):
            kind, why = fault
            break
    else:
        phrase = Phrase("Fault", "The coach prefers another move.")
        kind, why = Kind.NONE, Explanation((phrase,), other=case.move)
    return Mistake(grade, kind, why, _better(position, line, jobs), line, right), jobs


def _better(position: Position, line: Sequence[Move], jobs: Jobs) -> Explanation:
    names, moved = [], {}
    for move in line:
        card, last = moved_card(position, move), position
        names.append(move_name(position, move, jobs[card]))
        moved[card], position = jobs[card], position.after(move, None)
    if len(names) == 1:
        phrase = Phrase("Review", "Better: {last}.")
    elif len(names) == 2:
        phrase = Phrase("Review", "Better: {first}, then {last}.")
    else:
        phrase = Phrase(
            "Review", "Better: {first}, %n more build(s), then {last}.", None, len(names) - 2
        )
    said = Explanation((phrase.format(first=names[0], last=names[-1]),), moved)
    return said + purpose(last, line[0], jobs) if len(line) == 1 else said
