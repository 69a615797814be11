"""The School: the lessons as a path, what each level wins, and the ways to practise."""

from collections.abc import Callable
from functools import partial

from calculation_qt.engine import Card
from calculation_qt.engine.cards import SUITS
from calculation_qt.i18n import translate
from calculation_qt.school.lesson_file import Lesson
from calculation_qt.school.lesson_notation import Named
from calculation_qt.school.lessons import course, next_lesson
from calculation_qt.storage.school import lessons_done
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.commands import lessons
from calculation_qt.ui.kit.buttons import let_clicks_through
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.labels import label
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import Picture, draw_card, symbol
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.pages.course_path import course_path
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.wording.lessons import text
from calculation_qt.ui.wording.names import step_name


class SchoolPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, translate("School", "School"), width=52)
        self._host = host
        self._done = lessons_done(host.session.archive.database)
        self._next = next_lesson(self._done)
        self.tiles = {lesson.name: self._lesson_tile(lesson) for lesson in course()}
        self.path = course_path(self, self._done)
        self.add(label(self._standing(), "title"), self.path, Grid(self.tiles.values(), column=11))
        self.add_heading(translate("School", "Practice"))
        self.add(Grid(self._practice_tiles(), column=11))
        if self._next is not None:
            name = text(self._next, self._next.title)
            start = self.add_button(
                translate("School", "Start: {lesson}").format(lesson=name), True
            )
            start.clicked.connect(
                partial(self._go, partial(lessons.open_lesson, name=self._next.name))
            )
            start.setFocus()

    def _standing(self) -> str:
        done = sum(lesson.name in self._done for lesson in course())
        if not done:
            return translate("School", "Learn to win")
        template = translate("School", "Lessons done: {done} of {all}")
        return template.format(done=done, all=len(course()))

    def _lesson_tile(self, lesson: Lesson) -> Tile:
        minutes = translate("School", "%n min", None, lesson.minutes)
        badge, state = "", minutes
        if lesson.name in self._done:
            badge, state = "tick", translate("School", "Done")
        elif lesson == self._next:
            badge, state = "play", translate("School", "Next · {time}").format(time=minutes)
        tile = Tile(
            self,
            f"{course().index(lesson) + 1}. {text(lesson, lesson.title)}",
            text(lesson, lesson.summary),
            Picture(112 * len(lesson.picture) - 12, 144, partial(_paint_cards, lesson.picture)),
            lines=3.6,
            badge=badge,
        )
        tile.words.addWidget(footer := label(state, "note"))
        let_clicks_through(footer)
        tile.setAccessibleDescription(f"{tile.accessibleDescription()} {state}")
        return self._leading(tile, partial(lessons.open_lesson, name=lesson.name))

    def _practice_tiles(self) -> list[Tile]:
        from calculation_qt.ui.commands import practice

        ways: list[tuple[str, str, Callable[[Host], object]]] = [
            (translate("School", "Easy deal"), "card", lessons.easy_deal),
            (translate("School", "Puzzles"), "target", practice.puzzles),
            (translate("School", "Your mistakes"), "review", practice.drills),
            (translate("School", "Progress"), "cup", practice.progress),
        ]
        return [
            self._leading(Tile(self, name, "", symbol(icon), lines=2.2, beside=True), way)
            for name, icon, way in ways
        ]

    def _leading(self, tile: Tile, way: "Callable[[Host], object]") -> Tile:
        tile.clicked.connect(partial(self._go, way))
        return tile

    def _go(self, way: "Callable[[Host], object]") -> None:
        self.accept()
        self._host.run(partial(way, self._host))


def _paint_cards(cards: tuple[Named, ...], sketch: Sketch) -> None:
    for index, (rank, job) in enumerate(cards):
        draw_card(sketch, Card(rank, SUITS[(rank + index) % len(SUITS)]), 112 * index, 0)
        if job is not None:
            tag = Box(112 * index + 40, 6, 56, 38)
            sketch.plate(tag, tag.h / 2, sketch.theme.steps[job])
            sketch.text(tag, step_name(job), 30, sketch.theme.on_step, bold=True)
