"""The four tracks in the help's pictures, and as the grid on which level 1 is pencilled."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QPainterPath

from calculation_qt.engine import SEQUENCES, Game, Rules
from calculation_qt.engine.cards import KING
from calculation_qt.method import Method, Place
from calculation_qt.method.board import PLACES
from calculation_qt.school.lesson_tables import lay_out
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.sketch import Sketch
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, ground
from calculation_qt.ui.table.marks.badges import draw_home
from calculation_qt.ui.wording.names import step_name

GRID = Box(0, 0, 640, 330)
WORKED_CARDS = "2 2 A 10 Q"
_STEP, _HOMES, _MARGIN = 46, 34, 14
_ROW, _CELL = 50, 69
_INK, _PENCIL, _RULE, _PAPER = "black", "#333333", "#777777", "white"


def worked_game() -> Game:
    game = lay_out("A 2 3 4", [""] * 4, WORKED_CARDS).game
    for _ in WORKED_CARDS.split():
        game = game.play(Method(1).advise(game.visible()).move or "")
    return game


def tracks_picture() -> Picture:
    return Picture(1000, 4 * _ROW + 2 * _MARGIN - 6, _paint_tracks)


def worked_picture() -> Picture:
    return Picture(1000, 290, partial(_paint_worked, worked_game()))


def draw_grid(
    sketch: Sketch,
    box: Box,
    rules: Rules,
    heights: tuple[int, ...] | None = None,
    piles: Mapping[Place, int] | None = None,
) -> None:
    """In black on white. Built places are crossed out, and `piles` are pencilled under theirs."""
    heights = heights or (len(rules.starter_ranks) // len(SEQUENCES),) * len(SEQUENCES)
    width, pitch = (box.w - _STEP) / KING, (box.h - _HOMES) / len(SEQUENCES)
    letter = min(0.42 * pitch, 30)
    for place in PLACES:
        x, y = box.x + _STEP + place.index * width, box.y + _HOMES + place.foundation * pitch
        cell = Box(x, y, width, pitch - 0.08 * pitch)
        printed = cell._replace(h=letter)
        sketch.plate(printed, 0, "#eeeeee")
        sketch.plate(cell.grown(0.5), 0.5, None, _RULE, 1)
        sketch.rank(printed, place.rank, 0.62 * letter, _INK)
        if place.index == 0:
            label = cell._replace(x=box.x, w=_STEP - 6)
            sketch.text(label, step_name(place.foundation), 22, _INK, bold=True)
        if place.index < heights[place.foundation]:
            stroke = QPainterPath()
            stroke.moveTo(cell.x, cell.bottom)
            stroke.lineTo(cell.right, cell.y)
            sketch.stroke(stroke, _INK, 2)
        elif piles and place in piles:
            under = cell._replace(y=printed.bottom, h=cell.h - letter)
            sketch.text(under, str(piles[place] + 1), 0.85 * under.h, _PENCIL)
        if place.foundation == 0 and (home := place.home(rules.piles)) is not None:
            house = centred(cell.centre[0], box.y + _HOMES / 2 - 2, _HOMES - 4, _HOMES - 4)
            draw_home(sketch, house, home + 1, _INK)


def _paint_worked(game: Game, sketch: Sketch) -> None:
    plan = Method(1).plan(game.visible())
    piles = {Place.of(card.rank, job): plan.pile_of(card) for card, job in plan.jobs.items()}
    sketch.plate(sketch.box, 10, _PAPER)
    draw_grid(sketch, sketch.box.grown(-6), game.rules, game.position.heights, piles)


def _paint_tracks(sketch: Sketch) -> None:
    theme = sketch.theme
    sketch.plate(sketch.box, 14, ground(theme))
    for foundation, ranks in enumerate(SEQUENCES):
        top = _MARGIN + foundation * _ROW
        step = Box(_MARGIN, top + 5, 58, 34)
        sketch.plate(step, step.h / 2, theme.steps[foundation])
        sketch.text(step, step_name(foundation), 25, theme.on_step, bold=True)
        for index, rank in enumerate(ranks):
            draw_blank(sketch, cell := Box(94 + index * _CELL, top, _CELL - 6, _ROW - 6))
            sketch.rank(cell, rank, 24, INKS.line)
