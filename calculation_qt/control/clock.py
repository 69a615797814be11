"""The time spent playing."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# The clock is read every second, so a longer silence means that the machine slept.
_SLEEP_GAP = 5.0


class Clock(QObject):
    """Runs unless something holds it, such as a dialog or a pause."""

    ticked = Signal()

    def __init__(self, parent: QObject, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self._now = now
        self._seconds = 0.0
        self._last_read = now()
        self._holds: set[str] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return not self._holds

    @property
    def seconds(self) -> float:
        self._catch_up()
        return self._seconds

    def reset(self, seconds: float) -> None:
        self._seconds, self._last_read = seconds, self._now()
        self._tick()

    def hold(self, reason: str, held: bool) -> None:
        if held != (reason in self._holds):
            self._catch_up()
            self._holds ^= {reason}
            self._schedule()

    def _catch_up(self) -> None:
        now = self._now()
        if self.running and now - self._last_read < _SLEEP_GAP:
            self._seconds += now - self._last_read
        self._last_read = now

    def _schedule(self) -> None:
        if self.running:
            self._timer.start(1005 - int(self.seconds % 1 * 1000))
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self._schedule()
        self.ticked.emit()
