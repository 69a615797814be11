"""The School: the lessons as a path, what each level wins, and the ways to practise."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF

from calculation_qt.engine import Card
from calculation_qt.engine.cards import SUITS
from calculation_qt.i18n import translate
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lesson_tables import NamedCard
from calculation_qt.school.lessons import Lesson, course, finished, next_lesson
from calculation_qt.storage.school import LESSONS, LessonState
from calculation_qt.ui.activities.lesson import easy_deal, open_lesson
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.drawing.icons import draw_icon
from calculation_qt.ui.drawing.sketch import LEFT, Sketch
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.buttons import let_clicks_through
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.pictures import Picture, PictureBox, draw_card, symbol
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.theme import faded
from calculation_qt.ui.wording.names import percent, step_name

_WIDTH, _HEIGHT, _STOP = 720, 118, 28
_PATH_Y, _BAR_FOOT, _TALLEST_BAR = 102, 82, 66


class SchoolPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, translate("School", "School"), width=52)
        self._host, database = host, host.session.archive.database
        self._states, self._done = LESSONS.all(database), finished(database)
        self._next = next_lesson(self._done)
        self.tiles = {lesson.name: self._lesson_tile(lesson) for lesson in course()}
        self.path = self._path()
        self.add(label(self._standing(), "title"), self.path, Grid(self.tiles.values(), column=11))
        self.add_heading(translate("School", "Practice"))
        self.add(Grid(self._practice_tiles(), column=11))
        if self._next is not None:
            template = translate("School", "Start: {lesson}")
            if self._is_begun(self._next):
                template = translate("School", "Go on: {lesson}")
            start = self.add_button(
                template.format(lesson=self._next.title(self.look.language)), True
            )
            start.clicked.connect(partial(self._go, partial(open_lesson, name=self._next.name)))
            start.setFocus()

    def _standing(self) -> str:
        if not self._done:
            return translate("School", "Learn to win seven games in ten")
        template = translate("School", "Lessons done: {done} of {all}")
        return template.format(done=len(self._done), all=len(course()))

    def _is_begun(self, lesson: Lesson) -> bool:
        state = self._states.get(lesson.name, LessonState())
        return state.edition == lesson.edition and bool(state.step or state.answers)

    def _path(self) -> PictureBox:
        box = PictureBox(self.look, Picture(_WIDTH, _HEIGHT, partial(_paint_path, self._done)), 8.6)
        template = translate("School", "Level {level}, after lesson {number}: {share}.")
        box.setAccessibleName(translate("School", "Games won at each level"))
        box.setAccessibleDescription(
            " ".join(
                template.format(level=level, number=last + 1, share=percent(win_rate(level)))
                for level, last in _last_lessons().items()
            )
        )
        return box

    def _lesson_tile(self, lesson: Lesson) -> Tile:
        state = translate("School", "%n min", None, lesson.minutes)
        badge = "play" if lesson == self._next else ""
        if lesson.name in self._done:
            badge, state = "tick", translate("School", "Done")
        elif self._is_begun(lesson):
            state = translate("School", "Begun · {time}").format(time=state)
        elif self._states.get(lesson.name, LessonState()).done:
            state = translate("School", "Taught anew · {time}").format(time=state)
        tile = Tile(
            self,
            f"{course().index(lesson) + 1}. {lesson.title(self.look.language)}",
            lesson.summary(self.look.language),
            Picture(112 * len(lesson.picture) - 12, 144, partial(_paint_cards, lesson.picture)),
            lines=3.6,
            badge=badge,
        )
        tile.words.addWidget(footer := label(state, "note"))
        let_clicks_through(footer)
        tile.setAccessibleDescription(f"{tile.accessibleDescription()} {state}")
        return self._leading(tile, partial(open_lesson, name=lesson.name))

    def _practice_tiles(self) -> list[Tile]:
        ways: list[tuple[str, str, Callable[[Host], object]]] = [
            (translate("School", "Easy deal"), "card", easy_deal),
            (translate("School", "Puzzles"), "target", _command("puzzle")),
            (translate("School", "Your mistakes"), "review", _command("drills")),
            (translate("School", "Progress"), "cup", _command("progress")),
        ]
        return [
            self._leading(Tile(self, name, "", symbol(icon), lines=2.2, beside=True), way)
            for name, icon, way in ways
        ]

    def _leading(self, tile: Tile, way: Callable[[Host], object]) -> Tile:
        tile.clicked.connect(partial(self._go, way))
        return tile

    def _go(self, way: Callable[[Host], object]) -> None:
        self.accept()
        self._host.run(partial(way, self._host))


def _command(name: str) -> Callable[[Host], None]:
    return lambda host: host.carry_out(name)


def _paint_cards(cards: tuple[NamedCard, ...], sketch: Sketch) -> None:
    for index, (rank, job) in enumerate(cards):
        draw_card(sketch, Card(rank, SUITS[(rank + index) % len(SUITS)]), 112 * index, 0)
        if job is not None:
            tag = Box(112 * index + 40, 6, 56, 38)
            sketch.plate(tag, tag.h / 2, sketch.theme.steps[job])
            sketch.text(tag, step_name(job), 30, sketch.theme.on_step, bold=True)


def _last_lessons() -> dict[int, int]:
    """For each level, where in the course its lessons end."""
    return {lesson.level: index for index, lesson in enumerate(course())}


def _paint_path(done: Collection[str], sketch: Sketch) -> None:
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
    for level, last in _last_lessons().items():
        reached = all(lesson.name in done for lesson in lessons if lesson.level == level)
        _paint_level(sketch, level, pitch * (last + 0.5), pitch - 10, reached)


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
