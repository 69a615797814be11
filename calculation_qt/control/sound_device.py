"""Plays cues through miniaudio. The device is open only while there is something to hear."""

import builtins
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
from importlib.util import find_spec, module_from_spec
from itertools import repeat
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from calculation_qt.assets import resource_path
from calculation_qt.control.sound import Cue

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

    def add(self, cue: Cue) -> None:
        # No loop in Python: it would hold up the move that made the sound.
        samples = _samples(cue.name, cue.gain)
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


def serve(cues: SimpleQueue[Cue | None]) -> None:
    """Returns when it is given None."""
    miniaudio = _load_miniaudio()
    next_try = 0.0
    while cue := cues.get():
        if cue.asked_at < next_try:
            continue
        mixer = Mixer()
        try:
            with _open_device(miniaudio, mixer):
                while cue:
                    # A device that was slow to open must not bring a burst of old sounds.
                    if time.monotonic() - cue.asked_at < _STALE_SECONDS:
                        mixer.add(cue)
                    cue = cues.get(timeout=_LINGER_SECONDS)
                return
        except Empty:
            continue
        except (miniaudio.MiniaudioError, OSError):
            next_try = time.monotonic() + _RETRY_SECONDS


def _open_device(miniaudio: Any, mixer: Mixer) -> Any:
    stream = mixer.stream()
    next(stream)
    with _without_stderr():
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=_PERIOD_MILLISECONDS,
            backends=[each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")],
            app_name="Calculation",
        )
        device.start(stream)
    return device


@lru_cache(maxsize=8)
def _samples(name: str, gain: float) -> "array[float]":
    with resource_path("sounds", f"{name}.wav").open("rb") as file, wave.open(file) as sound:
        whole_numbers = array("h", sound.readframes(sound.getnframes()))
    return array("f", map(operator.mul, whole_numbers, repeat(gain / FULL_SCALE)))


def _load_miniaudio() -> Any:
    """Without NumPy and the network modules, which it imports for features that we do not use."""

    def lean_import(name: str, *details: Any) -> object:
        return None if name in ("numpy", "urllib.request") else __import__(name, *details)

    spec = find_spec("miniaudio")
    assert spec and spec.loader
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": lean_import}
    spec.loader.exec_module(module)
    return module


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
