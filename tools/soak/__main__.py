"""`python -m tools.soak monkey` or `python -m tools.soak kills`."""

import argparse
import gc
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from tools.soak.kills import run_kills
from tools.x11 import display_environment, virtual_display

_SAMPLES = 50
_MOST_GROWTH_MIB = 8


def soak_monkey(folder: Path, steps: int, seed: int) -> int:
    from calculation_qt.ui.application import create_application
    from tools.soak.monkey import Monkey

    application = create_application()
    monkey = Monkey(folder, seed)
    sizes = []
    for _ in range(_SAMPLES):
        monkey.run(steps // _SAMPLES)
        gc.collect()
        # Without the libraries' pages, which the system drops and reloads as it likes.
        memory = psutil.Process().memory_info()
        sizes.append((memory.rss - getattr(memory, "shared", 0)) / 2**20)
        print(f"{monkey.done.total():7} steps  {sizes[-1]:6.1f} MiB", flush=True)
    monkey.player.close()
    application.shutdown()
    # The first fifth is warm-up: dialogs, fonts and card art load on first use.
    fifth = _SAMPLES // 5
    early, late = median(sizes[fifth : 2 * fifth]), median(sizes[-fifth:])
    print(", ".join(f"{name} {count}" for name, count in monkey.done.most_common()))
    print(", ".join(f"{name} {count}" for name, count in monkey.activities.most_common()))
    print(f"The scene equalled the model in all {monkey.checks} checks, and nothing was raised.")
    print(f"Private memory: {early:.1f} MiB in the second fifth, {late:.1f} MiB in the last.")
    return int(late - early > _MOST_GROWTH_MIB)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("run", choices=("monkey", "kills"))
    parser.add_argument("--count", type=int, help="default: 100,000 steps or 200 kills")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.run == "kills":
            kills = options.count or 200
            changes, games = run_kills(Path(folder), kills, options.seed)
            print(f"{kills} kills lost none of {changes} finished changes in {games} games.")
            return 0
        with virtual_display() as display:
            os.environ.update(display_environment(display))
            return soak_monkey(Path(folder), options.count or 100_000, options.seed)


if __name__ == "__main__":
    sys.exit(main())
