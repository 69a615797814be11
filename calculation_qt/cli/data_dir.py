"""The `--data-dir` option."""

import os
import stat
from errno import ENOENT, ENOSPC
from pathlib import Path

from calculation_qt.cli.parser import UsageError
from calculation_qt.storage.paths import data_folder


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
