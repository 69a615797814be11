"""Kills a playing window at random moments, and checks that at most the last move is lost."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.recovery import read_only
from calculation_qt.storage.rows import current_row, select

ROOT = Path(__file__).resolve().parents[2]


def run_kills(folder: Path, kills: int, seed: int) -> tuple[int, int]:
    """Returns how many changes were shown, and how many games were kept."""
    generator = random.Random(seed)
    kept: dict[int, str] = {}
    changes, resumed = 0, None
    for kill in range(kills):
        lines = _play_until_killed(folder, seed + kill, generator)
        if resumed is not None and lines[0] != resumed:
            raise AssertionError(f"kill {kill}: reopened as {lines[0]!r}, not {resumed!r}")
        changes += sum(line[0] == "shown" for line in lines) - 1
        store, damage = read_only(folder / DATABASE, None)
        with closing(store):
            found = {row.id: "".join(row.moves.split()[: row.cursor]) for row in select(store, "")}
            current = current_row(store)
        found = {game: moves for game, moves in found.items() if moves}
        if damage or found not in _allowed(kept, lines):
            raise AssertionError(f"kill {kill} lost more than the last move: {lines[-6:]}")
        kept, resumed = found, current and ["shown", str(current.id), found.get(current.id, "")]
    return changes, len(kept)


def _allowed(kept: dict[int, str], lines: list[list[str]]) -> list[dict[int, str]]:
    """What the store may hold: any state from just before the last move that was shown."""
    states, game = [kept], 0
    for before, (verb, name, moves) in pairwise([["", ""], *lines]):
        if verb == "shown":
            game = int(name)
            if before[1] == "move":
                del states[:-2]
        state = {each: line for each, line in (states[-1] | {game: moves}).items() if line}
        if state != states[-1]:
            states.append(state)
    return states


def _play_until_killed(folder: Path, seed: int, generator: random.Random) -> list[list[str]]:
    command = [sys.executable, "-m", __spec__.name, str(folder), str(seed)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    # Not a pipe: on Windows, a kill while the worker is being started leaves it holding that open.
    transcript = folder / f"said-{seed}.txt"
    with (
        transcript.open("wb") as said,
        subprocess.Popen(command, stdout=said, cwd=ROOT, env=environment) as victim,
    ):
        lines = generator.randint(1, 40)
        while victim.poll() is None and transcript.read_bytes().count(b"\n") < lines:
            time.sleep(0.005)
        time.sleep(generator.uniform(0, 0.06))
        alive = victim.poll() is None
        victim.kill()
    if not alive:
        raise AssertionError(f"the window ended by itself with status {victim.returncode}")
    return [line.split(":") for line in transcript.read_text(encoding="ascii").split("\n")[:-1]]


def _play_for_ever(folder: Path, seed: int) -> NoReturn:
    """The victim: says what it is about to do, does it, and says what the table then shows."""
    from calculation_qt.ui.application import create_application
    from tools.player import Player, keys_for

    application = create_application()
    player, generator = Player(folder), random.Random(seed)
    while True:
        print("shown", player.session.saved.id, "".join(player.moves), sep=":", flush=True)
        legal, luck = player.game.legal_moves(), generator.random()
        if not legal or luck < 0.04:
            intent, keys = ("new", "".join(player.moves)), ["Ctrl+N"]
        elif luck < 0.2:
            intent, keys = ("undo", "".join(player.moves[:-1])), ["Ctrl+Z"]
        else:
            move = generator.choice(legal)
            intent, keys = (
                ("move", "".join(player.moves) + str(move)),
                keys_for(move, player.game.position),
            )
        print("next", *intent, sep=":", flush=True)
        player.key(*keys)
        application.processEvents()


if __name__ == "__main__":
    _play_for_ever(Path(sys.argv[1]), int(sys.argv[2]))
