"""Every preference, once: its default, its values, its words and its place on the page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QLocale

from calculation_qt.assets import LANGUAGES
from calculation_qt.engine import Rules
from calculation_qt.engine.rules import PILE_COUNTS, STARTS
from calculation_qt.i18n import translate
from calculation_qt.method import LEVELS
from calculation_qt.phrase import translatable

_Value = TypeVar("_Value")


class Declaration(NamedTuple):
    group: str
    """Its part of the Preferences page; empty for one that is chosen elsewhere."""
    title: str
    note: str
    values: Mapping[Any, str] | Sequence[Any]
    """Named ones are shown side by side, a range as a slider, and the two booleans as a switch."""

    def option_names(self) -> dict[Any, str]:
        named = self.values if isinstance(self.values, Mapping) else {}
        return {value: translate("Preferences", name) for value, name in named.items()}


def _declare(
    default: _Value,
    group: str = "",
    title: str = "",
    values: Mapping[_Value, str] | Sequence[object] = (False, True),
    note: str = "",
) -> _Value:
    return field(default=default, metadata={"declared": Declaration(group, title, note, values)})


def _own_name(language: str) -> str:
    # Qt calls English "American English".
    return "English" if language == "en" else QLocale(language).nativeLanguageName().capitalize()


_SYSTEM = {"system": translatable("Preferences", "System")}


@dataclass(frozen=True)
class Preferences:
    language: str = _declare(
        "system",
        "language",
        translatable("Preferences", "Language"),
        _SYSTEM | {language: _own_name(language) for language in LANGUAGES},
    )
    theme: str = _declare(
        "system",
        "colours",
        translatable("Preferences", "Table"),
        {
            **_SYSTEM,
            "dark": translatable("Preferences", "Dark"),
            "light": translatable("Preferences", "Light"),
            "contrast": translatable("Preferences", "Contrast"),
        },
    )
    back: str = _declare(
        "indigo",
        "colours",
        translatable("Preferences", "Card back"),
        {
            "indigo": translatable("Preferences", "Blue"),
            "crimson": translatable("Preferences", "Crimson"),
            "forest": translatable("Preferences", "Green"),
            "graphite": translatable("Preferences", "Grey"),
        },
    )
    large_index: bool = _declare(
        False,
        "cards",
        translatable("Preferences", "Card faces"),
        {
            False: translatable("Preferences", "Classic"),
            True: translatable("Preferences", "Large indices"),
        },
    )
    indices: str = _declare(
        "language",
        "cards",
        translatable("Preferences", "Letters on the cards"),
        {
            "language": translatable("Preferences", "By language"),
            "latin": translatable("Preferences", "Latin"),
            "russian": translatable("Preferences", "Russian"),
        },
    )

    tracks: bool = _declare(
        True, "table", translatable("Preferences", "Tracks beside the foundations")
    )
    counts: bool = _declare(True, "table", translatable("Preferences", "Counts of unseen cards"))
    highlights: bool = _declare(True, "table", translatable("Preferences", "Highlights"))
    clock: bool = _declare(True, "table", translatable("Preferences", "Clock"))
    mirrored: bool = _declare(False, "table", translatable("Preferences", "Mirrored layout"))

    animation: str = _declare(
        "system",
        "play",
        translatable("Preferences", "Animation"),
        {
            **_SYSTEM,
            "slow": translatable("Preferences", "Slow"),
            "normal": translatable("Preferences", "Normal"),
            "fast": translatable("Preferences", "Fast"),
            "none": translatable("Preferences", "None"),
        },
    )
    one_click: bool = _declare(
        False,
        "play",
        translatable("Preferences", "One-click play"),
        note=translatable(
            "Preferences", "A click builds a card that fits, or puts the turned card on a pile."
        ),
    )
    auto_finish: bool = _declare(
        True, "play", translatable("Preferences", "Finish a certain win by itself")
    )
    muted: bool = _declare(False, "play", translatable("Preferences", "Mute"))
    volume: int = _declare(60, "play", translatable("Preferences", "Volume"), range(101))

    level: int = _declare(
        1,
        "coach",
        translatable("Preferences", "Your level"),
        {level: str(level) for level in LEVELS},
        translatable("Preferences", "Hints and reviews keep to its rules. Lessons raise it."),
    )
    planner: str = _declare(
        "off",
        "coach",
        translatable("Preferences", "Planner"),
        {
            "off": translatable("Preferences", "Off"),
            "mine": translatable("Preferences", "On"),
            "full": translatable("Preferences", "Full"),
        },
        translatable(
            "Preferences", "Shows which foundation each waste card is for. Full counts as help."
        ),
    )
    meter: bool = _declare(
        False,
        "coach",
        translatable("Preferences", "Show the coach’s win chance"),
        note=translatable("Preferences", "It counts as help."),
    )
    verdict: bool = _declare(
        True, "coach", translatable("Preferences", "Tell me when the game is lost")
    )
    reviewing: bool = _declare(
        True, "coach", translatable("Preferences", "Review games in the background")
    )

    watch_speed: int = _declare(3, values=range(1, 6))
    grade: str = _declare("auto", values=("auto", "random", "easy", "medium", "hard"))
    """Of the deals that New gives. `auto` is easy ones for a newcomer, then random ones."""
    piles: int = _declare(4, values=PILE_COUNTS)
    start: str = _declare("classic", values=STARTS)
    welcomed: bool = _declare(False)

    @property
    def rules(self) -> Rules:
        return Rules(self.piles, self.start)


DECLARED: dict[str, Declaration] = {
    each.name: each.metadata["declared"] for each in fields(Preferences)
}
