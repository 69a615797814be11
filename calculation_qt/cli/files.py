"""The arguments that name files: FILE and `--data-dir`."""

import os
import stat
import sys
from errno import ENOENT, ENOSPC
from pathlib import Path

from calculation_qt.cli.parser import UsageError
from calculation_qt.engine import Game, RecordError, Rules
from calculation_qt.engine.written import Outcome
from calculation_qt.storage.paths import data_folder


def load_game(name: str) -> Game:
    return load_shared(name)[0]


def load_shared(name: str, defaults: Rules | None = None) -> tuple[Game, Outcome | None]:
    """A game, and the result that came with it."""
    from calculation_qt.engine.record import MAX_BYTES, read_bounded, read_record

    if name == "-" and sys.stdin is None:
        raise UsageError("standard input is closed")
    label = "standard input" if name == "-" else name
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else read_bounded(name)
        record = read_record(data, defaults)
        return Game.replayed(record), record.outcome
    except OSError as error:
        raise UsageError(f"cannot read {label}: {error.strerror}") from None
    except RecordError as error:
        raise UsageError(f"{label}: {error}") from None


def usable_folder(chosen: str | None, create: bool = False) -> Path:
    """Refuses a name that can never serve. A folder that is only read-only or full is usable."""
    if chosen is None:
        return data_folder()
    if not chosen:
        raise UsageError("--data-dir: the name is empty")
    try:
        folder = data_folder(chosen)
        if create and not os.path.lexists(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if not stat.S_ISDIR(folder.stat().st_mode):
            raise UsageError(f"--data-dir: {folder} is a file, not a folder")
        os.scandir(folder).close()
    except (OSError, RuntimeError, ValueError) as error:
        if getattr(error, "errno", None) not in ((ENOSPC,) if create else (ENOENT,)):
            cause = getattr(error, "strerror", None) or error
            raise UsageError(f"--data-dir: cannot use {chosen}: {cause}") from None
    return folder
