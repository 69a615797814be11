"""The course: the lessons in resources/lessons, in the order of their files, and which are done.

The format is described in docs/development/lessons.md.
"""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from calculation_qt.assets import resource_path
from calculation_qt.method import LEVELS, RULES
from calculation_qt.school.lesson_tables import NamedCard, Tabletop, lay_out, read_card, spell
from calculation_qt.storage.database import Database
from calculation_qt.storage.school import LESSONS

FORMAT = 2
# Each key with its default, which also gives its type.
_LESSON_KEYS = {
    "format": FORMAT,
    "edition": 1,
    "minutes": 2,
    "level": 1,
    "jobs": True,
    "picture": "",
    "steps": {},
}
_STEP_KEYS = {
    "foundations": "",
    "piles": ["", "", "", ""],
    "stock": "",
    "ask": "play",
    "cards": 1,
    "rules": [*RULES],
    "pile": 0,
    "look": "",
}


class LessonError(ValueError):
    """Names the file, the step and the cause."""


class Ask(StrEnum):
    READ = auto()
    PLAY = auto()
    JOB = auto()
    """A job for the turned card."""
    CHANGE = auto()
    """Another job for one waste card, and then moves."""
    BREAK = auto()
    """A move that breaks a rule, to see what comes of it."""


@dataclass(frozen=True)
class Wording:
    by_language: Mapping[str, str]

    def __call__(self, language: str) -> str:
        return self.by_language.get(language) or self.by_language.get("en", "")


@dataclass(frozen=True)
class Step:
    name: str
    layout: tuple[str, tuple[str, ...], str] | None
    """None goes on with the table of the step before."""
    ask: Ask
    cards: int
    """How many stock cards are to be placed."""
    rules: tuple[str, ...]
    """Those that the question speaks of. No other is held against an answer."""
    pile: int | None
    """The one on which a rule is to be broken, if the question names it."""
    look: tuple[str, ...]
    say: Wording
    then: Wording

    @cached_property
    def table(self) -> Tabletop | None:
        return lay_out(*self.layout) if self.layout else None


@dataclass(frozen=True)
class Lesson:
    name: str
    edition: int
    minutes: int
    level: int
    shows_jobs: bool
    picture: tuple[NamedCard, ...]
    title: Wording
    summary: Wording
    closing: Wording
    steps: tuple[Step, ...]


@cache
def course() -> tuple[Lesson, ...]:
    return read_course(resource_path("lessons"))


def lesson_named(name: str) -> Lesson:
    return {lesson.name: lesson for lesson in course()}[name]


def finished(database: Database) -> set[str]:
    """A lesson whose teaching has changed since is not among them."""
    done = {name: state.done for name, state in LESSONS.all(database).items()}
    return {lesson.name for lesson in course() if done.get(lesson.name, 0) >= lesson.edition}


def next_lesson(done: Collection[str]) -> Lesson | None:
    return next((lesson for lesson in course() if lesson.name not in done), None)


def read_course(folder: Path) -> tuple[Lesson, ...]:
    texts = {path.stem: _read(path) for path in folder.glob("texts/*.toml")}
    return tuple(_lesson(path, texts) for path in sorted(folder.glob("*.toml")))


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise LessonError(f"{path.name}: {error}") from None


def _lesson(path: Path, texts: Mapping[str, Any]) -> Lesson:
    """`03-jobs.toml` is the lesson `jobs`."""
    name, where, given = path.stem.lstrip("0123456789-"), path.name, _read(path)
    texts = {language: each.get(name, {}) for language, each in texts.items()}
    try:
        if (version := given.get("format")) != FORMAT:
            raise ValueError(f"it has format {version}, and this version reads format {FORMAT}")
        keys, steps = _checked(given, _LESSON_KEYS), []
        for step, table in keys["steps"].items():
            where = f"{path.name}, step {step}"
            words = {language: each.get(step, {}) for language, each in texts.items()}
            steps.append(_step(step, _checked(table, _STEP_KEYS), words))
        where = path.name
        if not steps or steps[0].layout is None:
            raise ValueError("the first step must have foundations")
        _check_among("level", [keys["level"]], LEVELS)
        return Lesson(
            name,
            edition=keys["edition"],
            minutes=keys["minutes"],
            level=keys["level"],
            shows_jobs=keys["jobs"],
            picture=tuple(map(read_card, keys["picture"].split())),
            title=_wording(texts, "title"),
            summary=_wording(texts, "summary"),
            closing=_wording(texts, "closing"),
            steps=tuple(steps),
        )
    except ValueError as error:
        raise LessonError(f"{where}: {error}") from None


def _step(name: str, keys: Mapping[str, Any], texts: Mapping[str, Any]) -> Step:
    _check_among("ask", [keys["ask"]], [*Ask])
    _check_among("rules", keys["rules"], RULES)
    layout = keys["foundations"], tuple(map(str, keys["piles"])), keys["stock"]
    return Step(
        name,
        layout if keys["foundations"] else None,
        Ask(keys["ask"]),
        keys["cards"],
        tuple(keys["rules"]),
        keys["pile"] - 1 if keys["pile"] else None,
        tuple(keys["look"].split()),
        _wording(texts, "say"),
        _wording(texts, "then", required=False),
    )


def _checked(given: object, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise ValueError(f"{given!r} is not a table")
    _check_among("a key", given, defaults)
    for key, value in given.items():
        if type(value) is not (kind := type(defaults[key])):
            raise ValueError(f"{key} must be of type {kind.__name__}, not {value!r}")
    return {**defaults, **given}


def _check_among(what: str, values: Collection[object], known: Collection[object]) -> None:
    for value in values:
        if value not in known:
            raise ValueError(f"{what} must be one of {', '.join(map(str, known))}, not {value!r}")


def _wording(texts: Mapping[str, Any], key: str, required: bool = True) -> Wording:
    found = {language: str(each[key]) for language, each in texts.items() if key in each}
    if required and "en" not in found:
        raise ValueError(f"texts/en.toml has no {key} for it")
    for language, text in found.items():
        if set("{}") & set(spell(text)):
            raise ValueError(f"its {key} in texts/{language}.toml has a brace without its pair")
    return Wording(found)
