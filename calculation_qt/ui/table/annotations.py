"""What is written on the table by the coach and by the player's pencil."""

from collections.abc import Iterator

from calculation_qt.engine import SEQUENCES, Card, Move, Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.table import badges
from calculation_qt.ui.table.board import heading_box
from calculation_qt.ui.table.cues import card_ring, ring
from calculation_qt.ui.table.decals import OVER_CARDS, Decal
from calculation_qt.ui.table.geometry import Box, centred, source_of, target_of
from calculation_qt.ui.table.layout import Layout
from calculation_qt.ui.table.state import TableState, live_tags
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import percent


def annotation_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    yield from _tags(state, layout, look)
    for card in state.explanation.cards + state.explanation.circle if state.explanation else ():
        yield card_ring(card, layout, look.theme.danger, 4)
        box = Box(74 * layout.unit, 4 * layout.unit, 20 * layout.unit, 20 * layout.unit)
        yield Decal(box, badges.paint_pill, ("!", "#c22d1f", "#ffffff"), 7, card)
    if state.played is not None and state.played != state.hint:
        colour = look.theme.danger if state.hint else look.theme.soft_ink
        yield _arrow(state.played, state.position, layout, colour, dashed=True)
    if state.hint is not None and not state.dragging:
        yield _arrow(state.hint, state.position, layout, look.theme.coach, dashed=False)
        if advised := state.position.card_at(state.hint.source):
            yield card_ring(advised, layout, look.theme.coach, 3.5)
        target = layout.top_box(target_of(state.hint), state.position)
        yield ring(target, layout, look.theme.coach, 3.5)._replace(z=OVER_CARDS)
    for move, chance in state.chances:
        yield _chance(move, chance, state, layout, look.theme)


def _tags(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    unit, theme = layout.unit, look.theme

    def in_track(card: Card, foundation: int, side: int) -> Box:
        x, y = layout.tracks[foundation][SEQUENCES[foundation].index(card.rank)].centre
        return centred(x, y + side * 31 * unit, 20 * unit, 18 * unit)

    pencilled = set()
    for card, foundation, pile in live_tags(state.marks, state.position):
        pencilled.add(card)
        box = Box(66 * unit, 4 * unit, 30 * unit, 19 * unit)
        yield Decal(box, badges.paint_pencil_tag, (f"+{foundation + 1}", foundation), 6, card)
        if look.tracks:
            text = str(pile + 1)
            yield Decal(in_track(card, foundation, 1), badges.paint_pencil_tag, (text, foundation))
    for card, foundation, pile in live_tags(state.plan, state.position):
        colours = (theme.steps[foundation], theme.on_step)
        # Beside a pencil mark the tag covers the suit, which never matters.
        box = Box((36 if card in pencilled else 66) * unit, 4 * unit, 30 * unit, 19 * unit)
        yield Decal(box, badges.paint_pill, (f"+{foundation + 1}", *colours), 6, card)
        if look.tracks:
            yield Decal(
                in_track(card, foundation, -1), badges.paint_pill, (str(pile + 1), *colours)
            )


def _arrow(move: Move, position: Position, layout: Layout, colour: str, dashed: bool) -> Decal:
    start, end = (
        layout.top_box(spot, position).centre for spot in (source_of(move), target_of(move))
    )
    left, top = min(start[0], end[0]), min(start[1], end[1])
    box = Box(left, top, abs(end[0] - start[0]), abs(end[1] - start[1])).grown(30 * layout.unit)
    ends = (((x - box.x) / layout.unit, (y - box.y) / layout.unit) for x, y in (start, end))
    return Decal(box, badges.paint_arrow, (*ends, colour, dashed), OVER_CARDS + 1 - dashed / 2)


def _chance(move: Move, chance: float, state: TableState, layout: Layout, theme: Theme) -> Decal:
    unit, text = layout.unit, percent(chance)
    if move.source is not None:
        card = layout.top_box(source_of(move), state.position)
        row = state.position.fitting(move.source)[::-1].index(move.target)
        box = centred(card.centre[0], card.bottom - (8 + 25 * row) * unit, 92 * unit, 23 * unit)
        text = f"+{move.target + 1}: {text}"
    elif move.to_foundation:
        card = layout.foundation(move.target)
        box = centred(card.centre[0], card.bottom - 10 * unit, 58 * unit, 23 * unit)
    else:
        heading = heading_box(layout.pile_card(move.target), layout)
        box = centred(heading.centre[0], heading.centre[1], 88 * unit, 24 * unit)
        text = f"{move.target + 1}: {text}"
    best = (theme.coach, theme.on_step, None)
    colours = best if move == state.hint else (theme.chrome, theme.ink, theme.outline)
    return Decal(box, badges.paint_pill, (text, *colours), OVER_CARDS + 2)
