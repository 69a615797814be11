import subprocess

import pytest

from tools.landmarks import WINDOW_SIZE, drags
from tools.packaging.layout import ROOT
from tools.x11 import FROM_SOURCE, GameWindow, display_environment

MOVES = ["s1", "s2", "s3", "s4", "2a"]


@pytest.fixture(scope="module")
def gestures():
    return drags("1", *MOVES)


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
def test_drags_reach_every_pile_and_survive_a_kill(display, tmp_path, gestures, ratio):
    def drag(start, end):
        window.drag(*((x * ratio, y * ratio) for x, y in (start, end)))

    scaled = {"QT_SCALE_FACTOR": str(ratio)}
    size = [round(side * ratio) for side in WINDOW_SIZE]
    with GameWindow(FROM_SOURCE, display, tmp_path, "--deal", "1", environment=scaled) as window:
        window.resize(*size)
        window.key("1", "ctrl+z")
        for start, end in gestures:
            drag(start, end)
        assert window.wait_for_moves(5) == MOVES
    with GameWindow(FROM_SOURCE, display, tmp_path) as window:
        window.key("ctrl+z", "ctrl+z")
        assert window.wait_for_moves(3) == ["s1", "s2", "s3"]
        assert window.quit() == 0


@pytest.mark.parametrize("layout", ["us,ru", "ua", "fr", "cz", "us -variant dvorak"])
def test_the_tables_keys_go_by_their_places(display, tmp_path, layout):
    subprocess.run(["setxkbmap", *layout.split()], env=display_environment(display), check=True)
    # Key codes, since they name places: those of 1, 2, W, R and S on a QWERTY keyboard.
    one, two, send_second, send_fourth, plus_two = "10", "11", "25", "27", "39"
    with GameWindow(FROM_SOURCE, display, tmp_path, "--deal", "1") as window:
        window.key(one, two, send_fourth, plus_two, send_second)
        assert window.wait_for_moves(3) == ["s1", "s2", "2a"]


def test_shortcuts_work_with_only_a_russian_layout(display, tmp_path):
    subprocess.run(["setxkbmap", "ru"], env=display_environment(display), check=True)
    one, letter_a, control, letter_z = "10", "38", "37", "52"
    with GameWindow(FROM_SOURCE, display, tmp_path, "--deal", "1") as window:
        window.key(one, letter_a)
        assert window.wait_for_moves(2) == ["s1", "sa"]
        window.xdotool("keydown", control, "key", letter_z, "keyup", control)
        assert window.wait_for_moves(1) == ["s1"]


def test_a_held_key_lays_one_card(display, tmp_path):
    with GameWindow(FROM_SOURCE, display, tmp_path, "--deal", "1") as window:
        window.xdotool("keydown", "1", "sleep", 1.5, "keyup", "1", "key", "2")
        assert window.wait_for_moves(2) == ["s1", "s2"]


def test_a_second_launch_hands_its_game_to_the_open_window(display, tmp_path):
    def launch(*arguments, cwd=None):
        command = [*FROM_SOURCE, "--data-dir", tmp_path / "data", *arguments]
        environment = display_environment(display) | {"PYTHONPATH": str(ROOT)}
        return subprocess.run(command, env=environment, cwd=cwd, timeout=60).returncode

    (tmp_path / "game.calc").write_text("deal: 5\nmoves: s1 s2")
    with GameWindow(FROM_SOURCE, display, tmp_path / "data", "--deal", "1") as window:
        window.key("1")
        window.wait_for_moves(1)
        assert (launch(), window.moves()) == (0, ["s1"])
        assert (launch("--deal", "617"), "617" in window.title()) == (0, True)
        for flags in (["game.calc"], ["--deal", "2"], ["--open", "game.calc"]):
            assert launch(*flags, cwd=tmp_path) == 0
            window.wait_for_moves(0 if "2" in flags else 2)
