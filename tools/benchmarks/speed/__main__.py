"""Prints the window's speed and memory beside baselines and targets.

Needs Xvfb, xdotool and PulseAudio. The part `leaks` is slow, and runs only when it is named.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from tools.benchmarks.histories import fill_history
from tools.benchmarks.speed import outside
from tools.benchmarks.speed.leaks import EXACT_HEAP
from tools.benchmarks.speed.outside import LAPTOP, ULTRA_HD, Size
from tools.benchmarks.speed.table import methods_game
from tools.null_sink import null_sink
from tools.x11 import display_environment, virtual_display

_STANDALONE = Path(__file__).resolve().parents[3] / "dist" / "calculation-qt" / "calculation-qt"
_STORED_GAMES = 100_000
_TURNS = 3
_PARTS = ("launch", "history", "memory", "table", "coach")


def report(
    name: str, value: float, unit: str, target: float | None, baseline: float | None = None
) -> None:
    def figure(amount: float) -> str:
        return f"{amount:.{1 if 0 < amount < 20 else 0}f} {unit}"

    beside = "" if baseline is None else f"{figure(baseline)} (×{value / baseline:.2f})"
    goal = ""
    if target is not None:
        verdict = "met" if value <= target else f"MISSED by {figure(value - target)}"
        goal = f"{figure(target):>9}  {verdict}"
    print(f"{name:50}{figure(value):>10}  {beside:18}{goal}", flush=True)


def inside(
    task: str, folder: Path | None = None, size: Size = LAPTOP, **variables: str
) -> dict[str, float]:
    with virtual_display(size) as display, tempfile.TemporaryDirectory() as empty:
        arguments = map(str, (task, folder or empty, *size))
        command = [sys.executable, "-m", f"{__package__}.inside", *arguments]
        environment = display_environment(display) | variables
        return dict(json.loads(subprocess.check_output(command, env=environment)))


def launch(scratch: Path, rounds: int) -> None:
    def on_folder(program: Sequence[str], folder: Path | None) -> list[str]:
        """With no arguments, as a player starts it."""
        return ["env", f"XDG_DATA_HOME={folder or tempfile.mkdtemp(dir=scratch)}", *program]

    programs = {"installed": outside.installed_command(), "standalone": [str(_STANDALONE)]}
    if not _STANDALONE.exists():
        print("Launch, standalone: not measured, since it has not been built")
        del programs["standalone"]
    resumed = scratch / "resumed"
    inside("table:begin", resumed / "calculation-qt")
    commands: dict[str, Callable[[], list[str]]] = {"bare": partial(outside.bare_command, LAPTOP)}
    for name, program in programs.items():
        commands[f"{name}, the first"] = partial(on_folder, program, None)
        commands[f"{name}, resuming"] = partial(on_folder, program, resumed)
    ms = outside.launch_ms(commands, rounds)
    bare = ms.pop("bare")
    for name, spent in ms.items():
        report(f"Launch, {name}", spent, "ms", 1.5 * bare, bare)


def history(scratch: Path, rounds: int) -> None:
    folders = {"none": scratch / "none", "many": scratch / "many"}
    fill_history(folders["many"], _STORED_GAMES)
    for folder in folders.values():
        inside("table:begin", folder)
    commands: dict[str, Callable[[], list[str]]] = {
        name: partial(list, [*outside.installed_command(), "--data-dir", str(folder)])
        for name, folder in folders.items()
    }
    ms = outside.launch_ms(commands, rounds)
    report("Launch with 100,000 games", ms["many"], "ms", 1.2 * ms["none"], ms["none"])
    # The folders take turns, so that a busy moment hits both alike.
    turns = [[inside("pages:openings", each) for each in folders.values()] for _ in range(_TURNS)]
    for name in turns[0][0]:
        none, many = (median(run[name] for run in runs) for runs in zip(*turns, strict=True))
        report(f"{name.capitalize()} with 100,000 games", many, "ms", 2 * none, none)
    frame = inside("pages:export", folders["many"])["frame"]
    report("Longest frame while they are exported", frame, "ms", None)


def memory(recording: Callable[[], Sequence[int]]) -> None:
    for label, size, target in (("1280×800", LAPTOP, 100), ("4K", ULTRA_HD, 200)):
        start = len(recording())
        bare, ours = outside.memory_mib(outside.installed_command(), size, methods_game())
        if not any(recording()[start:]):
            raise RuntimeError("the game made no sound")
        report(f"Memory of the window with sound, {label}", ours, "MiB", target, bare)


def table() -> None:
    small, large = (inside("table:drag", size=size) for size in (LAPTOP, ULTRA_HD))
    planner = inside("table:planner")
    report("CPU per drag frame, 1280×800", small["drag"], "ms", 2)
    report("CPU per drag frame, 4K", large["drag"], "ms", 5)
    off = planner["off"]
    report("CPU per drag frame with the full planner", planner["full"], "ms", 1.5 * off, off)
    report("A move, saved and repainted", inside("table:keys")["move"], "ms", 10)
    report("A move with the full planner", planner["move"], "ms", None)
    report("Repaints in 3 idle seconds, but the clock's", small["idle"] + large["idle"], "", 0)


def coach() -> None:
    hints, reviews = inside("coach:hints"), inside("coach:reviews")
    report("Key to the method's hint, the first", hints["first"], "ms", 50)
    report("Key to the method's hint, playing by hints", hints["followed"], "ms", 50)
    report("Key to the method's hint, playing carelessly", hints["careless"], "ms", 50)
    report("Key to the coach's check of it", hints["check"], "ms", None)
    report("A review's first sentence", reviews["first_sentence"], "ms", 500)
    report("A whole review, with the worker's start", reviews["whole"], "ms", 5000)
    report("Longest frame while the worker thinks", reviews["frame"], "ms", 16)
    report("Memory of window and worker", hints["together"], "MiB", 220)


def leaks(scratch: Path) -> None:
    fill_history(folder := scratch / "leaks", 30)
    # Qt's file dialog would write its settings among the user's.
    figures = inside(
        "leaks:bytes_kept", folder, (640, 480), XDG_CONFIG_HOME=str(folder), **EXACT_HEAP
    )
    for name, kept in figures.items():
        report(f"Kept per opening: {name}", kept, "B", None)


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--only", choices=(*_PARTS, "leaks"), action="append")
    parser.add_argument("--rounds", type=int, default=15, help="launches of each kind")
    options = parser.parse_args()
    print(f"{'':50}{'Measured':>10}  {'Baseline':18}{'Target':>9}")
    with tempfile.TemporaryDirectory() as scratch, null_sink() as recording:
        parts: dict[str, Callable[[], None]] = {
            "launch": partial(launch, Path(scratch), options.rounds),
            "history": partial(history, Path(scratch), options.rounds),
            "memory": partial(memory, recording),
            "table": table,
            "coach": coach,
            "leaks": partial(leaks, Path(scratch)),
        }
        for name in dict.fromkeys(options.only or _PARTS):
            parts[name]()


if __name__ == "__main__":
    main()
