"""Real output, recorded from the null sink of a PulseAudio of the test's own."""

import os
import subprocess
import sys
import tempfile
import wave
from pathlib import Path
from typing import get_args

import numpy as np
import psutil
import pytest

from calculation_qt.control.sound import SILENCE_VARIABLE, Cue, SoundName
from calculation_qt.control.sound_device import FULL_SCALE, SAMPLE_RATE, Mixer
from tools import make_sounds
from tools.x11 import wait_for

NAMES = get_args(SoundName)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio and ALSA")
# Plays what each line of its input names, and at the end lists the heavy modules that it holds.
PLAYER = """
import sys
from calculation_qt.control.sound import Sounds
sounds = Sounds()
for line in sys.stdin:
    sounds.play(line.split()[0], float(line.split()[1]))
sounds.close()
print(*sorted({"numpy", "ssl", "_miniaudio"} & set(sys.modules)))
"""


def shipped(name):
    with wave.open(str(make_sounds.FOLDER / f"{name}.wav")) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / FULL_SCALE


@pytest.fixture
def audio(monkeypatch):
    """A folder that holds all that the sound libraries may find. A socket's path must be short."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "alsa.conf").touch()
        monkeypatch.delenv(SILENCE_VARIABLE)
        for name in ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_CONFIG_HOME"):
            monkeypatch.delenv(name, raising=False)
        for name in ("HOME", "XDG_RUNTIME_DIR"):
            monkeypatch.setenv(name, folder)
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("ALSA_CONFIG_PATH", f"{folder}/alsa.conf")
        monkeypatch.setenv("JACK_DEFAULT_SERVER", Path(folder).name)
        yield Path(folder)


@pytest.fixture
def recording(audio):
    """A function that gives all that has been heard so far."""
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-target=null"]
    server += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={audio}/socket"]
    server += ["-L", f"module-null-sink rate={SAMPLE_RATE} channels=1 norewinds=1"]
    recorder = ["parec", "--device=null.monitor", "--channels=1", "--latency-msec=20"]
    tape = audio / "tape"
    with subprocess.Popen(server, stderr=subprocess.DEVNULL) as pulse, tape.open("wb", 0) as file:
        try:
            wait_for((audio / "socket").exists, "PulseAudio")
            with subprocess.Popen(recorder, stdout=file) as parec:
                try:
                    wait_for(lambda: tape.stat().st_size, "the recording")
                    yield lambda: np.fromfile(tape, "<i2") / FULL_SCALE
                finally:
                    parec.kill()
        finally:
            pulse.kill()


@pytest.fixture
def player(audio):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    root = make_sounds.FOLDER.parents[1]
    with psutil.Popen([sys.executable, "-c", PLAYER], cwd=root, bufsize=0, **pipes) as process:
        yield process


@pytest.mark.parametrize("name", NAMES)
def test_the_sounds_are_the_scripts_own_quiet_short_and_free_of_clicks(name):
    sound = shipped(name)
    assert sound == pytest.approx(make_sounds.sounds()[name], abs=1 / FULL_SCALE)
    assert 0.05 < abs(sound).max() < 1 / 3
    assert len(sound) / SAMPLE_RATE < (1.5 if name == "win" else 0.35)
    assert sound[0] == sound[-1] == 0


def test_sounds_overlap():
    mixer = Mixer()
    stream = mixer.stream()
    next(stream)
    mixer.add(Cue("win", 1, 0))
    heard = stream.send(1000)
    mixer.add(Cue("place", 0.5, 0))
    heard += stream.send(10**6)
    expected = shipped("win")
    expected[1000 : 1000 + len(shipped("place"))] += shipped("place") / 2
    assert np.frombuffer(heard, "f") == pytest.approx(expected, abs=1e-6)
    assert stream.send(1000) == b""


@linux_only
def test_a_sound_is_heard_at_its_volume_and_then_the_device_is_let_go(recording, player):
    def streams():
        return subprocess.check_output(["pactl", "list", "short", "sink-inputs"])

    for name, volume, gain in (("build", 1, 1), ("refusal", 0.5, 0.25)):
        start = len(recording())
        # A busy machine may be too slow for the first, which is then dropped as stale.
        while not recording()[start:].any():
            os.write(player.stdin.fileno(), f"{name} {volume}\n".encode())
            wait_for(streams, "the device to open")
            wait_for(lambda: not streams(), "the device to close")
        heard, expected = recording()[start:], shipped(name) * gain
        # By energy, since a busy machine may leave gaps.
        assert heard @ heard == pytest.approx(expected @ expected, rel=0.05)
    assert player.communicate(timeout=30) == (b"_miniaudio\n", b"")


@linux_only
def test_with_no_device_nothing_is_said(player):
    player.stdin.write(b"win 1\nlift 1\n")
    wait_for(lambda: any("libasound" in each.path for each in player.memory_maps()), "ALSA")
    assert player.communicate(timeout=30) == (b"_miniaudio\n", b"")
    assert player.returncode == 0


@linux_only
def test_a_muted_game_loads_nothing(player):
    assert player.communicate(b"win 0\n", timeout=30) == (b"\n", b"")
