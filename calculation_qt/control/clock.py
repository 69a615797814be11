"""The time spent playing."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

# The clock is read every second, so a longer silence means that the machine slept.
_SLEEP_GAP = 5.0
_PATIENCE = 5 * 60.0


class Clock(QObject):
    """Runs while the player is there, unless something holds it, such as a dialog or a pause."""

    ticked = Signal()

    def __init__(self, parent: QObject, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self._now = now
        self._seconds = 0.0
        self._last_read = now()
        self._attended_until = now() + _PATIENCE
        self._holds: set[str] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return not self._holds and self._now() < self._attended_until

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

    def attend(self) -> None:
        """The player has done something, and is taken to be there for five minutes more."""
        self._catch_up()
        self._attended_until = self._now() + _PATIENCE
        if not self._timer.isActive():
            self._schedule()

    def go_away(self) -> None:
        self._catch_up()
        self._attended_until = self._now()

    def _catch_up(self) -> None:
        now = self._now()
        if not self._holds and now - self._last_read < _SLEEP_GAP:
            self._seconds += max(min(now, self._attended_until) - self._last_read, 0)
        self._last_read = now

    def _schedule(self) -> None:
        if self.running:
            self._timer.start(1005 - int(self.seconds % 1 * 1000))
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self._schedule()
        self.ticked.emit()
