"""Where the player's data lives."""

import os
from pathlib import Path

DATABASE = "games.sqlite"
SETTINGS = "settings.ini"
ERROR_LOG = "errors.log"
LOCK = "window.lock"


def data_folder(chosen: str | None = None) -> Path:
    if chosen is not None:
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("calculation-qt", appauthor=False)


def database_path(folder: Path) -> Path:
    """A link is followed, so that the file it names is the one that an upgrade replaces."""
    path = folder / DATABASE
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114


def unused_name(path: Path, reason: str) -> Path:
    """A free name beside `path`, such as `games.damaged-2.sqlite`."""
    number = 1
    while (candidate := path.with_stem(f"{path.stem}.{reason}-{number}")).exists():
        number += 1
    return candidate
