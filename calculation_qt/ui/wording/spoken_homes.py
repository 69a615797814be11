"""What the full planner shows, for a screen reader."""

from collections.abc import Iterable, Iterator

from calculation_qt.i18n import translate
from calculation_qt.method import Place, Plan
from calculation_qt.phrase import chip
from calculation_qt.ui.table.marks.prospects import Prospect, plan_of, prospects
from calculation_qt.ui.table.scene.geometry import Spot
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.wording.jobs import card_in_words, room_change
from calculation_qt.ui.wording.names import rank_name, step_name
from calculation_qt.ui.wording.phrases import in_words


def describe_homes(spot: Spot, state: TableState) -> Iterator[str]:
    position, jobs = state.position, state.jobs
    if state.homes and spot.kind == "foundation":
        yield from _track(plan_of(position, jobs), spot.number)
    elif state.previews and spot.kind == "pile" and position.turned:
        yield from _prospect(prospects(position, jobs)[spot.number], state)


def _track(plan: Plan, foundation: int) -> Iterator[str]:
    """Places with the same homes lie together, so they are said together."""
    runs: dict[tuple[int, ...], list[str]] = {}
    for place in plan.open_places:
        if place.foundation == foundation and (plan.homes(place) or place in plan.homeless):
            runs.setdefault(plan.homes(place), []).append(rank_name(place.rank))
    for homes, ranks in runs.items():
        homed = translate("Spoken", "Homes for {cards}: piles {piles}")
        if len(homes) == 1:
            homed = translate("Spoken", "Home for {cards}: pile {piles}")
        template = homed if homes else translate("Spoken", "Homeless: {cards}")
        piles = ", ".join(str(pile + 1) for pile in homes)
        yield template.format(cards=", ".join(ranks), piles=piles)


def _prospect(prospect: Prospect, state: TableState) -> Iterator[str]:
    placing = prospect.placing
    job = step_name(placing.job)
    if placing.lock:
        jobs = dict(state.jobs)
        cards = ", ".join(card_in_words(card, jobs.get(card, placing.job)) for card in placing.lock)
        template = translate("Spoken", "Here the turned card makes a lock: {cards}")
        yield template.format(cards=cards)
        return
    template = translate("Spoken", "Here the turned card gets job {job}; room {change}")
    yield template.format(job=job, change=room_change(placing.room_given_up))
    if placing.newly_homeless:
        template = translate("Spoken", "Left homeless: {cards}")
        yield template.format(cards=_listed(placing.newly_homeless))


def _listed(places: Iterable[Place]) -> str:
    return in_words(", ".join(chip(place.rank, place.foundation) for place in places))
