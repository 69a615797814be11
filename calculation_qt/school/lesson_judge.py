"""Which answers a lesson takes: the method's own, and every one that is as good."""

from typing import NamedTuple

from calculation_qt.engine import Card
from calculation_qt.method import Method, Placing, Plan
from calculation_qt.school.lesson_notation import Scene


class Giving(NamedTuple):
    """An answer that gives a card a job."""

    card: Card
    job: int


def ranked(level: int, plan: Plan) -> list[Placing]:
    """Before any level is taught, the order is that of the table's hint."""
    return Method(level or Method().level).ranked(plan)


def right_placings(level: int, scene: Scene) -> list[Placing]:
    """Best first. A job that the turned card already has is kept."""
    sound = [
        each
        for each in ranked(level, scene.plan)
        if not each.lock and (each.builds or scene.turned_job in (None, each.job))
    ]
    top = max((_worth(level, each) for each in sound), default=None)
    best = [each for each in sound if _worth(level, each) == top]
    if level != 1:
        return best
    piles = scene.game.position.piles
    leftmost = {each.job: each.pile for each in reversed(best)}
    # One empty pile is as good as another.
    return [
        each
        for each in best
        if each.builds or piles[each.move.target] == piles[leftmost[each.job] or 0]
    ]


def changes(plan: Plan) -> list[Giving]:
    return [Giving(*change) for change in plan.other_jobs()]


def right_changes(plan: Plan) -> list[Giving]:
    """Those after which the turned card can be placed with no more places homeless than need be."""
    outcomes = {each: best_after(plan.with_job(*each)) for each in changes(plan)}
    found = {each: placing for each, placing in outcomes.items() if placing}
    fewest = min((len(placing.homeless) for placing in found.values()), default=0)
    right = [each for each, placing in found.items() if len(placing.homeless) == fewest]
    return sorted(right, key=lambda each: -found[each].points)


def best_after(plan: Plan) -> Placing | None:
    """The best placing once the due cards are built. None if there is no way without a lock."""
    if plan.lock:
        return None
    return next((each for each in Method().ranked(plan.settled()) if not each.lock), None)


def _worth(level: int, placing: Placing) -> tuple[int, ...]:
    if level >= 3:
        # On equal points the method holds a card back for its later job.
        return placing.points, not placing.builds
    return placing.builds, (0, placing.lead, placing.room)[level]
