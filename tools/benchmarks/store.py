"""Times the store under long histories: a launch, a move, the pages, a backup and a restore.

Restore adds the whole history to an empty folder.
A move is timed by the clock, and the rest as CPU time. For a slow disk, run it under
`strace -f -o /dev/null --seccomp-bpf -e trace=fsync,fdatasync
-e inject=fsync,fdatasync:delay_enter=30ms`.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from calculation_qt.control.launch import Launch
from calculation_qt.control.player_data import PlayerData
from calculation_qt.storage.export import counted_rows, plain_csv
from calculation_qt.storage.statistics import statistics
from tools.benchmarks.histories import fill_history, random_game

_BETWEEN_MOVES_SECONDS = 0.25


def timed(act: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    """In milliseconds."""
    began = clock()
    act()
    return 1000 * (clock() - began)


def measure(folder: Path, games: int, application: QCoreApplication) -> dict[str, float]:
    fill_history(folder, games)
    game, opened = random_game(10**6, random.Random(1)), []
    launch = Launch(folder, deal=game.deal)
    times = {"opening": timed(lambda: opened.append(PlayerData(launch, application)))}
    session = opened[0].session
    archive, keeper, moves = session.archive, session.archive.keeper, []
    for move in game.moves:
        time.sleep(_BETWEEN_MOVES_SECONDS)
        moves.append(timed(partial(session.play, move), time.perf_counter))
    archive.database.flush()

    backup, other = folder / "backup", folder / "other"
    times |= {
        "a move, median": sorted(moves)[len(moves) // 2],
        "a move, 95th percentile": sorted(moves)[len(moves) * 95 // 100],
        "Statistics": timed(partial(statistics, archive.database)),
        "History": timed(partial(archive.history, 25)),
        "Export": timed(lambda: plain_csv(counted_rows(archive.database))),
        "Back Up": timed(lambda: backup.write_bytes(keeper.backup())),
    }
    session.undo()
    times["closing"] = timed(opened[0].close)
    data = PlayerData(Launch(other), application)
    keeper = data.session.archive.keeper
    times["Restore"] = timed(lambda: keeper.restore(keeper.examine([backup])))
    data.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[100, 10_000, 100_000])
    application = QCoreApplication()
    for games in parser.parse_args().games:
        with tempfile.TemporaryDirectory() as folder:
            times = measure(Path(folder), games, application)
        print(f"{games} games:", "; ".join(f"{name} {ms:.1f} ms" for name, ms in times.items()))


if __name__ == "__main__":
    main()
