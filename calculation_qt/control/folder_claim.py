"""One window to a data folder: a second launch hands over what it was asked, and exits.

The open window listens at an address that is made from the folder's name, and that needs no disk
on Linux and Windows. A lock in the folder shows a window that cannot be reached that way. The
system frees both however their owner ends. Nothing here needs Qt, so a second launch is quick.
"""

import errno
import os
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Client, Listener
from pathlib import Path
from threading import Event, Thread

from calculation_qt.control.launch import Launch

_LOCK = "window.lock"
_PATIENCE_SECONDS = 5.0
_MOST_BYTES = 1 << 16


class FolderBusyError(Exception):
    """The window that has the folder is hung, or is on another computer."""


class Claim:
    """Lasts as long as the process."""

    def __init__(self, listener: Listener | None) -> None:
        self._listener = listener

    def serve(self, take: Callable[[bytes, Callable[[], None]], None]) -> None:
        """From a thread, `take` gets each later launch's message, and a way to say it is done."""

        def answer(listener: Listener) -> None:
            with suppress(OSError, EOFError), listener.accept() as caller:
                if caller.poll(_PATIENCE_SECONDS):
                    done = Event()
                    take(caller.recv_bytes(_MOST_BYTES), done.set)
                    if done.wait(_PATIENCE_SECONDS):
                        caller.send_bytes(b"done")

        def listen(listener: Listener) -> None:
            while True:
                answer(listener)

        if self._listener is not None:
            Thread(target=listen, args=(self._listener,), daemon=True).start()


def claim_folder(launch: Launch) -> Claim | None:
    """None if the open window has taken the launch over."""
    address, deadline = _address(launch.folder), time.monotonic() + _PATIENCE_SECONDS
    # The other window may still be opening, or already closing.
    while (left := deadline - time.monotonic()) > 0:
        try:
            with Client(address) as window:
                _allow_it_to_come_forward()
                window.send_bytes(launch.message())
                if window.poll(left) and window.recv_bytes():
                    return None
        except (OSError, EOFError):
            if _lock(launch.folder) and (claim := _listen(address)):
                return claim
        time.sleep(0.05)
    raise FolderBusyError(launch.folder)


def _address(folder: Path) -> str:
    place = zlib.crc32(os.fsencode(os.path.normcase(os.path.realpath(folder))))
    if sys.platform == "win32":
        return rf"\\.\pipe\calculation-qt-{os.environ.get('USERNAME')}-{place:08x}"
    name = f"calculation-qt-{os.getuid()}-{place:08x}"
    return f"\0{name}" if sys.platform == "linux" else str(Path(tempfile.gettempdir(), name))


def _listen(address: str) -> Claim | None:
    """None if another launch was quicker."""
    try:
        if address.startswith("/"):
            Path(address).unlink(missing_ok=True)
        return Claim(Listener(address, backlog=128))
    except OSError as error:
        # A window that nobody can reach is better than none.
        return None if error.errno == errno.EADDRINUSE else Claim(None)


def _lock(folder: Path) -> bool:
    """False only if somebody holds the lock, and not where the drive gives none."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file = os.open(folder / _LOCK, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError:
        return True
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(file)
        return not isinstance(error, PermissionError if os.name == "nt" else BlockingIOError)
    return True


def _allow_it_to_come_forward() -> None:
    """Windows lets only the program that the player has just started give that right."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.AllowSetForegroundWindow(-1)
