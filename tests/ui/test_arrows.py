import random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from calculation_qt.control.preferences import Preferences
from calculation_qt.engine import Game
from calculation_qt.engine.rules import FOUNDATIONS, VARIANTS
from calculation_qt.ui.appearance import appearance_of
from calculation_qt.ui.art import CARD_HEIGHT, index_band
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch, blank_pixmap, painting
from calculation_qt.ui.spots import target_of
from calculation_qt.ui.table.marks.advice import advice_decals
from calculation_qt.ui.table.scene.layout import Layout
from calculation_qt.ui.table.scene.sprites import placements
from calculation_qt.ui.table.state import TableState
from tests.games import at_random

SIZES = [(640, 290), (900, 640), (1366, 630), (560, 800), (1080, 1700)]


def to_be_read(position, layout, look):
    """Each card's strip with its index and tag, and each place with the tag under it."""
    for placed in placements(position, layout).values():
        if placed.visible:
            yield placed.box._replace(h=placed.box.h * index_band(look.deck) / CARD_HEIGHT)
    for index in FOUNDATIONS if look.tracks else ():
        for cell in layout.tracks[index]:
            yield cell._replace(h=cell.h + 20 * layout.unit)


def covers(decal, boxes, layout, look):
    """Whether any of its paint lies in one of the boxes."""
    x, y, w, h = decal.box
    pixmap = blank_pixmap(w, h, 1)
    with painting(pixmap, layout.unit) as painter:
        decal.paint(
            Sketch(painter, Box(0, 0, w / layout.unit, h / layout.unit), look), *decal.arguments
        )
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_Alpha8)
    for box in boxes:
        inside = QRectF(*box.grown(-1)).translated(-x, -y).toRect().intersected(image.rect())
        part = image.copy(inside) if not inside.isEmpty() else None
        for row in range(inside.height() if part else 0):
            if any(part.constScanLine(row)[: inside.width()]):
                return True
    return False


@pytest.mark.parametrize("size", SIZES)
def test_arrows_and_chances_hide_no_index_and_no_tag(qapp, size):
    generator = random.Random(size[0])
    for number in range(20):
        rules = generator.choice(VARIANTS)
        game = at_random(Game.numbered(str(number + 1), rules), number, generator.randrange(50))
        options = {name: generator.random() < 0.5 for name in ("mirrored", "large_index")}
        look = appearance_of(Preferences(tracks=generator.random() < 0.8, **options))
        position, moves = game.position, game.legal_moves()
        layout = Layout(*size, rules.piles, look.mirrored, index_band(look.deck), look.tracks)
        boxes = list(to_be_read(position, layout, look))
        chances = dict.fromkeys(moves, 0.998)
        for move in moves:
            state = TableState(position, hint=move, chances=chances if move == moves[0] else {})
            decals = list(advice_decals(state, layout, look))
            drawn = [each for each in decals if each.paint.__name__ != "paint_ring"]
            assert len(drawn) == 1 + len(state.chances), f"no arrow for {move} in game {number}"
            arrow = drawn[0]
            assert covers(arrow, [layout.top_box(target_of(move), position)], layout, look)
            assert not any(covers(each, boxes, layout, look) for each in drawn), (move, number)
