"""Plays cues through miniaudio. The device is open only while there is something to hear."""

import operator
import os
import sys
import threading
import time
import wave
from array import array
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from queue import Empty, SimpleQueue

import miniaudio

from calculation_qt.assets import resource_path

SAMPLE_RATE = 44100
FULL_SCALE = 1 << 15
_PERIOD_MILLISECONDS = 20
# Long enough for the longest sound to end, and for a card's lift and drop to share one opening.
_LINGER_SECONDS = 2
_STALE_SECONDS = 1
_RETRY_SECONDS = 20


class Mixer:
    """The samples that are still to be heard."""

    def __init__(self) -> None:
        self._ahead = array("f")
        self._lock = threading.Lock()

    def add(self, name: str, gain: float) -> None:
        # No loop in Python: it would hold up the move that made the sound.
        samples = _samples(name, gain)
        with self._lock:
            mixed = array("f", map(operator.add, self._ahead, samples))
            self._ahead[: len(mixed)] = mixed + samples[len(mixed) :]

    def stream(self) -> Generator[bytes, int, None]:
        """Is sent a number of frames, and yields at most that many."""
        frames = 0
        while True:
            with self._lock:
                chunk = self._ahead[:frames].tobytes()
                del self._ahead[:frames]
            frames = yield chunk


class _Device(miniaudio.PlaybackDevice):  # type: ignore[misc]
    def __init__(self, mixer: Mixer) -> None:
        backends = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
        stream = mixer.stream()
        next(stream)
        try:
            super().__init__(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=_PERIOD_MILLISECONDS,
                backends=backends,
                app_name="Calculation",
            )
            self.start(stream)
        except miniaudio.MiniaudioError:
            # Or the garbage collector would close it, and make the window's thread wait.
            self.close()
            raise


def serve(cues: SimpleQueue[tuple[str, float, float] | None]) -> None:
    """A cue is a sound's name, its gain and when it was asked for. Returns when given None."""
    next_try = 0.0
    while cue := cues.get():
        if time.monotonic() < next_try:
            continue
        mixer = Mixer()
        try:
            with _without_stderr():
                device = _Device(mixer)
            with device:
                while cue:
                    name, gain, asked_at = cue
                    # A device that was slow to open must not bring a burst of old sounds.
                    if time.monotonic() - asked_at < _STALE_SECONDS:
                        mixer.add(name, gain)
                    cue = cues.get(timeout=_LINGER_SECONDS)
                return
        except Empty:
            continue
        except (miniaudio.MiniaudioError, OSError):
            next_try = time.monotonic() + _RETRY_SECONDS


@lru_cache(maxsize=8)
def _samples(name: str, gain: float) -> "array[float]":
    with resource_path("sounds", f"{name}.wav").open("rb") as file, wave.open(file) as sound:
        whole_numbers = array("h", sound.readframes(sound.getnframes()))
    return array("f", map(operator.mul, whole_numbers, repeat(gain / FULL_SCALE)))


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA, PulseAudio and JACK each complain there, from C, of the devices that they lack."""
    if sys.__stderr__ is None:
        yield
        return
    with os.fdopen(os.dup(2), "wb") as kept, Path(os.devnull).open("wb") as nothing:
        os.dup2(nothing.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)
