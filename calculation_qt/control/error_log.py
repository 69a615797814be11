"""The file where unexpected errors are written down."""

import time
from pathlib import Path

from calculation_qt import __version__
from calculation_qt.storage.paths import ERROR_LOG

_MOST_BYTES = 1 << 20


def log_error(folder: Path, traceback: str) -> Path | None:
    """Returns the log's path, or None if it cannot be written."""
    path = folder / ERROR_LOG
    try:
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__}\n{traceback}\n")
    except OSError:
        return None
    return path
