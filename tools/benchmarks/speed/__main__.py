"""Prints the window's speed and memory beside baselines and targets. Needs Xvfb and xdotool."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from calculation_qt.analysis import Coach
from calculation_qt.engine import Game
from tools.benchmarks.histories import fill_history
from tools.benchmarks.speed import outside
from tools.benchmarks.speed.outside import LAPTOP, ULTRA_HD, Size
from tools.x11 import display_environment, virtual_display

_STANDALONE = Path(__file__).resolve().parents[3] / "dist" / "calculation-qt" / "calculation-qt"
_STORED_GAMES = 100_000
_PARTS = ("launch", "memory", "table", "coach")


def report(
    name: str, value: float, unit: str, target: float, baseline: float | None = None
) -> None:
    beside = (
        ""
        if baseline is None
        else f"{baseline:.{int(baseline < 20)}f} {unit} (×{value / baseline:.2f})"
    )
    verdict = "met" if value <= target else f"MISSED by {value - target:.1f} {unit}"
    figure = f"{value:.{1 if 0 < value < 20 else 0}f} {unit}"
    print(f"{name:46}{figure:>10}  {beside:18}{f'{target:.0f} {unit}':>9}  {verdict}", flush=True)


def inside(task: str, argument: str = "", size: Size = LAPTOP) -> dict[str, float]:
    command = [sys.executable, "-m", f"{__package__}.inside", task, argument, *map(str, size)]
    with virtual_display(size) as display:
        output = subprocess.check_output(command, env=display_environment(display))
    return dict(json.loads(output))


def coached_game() -> Game:
    game, coach = Game.numbered(7), Coach()
    while move := coach.advise(game.visible()).move:
        game = game.play(move)
    return game


def launch(scratch: Path, rounds: int) -> None:
    empty, full = str(scratch / "empty"), str(scratch / "full")
    fill_history(Path(full), _STORED_GAMES)
    commands = {
        "bare": outside.bare_command(LAPTOP),
        "installed": [*outside.installed_command(), "--data-dir", empty],
        "full": [*outside.installed_command(), "--data-dir", full],
    }
    if _STANDALONE.exists():
        commands["standalone"] = [str(_STANDALONE), "--data-dir", empty]
    ms = {name: 1000 * time for name, time in outside.launch_seconds(commands, rounds).items()}
    for name in ("installed", "standalone"):
        if name in ms:
            report(f"Launch, {name}", ms[name], "ms", 1.5 * ms["bare"], ms["bare"])
        else:
            print("Launch, standalone: not measured, since it has not been built")
    report("Launch with 100,000 games", ms["full"], "ms", 1.2 * ms["installed"], ms["installed"])
    none, many = inside("dialogs", empty), inside("dialogs", full)
    for name in many:
        report(
            f"{name.capitalize()} with 100,000 games", many[name], "ms", 2 * none[name], none[name]
        )


def memory(game: Game) -> None:
    for label, size, target in (("1280×800", LAPTOP, 100), ("4K", ULTRA_HD, 200)):
        bare, ours = outside.memory_mib(outside.installed_command(), size, game)
        report(f"Memory of the window, {label}", ours, "MiB", target, bare)


def table(game: Game) -> None:
    small, large = (inside("table", game.to_record(), size) for size in (LAPTOP, ULTRA_HD))
    report("CPU per drag frame, 1280×800 (95th pct)", small["drag"], "ms", 2)
    report("CPU per drag frame, 4K (95th pct)", large["drag"], "ms", 5)
    off, full = inside("planner", game.to_record()).values()
    report("Drag frame with the full planner (95th pct)", full, "ms", 1.5 * off, off)
    report("A move, saved and repainted (95th pct)", small["move"], "ms", 10)
    report("Repaints in 3 idle seconds, but the clock's", small["idle"] + large["idle"], "", 0)


def coach() -> None:
    figures = inside("coach")
    report("First hint, which loads the method", figures["first_hint"], "ms", 200)
    report("Key to the method's hint (95th pct)", figures["hint"], "ms", 50)
    report("Key to the coach's check of it (95th pct)", figures["check"], "ms", 400)
    report("A review's first sentence (slowest of 4)", figures["first_sentence"], "ms", 500)
    report("A whole review, with the worker's start", figures["review"], "ms", 5000)
    report("Longest frame while the worker thinks", figures["thinking_frame"], "ms", 16)
    report("Memory of window and worker", figures["together"], "MiB", 220)


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--only", choices=_PARTS, action="append")
    parser.add_argument("--rounds", type=int, default=15, help="launches of each kind")
    options = parser.parse_args()
    parts = options.only or _PARTS
    print(f"{'':46}{'Measured':>10}  {'Baseline':18}{'Target':>9}")
    if "launch" in parts:
        with tempfile.TemporaryDirectory() as scratch:
            launch(Path(scratch), options.rounds)
    game = coached_game()
    if "memory" in parts:
        memory(game)
    if "table" in parts:
        table(game)
    if "coach" in parts:
        coach()


if __name__ == "__main__":
    main()
