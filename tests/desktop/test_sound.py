"""Real output, recorded from the null sink of a PulseAudio of the test's own."""

import subprocess
import sys
import wave
from queue import SimpleQueue
from threading import get_ident
from typing import get_args

import miniaudio
import numpy as np
import psutil
import pytest

from calculation_qt.control.sound import SoundName
from calculation_qt.control.sound_device import FULL_SCALE, SAMPLE_RATE, Mixer, serve
from tools import make_sounds
from tools.null_sink import no_devices, null_sink
from tools.packaging.layout import ROOT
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
print(*sorted({"numpy", "miniaudio"} & set(sys.modules)))
"""


def shipped(name):
    with wave.open(str(make_sounds.FOLDER / f"{name}.wav")) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / FULL_SCALE


def start_player():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return psutil.Popen([sys.executable, "-c", PLAYER], cwd=ROOT, bufsize=0, **pipes)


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
    mixer.add("win", 1)
    heard = stream.send(1000)
    mixer.add("place", 0.5)
    heard += stream.send(10**6)
    expected = shipped("win")
    expected[1000 : 1000 + len(shipped("place"))] += shipped("place") / 2
    assert np.frombuffer(heard, "f") == pytest.approx(expected, abs=1e-6)
    assert stream.send(1000) == b""


@linux_only
def test_a_sound_is_heard_at_its_volume_and_then_the_device_is_let_go():
    def streams():
        return subprocess.check_output(["pactl", "list", "short", "sink-inputs"])

    with null_sink() as recording, start_player() as player:
        for name, volume, gain in (("build", 1, 1), ("refusal", 0.5, 0.25)):
            start = len(recording())
            # A busy machine may be too slow for the first, which is then dropped as stale.
            for _ in range(3):
                player.stdin.write(f"{name} {volume}\n".encode())
                wait_for(streams, "the device to open")
                wait_for(lambda: not streams(), "the device to close")
                if (heard := np.array(recording()[start:]) / FULL_SCALE).any():
                    break
            expected = shipped(name) * gain
            # By energy, since a busy machine may leave gaps.
            assert heard @ heard == pytest.approx(expected @ expected, rel=0.05)
        assert player.communicate(timeout=30) == (b"miniaudio numpy\n", b"")


@linux_only
def test_with_no_device_nothing_is_said():
    with no_devices(), start_player() as player:
        player.stdin.write(b"win 1\nlift 1\n")
        wait_for(lambda: any("_miniaudio" in each.path for each in player.memory_maps()), "sound")
        assert player.communicate(timeout=30)[1] == b""
    assert player.returncode == 0


def test_a_device_that_fails_is_closed_by_the_thread_that_opened_it(monkeypatch):
    def refuse(device, *_, **__):
        raise miniaudio.MiniaudioError

    closers, cues = [], SimpleQueue()
    monkeypatch.setattr(miniaudio.PlaybackDevice, "__init__", refuse)
    monkeypatch.setattr(miniaudio.PlaybackDevice, "__del__", lambda _: None)
    monkeypatch.setattr(miniaudio.PlaybackDevice, "close", lambda _: closers.append(get_ident()))
    for cue in (("win", 1, 0), ("lift", 1, 0), None):
        cues.put(cue)
    serve(cues)
    assert closers == [get_ident()]


def test_a_muted_game_loads_nothing():
    with no_devices(), start_player() as player:
        assert player.communicate(b"win 0\n", timeout=30)[0].split() == []
