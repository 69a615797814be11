"""Why one placing beats another, and which other a player would think of."""

from collections.abc import Sequence
from enum import StrEnum, auto

from calculation_qt.method.levels import Merit, merit
from calculation_qt.method.placing import Placing
from calculation_qt.method.plan import Plan


class Rule(StrEnum):
    DUE = auto()
    """A waste card's job has come up."""
    LOCK = auto()
    BUILD = auto()
    HOMELESS = auto()
    ROOM = auto()
    LATEST_JOB = auto()
    LOWER_STEP = auto()
    LEFTMOST = auto()
    CHANGE = auto()
    """Level 4 changes a job, because that pays."""
    STUCK = auto()
    """The level's rules find no placing without a lock, so a search has reworked the jobs."""
    HOPELESS = auto()
    """No order of the unseen cards can win."""
    WON = auto()


def _standing(level: int, placing: Placing) -> Merit:
    """Larger is better, and a lock is worst."""
    counts = placing.room, len(placing.homeless), placing.lead, placing.job, placing.pile
    return placing.lock is None, *merit(level, *counts)


def ranked(level: int, plan: Plan) -> list[Placing]:
    return sorted(plan.placings(), key=lambda each: _standing(level, each), reverse=True)


def deciding_rule(level: int, better: Placing, other: Placing) -> Rule:
    if other.lock and not better.lock:
        return Rule.LOCK
    outcounts = level >= 3 and better.points > other.points
    if outcounts and len(better.homeless) < len(other.homeless):
        return Rule.HOMELESS
    if better.builds and not other.builds:
        return Rule.BUILD
    if (outcounts or level == 2) and better.room > other.room:
        return Rule.ROOM
    if better.lead != other.lead:
        return Rule.LATEST_JOB
    return Rule.LOWER_STEP if better.job != other.job else Rule.LEFTMOST


def runner_up(level: int, chosen: Placing, placings: Sequence[Placing]) -> Placing:
    """What a lower level would play, or else a pile further left, or else the next best move."""
    by_move = {each.move: each for each in sorted(placings, key=lambda p: _standing(level, p))}
    for lower in reversed(range(1, min(level, 3))):
        naive = max(placings, key=lambda each: _standing(lower, each))
        if naive.move != chosen.move:
            return by_move[naive.move]
    others = [each for move, each in by_move.items() if move != chosen.move]
    left = [each for each in others if each.pile is not None and each.pile < (chosen.pile or 0)]
    return max(left or others, key=lambda each: _standing(level, each))
