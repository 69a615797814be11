import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Tests never use the developer's screen or speakers, and do not depend on their language.
os.environ["CALCULATION_QT_NO_SOUND"] = "1"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_US"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ.pop("WAYLAND_DISPLAY", None)
os.environ.pop("XDG_CURRENT_DESKTOP", None)
if sys.platform == "win32":
    # Offscreen Qt does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    return ["calculation-qt", "-style", "fusion"]


@pytest.fixture
def cli(tmp_path):
    """Runs the command line in a new process, with no display."""

    def run(*arguments, stdin=b"", **variables):
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}
        for name in ("DISPLAY", "QT_QPA_PLATFORM"):
            environment.pop(name, None)
        done = subprocess.run(
            [sys.executable, "-m", "calculation_qt", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            env=environment | variables,
            timeout=60,
        )
        said = (text.decode().replace(os.linesep, "\n") for text in (done.stdout, done.stderr))
        return done.returncode, *said

    return run
