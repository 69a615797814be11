"""The full planner: the homes of each open place, and what a placing would do to them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from calculation_qt.engine import Position
from calculation_qt.i18n import translate
from calculation_qt.method import Place
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table.marks import badges
from calculation_qt.ui.table.marks.anchors import on_card, picture, sized, under_place
from calculation_qt.ui.table.marks.prospects import Prospect, plan_of, prospects
from calculation_qt.ui.table.scene.decals import OVER_CARDS, UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.geometry import Box, Spot, centred
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sketch import LEFT, RIGHT, Sketch
from calculation_qt.ui.table.state import TableState, Tags
from calculation_qt.ui.theme import faded
from calculation_qt.ui.wording.jobs import room_change

HOME, LOST, NO_HOME = "home", "lost", "none"
_PREVIEW = (108, 62)
_LEAST_DIGIT = 5.5
"""Its width in pixels."""


def home_decals(state: TableState, layout: Layout, taken: frozenset[Place]) -> Iterator[Decal]:
    """The `taken` places have something else under them."""
    yield from _on_tracks(state.position, state.jobs, state.previewed_pile, taken, layout)
    if state.pointed_place is not None:
        for pile in plan_of(state.position, state.jobs).homes(Place(*state.pointed_place)):
            yield Decal(layout.lane(pile), badges.paint_open_lane, (False,), UNDER_CARDS - 1)


def homeless_decals(
    places: Iterable[Place], taken: frozenset[Place], layout: Layout
) -> Iterator[Decal]:
    for place in places:
        yield Decal(layout.tracks[place.foundation][place.index], paint_homeless, z=UNDER_CARDS - 1)
        if place not in taken:
            yield Decal(sized(under_place(layout, *place), layout, 20, 20), badges.paint_cross)


def preview_decal(prospect: Prospect, state: TableState, layout: Layout, look: Appearance) -> Decal:
    placing = prospect.placing
    room = (translate("Planner", "Room"), room_change(placing.room_given_up))
    lock = translate("Planner", "Lock") if placing.lock else ""
    arguments = (placing.job, room, len(placing.newly_homeless), lock)
    if state.dragging:
        box = on_card(layout, -1.5, 52, *_PREVIEW)
        return Decal(box, paint_preview, arguments, 7, state.position.turned)
    pile, position = placing.move.target, state.position
    top = picture(Spot("pile", pile), position, layout, look)
    under = top if position.piles[pile] else layout.pile_card(pile)
    return Decal(sized(under, layout, *_PREVIEW), paint_preview, arguments, OVER_CARDS + 3)


@lru_cache(maxsize=6)
def _on_tracks(
    position: Position, jobs: Tags, pile: int | None, taken: frozenset[Place], layout: Layout
) -> tuple[Decal, ...]:
    plan = plan_of(position, jobs)
    prospect = None if pile is None else prospects(position, jobs).get(pile)
    # Room means nothing once there is a lock.
    after = plan if prospect is None or prospect.placing.lock else prospect.after
    homeless = [place for place in after.homeless if place not in taken]
    decals = list(homeless_decals(homeless, taken, layout))
    for place in set(plan.open_places).difference(taken, homeless):
        now, then = plan.homes(place), after.homes(place)
        piles = range(layout.pile_count)
        marks = tuple(HOME if each in then else LOST if each in now else NO_HOME for each in piles)
        decals.append(Decal(under_place(layout, *place), paint_homes, (marks, layout.unit)))
    return tuple(decals)


def paint_homes(sketch: Sketch, marks: tuple[str, ...], unit: float) -> None:
    """Each pile has its own position: its number over a dash, or a bar where that is too small."""
    theme = sketch.theme
    pitch = min((sketch.box.w - 5) / len(marks), 10)
    left, numbered = (sketch.box.w - pitch * len(marks)) / 2, pitch * unit >= _LEAST_DIGIT
    for pile, mark in enumerate(marks):
        box = Box(left + pile * pitch, 2, pitch, 16)
        bar = Box(box.x + 0.8, 4, pitch - 1.6, 14)
        if mark == NO_HOME:
            sketch.plate(centred(box.centre[0], 17, 2.2, 2.2), 1.1, theme.faint_ink)
        elif mark == LOST:
            badges.draw_cross(sketch, centred(box.centre[0], 10, pitch - 2, 9), theme.danger, 2)
        elif numbered:
            sketch.text(Box(box.x - 2, 1, pitch + 4, 14), str(pile + 1), pitch * 1.5, theme.ink)
            sketch.plate(Box(box.x, 16, pitch + 0.3, 2.6), 0, theme.soft_ink)
        else:
            sketch.plate(bar, 1.8, theme.soft_ink)


def paint_homeless(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 8, faded(sketch.theme.danger, 0.25), sketch.theme.danger, 2.5)


def paint_preview(
    sketch: Sketch, job: int, room: tuple[str, str], homeless: int, lock: str
) -> None:
    theme, box = sketch.theme, sketch.box
    sketch.plate(box, 9, theme.chrome, theme.danger if lock or homeless else theme.ink, 2)
    upper, lower = Box(8, 7, box.w - 16, 23), Box(8, 33, box.w - 16, 23)
    tag = upper._replace(w=40) if homeless and not lock else centred(*upper.centre, 40, upper.h)
    sketch.plate(tag, tag.h / 2, theme.steps[job])
    sketch.text(tag, f"+{job + 1}", 18, theme.on_step, bold=True)
    if lock:
        badges.draw_padlock(sketch, lower._replace(w=lower.h), theme.danger)
        sketch.text(Box(33, lower.y, box.w - 41, lower.h), lock, 19, theme.ink, bold=True)
        return
    if homeless:
        badges.draw_crossed_disc(sketch, Box(54, upper.y + 1.5, 20, 20))
        sketch.text(Box(77, upper.y, 24, upper.h), str(homeless), 19, theme.ink, True, LEFT)
    sketch.text(lower._replace(w=58), room[0], 16, theme.soft_ink, align=LEFT)
    sketch.text(Box(67, lower.y, 34, lower.h), room[1], 19, theme.ink, True, RIGHT)
