"""Makes the files of `resources/sounds`: `python -m tools.make_sounds`.

Cards are filtered noise with a low thud; notes are struck wooden bars, tuned to C major.
"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from calculation_qt.control.sound import SoundName
from calculation_qt.control.sound_device import FULL_SCALE, SAMPLE_RATE

Signal = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
_A3, _C4, _C5, _E5, _G5, _C6 = 220.0, 261.63, 523.25, 659.26, 783.99, 1046.5
# A marimba's bar: each partial's pitch and strength. The higher ones die sooner.
_PARTIALS = ((1, 1.0), (2, 0.12), (4, 0.1))
_FADE_SECONDS = 0.015


def sounds() -> dict[SoundName, Signal]:
    card = _mixed((0, _rustle(0.09, 1300, 0.002, 0.012)), (0, 0.7 * _note(0.09, 170, 0.016)))
    rising = [(0.11 * beat, _note(0.9, pitch, 0.17)) for beat, pitch in enumerate((_C5, _E5, _G5))]
    chord = [(0.36, 0.6 * _note(1.0, pitch, 0.22)) for pitch in (_C5, _G5, _C6)]
    return {
        "lift": _finished(_rustle(0.08, 2600, 0.02, 0.014), peak=0.1),
        "place": _finished(card, peak=0.28),
        "build": _finished(_mixed((0, 0.6 * card), (0.01, _note(0.3, _G5, 0.06))), peak=0.24),
        "refusal": _finished(
            _mixed((0, _note(0.15, _C4, 0.03)), (0.09, _note(0.2, _A3, 0.04))), peak=0.26
        ),
        "win": _finished(_mixed(*rising, *chord), peak=0.32),
    }


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def _envelope(times: Signal, attack: float, decay: float) -> Signal:
    rise = np.sin(np.minimum(times / attack, 1) * np.pi / 2) ** 2
    ending = np.minimum((times[-1] - times) / _FADE_SECONDS, 1)
    return np.asarray(rise * np.exp(-np.maximum(times - attack, 0) / decay) * ending)


def _note(seconds: float, pitch: float, decay: float) -> Signal:
    times = _times(seconds)
    partials = [
        strength
        * np.sin(2 * np.pi * pitch * ratio * times)
        * _envelope(times, 0.003, decay / ratio)
        for ratio, strength in _PARTIALS
    ]
    return np.asarray(np.sum(partials, axis=0))


def _rustle(seconds: float, pitch: float, attack: float, decay: float) -> Signal:
    """Noise within about an octave of the pitch."""
    times = _times(seconds)
    # The legacy generator's numbers are the same in every NumPy.
    spectrum = np.fft.rfft(np.random.RandomState(1).standard_normal(len(times)))
    octaves = np.log2((np.fft.rfftfreq(len(times), 1 / SAMPLE_RATE) + 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), len(times))
    return np.asarray(noise / np.abs(noise).max() * _envelope(times, attack, decay))


def _mixed(*parts: tuple[float, Signal]) -> Signal:
    """Each part starts at its own second."""
    placed = [np.pad(signal, (round(start * SAMPLE_RATE), 0)) for start, signal in parts]
    mix = np.zeros(max(map(len, placed)))
    for signal in placed:
        mix[: len(signal)] += signal
    return mix


def _finished(signal: Signal, peak: float) -> Signal:
    return np.asarray(signal * peak / np.abs(signal).max())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, signal in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * FULL_SCALE).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
