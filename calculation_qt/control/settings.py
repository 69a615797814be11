"""The player's preferences, kept in an INI file beside the database."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from calculation_qt.engine import Rules
from calculation_qt.engine.rules import PILE_COUNTS, STARTS
from calculation_qt.storage.paths import SETTINGS, unused_name

FORMAT = 2


class Preferences(NamedTuple):
    language: str = "system"
    theme: str = "system"
    back: str = "indigo"
    large_index: bool = False
    indices: str = "language"
    mirrored: bool = False
    animation: str = "system"
    tracks: bool = True
    counts: bool = True
    highlights: bool = True
    clock: bool = True
    level: int = 1
    """Of the method, by which the player is advised and judged."""
    planner: str = "off"
    meter: bool = False
    verdict: bool = True
    reviewing: bool = True
    """Whether the coach goes through each game in the background."""
    watch_speed: int = 3
    one_click: bool = False
    volume: int = 60
    muted: bool = False
    grade: str = "auto"
    """Of the deals that New gives. `auto` is easy ones for a newcomer, then random ones."""
    piles: int = 4
    start: str = "classic"
    welcomed: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.piles, self.start)


CHOICES: dict[str, tuple[object, ...]] = {
    "language": ("system", "en", "ru"),
    "theme": ("system", "dark", "light", "contrast"),
    "back": ("indigo", "crimson", "forest", "graphite"),
    "indices": ("language", "latin", "russian"),
    "animation": ("system", "slow", "normal", "fast", "none"),
    "level": (1, 2, 3, 4),
    "planner": ("off", "mine", "full"),
    "volume": tuple(range(101)),
    "grade": ("auto", "random", "easy", "medium", "hard"),
    "watch_speed": (1, 2, 3, 4, 5),
    "piles": PILE_COUNTS,
    "start": STARTS,
}


class Settings(QObject):
    changed = Signal()

    def __init__(self, folder: Path, parent: QObject, language: str | None = None) -> None:
        """`language` holds for this run only."""
        super().__init__(parent)
        path = folder / SETTINGS
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.values = Preferences(**self._stored())
        if language:
            self.values = self.values._replace(language=language)
        if self._file.status() == QSettings.Status.FormatError:
            # The next write drops the lines that Qt could not read.
            with suppress(OSError):
                shutil.copy(path, unused_name(path, "damaged"))

    def change(self, **changes: Any) -> None:
        before, self.values = self.values, self.values._replace(**changes)
        self._write(changes)
        if self.values != before:
            self.changed.emit()

    def is_stored(self, name: str) -> bool:
        """False while a preference only has its default."""
        return name in self._stored()

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(str(self._file.value("geometry", "")).encode(errors="replace"))

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._write({"geometry": bytes(geometry.data()).hex()})

    def _stored(self) -> dict[str, Any]:
        """The stored values that make sense; the others keep their defaults."""
        stored: dict[str, Any] = {}
        # Format 1 had the coach's plan, which the full planner replaces.
        if str(self._file.value("plan", "")).lower() == "true":
            stored["planner"] = "full"
        for name in Preferences._fields:
            text = str(self._file.value(name, "")).lower()
            for choice in CHOICES.get(name, (False, True)):
                if str(choice).lower() == text:
                    stored[name] = choice
        return stored

    def _write(self, values: dict[str, Any]) -> None:
        if str(self._file.value("format", 1)) == "1":
            self._file.setValue("format", FORMAT)
        for name, value in values.items():
            self._file.setValue(name, value)
        self._file.sync()
