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
    values: Preferences
    _unreadable: bool

    def __init__(self, folder: Path, parent: QObject, language: str | None = None) -> None:
        """`language` holds for this run only."""
        super().__init__(parent)
        self._path = folder / SETTINGS
        self._file = QSettings(str(self._path), QSettings.Format.IniFormat, self)
        self._read()
        if language:
            self.values = replace(self.values, language=language)

    def change(self, **changes: Any) -> None:
        before, self.values = self.values, replace(self.values, **changes)
        self._kept |= changes
        self.save()
        if self.values != before:
            self.changed.emit()

    def reload(self) -> None:
        """Takes on a file that was put in the place of the one it had read."""
        self._file.sync()
        self._read()
        self.changed.emit()

    def save(self) -> None:
        """Writes whatever the file lacks: all of it, if the folder has been deleted."""
        if self._unreadable:
            # Writing drops the lines that Qt could not read.
            self._unreadable = False
            with suppress(OSError):
                shutil.copyfile(self._path, unused_name(self._path, "damaged"))
        self._file.sync()
        for name, value in self._kept.items():
            if _text(self._file.value(name)) != _text(value):
                self._file.setValue(name, value)
        self._file.sync()

    def is_stored(self, name: str) -> bool:
        """False while a preference only has its default."""
        return name in _understood(self._kept)

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromHex(str(self._kept.get("geometry", "")).encode(errors="replace"))

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._kept["geometry"] = bytes(geometry.data()).hex()
        self.save()

    def _read(self) -> None:
        self._kept = _upgraded({name: self._file.value(name) for name in self._file.allKeys()})
        self._unreadable = self._file.status() == QSettings.Status.FormatError
        self.values = Preferences(**_understood(self._kept))


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had the coach's plan, which the full planner replaces."""
    planner = {"planner": "full"} if _text(stored.get("plan")) == "true" else {}
    is_old = _text(stored.get("format", 1)) == "1"
    return planner | stored | ({"format": FORMAT} if is_old else {})


def _understood(stored: dict[str, Any]) -> dict[str, Any]:
    """The values that make sense; the others keep their defaults."""
    return {
        name: choice
        for name, declared in DECLARED.items()
        for choice in declared.values
        if name in stored and _text(choice) == _text(stored[name])
    }


def _text(value: object) -> str:
    return str(value).lower()
