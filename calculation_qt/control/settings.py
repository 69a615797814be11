"""Keeps the preferences in an INI file beside the database."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from calculation_qt.control.preferences import DECLARED, Preferences
from calculation_qt.storage.paths import SETTINGS, unused_name

FORMAT = 2


class Settings(QObject):
    changed = Signal()

    def __init__(self, folder: Path, parent: QObject, language: str | None = None) -> None:
        """`language` holds for this run only."""
        super().__init__(parent)
        path = folder / SETTINGS
        self._file = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.values = Preferences(**self._stored())
        if language:
            self.values = replace(self.values, language=language)
        if self._file.status() == QSettings.Status.FormatError:
            # The next write drops the lines that Qt could not read.
            with suppress(OSError):
                shutil.copy(path, unused_name(path, "damaged"))

    def change(self, **changes: Any) -> None:
        before, self.values = self.values, replace(self.values, **changes)
        self._write(changes)
        if self.values != before:
            self.changed.emit()

    def reload(self) -> None:
        """Takes on a file that was put in the place of the one it had read."""
        self._file.sync()
        self.values = Preferences(**self._stored())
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
        for name, declared in DECLARED.items():
            text = str(self._file.value(name, "")).lower()
            for choice in declared.values:
                if str(choice).lower() == text:
                    stored[name] = choice
        return stored

    def _write(self, values: dict[str, Any]) -> None:
        if str(self._file.value("format", 1)) == "1":
            self._file.setValue("format", FORMAT)
        for name, value in values.items():
            self._file.setValue(name, value)
        self._file.sync()
