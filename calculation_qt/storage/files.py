"""Replaces the store's file in one step, so that a kill leaves either the old one or the new."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from calculation_qt.storage.connections import connect


def identity(path: Path) -> int | None:
    """Tells a file from one that later takes its name. None if there is none."""
    try:
        return path.stat().st_ino + 1
    except OSError:
        return None


def busy(path: Path) -> OSError:
    return OSError(errno.EBUSY, f"another program is using {path.name}")


def install(
    store: sqlite3.Connection,
    path: Path,
    replacing: int | None,
    keep_old: Callable[[], object] = lambda: None,
) -> None:
    """`replacing` is the identity of the file that is expected at `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for leftover in path.parent.glob(f"{path.name}.draft-*"):
        leftover.unlink(missing_ok=True)
    draft = Path(f"{path}.draft-{os.getpid()}")
    try:
        with closing(connect(draft)) as new:
            new.execute("PRAGMA journal_mode = OFF")
            store.backup(new)
            new.execute("PRAGMA journal_mode = WAL")
        keep_old()
        if replacing is not None:
            draft.chmod(path.stat().st_mode)
        if identity(path) != replacing:
            raise busy(path)
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
