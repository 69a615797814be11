import json
import subprocess
from pathlib import Path

from tests.games import WON
from tools.x11 import FROM_SOURCE, display_environment


def read_aloud(display, folder, steps, *arguments):
    """Each step presses the thing whose name begins so, then waits to meet a text."""
    game = [*FROM_SOURCE, "--data-dir", str(folder), *map(str, arguments)]
    reader = ["/usr/bin/python3", Path(__file__).with_name("screen_reader.py")]
    variables = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "XDG_RUNTIME_DIR": str(folder)}
    # Files, not pipes: the bus's daemons would keep a pipe open.
    with (folder / "out").open("w") as output, (folder / "err").open("w") as errors:
        status = subprocess.call(
            ["dbus-run-session", "--", *reader, json.dumps(game), json.dumps(steps)],
            env=display_environment(display) | variables,
            stdout=output,
            stderr=errors,
            timeout=400,
        )
    assert status == 0, (folder / "err").read_text()
    lines = (folder / "out").read_text().splitlines()
    return json.loads(next(line for line in lines if line.startswith("{")))


def test_piles_moves_and_hints_come_through_at_spi(display, tmp_path):
    steps = [
        ("Turned card: jack", "picked up"),
        ("Pile 2: empty", "Jack on pile 2."),
        ("Hint", "Build 2 on +1"),
    ]
    found = read_aloud(display, tmp_path, steps, "--deal", "1")
    assert "Jack on pile 2. Turned card: 2; fits +1." in found["heard"]
    assert set(found["names"]) >= {
        "Pile 1: empty",
        "Pile 2, 1 card, from the top: jack",
        "Turned card: 2; fits +1. 2 for +1",
        "Foundation +3 needs a 6; 1 of 13 played",
        "Stock: 46 cards",
        "Play it",
    }


def test_the_result_is_announced_in_russian(display, tmp_path):
    record = tmp_path / "almost.calc"
    record.write_text(WON.at(len(WON.moves) - 1).to_record())
    found = read_aloud(
        display,
        tmp_path,
        [("Доиграть", "Новая игра"), ("Разбор", "По методу")],
        record,
        "--lang",
        "ru",
    )
    assert any(text.startswith("Расклад решён") for text in found["heard"])
    assert "Ходы партии" in found["names"]
