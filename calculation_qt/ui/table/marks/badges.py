"""The rings and signs that point things out, and where they attach.

Gold is what fits now, the coach's colour advice, red what is wrong, and ink the player's hand.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from calculation_qt.engine import Card, Position
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art import CARD_HEIGHT, index_band
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.spots import Spot
from calculation_qt.ui.table.scene.decals import UNDER_CARDS, Decal
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.theme import THEMES, faded

_GLOW = 7
"""How far a ring's box reaches beyond what it surrounds, in units."""
RED_ON_PAPER = THEMES["light"].danger
"""The cards are light on every table."""


def on_card(layout: Layout, x: float = 0, y: float = 0, w: float = 100, h: float = 140) -> Box:
    """For a decal that sticks to a card, from lengths in units."""
    return Box(*(length * layout.unit for length in (x, y, w, h)))


def band(card: Box, look: Appearance) -> Box:
    """The strip with a card's index and its tag."""
    return card._replace(h=card.h * index_band(look.deck) / CARD_HEIGHT)


def picture(spot: Spot, position: Position, layout: Layout, look: Appearance) -> Box:
    """The rest of a spot's top card, which may be drawn over."""
    card = layout.top_box(spot, position)
    top = band(card, look).bottom
    return Box(card.x, top, card.w, card.bottom - top)


def under_place(layout: Layout, foundation: int, index: int) -> Box:
    return layout.beside_track(foundation, index, 1)._replace(h=20 * layout.unit)


def over_place(layout: Layout, foundation: int, index: int) -> Box:
    """A square, as large as the row leaves room for."""
    room = layout.beside_track(foundation, index, -1)
    side = min(room.h + 3 * layout.unit, room.w, 26 * layout.unit)
    return Box(room.centre[0] - side / 2, room.bottom + 3 * layout.unit - side, side, side)


def sized(box: Box, layout: Layout, w: float, h: float) -> Box:
    """A box of so many units in the middle of another."""
    return centred(*box.centre, w * layout.unit, h * layout.unit)


def ring(around: Box, layout: Layout, colour: str, width: float, wash: float = 0) -> Decal:
    box = around.grown(_GLOW * layout.unit)
    return Decal(box, paint_ring, (colour, width, wash), UNDER_CARDS - 1)


def card_ring(card: Card, layout: Layout, colour: str, width: float) -> Decal:
    return ring(on_card(layout), layout, colour, width)._replace(z=width, card=card)


def paint_ring(sketch: Sketch, colour: str, width: float, wash: float = 0) -> None:
    edge = sketch.box.grown(width - _GLOW)
    for spread in (1.5, 3):
        sketch.plate(edge.grown(spread), 9 + spread, None, faded(colour, 0.16), spread)
    sketch.plate(edge, 7 + width, faded(colour, wash) if wash else None, colour, width)


def paint_open_lane(sketch: Sketch, chosen: bool) -> None:
    """A pile's whole column, which a carried card cannot hide."""
    ink = sketch.theme.ink
    if chosen:
        sketch.plate(sketch.box, 10, faded(ink, 0.2), ink, 3)
    else:
        sketch.plate(sketch.box, 10, faded(ink, 0.07), faded(ink, 0.75), 1.8, dashed=True)


def paint_focus(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 12, None, sketch.theme.chrome, 4.5)
    sketch.plate(sketch.box.grown(-0.75), 11, None, sketch.theme.ink, 3, dashed=True)


def paint_lit_cell(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 8, faded(sketch.theme.ink, 0.2))


def paint_lit_card(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 7, "#141d2129", "#1d2129", 3)


def paint_lift_shadow(sketch: Sketch) -> None:
    for inset in range(0, 16, 2):
        sketch.plate(sketch.box.grown(-inset), 22 - inset, "#0c000000")


def paint_pill(sketch: Sketch, text: str, fill: str, ink: str, line: str | None = None) -> None:
    box = sketch.box
    sketch.plate(box, min(box.h, box.w) / 2, fill, line, 1.2)
    sketch.text(Box(3, 0, box.w - 6, box.h), text, 16, ink, bold=True)


def paint_job_tag(sketch: Sketch, text: str, job: int) -> None:
    colour = sketch.theme.steps[job]
    paint_pill(sketch, text, colour, sketch.theme.on_step, QColor(colour).darker(150).name())


def paint_home(sketch: Sketch, pile: int) -> None:
    draw_home(sketch, sketch.box.grown(-1), pile, sketch.theme.soft_ink)


def draw_home(sketch: Sketch, box: Box, pile: int, ink: str) -> None:
    """A roof over a pile's number."""
    eaves = box.y + 0.4 * box.h
    walls = Box(box.x + 0.12 * box.w, eaves - 0.08 * box.h, 0.76 * box.w, 0.68 * box.h)
    house = QPainterPath(QPointF(box.x, eaves))
    house.lineTo(box.centre[0], box.y)
    house.lineTo(box.right, eaves)
    for x in (walls.x, walls.right):
        house.moveTo(x, walls.y)
        house.lineTo(x, walls.bottom)
    sketch.stroke(house, ink, box.h / 17)
    sketch.text(walls, str(pile), 0.68 * box.h, ink, bold=True)


def paint_way_out(sketch: Sketch, steps: str) -> None:
    """The arrowhead is drawn, since finding a font that has one stalls the move."""
    box, theme = sketch.box, sketch.theme
    sketch.plate(box, box.h / 2, theme.accent)
    head = QPainterPath()
    head.addPolygon(QPolygonF([QPointF(10, 5.5), QPointF(18, box.h / 2), QPointF(10, box.h - 5.5)]))
    sketch.painter.fillPath(head, QColor(theme.on_accent))
    sketch.text(Box(19, 0, box.w - 25, box.h), steps, 16, theme.on_accent, bold=True)


def paint_key_cap(sketch: Sketch, key: str) -> None:
    """A raised key with a small letter, which no rank has."""
    theme, box = sketch.theme, sketch.box
    sketch.plate(box, 5, theme.soft_ink)
    top = Box(1.2, 1.2, box.w - 2.4, box.h - 5.2)
    sketch.plate(top, 4, theme.chrome)
    sketch.text(top._replace(y=top.y - 1.5), key.lower(), 16, theme.ink)


def paint_cross(sketch: Sketch) -> None:
    box = sketch.box
    sketch.plate(box, box.h / 2, sketch.theme.danger, sketch.theme.chrome, box.h / 18)
    draw_cross(sketch, box.grown(-box.h * 0.33), sketch.theme.chrome, box.h / 8)


def draw_cross(sketch: Sketch, box: Box, colour: str, width: float) -> None:
    path = QPainterPath()
    for start, end in ((box.x, box.right), (box.right, box.x)):
        path.moveTo(start, box.y)
        path.lineTo(end, box.bottom)
    sketch.stroke(path, colour, width)


def draw_padlock(sketch: Sketch, box: Box, colour: str) -> None:
    x, y, side = box.x, box.y, box.h
    shackle = QPainterPath()
    bow = QRectF(x + side * 0.31, y + side * 0.12, side * 0.38, side * 0.6)
    shackle.addRoundedRect(bow, side * 0.19, side * 0.19)
    sketch.stroke(shackle, colour, side * 0.11)
    sketch.plate(Box(x + side * 0.16, y + side * 0.43, side * 0.68, side * 0.47), side / 10, colour)
