"""Everything on the table but the cards: described as values, drawn once, and reused."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from calculation_qt.engine import Card
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch, blank_pixmap, painting, remembered, snapped

UNDER_CARDS = -10
OVER_CARDS = 300


class Decal(NamedTuple):
    """`paint(sketch, *arguments)` fills `box`, so equal decals look the same."""

    box: Box
    paint: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()
    """Plain values, which their `repr` describes in full."""
    z: float = UNDER_CARDS
    card: Card | None = None
    """The card that it sticks to; `box` is then measured from that card's corner."""


class DecalLayer:
    def __init__(self, scene: QGraphicsScene, sprites: Mapping[Card, QGraphicsItem]) -> None:
        self._scene, self._sprites = scene, sprites
        self._shown: dict[Decal, QGraphicsPixmapItem] = {}
        # Items are hidden and reused, never deleted: Qt and Python then never race to free one.
        self._spare: dict[Card | None, list[QGraphicsPixmapItem]] = {}
        self._style: tuple[Appearance, float, float] | None = None

    @property
    def shown(self) -> list[Decal]:
        return list(self._shown)

    def show(self, decals: Iterable[Decal], look: Appearance, unit: float, ratio: float) -> None:
        wanted = dict.fromkeys(decals)
        restyled = self._style != (look, unit, ratio)
        self._style = (look, unit, ratio)
        for decal in [decal for decal in self._shown if restyled or decal not in wanted]:
            item = self._shown.pop(decal)
            item.hide()
            item.setPixmap(QPixmap())
            self._spare.setdefault(decal.card, []).append(item)
        for decal in wanted:
            if decal not in self._shown:
                item = self._shown[decal] = self._item_for(decal.card)
                item.setPixmap(_pixmap(decal, look, unit, ratio))
                item.setPos(snapped(decal.box.x, ratio), snapped(decal.box.y, ratio))
                item.setZValue(decal.z)
                item.show()

    def _item_for(self, card: Card | None) -> QGraphicsPixmapItem:
        if spare := self._spare.get(card):
            return spare.pop()
        if card is None:
            item = QGraphicsPixmapItem()
            self._scene.addItem(item)
        else:
            item = QGraphicsPixmapItem(self._sprites[card])
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemNegativeZStacksBehindParent)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        return item


def _pixmap(decal: Decal, look: Appearance, unit: float, ratio: float) -> QPixmap:
    width, height = round(decal.box.w, 2), round(decal.box.h, 2)

    def draw() -> QPixmap:
        pixmap = blank_pixmap(width, height, ratio)
        with painting(pixmap, unit) as painter:
            sketch = Sketch(painter, Box(0, 0, width / unit, height / unit), look)
            decal.paint(sketch, *decal.arguments)
        return pixmap

    return remembered((look, unit, ratio), (decal.paint, decal.arguments, width, height), draw)
