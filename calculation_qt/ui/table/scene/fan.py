"""Spells out a pile that is too long for its indices to be read."""

import math
from collections.abc import Iterator

from calculation_qt.engine import Card
from calculation_qt.ui.art.deck import suit_shape
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.table.scene.decals import OVER_CARDS, Decal
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState

_ROWS = 13
_CHIP_WIDTH, _CHIP_HEIGHT = 78, 32
_PADDING = 8
# On a small table the list stays readable, and covers more.
_LEAST_UNIT = 0.68


def fan_decals(state: TableState, layout: Layout) -> Iterator[Decal]:
    focused = state.focus.source if state.focus else None
    pile = focused if state.pointed_pile is None else state.pointed_pile
    if pile is None or state.dragging or not layout.is_cramped(len(state.position.piles[pile])):
        return
    cards, unit = state.position.piles[pile], max(layout.unit, _LEAST_UNIT)
    rows = min(max(int((layout.height / unit - 2 * _PADDING) / _CHIP_HEIGHT), 1), _ROWS)
    width = (math.ceil(len(cards) / rows) * _CHIP_WIDTH + 2 * _PADDING) * unit
    height = (min(len(cards), rows) * _CHIP_HEIGHT + 2 * _PADDING) * unit
    beside = layout.pile_card(pile).grown(8 * layout.unit)
    x = beside.right if beside.centre[0] < layout.width / 2 else beside.x - width
    x, y = max(min(x, layout.width - width), 0), min(layout.top, layout.height - height)
    panel = Box(x, y, width, height)
    yield Decal(panel, _paint_panel, z=OVER_CARDS + 10)
    tags = state.tags
    for index, card in enumerate(cards):
        column, row = divmod(index, rows)
        left, top = _PADDING + column * _CHIP_WIDTH, _PADDING + row * _CHIP_HEIGHT
        box = Box(
            panel.x + left * unit, panel.y + top * unit, _CHIP_WIDTH * unit, _CHIP_HEIGHT * unit
        )
        lit = card == state.focused_card or card.rank == state.lit_rank
        yield Decal(box, paint_fanned_card, (card, tags.get(card), lit), OVER_CARDS + 11)


def _paint_panel(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 10, sketch.theme.chrome, sketch.theme.outline)


def paint_fanned_card(sketch: Sketch, card: Card, tag: int | None, lit: bool) -> None:
    height, scale = _CHIP_HEIGHT, sketch.box.h / _CHIP_HEIGHT
    sketch.painter.scale(scale, scale)
    ink = "#b81f2d" if card.suit in "DH" else "#1d2129"
    sketch.plate(
        Box(0, 0, _CHIP_WIDTH, height).grown(-2),
        4,
        "#d3d9e0" if lit else "#fbf8f0",
        "#1d2129" if lit else None,
    )
    sketch.rank(Box(3, 0, 28, height), card.rank, 16, ink)
    sketch.shape(Box(29, 0, 18, height), suit_shape(card.suit), 13, ink)
    if tag is not None:
        sketch.text(Box(49, 0, 24, height), f"+{tag + 1}", 14, "#22201a", bold=True)
