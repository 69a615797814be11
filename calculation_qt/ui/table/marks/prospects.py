"""What the method counts on the table, remembered so that pointing and dragging stay cheap."""

from functools import lru_cache
from typing import NamedTuple

from calculation_qt.engine import Position
from calculation_qt.method import Method, Placing, Plan
from calculation_qt.ui.table.state import TableState, Tags


class Prospect(NamedTuple):
    """What would come of laying the turned card on a pile."""

    placing: Placing
    after: Plan
    """With the waste cards that come up played, as the placing is counted."""


@lru_cache(maxsize=4)
def plan_of(position: Position, jobs: Tags) -> Plan:
    return Plan(position, dict(jobs))


@lru_cache(maxsize=2)
def prospects(position: Position, jobs: Tags) -> dict[int, Prospect]:
    """For each pile. The card keeps the job that it was given, or gets the method's."""
    plan = plan_of(position, jobs)
    given = dict(jobs).get(position.turned) if position.turned else None
    found: dict[int, Prospect] = {}
    for placing in Method().ranked(plan):
        if placing.pile is not None and placing.pile not in found and given in (None, placing.job):
            after = plan.after(placing.move, placing.job).settled()
            found[placing.pile] = Prospect(placing, after)
    return found


def previewed(state: TableState) -> Prospect | None:
    pile = state.previewed_pile
    return None if pile is None else prospects(state.position, state.jobs).get(pile)
