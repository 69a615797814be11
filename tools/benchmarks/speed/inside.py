"""Runs one `module:function` of this package on a window of its own, and prints the figures."""

import gc
import json
import sys
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtTest import QTest

from calculation_qt.ui.application import create_application
from tools.player import Player

_LOOKING_MS = 1000


def main(task: str, folder: str, width: str, height: str) -> None:
    create_application()
    player = Player(Path(folder))
    try:
        player.prefer(welcomed=True)
        player.window.move(0, 0)
        player.resize(int(width), int(height))
        measure = resolve_name(f"{__package__}.{task}")
        # As a launch does.
        gc.freeze()
        QTest.qWait(_LOOKING_MS)
        print(json.dumps(measure(player)))
    finally:
        player.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
