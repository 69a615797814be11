"""The table's sounds. A thread of their own does everything that may take time."""

import atexit
import os
import threading
import time
from queue import SimpleQueue
from typing import Literal

SoundName = Literal["lift", "place", "build", "refusal", "win"]
SILENCE_VARIABLE = "CALCULATION_QT_NO_SOUND"
_CLOSING_SECONDS = 0.5


class Sounds:
    """Nothing is loaded before the first sound, so launch and a muted game pay nothing."""

    def __init__(self) -> None:
        self._cues: SimpleQueue[tuple[str, float, float] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._silent = bool(os.environ.get(SILENCE_VARIABLE))

    def play(self, name: SoundName, volume: float) -> None:
        """Returns at once. The volume runs from 0 to 1, in steps that sound about even."""
        if self._silent or volume <= 0:
            return
        self._cues.put((name, min(volume, 1) ** 2, time.monotonic()))
        if self._thread.ident is None:
            self._thread.start()
            # A device must not call into an interpreter that is shutting down.
            atexit.register(self.close)

    def close(self) -> None:
        self._silent = True
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._cues.put(None)
            self._thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        from calculation_qt.control.sound_device import serve

        serve(self._cues)
