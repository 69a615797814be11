"""The help's pictures: the four tracks, and the position that the page on the method works out."""

from functools import partial

from calculation_qt.engine import SEQUENCES, Card, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Place
from calculation_qt.school.lesson_tables import Tabletop, lay_out
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, ground
from calculation_qt.ui.table.marks.badges import RED_ON_PAPER, draw_padlock
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.wording.names import step_name

_WIDTH, _MARGIN, _GAP = 1000, 14, 14
_CARD, _BAND, _PITCH = Box(0, 0, 68, 76), 32, 76
_ROW, _CELL = 50, 69


def worked_position() -> Tabletop:
    return lay_out("A 2 3 4", ("7+2 10+3", "A+3", "5+4", "K+1"), "J+2")


def tracks_picture(worked: bool = False) -> Picture:
    table = worked_position() if worked else None
    return Picture(_WIDTH, 4 * _ROW + 2 * _MARGIN - 6, partial(_paint_tracks, table))


def worked_picture() -> Picture:
    return Picture(_WIDTH, _CARD.h + 2 * _BAND + 2 * _MARGIN + 36, _paint_worked)


def _paint_tracks(table: Tabletop | None, sketch: Sketch) -> None:
    """A table's jobs are filled in, and that of its turned card is ringed."""
    theme = sketch.theme
    sketch.plate(sketch.box, 14, ground(theme))
    jobs = {Place.of(card.rank, job): card for card, job in table.jobs.items()} if table else {}
    for foundation, ranks in enumerate(SEQUENCES):
        top = _MARGIN + foundation * _ROW
        _draw_step(sketch, Box(_MARGIN, top + 5, 58, 34), foundation)
        for index, rank in enumerate(ranks):
            cell = Box(94 + index * _CELL, top, _CELL - 6, _ROW - 6)
            holder = jobs.get(Place(foundation, index))
            turned = table is not None and holder == table.game.position.turned
            if holder and not turned:
                sketch.plate(cell, 5, theme.steps[foundation])
                sketch.rank(cell, rank, 24, theme.on_step)
                continue
            draw_blank(sketch, cell)
            sketch.rank(cell, rank, 24, INKS.line)
            if turned:
                sketch.plate(cell.grown(3), 8, None, theme.coach, 5)


def _paint_worked(sketch: Sketch) -> None:
    """The turned card on each of the first three piles."""
    theme, table = sketch.theme, worked_position()
    captions = (
        translate("Help", "Pile 1: a cover"),
        translate("Help", "Pile 2: a cross"),
        translate("Help", "Pile 3: no lock"),
    )
    width = (_WIDTH - 2 * _GAP) / len(captions)
    for target, caption in enumerate(captions):
        panel = Box(target * (width + _GAP), 0, width, sketch.box.h)
        sketch.plate(panel, 14, ground(theme))
        plan = table.after(Move(None, target, False), table.turned_job).plan
        for number, pile in enumerate(plan.position.piles):
            for height, card in enumerate(pile):
                x, y = panel.x + _MARGIN + number * _PITCH, _MARGIN + height * _BAND
                _draw_card(sketch, face := _CARD._replace(x=x, y=y), card, plan.jobs[card])
                if card in (plan.lock or ()):
                    sketch.plate(face.grown(2), 8, None, RED_ON_PAPER, 4)
                    if card == pile[-1]:
                        draw_padlock(sketch, Box(x + 16, y + 35, 36, 36), RED_ON_PAPER)
                elif card == table.game.position.turned:
                    sketch.plate(face.grown(3), 9, None, theme.coach, 5)
        words = Box(panel.x + _MARGIN, panel.bottom - 42, width - 2 * _MARGIN, 36)
        sketch.text(words, caption, 24, theme.ink, bold=not plan.lock)


def _draw_card(sketch: Sketch, face: Box, card: Card, job: int) -> None:
    """Without its suit, which plays no part."""
    sketch.plate(face.grown(1.5), 8, "#50000000")
    draw_blank(sketch, face)
    sketch.rank(Box(face.x + 2, face.y + 1, 32, _BAND), card.rank, 19, INKS.line)
    _draw_step(sketch, Box(face.x + 33, face.y + 6, 32, 22), job)


def _draw_step(sketch: Sketch, box: Box, foundation: int) -> None:
    sketch.plate(box, box.h / 2, sketch.theme.steps[foundation])
    sketch.text(box, step_name(foundation), box.h * 0.74, sketch.theme.on_step, bold=True)
