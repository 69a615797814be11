"""What the table relies on when it paints and overlaps cards."""

from collections.abc import Callable
from itertools import product

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from calculation_qt.engine import Card
from calculation_qt.ui.art import (
    BACKS,
    CARD_HEIGHT,
    CARD_WIDTH,
    DeckStyle,
    index_band,
    paint_back,
    paint_face,
)
from calculation_qt.ui.art.canvas import outline

MARGIN = 8
TAG_WIDTH = 36
DECK = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
STYLES = [DeckStyle(*choices) for choices in product((False, True), repeat=3)]


def render(paint: Callable[[QPainter], None]) -> QImage:
    size = (CARD_WIDTH + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(MARGIN, MARGIN)
        paint(painter)
    return image


def face(card: Card, style: DeckStyle) -> QImage:
    return render(lambda painter: paint_face(painter, card, style))


def back(name: str) -> QImage:
    return render(lambda painter: paint_back(painter, name))


def pixels(image: QImage, x: float, y: float, width: float, height: float) -> bytes:
    """The contents of a rectangle given in the card's units."""
    part = image.copy(QRect(int(x) + MARGIN, int(y) + MARGIN, int(width), int(height)))
    return bytes(part.constBits())


def is_bare_paper(image: QImage, x: float, y: float, width: float, height: float) -> bool:
    return min(pixels(image, x, y, width, height)) > 220


def spills_over(image: QImage) -> bool:
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillRect(MARGIN, MARGIN, CARD_WIDTH, CARD_HEIGHT, Qt.GlobalColor.black)
    return any(bytes(image.constBits()))


@pytest.fixture(scope="module", params=STYLES, ids=str)
def style(request: pytest.FixtureRequest) -> DeckStyle:
    chosen: DeckStyle = request.param
    return chosen


@pytest.fixture(scope="module")
def faces(style: DeckStyle) -> list[QImage]:
    return [face(card, style) for card in DECK]


def test_the_band_alone_tells_all_cards_apart(faces: list[QImage], style: DeckStyle) -> None:
    bands = {pixels(image, 0, 0, CARD_WIDTH, index_band(style)) for image in faces}
    assert len(bands) == 52


def test_the_tag_area_is_empty(faces: list[QImage], style: DeckStyle) -> None:
    edge = 4  # the card's outline and rounded corner
    area = (CARD_WIDTH - TAG_WIDTH, edge, TAG_WIDTH - edge, index_band(style) - edge)
    for card, image in zip(DECK, faces, strict=True):
        assert is_bare_paper(image, *area), card


def test_a_covering_card_cuts_through_nothing(faces: list[QImage], style: DeckStyle) -> None:
    for card, image in zip(DECK, faces, strict=True):
        assert is_bare_paper(image, 3, index_band(style), CARD_WIDTH - 6, 1), card


def test_faces_stay_inside_the_card(faces: list[QImage]) -> None:
    assert not any(spills_over(image.copy()) for image in faces)


def test_russian_changes_only_the_lettered_ranks() -> None:
    changed = {
        card.rank for card in DECK if face(card, DeckStyle()) != face(card, DeckStyle(russian=True))
    }
    assert changed == {1, 11, 12, 13}


def test_every_court_card_has_its_own_figure() -> None:
    courts = [face(card, DeckStyle()) for card in DECK if card.rank > 10]
    assert len({pixels(image, 36, 40, 16, 20) for image in courts}) == 12


def test_backs_differ_and_stay_inside_the_card() -> None:
    assert len({pixels(back(name), 0, 0, CARD_WIDTH, CARD_HEIGHT) for name in BACKS}) == 4
    assert not any(spills_over(back(name)) for name in BACKS)


@pytest.mark.parametrize("name", BACKS)
def test_the_medallion_is_plain_and_dark(name: str) -> None:
    image = back(name)
    middle = product(range(36, 64), range(56, 84))
    (colour,) = {image.pixel(x + MARGIN, y + MARGIN) for x, y in middle}
    assert QColor(colour).lightness() < 80


def test_painting_leaves_the_painter_as_it_was() -> None:
    def paint(painter: QPainter) -> None:
        before = (painter.transform(), painter.pen(), painter.renderHints())
        paint_face(painter, Card(13, "S"), DeckStyle())
        paint_back(painter, BACKS[0])
        assert (painter.transform(), painter.pen(), painter.renderHints()) == before
        assert not painter.hasClipping()

    render(paint)


def test_a_mistyped_outline_is_refused() -> None:
    with pytest.raises(ValueError, match="malformed"):
        outline("M0 0 C1 1 2 2")
