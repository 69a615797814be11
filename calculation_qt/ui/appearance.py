"""The preferences and the system's settings, resolved into what is drawn."""

import os
from typing import NamedTuple

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication

from calculation_qt.control.preferences import Preferences
from calculation_qt.i18n import current_language
from calculation_qt.ui.art import DeckStyle
from calculation_qt.ui.theme import Theme, chosen_theme

_FLIGHT_SECONDS = {"slow": 0.42, "normal": 0.22, "fast": 0.11, "none": 0.0}


class Appearance(NamedTuple):
    theme: Theme
    deck: DeckStyle
    back: str
    mirrored: bool
    flight_seconds: float
    tracks: bool
    counts: bool
    highlights: bool
    language: str


def appearance_of(preferences: Preferences) -> Appearance:
    theme = chosen_theme(preferences.theme)
    language = current_language()
    by_language = preferences.indices == "language"
    russian = language == "ru" if by_language else preferences.indices == "russian"
    return Appearance(
        theme,
        DeckStyle(preferences.large_index, russian, theme.name == "contrast"),
        preferences.back,
        preferences.mirrored,
        _flight_seconds(preferences.animation),
        # The full planner writes on the tracks.
        preferences.tracks or preferences.planner == "full",
        preferences.counts,
        preferences.highlights,
        language,
    )


def _flight_seconds(choice: str) -> float:
    if choice == "system":
        choice = "none" if _system_wants_stillness() else "normal"
    return _FLIGHT_SECONDS[choice]


def _system_wants_stillness() -> bool:
    # Named, since PySide drops a child's wrapper with that of its parent.
    hints = QGuiApplication.styleHints()
    if hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion:
        return True
    if "KDE" not in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        return False
    # KDE has an animation speed instead, which Qt does not pass on.
    file = QStandardPaths.locate(QStandardPaths.StandardLocation.ConfigLocation, "kdeglobals")
    factor = QSettings(file, QSettings.Format.IniFormat).value("KDE/AnimationDurationFactor", 1)
    return str(factor).strip("0.") == ""
