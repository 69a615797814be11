"""The course: every lesson in resources/lessons, in the order of their file names."""

from collections.abc import Collection
from functools import cache

from calculation_qt.assets import resource_path
from calculation_qt.school.lesson_file import Lesson, read_lesson


@cache
def course() -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, sorted(resource_path("lessons").glob("*.toml"))))


def lesson_named(name: str) -> Lesson:
    return {lesson.name: lesson for lesson in course()}[name]


def lesson_for(kind: str) -> Lesson | None:
    """The one that answers a kind of mistake, given as `Kind.value`."""
    return next((lesson for lesson in course() if kind and lesson.answers == kind), None)


def next_lesson(done: Collection[str]) -> Lesson | None:
    return next((lesson for lesson in course() if lesson.name not in done), None)
