"""Advice on the table: the move to make, the one not to, their chances, and where to look."""

from collections.abc import Iterator
from itertools import chain

from calculation_qt.engine import SEQUENCES, Card, Move
from calculation_qt.method import Explanation, Place
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.spots import Spot, source_of, target_of
from calculation_qt.ui.table.marks import badges
from calculation_qt.ui.table.marks.arrows import arrow
from calculation_qt.ui.table.marks.badges import card_ring, on_card, picture, ring, sized
from calculation_qt.ui.table.marks.cues import spot_box
from calculation_qt.ui.table.scene.decals import OVER_CARDS, UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.felt import heading_box
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.theme import THEMES, Theme, faded
from calculation_qt.ui.wording.names import percent


def advice_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    position, theme, said = state.position, look.theme, state.explanation
    if state.played is not None and state.played != state.hint:
        faulted = said.other == state.played if said else state.hint
        colour = theme.danger if faulted else theme.soft_ink
        yield arrow(state.played, position, layout, look, colour, True)
    if state.hint is not None:
        target = layout.top_box(target_of(state.hint), position)
        yield ring(target, layout, theme.coach, 3.5)._replace(z=OVER_CARDS)
        if not state.dragging:
            yield arrow(state.hint, position, layout, look, theme.coach, False)
            if advised := position.card_at(state.hint.source):
                yield card_ring(advised, layout, theme.coach, 3.5)
    if said is not None and state.previewed_pile is None:
        yield from _rejected(said, state, layout, look)
    for move, chance in state.chances.items():
        yield _chance(move, chance, state, layout, theme)
    for thing in (*state.spotlight, *(_spoken_of(said, state) if said else ())):
        if isinstance(thing, Card):
            yield Decal(on_card(layout), paint_spotlit_card, (), 2, thing)
        elif isinstance(thing, Spot):
            yield ring(spot_box(state, thing, layout), layout, theme.coach, 3.5, 0.12)
        elif look.tracks:
            cell = layout.tracks[thing.foundation][thing.index]
            yield ring(cell.grown(-2 * layout.unit), layout, theme.coach, 3, 0.12)


def _spoken_of(said: Explanation, state: TableState) -> list[Card | Place]:
    """What the sentence calls marked, less the cards that have a padlock or an arrow already."""
    moving = [state.position.card_at(move.source) for move in (state.hint, state.played) if move]
    others = (*said.circle, *said.cards, *moving)
    waste = chain(*state.position.piles)
    return [*said.places, *(card for card in waste if card in said.jobs and card not in others)]


def _rejected(
    explanation: Explanation, state: TableState, layout: Layout, look: Appearance
) -> Iterator[Decal]:
    """The move that the sentence argues against, and the ranks that would then lose the game."""
    other, hint = explanation.other, state.hint
    # On a card that the hint moves or covers, a cross would read as "not this one".
    advised = (source_of(hint), target_of(hint)) if hint else ()
    if other is not None and target_of(other) not in advised:
        under = picture(target_of(other), state.position, layout, look)
        side = min(40 * layout.unit, under.w * 0.55)
        x, y = under.centre
        # Beside the tip of an arrow, not on it.
        aside = (under.w - side) / 2 if state.played == other else 0
        box = centred(x - aside, y - (under.h - side) / 2 * bool(aside), side, side)
        yield Decal(box, badges.paint_cross, z=OVER_CARDS + 1.2)
    for rank in explanation.killers:
        for cell in _cells_of(rank, state, layout, look):
            yield Decal(cell, paint_killer, z=UNDER_CARDS + 0.5)


def _cells_of(rank: int, state: TableState, layout: Layout, look: Appearance) -> list[Box]:
    if look.counts:
        return [layout.unseen_cells[rank - 1].grown(2 * layout.unit)]
    awaiting = state.position.awaiting(rank) if look.tracks else []
    return [layout.tracks[index][SEQUENCES[index].index(rank)] for index in awaiting]


def _chance(move: Move, chance: float, state: TableState, layout: Layout, theme: Theme) -> Decal:
    unit, text = layout.unit, percent(chance)
    if move.source is not None:
        card = layout.top_box(source_of(move), state.position)
        row = state.position.fitting(move.source)[::-1].index(move.target)
        box = centred(card.centre[0], card.bottom - (8 + 25 * row) * unit, 96 * unit, 23 * unit)
        text = f"+{move.target + 1}: {text}"
    elif move.to_foundation:
        card = layout.foundation(move.target)
        box = centred(card.centre[0], card.bottom - 10 * unit, 62 * unit, 23 * unit)
    else:
        box = sized(heading_box(layout.pile_card(move.target), layout), layout, 92, 23)
        text = f"{move.target + 1}: {text}"
    best = (theme.coach, theme.on_step, None)
    colours = best if move == state.hint else (theme.chrome, theme.ink, theme.outline)
    return Decal(box, badges.paint_pill, (text, *colours), OVER_CARDS + 2)


def paint_spotlit_card(sketch: Sketch) -> None:
    on_paper = THEMES["light"].coach
    sketch.plate(sketch.box, 7, faded(on_paper, 0.2), on_paper, 3.5)


def paint_killer(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 7, faded(sketch.theme.danger, 0.2), sketch.theme.danger, 2.5, True)
