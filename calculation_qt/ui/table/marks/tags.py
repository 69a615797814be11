"""Jobs: a tag on each card, and its pile's number under its place on the track."""

from collections.abc import Iterator

from PySide6.QtGui import QColor

from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table.marks import badges
from calculation_qt.ui.table.marks.anchors import on_card, sized, under_place
from calculation_qt.ui.table.scene.decals import UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.table.state import TableState

_TAG = (64, 3, 33, 21)
_PAPER, _PENCIL = "#fffdf2", "#22201a"


def tag_decals(
    state: TableState, layout: Layout, look: Appearance, jobs: dict[Card, int]
) -> Iterator[Decal]:
    piles = {card: pile for pile, cards in enumerate(state.position.piles) for card in cards}
    for card, job in jobs.items():
        paint = paint_pencil_tag if (card, job) in state.marks else paint_job_tag
        yield Decal(on_card(layout, *_TAG), paint, (f"+{job + 1}", job), 6, card)
        pile = piles.get(card, _bound_for(state))
        # A turned card that its foundation takes now needs no pile.
        if look.tracks and (pile is not None or state.position.needs(job) != card.rank):
            box = sized(under_place(layout, job, SEQUENCES[job].index(card.rank)), layout, 24, 20)
            yield Decal(box, paint, ("?" if pile is None else str(pile + 1), job))
    if (in_hand := state.card_in_hand) and _is_offered(in_hand, state):
        yield from _offers(in_hand, jobs.get(in_hand), state, layout, look)


def _is_offered(card: Card, state: TableState) -> bool:
    """Not while a preview speaks of another card, or for one that the method has just seen to."""
    if not state.takes_jobs or state.selected is not None:
        return state.takes_jobs
    settled = card in dict(state.plan) and card.rank != state.lit_rank
    return state.previewed_pile is None and not settled


def _bound_for(state: TableState) -> int | None:
    """The pile that the turned card is shown going to."""
    about_played = state.explanation and state.played and state.explanation.other == state.played
    move = state.played if about_played else state.hint
    if state.previewed_pile is None and move and move.source is None and not move.to_foundation:
        return move.target
    return state.previewed_pile


def _offers(
    card: Card, job: int | None, state: TableState, layout: Layout, look: Appearance
) -> Iterator[Decal]:
    """Where a click would give the card a job."""
    awaiting = state.position.awaiting(card.rank)
    if job is None:
        yield Decal(on_card(layout, *_TAG), paint_blank_tag, (), 6, card)
    for index in awaiting if len(awaiting) > 1 else ():
        place = SEQUENCES[index].index(card.rank)
        label = sized(layout.step_label(index), layout, 46, 40)
        box = layout.tracks[index][place] if look.tracks else label
        yield Decal(box, paint_offer, (index == job,), UNDER_CARDS + 0.5)


def paint_job_tag(sketch: Sketch, text: str, job: int) -> None:
    colour = sketch.theme.steps[job]
    badges.paint_pill(sketch, text, colour, sketch.theme.on_step, QColor(colour).darker(150).name())


def paint_pencil_tag(sketch: Sketch, text: str, job: int) -> None:
    """Square and outlined, where the method's tags are round and filled."""
    sketch.plate(sketch.box, 3, _PAPER, QColor(sketch.theme.steps[job]).darker(135).name(), 2.4)
    sketch.text(sketch.box.grown(-2.5), text, 16, _PENCIL, bold=True)


def paint_blank_tag(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 3, _PAPER, _PENCIL, 1.2, dashed=True)
    sketch.text(sketch.box.grown(-2.5), "+?", 15, _PENCIL)


def paint_offer(sketch: Sketch, taken: bool) -> None:
    sketch.plate(sketch.box, 8, None, sketch.theme.ink, 2.5 if taken else 1.6, dashed=not taken)
