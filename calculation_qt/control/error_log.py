"""Where unexpected errors are written down, and how one is told when there is no window."""

import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TextIO

from calculation_qt import __version__
from calculation_qt.storage.paths import ERROR_LOG

_MOST_BYTES = 1 << 20
_WINDOWS_RUSSIAN, _WINDOWS_ERROR_ICON = 0x419, 0x10


def log_error(folder: Path, traceback: str) -> Path | None:
    """Returns the log's path, or None if it cannot be written."""
    from logging import Formatter, makeLogRecord
    from logging.handlers import RotatingFileHandler

    path = folder / ERROR_LOG
    try:
        folder.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, "a", _MOST_BYTES, 1, "utf-8", errors="backslashreplace")
        # Closing raises what writing could not.
        with closing(log):
            log.setFormatter(Formatter(f"%(asctime)s version {__version__}\n%(message)s"))
            log.handle(makeLogRecord({"msg": traceback}))
    except OSError:
        return None
    return path


def write(text: str, stream: TextIO) -> OSError | None:
    """Returns what went wrong, if anything did."""
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Or Python would flush it again on exit, and report that.
        with suppress(OSError):
            stream.close()
        return error
    return None


def complain(text: str) -> None:
    """One line on standard error, if there is one."""
    if sys.stderr is not None:
        write(f"calculation-qt: {' '.join(text.splitlines())}\n", sys.stderr)


def report_failed_start(cause: str, folder: Path | None = None) -> None:
    """Needs no Qt. Without a console, Windows shows a message, and the folder gets a log."""
    complain(cause)
    if sys.stderr is not None:
        return
    log = folder and log_error(folder, cause)
    if sys.platform == "win32":
        from ctypes import windll

        if windll.kernel32.GetUserDefaultUILanguage() == _WINDOWS_RUSSIAN:
            title, lead = "Калькуляция", "Не удалось запустить игру."
        else:
            title, lead = "Calculation", "The game could not start."
        text = f"{lead}\n\n{cause}\n\n{log or ''}".strip()
        windll.user32.MessageBoxW(None, text, title, _WINDOWS_ERROR_ICON)
