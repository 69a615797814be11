"""The printed part of the table: places for cards, the stock, tracks, counts and the meter."""

from collections.abc import Iterator

from calculation_qt.engine import SEQUENCES
from calculation_qt.engine.cards import RANKS
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_back
from calculation_qt.ui.table.decals import UNDER_CARDS, Decal
from calculation_qt.ui.table.geometry import Box, centred
from calculation_qt.ui.table.layout import Layout
from calculation_qt.ui.table.sketch import LEFT, RIGHT, Sketch
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.theme import faded
from calculation_qt.ui.wording.names import percent

_PLATES = UNDER_CARDS - 3
_CARDS_PER_STOCK_LAYER = 12
_STOCK_LAYER = 1.6


def board_decals(state: TableState, layout: Layout, look: Appearance) -> Iterator[Decal]:
    position = state.position
    if position.turned or any(position.piles):
        for pile in range(layout.pile_count):
            place = layout.pile_card(pile)
            yield Decal(place, _paint_place, z=_PLATES)
            yield Decal(heading_box(place, layout), _paint_heading, (str(pile + 1), 17, True))
    else:
        side = min(layout.pile_area.w, layout.pile_area.h) * 0.52
        title = centred(*layout.pile_area.centre, side, side / 2)
        yield Decal(title, _paint_title, (translate("Table", "You won!"),))
    yield from _stock(state, layout)
    for index in FOUNDATIONS:
        yield from _foundation(state, layout, look, index)
    if look.counts:
        yield _heading(layout.unseen, layout, translate("Table", "Unseen cards"))
        yield Decal(layout.unseen, _paint_plate, z=_PLATES)
        for rank, cell, count in zip(RANKS, layout.unseen_cells, position.unseen, strict=True):
            yield Decal(cell, _paint_count, (rank, count))
    if state.meter:
        caption = translate("Table", "Win chance with the coach’s play from here")
        chance = None if state.win_chance is None else round(state.win_chance, 4)
        yield Decal(layout.meter, _paint_meter, (caption, chance))


def heading_box(below: Box, layout: Layout) -> Box:
    return Box(below.x, below.y - 30 * layout.unit, below.w, 24 * layout.unit)


def _heading(below: Box, layout: Layout, text: str) -> Decal:
    return Decal(heading_box(below, layout), _paint_heading, (text, 14, False))


def _stock(state: TableState, layout: Layout) -> Iterator[Decal]:
    yield Decal(layout.turned, _paint_place, z=_PLATES)
    yield Decal(layout.stock, _paint_place, z=_PLATES)
    yield _heading(layout.turned, layout, translate("Table", "Turned"))
    yield _heading(layout.stock, layout, translate("Table", "Stock"))
    if count := state.position.stock_count:
        layers = min(count - 1, count // _CARDS_PER_STOCK_LAYER + 1)
        yield Decal(layout.stock.grown(10 * layout.unit), _paint_stock, (layers,))
        label = centred(*layout.stock.centre, 36 * layout.unit, 30 * layout.unit)
        yield Decal(label, _paint_stock_count, (count,), UNDER_CARDS + 1)


def _foundation(state: TableState, layout: Layout, look: Appearance, index: int) -> Iterator[Decal]:
    height = state.position.heights[index]
    yield Decal(layout.rows[index], _paint_plate, z=_PLATES - 1)
    if height == 0:
        yield Decal(layout.foundation(index), _paint_place, (SEQUENCES[index][0],), _PLATES)
    yield Decal(layout.step_label(index), _paint_step, (index,))
    if look.tracks:
        for place, cell in enumerate(layout.tracks[index]):
            rank = SEQUENCES[index][place]
            if place == height:
                yield Decal(cell, _paint_next_rank, (rank, index))
            else:
                yield Decal(cell, _paint_rank, (rank, index if place < height else None))


def _paint_plate(sketch: Sketch) -> None:
    outline = sketch.theme.outline if sketch.look.deck.high_contrast else None
    sketch.plate(sketch.box, 8, sketch.theme.plate, outline, 1)


def _paint_place(sketch: Sketch, first_rank: int | None = None) -> None:
    sketch.plate(sketch.box.grown(-1), CORNER_RADIUS, sketch.theme.plate, sketch.theme.outline)
    if first_rank:
        sketch.rank(sketch.box, first_rank, 26, sketch.theme.faint_ink)


def _paint_heading(sketch: Sketch, text: str, size: float, bold: bool) -> None:
    sketch.text(sketch.box, text, size, sketch.theme.soft_ink, bold)


def _paint_title(sketch: Sketch, text: str) -> None:
    sketch.text(sketch.box, text, 44, sketch.theme.accent, bold=True)


def _paint_stock(sketch: Sketch, layers: int) -> None:
    card = Box(10, 10, CARD_WIDTH, CARD_HEIGHT)
    for layer in range(layers, -1, -1):
        edge = card._replace(x=card.x + layer * _STOCK_LAYER / 2, y=card.y + layer * _STOCK_LAYER)
        if layer == layers:
            sketch.plate(edge.grown(1)._replace(y=edge.y + 1), CORNER_RADIUS + 1, "#30000000")
        sketch.plate(edge, CORNER_RADIUS, "#efebe0", "#9c988c", 0.6)
    sketch.painter.translate(card.x, card.y)
    paint_back(sketch.painter, sketch.look.back)


def _paint_stock_count(sketch: Sketch, count: int) -> None:
    sketch.text(sketch.box, str(count), 21, "#ffffff", bold=True)


def _paint_step(sketch: Sketch, index: int) -> None:
    sketch.text(sketch.box.grown(-5), f"+{index + 1}", 23, sketch.theme.steps[index], bold=True)


def _paint_rank(sketch: Sketch, rank: int, played_on: int | None) -> None:
    theme, box = sketch.theme, sketch.box
    sketch.rank(box.grown(-2), rank, 15, theme.ink if played_on is None else theme.faint_ink)
    if played_on is not None:
        sketch.plate(Box(1.5, box.h - 6, box.w - 3, 3), 1.5, faded(theme.steps[played_on], 0.75))


def _paint_next_rank(sketch: Sketch, rank: int, index: int) -> None:
    sketch.plate(sketch.box.grown(-1), 7, sketch.theme.steps[index])
    sketch.rank(sketch.box.grown(-1), rank, 20, sketch.theme.on_step)


def _paint_count(sketch: Sketch, rank: int, count: int) -> None:
    theme, box = sketch.theme, sketch.box
    sketch.rank(Box(1, 4, box.w - 2, 24), rank, 13, theme.ink if count else theme.faint_ink)
    number = Box(0, 30, box.w, 24)
    if count:
        sketch.plate(centred(*number.centre, min(box.w - 4, 24), 22), 5, faded(theme.ink, 0.11))
    sketch.text(number, str(count or "–"), 15, theme.soft_ink if count else theme.faint_ink)


def _paint_meter(sketch: Sketch, caption: str, chance: float | None) -> None:
    theme, box = sketch.theme, sketch.box
    _paint_plate(sketch)
    sketch.text(Box(11, 6, box.w - 22, 22), caption, 14, theme.soft_ink, align=LEFT)
    bar = Box(11, 38, box.w - 96, 10)
    sketch.plate(bar, 5, faded(theme.ink, 0.18))
    if chance:
        sketch.plate(bar._replace(w=max(bar.w * chance, bar.h)), 5, theme.coach)
    figure = "…" if chance is None else percent(chance)
    sketch.text(Box(box.w - 80, 29, 69, 28), figure, 20, theme.ink, bold=True, align=RIGHT)
