"""The first script of the frozen program."""

import os
import sys

from calculation_qt.cli import main

_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """A single file runs the game as a child, which `kill -9` would otherwise leave behind."""
    import ctypes
    import signal

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


if __name__ == "__main__":
    if sys.platform == "linux":
        if "single_file" in sys._xoptions:
            _die_with_parent()
        # Plugins of the desktop's own Qt do not fit the bundled one.
        os.environ.pop("QT_PLUGIN_PATH", None)
    sys.exit(main())
