"""Pictures of what the preferences do."""

from functools import partial

from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.i18n import current_language
from calculation_qt.ui.art import CARD_WIDTH
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, draw_card, fan
from calculation_qt.ui.theme import THEMES, Theme, faded
from calculation_qt.ui.wording.names import step_name

_PILES = ((Card(13, "S"), Card(12, "D"), Card(9, "C")), (Card(11, "H"), Card(7, "S")))
_TURNED = Card(6, "H")
_FOUNDATIONS = (Card(4, "C"), Card(4, "D"), Card(3, "S"))
_UNSEEN = {5: 4, 6: 2, 7: 3, 8: 4}
_TABLE = (620, 330)


def theme_picture(choice: str) -> Picture:
    """The system's is half dark and half light."""
    names = ("dark", "light") if choice == "system" else (choice,)
    return Picture(260, 170, partial(_paint_themes, [THEMES[name] for name in names]), bare=True)


def back_picture(back: str) -> Picture:
    return Picture(CARD_WIDTH, 146, partial(_paint_back, back))


def index_picture(large: bool) -> Picture:
    cards = fan((Card(1, "S"), Card(10, "D"), Card(12, "H")))
    return cards._replace(paint=partial(_paint_indices, cards, large))


def letters_picture(choice: str) -> Picture:
    russian = current_language() == "ru" if choice == "language" else choice == "russian"
    return Picture(4 * 66 - 8, 80, partial(_paint_letters, russian))


def table_picture(clock: bool) -> Picture:
    """A corner of a game, drawn by the look that it is shown in."""
    return Picture(*_TABLE, partial(_paint_table, clock))


def _paint_themes(themes: list[Theme], sketch: Sketch) -> None:
    box, painter = sketch.box, sketch.painter
    for index, theme in enumerate(themes):
        painter.save()
        painter.setClipRect(round(box.w * index / len(themes)), 0, round(box.w), round(box.h))
        sketch.plate(box, 14, theme.felt, theme.faint_ink, 2)
        for row in range(3):
            track = Box(128, 24 + row * 44, 112, 34)
            sketch.plate(track, 8, faded(theme.ink, 0.16))
            sketch.plate(Box(134 + row * 26, track.y + 5, 24, 24), 5, theme.steps[row])
        deck = sketch.look.deck._replace(high_contrast=theme.name == "contrast")
        card = Sketch(painter, box, sketch.look._replace(deck=deck))
        draw_card(card, Card(13, "H"), 22, 24, 87)
        painter.restore()


def _paint_back(back: str, sketch: Sketch) -> None:
    draw_card(Sketch(sketch.painter, sketch.box, sketch.look._replace(back=back)), None, 0, 2)


def _paint_indices(cards: Picture, large: bool, sketch: Sketch) -> None:
    look = sketch.look._replace(deck=sketch.look.deck._replace(large_index=large))
    cards.paint(Sketch(sketch.painter, sketch.box, look))


def _paint_letters(russian: bool, sketch: Sketch) -> None:
    look = sketch.look._replace(deck=sketch.look.deck._replace(russian=russian))
    for index, rank in enumerate((1, 11, 12, 13)):
        draw_blank(sketch, card := Box(index * 66, 0, 58, 80))
        Sketch(sketch.painter, card, look).rank(card, rank, 38, INKS.line)


def _paint_table(clock: bool, sketch: Sketch) -> None:
    look, theme = sketch.look, sketch.theme
    piles, rest = (396, 0) if look.mirrored else (0, 240)
    for column, cards in enumerate(_PILES):
        for height, card in enumerate(cards):
            draw_card(sketch, card, piles + column * 114, 30 + height * 40)
    if clock:
        sketch.text(Box(piles, 292, 214, 34), "2:48", 28, theme.ink, bold=True)
    draw_card(sketch, _TURNED, rest, 4, 72)
    draw_card(sketch, None, rest + 84, 4, 72)
    if look.counts:
        sketch.plate(Box(rest + 172, 14, 208, 80), 10, theme.plate)
        for index, (rank, count) in enumerate(_UNSEEN.items()):
            x = rest + 180 + index * 48
            _rank(sketch, Box(x, 20, 48, 36), rank, theme.ink)
            for dot in range(count):
                sketch.plate(Box(x + 25 + 10 * (dot - count / 2), 66, 8, 8), 4, theme.soft_ink)
    for foundation, top in enumerate(_FOUNDATIONS):
        _paint_row(sketch, Box(rest, 118 + foundation * 72, 380, 66), foundation, top)


def _paint_row(sketch: Sketch, row: Box, foundation: int, top: Card) -> None:
    theme, ranks = sketch.theme, SEQUENCES[foundation]
    colour = theme.steps[foundation]
    sketch.plate(row._replace(w=row.w if sketch.look.tracks else 108), 8, theme.plate)
    draw_card(sketch, top, row.x, row.y, 47)
    sketch.text(Box(row.x + 50, row.y, 54, row.h), step_name(foundation), 26, colour, bold=True)
    if sketch.look.tracks:
        for index, rank in enumerate(ranks[ranks.index(top.rank) + 1 :][:5]):
            cell = Box(row.x + 112 + index * 52, row.y + 11, 48, 44)
            if not index:
                sketch.plate(cell, 8, colour)
            _rank(sketch, cell, rank, theme.ink if index else theme.on_step)


def _rank(sketch: Sketch, cell: Box, rank: int, colour: str) -> None:
    sketch.rank(cell, rank, 22, colour)
    if sketch.look.highlights and rank == _TURNED.rank:
        sketch.plate(cell.grown(4), 11, None, sketch.theme.ink, 3)
