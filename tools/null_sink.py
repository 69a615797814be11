"""A sound system of a test's own, so that real output is recorded and no speaker is used."""

import os
import subprocess
import tempfile
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from calculation_qt.control.sound import SILENCE_VARIABLE
from calculation_qt.control.sound_device import SAMPLE_RATE
from tools.x11 import wait_for


@contextmanager
def no_devices() -> Iterator[Path]:
    """Processes started inside may make sound, but find only what the yielded folder holds."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ):
        for name in (SILENCE_VARIABLE, "DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_CONFIG_HOME"):
            os.environ.pop(name, None)
        os.environ |= {
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "PULSE_SERVER": f"unix:{folder}/socket",
            "ALSA_CONFIG_PATH": os.devnull,
            "JACK_DEFAULT_SERVER": Path(folder).name,
        }
        yield Path(folder)


@contextmanager
def null_sink() -> "Iterator[Callable[[], array[int]]]":
    """Yields a function that gives all the samples heard so far."""

    def start(*command: str, output: int = subprocess.DEVNULL) -> None:
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        stack.enter_context(process)
        stack.callback(process.kill)

    with no_devices() as folder, ExitStack() as stack:
        socket, tape = folder / "socket", folder / "tape"
        start(
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
            f"--load=module-null-sink rate={SAMPLE_RATE} channels=1 norewinds=1",
        )
        wait_for(socket.exists, "PulseAudio")
        with tape.open("wb") as file:
            recorder = ("parec", "--device=null.monitor", "--channels=1", "--latency-msec=20")
            start(*recorder, output=file.fileno())
        wait_for(lambda: tape.stat().st_size, "the recording")
        yield lambda: array("h", tape.read_bytes())
