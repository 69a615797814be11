"""What the table points out to a player: where a card may go, the held card, the focus."""

from collections.abc import Iterator

from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.keys import FOUNDATION_KEYS, PILE_TOP_KEYS, key_name
from calculation_qt.ui.spots import TURNED, Spot
from calculation_qt.ui.table.marks import badges
from calculation_qt.ui.table.marks.badges import card_ring, on_card, ring
from calculation_qt.ui.table.scene.decals import OVER_CARDS, UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.felt import heading_box
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sprites import LIFT
from calculation_qt.ui.table.state import TableState


def cue_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    if look.highlights:
        if state.gold:
            yield from _playable(state, layout, look)
        if state.lit_rank:
            yield from _lit(state, layout, look, state.lit_rank)
    if card := state.held_card:
        yield _held(card, state, layout, look)
        yield from _targets(state, layout, look)
    if state.focus is not None:
        yield _focus(state, state.focus, layout)
    if state.key_caps and not state.chances:
        yield from _key_caps(layout)


def spot_box(state: TableState, spot: Spot, layout: Layout) -> Box:
    if spot.kind == "pile":
        return layout.pile_extent(spot.number, len(state.position.piles[spot.number]))
    return layout.rows[spot.number] if spot.kind == "foundation" else layout.zone(spot)


def _playable(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    position, theme = state.position, look.theme
    for index in state.invited(state.active_source.source):
        yield ring(layout.rows[index], layout, theme.accent, 2, 0.08)
    for pile, cards in enumerate(position.piles):
        fitting = state.invited(pile)
        if fitting and state.selected != Spot("pile", pile):
            yield card_ring(cards[-1], layout, theme.accent, 2.5)
            # A pile's top card shows where it can go in words too, not by colour alone.
            if not state.chances:
                text = " ".join(f"+{index + 1}" for index in fitting)
                width = min(28 + 26 * len(fitting), 100)
                box = on_card(layout, 50 - width / 2, 125, width, 22)
                yield Decal(box, badges.paint_way_out, (text,), 5, cards[-1])


def _lit(state: TableState, layout: Layout, look: Appearance, rank: int) -> Iterator[Decal]:
    cells = []
    if look.tracks:
        awaiting = state.position.awaiting(rank)
        cells += [layout.tracks[each][SEQUENCES[each].index(rank)] for each in awaiting]
    if look.counts:
        cells.append(layout.unseen_cells[rank - 1])
    for cell in cells:
        yield Decal(cell.grown(1.5 * layout.unit), badges.paint_lit_cell, z=UNDER_CARDS - 0.5)
    for pile in state.position.piles:
        for card in pile:
            if card.rank == rank and card != state.held_card:
                yield Decal(on_card(layout), badges.paint_lit_card, (), 1, card)


def _held(card: Card, state: TableState, layout: Layout, look: Appearance) -> Decal:
    if not state.dragging:
        return card_ring(card, layout, look.theme.ink, 4.5)
    shadow = on_card(layout, 2, 9, 100 * LIFT, 140 * LIFT).grown(10 * layout.unit)
    return Decal(shadow, badges.paint_lift_shadow, (), -1, card)


def _targets(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    """The piles that take the held card, and where it would land. Fitting rows are lit already."""
    for pile in range(layout.pile_count) if state.selected == TURNED else ():
        chosen = state.drop == Spot("pile", pile)
        if chosen or look.highlights:
            yield Decal(layout.lane(pile), badges.paint_open_lane, (chosen,), UNDER_CARDS - 1)
    if state.drop is not None and state.drop.kind == "foundation":
        fits = state.drop.number in state.invited(state.active_source.source)
        colour = look.theme.accent if fits else look.theme.ink
        yield ring(layout.rows[state.drop.number], layout, colour, 4.5 if fits else 2, 0.2 * fits)


def _focus(state: TableState, spot: Spot, layout: Layout) -> Decal:
    box = spot_box(state, spot, layout)
    if spot.kind == "pile" and state.focused_card:
        length = len(state.position.piles[spot.number])
        index = length - 1 - state.focus_depth
        box = layout.pile_card(spot.number, index, length)
        if state.focus_depth:
            box = box._replace(h=layout.pile_card(spot.number, index + 1, length).y - box.y)
    return Decal(box.grown(6 * layout.unit), badges.paint_focus, z=OVER_CARDS)


def _key_caps(layout: Layout) -> Iterator[Decal]:
    height = 24 * layout.unit
    width = height if len(key_name(PILE_TOP_KEYS[0])) == 1 else 36 * layout.unit
    for pile in range(layout.pile_count):
        heading = heading_box(layout.pile_card(pile), layout)
        box = centred(heading.x + width / 2, heading.centre[1], width, height)
        yield Decal(box, badges.paint_key_cap, (key_name(PILE_TOP_KEYS[pile]),))
    for index in FOUNDATIONS:
        x, y = layout.step_label(index).centre
        box = centred(x, y - 29 * layout.unit, width, height)
        yield Decal(box, badges.paint_key_cap, (key_name(FOUNDATION_KEYS[index]),))
