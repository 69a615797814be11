"""What is drawn from jobs: tags, homes, each pile's offer, stranded places, and the one lock."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from calculation_qt.engine import Card, Move, Position
from calculation_qt.i18n import translate
from calculation_qt.method import Jobs, Place, Plan
from calculation_qt.method.board import PLACES
from calculation_qt.phrase import chip
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art.chips import chip_width, paint_chip
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.table.marks import badges
from calculation_qt.ui.table.marks.badges import (
    on_card,
    over_place,
    paint_job_tag,
    sized,
    under_place,
)
from calculation_qt.ui.table.scene.decals import OVER_CARDS, UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.felt import heading_box
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.theme import faded

_TAG = (64, 3, 33, 21)
# Of a lock's circle. No pile has an index this near the bottom of its area.
_HEIGHT = 84
_LINK, _ENDS = 104, 36
_CHIP = 32


def job_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    position, tags, said = state.position, state.tags, state.explanation
    pile, foreseen = state.previewed_pile, None
    if pile is not None and position.turned is not None:
        tags[position.turned], foreseen = state.prospects[pile]
        # The table answers the question that the player's hand is asking.
        said = None
    yield from _tags(tags, state, layout, look)
    if (card := state.card_in_hand) and state.takes_jobs and pile is None and not state.hint:
        yield from _offers(card, tags.get(card), position, layout, look)
    if not state.chances:
        yield from _prospects(state, layout)
    if look.tracks:
        yield from _stranded(state.stranded, tags, layout)
    if look.tracks and state.homes:
        yield from _homes(position, layout)

    # A hint may show other jobs that open a lock, and then there is none to draw.
    standing = tuple(state.jobs.items() & tags.items())
    if foreseen and pile is not None:
        yield from _lock(foreseen, (), Move(None, pile, False), tags, position, layout)
    elif said is not None and (said.circle or said.cards):
        yield from _lock(said.circle, said.cards, said.other, tags, position, layout)
    elif standing and (circle := _circle_among(position, standing)):
        yield from _lock(circle, (), None, tags, position, layout)


@lru_cache(maxsize=1)
def _circle_among(position: Position, jobs: tuple[tuple[Card, int], ...]) -> tuple[Card, ...]:
    """Remembered, since the table is drawn at each twitch of the mouse."""
    return Plan(position, dict(jobs)).lock or ()


def _tags(tags: Jobs, state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    """A tag on each card, and its pile's number under its place on the track."""
    piles = {card: pile for pile, cards in enumerate(state.position.piles) for card in cards}
    for card, job in tags.items():
        yield Decal(on_card(layout, *_TAG), paint_job_tag, (f"+{job + 1}", job), 6, card)
        pile = piles.get(card, _bound_for(state))
        # A turned card that its foundation takes now needs no pile.
        if look.tracks and (pile is not None or state.position.needs(job) != card.rank):
            box = sized(under_place(layout, *Place.of(card.rank, job)), layout, 24, 20)
            yield Decal(box, paint_job_tag, ("?" if pile is None else str(pile + 1), job))


def _homes(position: Position, layout: Layout) -> Iterator[Decal]:
    for place in PLACES:
        home = place.home(layout.pile_count)
        if home is not None and place.index >= position.heights[place.foundation]:
            yield Decal(over_place(layout, *place), badges.paint_home, (home + 1,))


def _bound_for(state: TableState) -> int | None:
    """The pile that the turned card is shown going to."""
    about_played = state.explanation and state.played and state.explanation.other == state.played
    move = state.played if about_played else state.hint or state.played
    if state.previewed_pile is None and move and move.source is None and not move.to_foundation:
        return move.target
    return state.previewed_pile


def _offers(
    card: Card, job: int | None, position: Position, layout: Layout, look: Appearance
) -> Iterator[Decal]:
    """Where a click would give the card a job."""
    awaiting = position.awaiting(card.rank)
    for index in awaiting if len(awaiting) > 1 else ():
        label = sized(layout.step_label(index), layout, 46, 40)
        box = layout.tracks[index][Place.of(card.rank, index).index] if look.tracks else label
        yield Decal(box, paint_offer, (index == job,), UNDER_CARDS + 0.5)


def _prospects(state: TableState, layout: Layout) -> Iterator[Decal]:
    """Beside each pile's number, in line with its cards' tags."""
    for pile, (job, lock) in enumerate(state.prospects):
        heading, width = heading_box(layout.pile_card(pile), layout), 39 * layout.unit
        box = heading._replace(x=heading.right - width, w=width)
        yield Decal(box, paint_barred_pile) if lock else Decal(box, paint_prospect, (job,))


def _stranded(places: Sequence[Place], tags: Jobs, layout: Layout) -> Iterator[Decal]:
    tagged = {Place.of(card.rank, job) for card, job in tags.items()}
    for place in places:
        yield Decal(layout.tracks[place.foundation][place.index], paint_stranded, z=UNDER_CARDS - 1)
        if place not in tagged:
            yield Decal(sized(under_place(layout, *place), layout, 20, 20), badges.paint_cross)


def _lock(
    circle: Sequence[Card],
    others: Sequence[Card],
    move: Move | None,
    tags: Jobs,
    position: Position,
    layout: Layout,
) -> Iterator[Decal]:
    """Padlocks, and the circle under the piles. `move` would make the lock; None if it is there."""
    # The card that has yet to move is not locked, and may be the one that a hint advises.
    moving = position.card_at(move.source) if move else None
    for card in {*circle, *others} - {moving}:
        yield Decal(on_card(layout), paint_locked_card, (), 2, card)
        # On the card's edge, since its band has no room beside the index and the tag.
        yield Decal(on_card(layout, -13, 3, 19, 19), paint_padlock, (), 6, card)
    if not circle:
        return
    # A covering card shares its foundation with the next, whatever job a hint gives it elsewhere.
    givers = (circle[(number + number % 2) % len(circle)] for number in range(len(circle)))
    pairs = zip(circle, givers, strict=True)
    chips = tuple(chip(card.rank, tags.get(giver)) for card, giver in pairs)
    box = _clearest((len(circle) * _LINK + _ENDS + 40) * layout.unit, position, layout)
    yield Decal(box, paint_circle, (chips, _caption(move)), OVER_CARDS + 0.2)


def _clearest(width: float, position: Position, layout: Layout) -> Box:
    """Just under the piles; if they leave no space there, where it covers least of them."""
    area, height = layout.pile_area, _HEIGHT * layout.unit
    piles = [layout.pile_extent(pile, len(cards)) for pile, cards in enumerate(position.piles)]
    top = min(max(pile.bottom for pile in piles) + 20 * layout.unit, area.bottom - height)
    spare = max(area.w - width, 0)
    boxes = (Box(area.x + spare * share, top, area.w - spare, height) for share in (0.5, 1, 0))
    return min(boxes, key=lambda box: round(sum(map(box.overlap, piles))))


def _caption(move: Move | None) -> str:
    if move is None:
        return translate("Planner", "each waits for the next")
    if move.to_foundation:
        return translate("Planner", "on +{number}: a lock").format(number=move.target + 1)
    return translate("Planner", "on pile {number}: a lock").format(number=move.target + 1)


def paint_offer(sketch: Sketch, taken: bool) -> None:
    sketch.plate(sketch.box, 8, None, sketch.theme.ink, 2.5 if taken else 1.6, dashed=not taken)


def paint_prospect(sketch: Sketch, job: int) -> None:
    """Hollow, where a job that a card already has is filled."""
    colour, box = sketch.theme.steps[job], sketch.box
    sketch.plate(box, box.h / 2, sketch.theme.chrome, colour, 2)
    sketch.text(box.grown(-3), f"+{job + 1}", 18, colour, bold=True)


def paint_barred_pile(sketch: Sketch) -> None:
    box = sketch.box
    sketch.plate(box, box.h / 2, sketch.theme.danger)
    badges.draw_padlock(sketch, Box(box.centre[0] - 10, 2, 20, 20), sketch.theme.chrome)


def paint_stranded(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 8, faded(sketch.theme.danger, 0.25), sketch.theme.danger, 2.5)


def paint_locked_card(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 7, faded(badges.RED_ON_PAPER, 0.2), badges.RED_ON_PAPER, 3)


def paint_padlock(sketch: Sketch) -> None:
    sketch.plate(sketch.box, sketch.box.h / 2, badges.RED_ON_PAPER, "#ffffff", 1.2)
    badges.draw_padlock(sketch, sketch.box.grown(-2.5), "#ffffff")


def paint_circle(sketch: Sketch, chips: tuple[str, ...], caption: str) -> None:
    """The cards stand on a loop, whose lower side leads from the last back to the first."""
    theme, box = sketch.theme, sketch.box
    sketch.plate(box, 14, theme.chrome, theme.danger, 1.5)
    loop = Box(10, 26, box.w - 20, 38)
    sketch.plate(loop.grown(1.25), loop.h / 2, None, theme.danger, 2.5)
    pitch = (box.w - _ENDS) / len(chips)
    height = min(_CHIP, pitch * 0.4)
    for number, letter in enumerate(chips):
        left = _ENDS / 2 + (number + 0.5) * pitch - chip_width(letter, height) / 2
        _arrowhead(sketch, QPointF(left, loop.y), height / 3)
        paint_chip(sketch.painter, left, loop.y - height / 2, height, letter)
    span = min(len(caption) * 9.5 + 34, loop.w - 40)
    words = Box((box.w - span) / 2, loop.bottom - 13, span, 26)
    sketch.plate(words, 0, theme.chrome)
    badges.draw_padlock(sketch, Box(words.x + 3, words.y + 1, 22, 22), theme.danger)
    sketch.text(Box(words.x + 27, words.y, words.w - 31, words.h), caption, 17, theme.ink)


def _arrowhead(sketch: Sketch, tip: QPointF, size: float) -> None:
    head = QPainterPath()
    back = (QPointF(-size * 1.2, side * size * 0.7) for side in (-1, 1))
    head.addPolygon(QPolygonF([tip, *(tip + each for each in back)]))
    sketch.painter.fillPath(head, QColor(sketch.theme.danger))
