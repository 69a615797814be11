"""Where the player's data lives, and the handling of the store's files as files."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

DATABASE = "games.sqlite"
BACKUPS = "backups"
SETTINGS = "settings.ini"
ERROR_LOG = "errors.log"

LOG, JOURNAL = "-wal", "-journal"
_DRAFTING = threading.Lock()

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


def write_whole(path: Path, data: bytes) -> None:
    """Replaces a file in one step, so that a kill leaves either the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"draft-{os.getpid()}.tmp")
    with _DRAFTING:
        for leftover in path.parent.glob("draft-*.tmp"):
            leftover.unlink(missing_ok=True)
        try:
            _write_to_disk(draft, data)
            # The file may be new, and some drives have no permissions.
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def put_aside(path: Path, files: Files, reason: str) -> Path:
    """A try that failed later, or was killed, may have made the copy already."""
    copies = sorted(path.parent.glob(f"{path.stem}.{reason}-*{path.suffix}"))
    same = (copy for copy in copies if read(copy) == files[""])
    kept = next(same, None) or unused_name(path, reason)
    for suffix, data in files.items():
        if not (copy := Path(f"{kept}{suffix}")).exists() or read(copy) != data:
            write_whole(copy, data)
    return kept


def read_files(path: Path) -> Files:
    files = {suffix: read(f"{path}{suffix}") for suffix in (LOG, JOURNAL)}
    return {suffix: data for suffix, data in files.items() if data} | {"": read(path)}


def remove_side_files(path: Path) -> None:
    for suffix in (LOG, "-shm", JOURNAL):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def read(path: Path | str, size: int = -1) -> bytes:
    """Nothing, if there is no such file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        return b""


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            # There, only this empties the drive's own cache. A network drive may refuse it.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
