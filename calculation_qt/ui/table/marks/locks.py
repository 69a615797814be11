"""Cards that wait for each other: padlocks on the cards, and their circle under the piles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF

from calculation_qt.engine import Card, Move, Position
from calculation_qt.i18n import translate
from calculation_qt.phrase import chip
from calculation_qt.ui.art.chips import chip_width, paint_chip
from calculation_qt.ui.table.marks import badges
from calculation_qt.ui.table.marks.anchors import on_card
from calculation_qt.ui.table.scene.decals import OVER_CARDS, Decal
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.theme import faded

# No pile has an index this near the bottom of its area.
_HEIGHT = 84
_LINK, _ENDS = 104, 36
_CHIP = 32


def padlock_decals(cards: Iterable[Card], layout: Layout) -> Iterator[Decal]:
    for card in cards:
        yield Decal(on_card(layout), paint_locked_card, (), 2, card)
        # On the card's edge, since its band has no room beside the index and the tag.
        yield Decal(on_card(layout, -13, 3, 19, 19), paint_padlock, (), 6, card)


def circle_decal(
    circle: Sequence[Card],
    jobs: Mapping[Card, int],
    move: Move | None,
    position: Position,
    layout: Layout,
) -> Decal:
    """`move` would make the lock; None for one that is there."""
    # A covering card shares its foundation with the next, whatever job a hint gives it elsewhere.
    givers = (circle[(number + number % 2) % len(circle)] for number in range(len(circle)))
    pairs = zip(circle, givers, strict=True)
    chips = tuple(chip(card.rank, jobs.get(giver)) for card, giver in pairs)
    box = _clearest((len(circle) * _LINK + _ENDS + 40) * layout.unit, position, layout)
    return Decal(box, paint_circle, (chips, _caption(move)), OVER_CARDS + 0.2)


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
