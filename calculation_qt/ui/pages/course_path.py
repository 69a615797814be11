"""The lessons as stops on a path, over which rises what each level wins."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF

from calculation_qt.i18n import translate
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lessons import course, next_lesson
from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import Picture, PictureBox
from calculation_qt.ui.table.scene.geometry import Box, centred
from calculation_qt.ui.table.scene.sketch import LEFT, Sketch
from calculation_qt.ui.theme import faded
from calculation_qt.ui.wording.names import percent

_WIDTH, _HEIGHT, _STOP = 720, 118, 28
_PATH_Y, _BAR_FOOT, _TALLEST_BAR = 102, 82, 66


def course_path(page: Page, done: Collection[str]) -> PictureBox:
    box = PictureBox(page.look, Picture(_WIDTH, _HEIGHT, partial(_paint, done)), 8.6)
    template = translate("School", "Level {level}, after lesson {number}: {share}.")
    box.setAccessibleName(translate("School", "Games won at each level"))
    box.setAccessibleDescription(
        " ".join(
            template.format(level=each.level, number=number, share=percent(win_rate(each.level)))
            for number, each in enumerate(course(), start=1)
            if each.level
        )
    )
    return box


def _paint(done: Collection[str], sketch: Sketch) -> None:
    theme, lessons, coming = sketch.theme, course(), next_lesson(done)
    pitch = _WIDTH / len(lessons)
    caption = translate("School", "Games won at each level")
    sketch.text(Box(8, 2, _WIDTH / 2 - 16, 24), caption, 16, theme.ink, True, LEFT)
    for index, lesson in enumerate(lessons):
        x, passed = pitch * (index + 0.5), lesson.name in done
        if index + 1 < len(lessons):
            leg = Box(x + _STOP / 2 + 4, _PATH_Y - 2, pitch - _STOP - 8, 4)
            sketch.plate(leg, 2, theme.ink if passed else faded(theme.ink, 0.25))
        stop = centred(x, _PATH_Y, _STOP, _STOP)
        if passed:
            sketch.plate(stop, _STOP / 2, theme.ink)
            draw_icon(sketch.painter, "tick", QRectF(*stop.grown(-5)), theme.felt, 3)
        else:
            rim, width = (theme.ink, 3) if lesson == coming else (theme.soft_ink, 1)
            sketch.plate(stop, _STOP / 2, None, rim, width)
            sketch.text(stop, str(index + 1), 15, theme.ink, bold=lesson == coming)
        if lesson.level:
            _paint_level(sketch, lesson.level, x, pitch - 10, passed)


def _paint_level(sketch: Sketch, level: int, x: float, width: float, reached: bool) -> None:
    theme, share = sketch.theme, win_rate(level)
    bar = Box(x - width / 2, _BAR_FOOT - _TALLEST_BAR * share, width, _TALLEST_BAR * share)
    sketch.plate(bar, 5, theme.ink if reached else faded(theme.ink, 0.18))
    sketch.text(Box(bar.x, bar.y - 23, width, 22), percent(share), 19, theme.ink, bold=True)
    name = translate("School", "Level {level}").format(level=level)
    sketch.text(
        Box(bar.x + 3, _BAR_FOOT - 24, width - 6, 22),
        name,
        14,
        theme.felt if reached else theme.ink,
    )
