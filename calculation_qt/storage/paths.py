"""Where the player's data lives, and the handling of the store's files as files."""

import os
from pathlib import Path

DATABASE = "games.sqlite"
BACKUPS = "backups"
SETTINGS = "settings.ini"
ERROR_LOG = "errors.log"

LOG, JOURNAL = "-wal", "-journal"
HEADER = b"SQLite format 3\0"
NO_LOG = b"\1\1"
_CHANGE_COUNTER = slice(24, 28)

Files = dict[str, bytes]
"""A store and its side files, by the suffix of each; the store's own is empty."""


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


def identity(path: Path) -> int:
    """Tells a file from one that later takes its name. 0 if there is none."""
    try:
        return path.stat().st_ino + 1
    except OSError:
        return 0


def write_whole(path: Path, data: bytes) -> None:
    """Replaces a file in one step, so that a kill leaves either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for leftover in path.parent.glob("draft-*.tmp"):
        leftover.unlink(missing_ok=True)
    draft = path.with_name(f"draft-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_files(path: Path) -> Files:
    files = {suffix: _read(f"{path}{suffix}") for suffix in (LOG, JOURNAL)}
    return {suffix: data for suffix, data in files.items() if data} | {"": _read(path)}


def is_plain(path: Path) -> bool:
    """False for versions 1 and 2, which kept their latest changes in a write-ahead log."""
    return _read(path, 20)[18:] == NO_LOG


def strangers(path: Path) -> list[str]:
    """The side files of a store that another file has replaced. SQLite would apply them to it."""
    before, journal, after = _read(path, 100), _read(f"{path}{JOURNAL}"), _read(path, 100)
    if not before.startswith(HEADER):
        return []
    found = [LOG] if Path(f"{path}{LOG}").exists() and is_plain(path) else []
    # A journal holds its store's header as it was one commit ago, at most.
    if (at := journal.find(HEADER)) >= 0:
        oldest, its, newest = (
            int.from_bytes(header[_CHANGE_COUNTER]) for header in (before, journal[at:], after)
        )
        if not oldest - 1 <= its <= newest:
            found.append(JOURNAL)
    return found


def _read(path: Path | str, size: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        return b""
