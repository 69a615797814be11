"""Stars run along a finished foundation. After a win the deck whirls into a wreath."""

import math
import random
from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import DECK, KING
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH
from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.drawing.sketch import blank_pixmap, painting
from calculation_qt.ui.table.scene.decals import OVER_CARDS
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sprites import Printer

_SECONDS = 5.0
_CARD_DELAY, _CARD_FLIGHT = 0.035, 0.7
_CONFETTI = 110
_STAR_DELAY, _STAR_LIFE, _STAR_SIZE = 0.04, 0.65, 34


class Flourish(QObject):
    """A star leaps from each place of a foundation's track in turn."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._stars = [_new_item(scene) for _ in range(KING)]
        self._starts: list[QPointF] = []
        self._leap = 0.0
        self._animation = _animation(self, KING * _STAR_DELAY + _STAR_LIFE, self._draw)

    @property
    def running(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def start(self, foundation: int, layout: Layout, printer: Printer) -> None:
        self.stop()
        row, side = layout.rows[foundation], _STAR_SIZE * layout.unit
        star = blank_pixmap(side, side, printer.ratio)
        with painting(star, 1) as painter:
            colour = printer.look.theme.steps[foundation]
            draw_icon(painter, "star", QRectF(0, 0, side, side), colour, solid=True)
        left = layout.step_label(foundation).centre[0]
        pitch = (row.right - left) / KING
        self._starts = [QPointF(left + place * pitch, row.centre[1]) for place in range(KING)]
        self._leap = row.h / 2
        for item in self._stars:
            item.setPixmap(star)
            item.setOffset(-side / 2, -side / 2)
            item.setZValue(OVER_CARDS)
        self._animation.start()

    def stop(self) -> None:
        self._animation.stop()
        for item in self._stars:
            item.hide()

    def _draw(self, seconds: float) -> None:
        for place, (item, start) in enumerate(zip(self._stars, self._starts, strict=True)):
            age = (seconds - place * _STAR_DELAY) / _STAR_LIFE
            item.setVisible(0 < age < 1)
            if item.isVisible():
                item.setPos(start - QPointF(0, self._leap * (1 - (1 - age) ** 2)))
                item.setScale(math.sin(math.pi * age) * (1, 0.65)[place % 2])
                item.setRotation(144 * age)


class Celebration(QObject):
    """Draws copies of the cards, so the real sprites stay on their foundations."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._cards = [_new_item(scene) for _ in DECK]
        self._confetti = [_new_item(scene) for _ in range(_CONFETTI)]
        self._show: tuple[list[tuple[Card, int]], Layout, Printer] | None = None
        self._animation = _animation(self, _SECONDS, self._draw)

    @property
    def running(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def start(self, position: Position, layout: Layout, printer: Printer, animated: bool) -> None:
        self.stop()
        cards = [(card, index) for index, pile in enumerate(position.foundations) for card in pile]
        self._show = (cards, layout, printer)
        theme = printer.look.theme
        colours = (*theme.steps, theme.accent)
        for index, item in enumerate(self._confetti):
            scrap = QPixmap(math.ceil(11 * layout.unit), math.ceil(7 * layout.unit))
            scrap.fill(QColor(colours[index % len(colours)]))
            item.setPixmap(scrap)
            item.setZValue(OVER_CARDS + 100)
        if animated:
            self._animation.start()
        else:
            self._draw(_SECONDS)

    def stop(self) -> None:
        self._animation.stop()
        self._show = None
        for item in self._cards + self._confetti:
            item.hide()
            item.setPixmap(QPixmap())

    def _draw(self, seconds: float) -> None:
        if self._show is not None:
            self._draw_wreath(seconds, *self._show)
            self._draw_confetti(seconds, self._show[1])

    def _draw_wreath(
        self, seconds: float, cards: list[tuple[Card, int]], layout: Layout, printer: Printer
    ) -> None:
        area = layout.emptied.grown(-8 * layout.unit)
        side = min(area.w, area.h)
        middle = (area.centre[0], area.y + min(area.h / 2, 0.7 * side))
        spin = 200 * (1 - seconds / _SECONDS) ** 3
        for index, (item, (card, foundation)) in enumerate(zip(self._cards, cards, strict=True)):
            place = index % KING
            progress = min((seconds - (place * 4 + foundation) * _CARD_DELAY) / _CARD_FLIGHT, 1)
            if progress <= 0:
                continue
            if card.rank == KING:
                width, angle, radius = 0.19 * side, (foundation - 1.5) * 17, 0.26 * side
                pivot = (middle[0], middle[1] + 0.95 * radius)
            else:
                width, angle = 0.13 * side, (foundation + place / (KING - 1)) * 90 - spin
                pivot, radius = middle, (side - width * CARD_HEIGHT / CARD_WIDTH) / 2
            if not item.isVisible():
                item.setPixmap(printer.print(card, width))
                margin, height = printer.margin(width), width * CARD_HEIGHT / CARD_WIDTH
                item.setOffset(-width / 2 - margin, -height / 2 - margin)
                item.setZValue(OVER_CARDS + index)
                item.show()
            eased = 1 - (1 - progress) ** 3
            start_x, start_y = layout.foundation(foundation).centre
            end_x = pivot[0] + radius * math.sin(math.radians(angle))
            end_y = pivot[1] - radius * math.cos(math.radians(angle))
            item.setPos(start_x + (end_x - start_x) * eased, start_y + (end_y - start_y) * eased)
            item.setRotation(angle * eased)

    def _draw_confetti(self, seconds: float, layout: Layout) -> None:
        # The same seed in every frame gives each scrap a steady path.
        paths = random.Random(KING)
        for item in self._confetti:
            across, delay, duration = paths.random(), paths.uniform(0, 1.9), paths.uniform(2, 3)
            phase = paths.uniform(0, 7) + seconds * paths.uniform(3, 7)
            progress = (seconds - delay) / duration
            item.setVisible(0 < progress < 1)
            x = across * layout.width + math.sin(phase / 2) * 24 * layout.unit
            item.setPos(x, progress * layout.height * 1.2 - 10)
            item.setTransform(QTransform().rotate(phase * 30).scale(1, math.cos(phase)))


def _animation(owner: QObject, seconds: float, draw: Callable[[float], None]) -> QVariantAnimation:
    animation = QVariantAnimation(owner, startValue=0.0, endValue=seconds)
    animation.setDuration(round(seconds * 1000))
    animation.valueChanged.connect(draw)
    return animation


def _new_item(scene: QGraphicsScene) -> QGraphicsPixmapItem:
    item = QGraphicsPixmapItem()
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.hide()
    scene.addItem(item)
    return item
