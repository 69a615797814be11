"""What the table points out to a player: fitting foundations, the held card, the focus."""

from collections.abc import Iterator

from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table import badges
from calculation_qt.ui.table.board import heading_box
from calculation_qt.ui.table.decals import OVER_CARDS, UNDER_CARDS, Decal
from calculation_qt.ui.table.geometry import Box, Spot, centred
from calculation_qt.ui.table.keys import FOUNDATION_KEYS, PILE_TOP_KEYS
from calculation_qt.ui.table.layout import Layout
from calculation_qt.ui.table.sprites import LIFT
from calculation_qt.ui.table.state import TableState


def cue_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    if look.highlights:
        yield from _playable(state, layout, look)
        if state.lit_rank:
            yield from _lit(state, layout, look, state.lit_rank)
    yield from _held(state, layout, look)
    if state.focus is not None:
        yield _focus(state, state.focus, layout)
    if state.key_caps and not state.chances:
        yield from _key_caps(layout)


def ring(around: Box, layout: Layout, colour: str, width: float, wash: float = 0) -> Decal:
    box = around.grown(badges.GLOW * layout.unit)
    return Decal(box, badges.paint_ring, (colour, width, wash), UNDER_CARDS - 1)


def card_ring(card: Card, layout: Layout, colour: str, width: float) -> Decal:
    return ring(_own_box(layout), layout, colour, width)._replace(z=width, card=card)


def _own_box(layout: Layout) -> Box:
    return Box(0, 0, layout.card_width, layout.card_height)


def _playable(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    position, theme, unit = state.position, look.theme, layout.unit
    for index in position.fitting(state.active_source.source):
        yield ring(layout.rows[index], layout, theme.accent, 2, 0.08)
    for pile, cards in enumerate(position.piles):
        fitting = position.fitting(pile)
        if fitting and state.selected != Spot("pile", pile):
            yield card_ring(cards[-1], layout, theme.accent, 2.5)
            # A pile's top card shows where it can go in words too, not by colour alone.
            if not state.chances:
                text = " ".join(f"+{index + 1}" for index in fitting)
                width = min(26 + 24 * len(fitting), 100) * unit
                box = centred(
                    layout.card_width / 2, layout.card_height - 4 * unit, width, 21 * unit
                )
                yield Decal(box, badges.paint_way_out, (text,), 5, cards[-1])


def _lit(state: TableState, layout: Layout, look: Appearance, rank: int) -> Iterator[Decal]:
    cells = []
    if look.tracks:
        cells += [layout.tracks[each][SEQUENCES[each].index(rank)] for each in FOUNDATIONS]
    if look.counts:
        cells.append(layout.unseen_cells[rank - 1])
    for cell in cells:
        yield Decal(cell.grown(1.5 * layout.unit), badges.paint_lit_cell, z=UNDER_CARDS - 0.5)
    held = state.selected and state.position.card_at(state.selected.source)
    for pile in state.position.piles:
        for card in pile:
            if card.rank == rank and card != held:
                yield Decal(_own_box(layout), badges.paint_lit_card, (), 1, card)


def _held(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    card = state.position.card_at(state.selected.source) if state.selected else None
    if card is None:
        return
    if not state.dragging:
        yield card_ring(card, layout, look.theme.accent, 4.5)
        return
    lifted = Box(
        2 * layout.unit, 9 * layout.unit, layout.card_width * LIFT, layout.card_height * LIFT
    )
    yield Decal(lifted.grown(10 * layout.unit), badges.paint_lift_shadow, (), -1, card)
    if state.drop is not None:
        box = _outline(state, state.drop, layout)
        if state.drop.kind == "pile":
            # The whole column, which the carried card cannot hide.
            box = box._replace(h=layout.pile_area.h)
        yield ring(box, layout, look.theme.accent, 4.5, 0.2)


def _outline(state: TableState, spot: Spot, layout: Layout) -> Box:
    if spot.kind == "pile":
        return layout.pile_extent(spot.number, len(state.position.piles[spot.number]))
    return layout.rows[spot.number] if spot.kind == "foundation" else layout.zone(spot)


def _focus(state: TableState, spot: Spot, layout: Layout) -> Decal:
    box = _outline(state, spot, layout)
    if spot.kind == "pile" and state.focused_card:
        length = len(state.position.piles[spot.number])
        index = length - 1 - state.focus_depth
        box = layout.pile_card(spot.number, index, length)
        if state.focus_depth:
            box = box._replace(h=layout.pile_card(spot.number, index + 1, length).y - box.y)
    return Decal(box.grown(6 * layout.unit), badges.paint_focus, z=OVER_CARDS)


def _key_caps(layout: Layout) -> Iterator[Decal]:
    side = 20 * layout.unit
    for pile in range(layout.pile_count):
        heading = heading_box(layout.pile_card(pile), layout)
        box = centred(heading.x + side / 2, heading.centre[1], side, side)
        yield Decal(box, badges.paint_key_cap, (PILE_TOP_KEYS[pile],))
    for index in FOUNDATIONS:
        label = layout.step_label(index)
        box = centred(label.centre[0], label.y + side * 0.8, side, side)
        yield Decal(box, badges.paint_key_cap, (FOUNDATION_KEYS[index],))
