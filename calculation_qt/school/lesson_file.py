"""Reads a lesson from its TOML file. The format is described in docs/school.md."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path
from typing import Any

from calculation_qt.analysis.results import Kind
from calculation_qt.method import LEVELS
from calculation_qt.school.lesson_notation import (
    Named,
    Scene,
    Term,
    lay_out,
    read_card,
    read_term,
    spell,
)

FORMAT = 1
_REQUIRED = object()


class LessonError(ValueError):
    """Names the file, the step and the cause."""


class Ask(StrEnum):
    READ = auto()
    PLAY = auto()
    """Moves. A card without a job gets the best one for its pile."""
    JOB = auto()
    """Only a job for the turned card."""
    BOTH = auto()
    """A job and a pile, in either order."""
    CHANGE = auto()
    """Another job for one waste card, and then moves."""


@dataclass(frozen=True)
class Text:
    by_language: Mapping[str, str]

    def __call__(self, language: str) -> str:
        return self.by_language.get(language, self.by_language["en"])


@dataclass(frozen=True)
class Step:
    where: str
    table: tuple[str, tuple[str, ...], str] | None
    """None goes on from the step before."""
    ask: Ask
    cards: int
    """How many stock cards are to be placed."""
    alone: bool
    say: Text
    then: Text | None
    look: tuple[Named | Term, ...]
    claims: tuple[str, ...]

    @cached_property
    def scene(self) -> Scene | None:
        try:
            return lay_out(*self.table) if self.table else None
        except ValueError as error:
            raise LessonError(f"{self.where}: {error}") from None


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Text
    summary: Text
    closing: Text
    picture: tuple[Named, ...]
    minutes: int
    level: int
    """Of the method that judges the answers. At 0, whatever makes no lock is right."""
    planner: str
    answers: str
    """The kind of mistake that it is the cure for, or nothing."""
    steps: tuple[Step, ...]


class _Fields:
    """A TOML table that is emptied as it is read, so that a misspelt key is left over."""

    def __init__(self, table: object) -> None:
        if not isinstance(table, dict):
            raise ValueError(f"{table!r} is not a table")
        self.rest = dict(table)

    def take(
        self, key: str, kind: type, default: Any = _REQUIRED, among: Collection[object] = ()
    ) -> Any:
        if key not in self.rest:
            if default is _REQUIRED:
                raise ValueError(f"{key!r} is missing")
            return default
        value = self.rest.pop(key)
        if type(value) is not kind:
            raise ValueError(f"{key!r} must be of type {kind.__name__}, not {value!r}")
        if among and value not in among:
            raise ValueError(f"{key!r} must be one of {', '.join(map(str, among))}, not {value!r}")
        return value

    def strings(self, key: str, default: Any = _REQUIRED) -> tuple[str, ...]:
        values = self.take(key, list, default)
        if not all(isinstance(value, str) for value in values):
            raise ValueError(f"{key!r} must be a list of strings")
        return tuple(values)

    def text(self, key: str) -> Text:
        texts = self.take(key, dict)
        if "en" not in texts or not all(isinstance(text, str) for text in texts.values()):
            raise ValueError(f"{key!r} must be a string for each language, and have {key}.en")
        for text in texts.values():
            if set("{}") & set(spell(text)):
                raise ValueError(f"{key!r} has a brace without its pair")
        return Text(texts)

    def finish(self) -> None:
        for key in self.rest:
            raise ValueError(f"{key!r} is not a known key here")


def read_lesson(path: Path) -> Lesson:
    """`03-jobs.toml` is the lesson `jobs`. Its tables are laid out, and checked, on first use."""
    where = path.name
    try:
        fields = _Fields(tomllib.loads(path.read_text(encoding="utf-8-sig")))
        if (version := fields.take("format", int)) != FORMAT:
            raise ValueError(f"it has format {version}, and this version reads format {FORMAT}")
        steps: list[Step] = []
        for number, table in enumerate(fields.take("steps", list), start=1):
            where = f"{path.name}, step {number}"
            steps.append(_step(_Fields(table), where))
        where = path.name
        if not steps or steps[0].table is None:
            raise ValueError("the first step must have a table")
        lesson = Lesson(
            path.stem.lstrip("0123456789-"),
            title=fields.text("title"),
            summary=fields.text("summary"),
            closing=fields.text("closing"),
            picture=tuple(map(read_card, fields.take("picture", str).split())),
            minutes=fields.take("minutes", int),
            level=fields.take("level", int, 0, (0, *LEVELS)),
            planner=fields.take("planner", str, "off", ("off", "mine", "full")),
            answers=fields.take("answers", str, "", [kind.value for kind in Kind]),
            steps=tuple(steps),
        )
        fields.finish()
    except (OSError, ValueError) as error:
        raise LessonError(f"{where}: {error}") from None
    return lesson


def _step(fields: _Fields, where: str) -> Step:
    table = None
    if fields.rest.keys() & {"foundations", "piles", "stock"}:
        table = fields.take("foundations", str), fields.strings("piles"), fields.take("stock", str)
    step = Step(
        where,
        table,
        Ask(fields.take("ask", str, Ask.PLAY, list(Ask))),
        fields.take("cards", int, 1, range(13)),
        fields.take("alone", bool, False),
        fields.text("say"),
        fields.text("then") if "then" in fields.rest else None,
        tuple(map(read_term, fields.take("look", str, "").split())),
        fields.strings("claims", []),
    )
    fields.finish()
    return step
