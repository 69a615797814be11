"""The first script of the frozen program."""

import os
import sys

from calculation_qt.cli import main

_PR_SET_PDEATHSIG, _SIGKILL = 1, 9


def _die_with_parent() -> None:
    """A single file runs the game as a child, which `kill -9` would otherwise leave behind."""
    import ctypes

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, _SIGKILL)


if __name__ == "__main__":
    if sys.platform == "linux" and "single_file" in sys._xoptions:
        _die_with_parent()
    # Plugins of the system's own Qt do not fit the bundled one.
    os.environ.pop("QT_PLUGIN_PATH", None)
    if sys.platform == "darwin":
        # Qt would look for them where an application made in C++ keeps them.
        os.environ["QT_PLUGIN_PATH"] = f"{vars(sys)['_MEIPASS']}/PySide6/Qt/plugins"
    sys.exit(main())
