"""The printed part of the table: its cloth, places for cards, the stock, tracks and counts."""

import random
from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter

from calculation_qt.engine import SEQUENCES
from calculation_qt.engine.cards import KING, RANKS
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_back
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.drawing.sketch import CENTRE, LEFT, RIGHT, Sketch, blank_pixmap, painting
from calculation_qt.ui.table.scene.decals import UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.theme import Theme, faded
from calculation_qt.ui.wording.names import percent

_PLATES = UNDER_CARDS - 3
_CARDS_PER_STOCK_LAYER = 12
_STOCK_LAYER = 1.6
_STOCK_MARGIN = 10
_GRAIN_SIDE = 192
_GRAIN_STRENGTH = 12


def felt_decals(
    state: TableState, layout: Layout, look: Appearance, cleared: bool, covered: bool
) -> Iterator[Decal]:
    """A table is `cleared` for the celebration, and its tracks are `covered` by a result."""
    if not cleared:
        yield from _waste(state, layout)
    in_the_way = covered or (cleared and layout.emptied.overlap(layout.stock))
    if state.position.turned or not in_the_way:
        yield from _stock(state, layout)
        if look.counts:
            yield from _unseen(state, layout)
    if covered:
        return
    yield _name(layout.foundations_heading, layout, translate("Table", "Foundations"), LEFT)
    for index in FOUNDATIONS:
        yield from _foundation(state, layout, look, index)
    if state.meter:
        captions = (
            translate("Table", "Win chance with the coach’s play from here"),
            translate("Table", "Coach’s win chance"),
        )
        chance = None if state.win_chance is None else round(state.win_chance, 4)
        yield Decal(layout.meter, _paint_meter, (captions, layout.caption_size, chance))


def heading_box(below: Box, layout: Layout) -> Box:
    """Where a pile's number stands, above its first card."""
    return Box(below.x, below.y - 29 * layout.unit, below.w, 24 * layout.unit)


def _name(box: Box, layout: Layout, text: str, align: Qt.AlignmentFlag = CENTRE) -> Decal:
    return Decal(box, _paint_heading, (text, layout.caption_size, align))


def _heading(below: Box, layout: Layout, text: str) -> Decal:
    line = layout.heading(below)
    # A long name may reach into the gaps on both sides.
    width = line.w + (6 if layout.stock.y == layout.turned.y else 20) * layout.unit
    return _name(centred(*line.centre, width, line.h), layout, text)


def _waste(state: TableState, layout: Layout) -> Iterator[Decal]:
    yield _name(layout.piles_heading, layout, translate("Table", "Waste piles"), LEFT)
    size = min(layout.caption_size + 2, 22)
    for pile, cards in enumerate(state.position.piles):
        place = layout.pile_card(pile)
        yield Decal(layout.lane(pile), _paint_lane, z=_PLATES)
        yield Decal(heading_box(place, layout), _paint_pile_number, (pile + 1, size))
        if not cards and state.position.turned and not state.advises:
            yield Decal(place, _paint_invitation, (translate("Table", "any card"), size - 2))


def _stock(state: TableState, layout: Layout) -> Iterator[Decal]:
    yield Decal(layout.turned, _paint_place, z=_PLATES)
    yield Decal(layout.stock, _paint_place, z=_PLATES)
    yield _heading(layout.turned, layout, translate("Table", "Turned"))
    yield _heading(layout.stock, layout, translate("Table", "Stock"))
    if count := state.position.stock_count:
        layers = min(count - 1, count // _CARDS_PER_STOCK_LAYER + 1)
        box = layout.stock.grown(_STOCK_MARGIN * layout.unit)
        # The back is slow to draw, so it is not drawn again as the stock grows thinner.
        yield Decal(box, _paint_stock_edges, (layers,))
        yield Decal(box, _paint_stock, z=UNDER_CARDS + 0.5)
        label = centred(*layout.stock.centre, 36 * layout.unit, 30 * layout.unit)
        yield Decal(label, _paint_stock_count, (count,), UNDER_CARDS + 1)


def _unseen(state: TableState, layout: Layout) -> Iterator[Decal]:
    yield _heading(layout.unseen, layout, translate("Table", "Unseen cards"))
    yield Decal(layout.unseen, _paint_plate, z=_PLATES)
    for rank, cell, count in zip(RANKS, layout.unseen_cells, state.position.unseen, strict=True):
        yield Decal(cell, _paint_count, (rank, count))


def _foundation(state: TableState, layout: Layout, look: Appearance, index: int) -> Iterator[Decal]:
    height = state.position.heights[index]
    yield Decal(layout.rows[index], _paint_plate, z=_PLATES - 1)
    if height == 0:
        yield Decal(layout.foundation(index), _paint_place, (SEQUENCES[index][0],), _PLATES)
    yield Decal(layout.step_label(index), _paint_step, (index,))
    if look.tracks:
        for place, cell in enumerate(layout.tracks[index]):
            rank = SEQUENCES[index][place]
            if height == KING:
                yield Decal(cell, _paint_finished_rank, (rank, index))
            elif place == height:
                yield Decal(cell, _paint_next_rank, (rank, index))
            else:
                yield Decal(cell, _paint_rank, (rank, index if place < height else None))


def _paint_plate(sketch: Sketch) -> None:
    outline = sketch.theme.outline if sketch.look.deck.high_contrast else None
    sketch.plate(sketch.box, 8, sketch.theme.plate, outline, 1)


def _paint_place(sketch: Sketch, first_rank: int | None = None) -> None:
    sketch.plate(sketch.box.grown(-1), CORNER_RADIUS, sketch.theme.plate, sketch.theme.outline)
    if first_rank:
        sketch.rank(sketch.box, first_rank, 0.26 * sketch.box.h, sketch.theme.faint_ink)


def _paint_lane(sketch: Sketch) -> None:
    """Open at the foot, where a pile grows: a card's frame would look like a foundation."""
    _paint_plate(sketch)
    fade = QLinearGradient(0, 0, 0, sketch.box.h)
    fade.setColorAt(0.25, Qt.GlobalColor.transparent)
    fade.setColorAt(1, Qt.GlobalColor.black)
    sketch.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    sketch.painter.fillRect(QRectF(*sketch.box.grown(2)), fade)


def _paint_invitation(sketch: Sketch, text: str, size: float) -> None:
    words = text.split()
    for index, word in enumerate(words):
        middle = sketch.box.h / 2 + (index - len(words) / 2) * size * 1.25
        line = centred(sketch.box.w / 2, middle, sketch.box.w - 8, size * 1.25)
        sketch.text(line, word, size, faded(sketch.theme.soft_ink, 0.75))


def _paint_heading(sketch: Sketch, text: str, size: float, align: Qt.AlignmentFlag) -> None:
    box = sketch.box._replace(x=4, w=sketch.box.w - 4) if align == LEFT else sketch.box
    sketch.text(box, text, size, sketch.theme.soft_ink, align=align)


def _paint_pile_number(sketch: Sketch, number: int, size: float) -> None:
    sketch.text(sketch.box, str(number), size, sketch.theme.soft_ink, bold=True)


def _paint_stock_edges(sketch: Sketch, layers: int) -> None:
    card = Box(_STOCK_MARGIN, _STOCK_MARGIN, CARD_WIDTH, CARD_HEIGHT)
    for layer in range(layers, -1, -1):
        edge = card._replace(x=card.x + layer * _STOCK_LAYER / 2, y=card.y + layer * _STOCK_LAYER)
        if layer == layers:
            sketch.plate(edge.grown(1)._replace(y=edge.y + 1), CORNER_RADIUS + 1, "#30000000")
        sketch.plate(edge, CORNER_RADIUS, "#efebe0", "#9c988c", 0.6)


def _paint_stock(sketch: Sketch) -> None:
    sketch.painter.translate(_STOCK_MARGIN, _STOCK_MARGIN)
    paint_back(sketch.painter, sketch.look.back)


def _paint_stock_count(sketch: Sketch, count: int) -> None:
    sketch.text(sketch.box, str(count), 21, "#ffffff", bold=True)


def _paint_step(sketch: Sketch, index: int) -> None:
    size = min(max(23, 0.4 * sketch.box.w), 44)
    sketch.text(sketch.box.grown(-4), f"+{index + 1}", size, sketch.theme.steps[index], bold=True)


def _paint_rank(sketch: Sketch, rank: int, played_on: int | None) -> None:
    theme, box = sketch.theme, sketch.box
    ink = theme.ink if played_on is None else theme.faint_ink
    sketch.rank(box.grown(-2), rank, min(box.w / 2, 19), ink)
    if played_on is not None:
        sketch.plate(Box(1.5, box.h - 6, box.w - 3, 3), 1.5, faded(theme.steps[played_on], 0.75))


def _paint_finished_rank(sketch: Sketch, rank: int, index: int) -> None:
    """The row keeps its colour, and its king's place gets a crown."""
    box, colour = sketch.box, sketch.theme.steps[index]
    if rank == KING:
        side = min(box.w, box.h - 12)
        crown = QRectF(*centred(*box.centre, side, side))
        draw_icon(sketch.painter, "crown", crown, colour, solid=True)
    else:
        sketch.rank(box.grown(-2), rank, min(box.w / 2, 19), colour)
    sketch.plate(Box(1.5, box.h - 6, box.w - 3, 3), 1.5, colour)


def _paint_next_rank(sketch: Sketch, rank: int, index: int) -> None:
    sketch.plate(sketch.box.grown(-1), 7, sketch.theme.steps[index])
    sketch.rank(sketch.box.grown(-1), rank, 22, sketch.theme.on_step)


def _paint_count(sketch: Sketch, rank: int, count: int) -> None:
    """A dot for each card, under the rank: a digit there would read as another rank."""
    theme, (x, y) = sketch.theme, sketch.box.centre
    scale = min(sketch.box.w / 27, sketch.box.h / 34, 1.3)
    letter = centred(x, y - 5 * scale, 25 * scale, 14 * scale)
    sketch.rank(letter, rank, letter.h, theme.ink if count else theme.faint_ink)
    for index in range(count):
        across, dot = (index - (count - 1) / 2) * 5.1 * scale, 4.1 * scale
        sketch.plate(centred(x + across, y + 8.5 * scale, dot, dot), dot / 2, theme.soft_ink)


def _paint_meter(
    sketch: Sketch, captions: tuple[str, str], size: float, chance: float | None
) -> None:
    theme, box = sketch.theme, sketch.box
    figure = Box(box.w - 3.7 * size, 0, 3.7 * size - 2, box.h)
    bar = Box(figure.x - 0.18 * box.w - 4, box.h / 2 - 4, 0.18 * box.w, 8)
    words = box._replace(w=bar.x - 10)
    caption = captions[sketch.text_width(captions[0], 0.85 * size) > words.w]
    sketch.text(words, caption, size, theme.soft_ink, align=RIGHT)
    sketch.plate(bar, 4, faded(theme.ink, 0.18))
    if chance:
        sketch.plate(bar._replace(w=max(bar.w * chance, bar.h)), 4, theme.coach)
    text = "…" if chance is None else percent(chance)
    sketch.text(figure, text, 1.1 * size, theme.ink, bold=True, align=RIGHT)


def felt_brush(theme: Theme, height: int, ratio: float) -> QBrush:
    """One narrow strip that tiles the table: filling with it is a plain copy, even at 4K."""
    if theme.felt == theme.felt_edge:
        return QBrush(QColor(theme.felt))
    light = QLinearGradient(0, 0, 0, height)
    light.setColorAt(0, QColor(theme.felt))
    light.setColorAt(1, QColor(theme.felt_edge))
    # The grain also hides the gradient's bands.
    noise = random.Random(0).randbytes(_GRAIN_SIDE**2)
    shades = noise.translate(bytes(value * _GRAIN_STRENGTH // 256 for value in range(256)))
    grain = QImage(shades, _GRAIN_SIDE, _GRAIN_SIDE, _GRAIN_SIDE, QImage.Format.Format_Alpha8)
    strip = blank_pixmap(_GRAIN_SIDE, height, ratio)
    strip.fill(QColor(theme.felt_edge))
    with painting(strip, 1) as painter:
        for brush in (QBrush(light), QBrush(grain)):
            painter.fillRect(QRectF(0, 0, _GRAIN_SIDE + 1, height + 1), brush)
    return QBrush(strip)
