"""Kills a playing window at random moments, and checks that no finished move or game is lost."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.recovery import read_only
from calculation_qt.storage.rows import current_row, find

ROOT = Path(__file__).resolve().parents[2]


def run_kills(folder: Path, kills: int, seed: int) -> tuple[int, int]:
    """Returns how many changes were confirmed, and how many games were kept."""
    generator = random.Random(seed)
    kept: dict[int, str] = {}
    confirmed, resumed = 0, None
    for kill in range(kills):
        lines = _play_until_killed(folder, seed + kill, generator.uniform(0, 0.25))
        if resumed is not None and lines[0] != resumed:
            raise AssertionError(f"kill {kill}: reopened as {lines[0]!r}, not {resumed!r}")
        done = [line for line in lines if line[0] == "shown"]
        confirmed += len(done) - 1
        for _, game_id, moves in done:
            kept[int(game_id)] = moves
        store, damage = read_only(folder / DATABASE, None)
        if damage:
            raise AssertionError(f"kill {kill} damaged the store")
        with closing(store) as database:
            resumed = _verify(database, kept, done[-1], lines[-1])
    return confirmed, sum(map(bool, kept.values()))


def _verify(
    database: sqlite3.Connection, kept: dict[int, str], last_shown: list[str], last: list[str]
) -> list[str]:
    """The change that was under way at the kill may be there or not; nothing else may differ."""
    shown_id = int(last_shown[1])
    for game_id in kept:
        row = find(database, game_id)
        moves = "".join(row.moves.split()[: row.cursor]) if row else ""
        under_way = game_id == shown_id and last[0] == "next" and moves == last[2]
        if moves != kept[game_id] and not under_way:
            raise AssertionError(f"game {game_id} has {moves!r}, not {kept[game_id]!r}")
        kept[game_id] = moves
    current = row.id if (row := current_row(database)) else None
    if current is None or (current != shown_id and last[:2] != ["next", "new"]):
        raise AssertionError(f"the game in progress is {current}, not {shown_id}")
    return ["shown", str(current), kept.get(current, "")]


def _play_until_killed(folder: Path, seed: int, seconds: float) -> list[list[str]]:
    command = [sys.executable, "-m", __spec__.name, str(folder), str(seed)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    # Not a pipe: on Windows, a kill while the worker is being started leaves it holding that open.
    transcript = folder / f"said-{seed}.txt"
    with (
        transcript.open("wb") as said,
        subprocess.Popen(command, stdout=said, cwd=ROOT, env=environment) as victim,
    ):
        while victim.poll() is None and b"\n" not in transcript.read_bytes():
            time.sleep(0.005)
        time.sleep(seconds)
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
