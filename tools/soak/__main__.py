"""`python -m tools.soak monkey` or `python -m tools.soak kills`."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from calculation_qt.ui.application import create_application
from tools.soak.kills import run_kills
from tools.soak.monkey import Monkey, activity_names
from tools.x11 import display_environment, virtual_display


def soak_monkey(folder: Path, steps: int, seed: int) -> int:
    application = create_application()
    monkey = Monkey(folder, seed)
    monkey.run(steps)
    monkey.player.close()
    application.shutdown()
    print("Steps in each activity:", dict(monkey.activities))
    print(f"The scene equalled the model in all {monkey.checks} checks, and nothing was raised.")
    if missed := activity_names() - set(monkey.activities):
        print("Never reached:", *missed)
    return bool(missed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("run", choices=("monkey", "kills"))
    parser.add_argument("--count", type=int, help="default: 5,000 steps or 200 kills")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.run == "kills":
            kills = options.count or 200
            changes, games = run_kills(Path(folder), kills, options.seed)
            print(f"{kills} kills in {changes} changes of {games} games cost at most a move each.")
            return 0
        with virtual_display() as display:
            os.environ.update(display_environment(display))
            return soak_monkey(Path(folder), options.count or 5000, options.seed)


if __name__ == "__main__":
    sys.exit(main())
