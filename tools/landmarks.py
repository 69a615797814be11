"""Where to drag in a real window, learnt from an offscreen one: no test need know the layout."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.x11 import Point

WINDOW_SIZE = (1280, 800)


def drags(deal: str, *moves: str) -> list[tuple[Point, Point]]:
    """The two ends of each move, for a new player and a window of `WINDOW_SIZE`."""
    found = subprocess.check_output(
        [sys.executable, "-m", "tools.landmarks", deal, *moves],
        cwd=Path(__file__).resolve().parent.parent,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "CALCULATION_QT_NO_SOUND": "1"},
    )
    return [(tuple(start), tuple(end)) for start, end in json.loads(found)]


def _measure(deal: str, *moves: str) -> None:
    from calculation_qt.engine import Move
    from calculation_qt.ui.application import create_application
    from calculation_qt.ui.spots import source_of, target_of
    from tools.player import Player

    create_application()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), "--deal", deal)
        player.resize(*WINDOW_SIZE)
        found = []
        for move in map(Move.parse, moves):
            found.append([player.point(end(move)).toTuple() for end in (source_of, target_of)])
            player.type_move(move)
            player.settle()
        player.close()
    print(json.dumps(found))


if __name__ == "__main__":
    _measure(*sys.argv[1:])
