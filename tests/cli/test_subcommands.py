import json
import re
import shutil
import subprocess
import sys

import pytest

from calculation_qt import __version__
from calculation_qt.cli.parser import SUBCOMMANDS
from calculation_qt.cli.subcommands import HANDLERS
from calculation_qt.engine import Game, Rules
from calculation_qt.phrase import CHIP
from tests.games import SAMPLES, WON, played
from tools.packaging.layout import ROOT


def test_deal_prints_a_record_or_json(run):
    _, record, _ = run("deal", "1", "--piles", 3, "--start", "empty")
    assert Game.from_record(record) == Game.numbered("1", Rules(3, "empty"))
    data = json.loads(run("deal", "1", "--json")[1])
    assert data["foundations"] == ["AC", "2H", "3D", "4S"]
    assert data["stock"][:5] == ["JD", "2D", "9H", "JC", "5D"]


def test_replay_reads_standard_input_with_no_display(cli):
    status, output, _ = cli("replay", "-", "--json", stdin="deal: 1\nmoves: s4 s4".encode("utf-16"))
    assert status == 0
    assert json.loads(output) == {
        "state": "playing",
        "heights": [1, 1, 1, 1],
        "piles": [[], [], [], ["JD", "2D"]],
        "turned": "9H",
        "legal": ["s1", "s2", "s3", "s4", "4a"],
    }


def test_replay_prints_for_people(run):
    assert "State: won" in run("replay", SAMPLES / "won.calc")[1]


def test_export_prints_the_moves_now_on_the_table(run, tmp_path):
    shutil.copytree(SAMPLES / "format-2", tmp_path, dirs_exist_ok=True)
    record = played(Game.numbered(1), "s4 s4 4a").to_record()
    assert run("export", "--data-dir", tmp_path) == (0, record, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", "0"], "0 is not a deal"),
        (["deal"], "required"),
        (["deal", "1", "--piles", "5"], "invalid choice"),
        (["replay", "no\nsuch.calc"], "cannot read no such.calc"),
        (["replay", SAMPLES], "cannot read"),
        (["hint", __file__], "test_subcommands.py: "),
        (["solve", SAMPLES / "won.calc", "--seconds", "nan"], "not a number of seconds"),
        (["export", "--data-dir", SAMPLES / "nowhere"], "no game in progress"),
        (["teach", SAMPLES / "won.calc", "--level", "5"], "invalid choice"),
        (["--deal", "seven"], "not a deal number"),
        (["--lang", "fr"], "invalid choice"),
        (["missing.calc"], "cannot read missing.calc"),
        ([SAMPLES / "won.calc", "--piles", "3"], "has 4 piles"),
        (["--data-dir", __file__], "is a file"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, arguments, cause):
    status, output, error = run(*arguments)
    assert (status, output, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_the_analysis_gives_the_contracted_json(run, tmp_path):
    game = played(Game.numbered(1), "s1 s2 s3 s4 s1 s2")
    (path := tmp_path / "game.calc").write_text(game.to_record(), encoding="utf-8")
    hint, taught, reviewed = (
        json.loads(run(name, path, "--json")[1]) for name in ("hint", "teach", "review")
    )
    legal = [str(move) for move in game.legal_moves()]
    assert hint["move"] in legal and 0 < hint["win_chance"] < 1 and hint["hopeless"] is False
    assert taught["move"] in legal and taught["by"] in ("method", "coach")
    assert not CHIP.search(taught["text"]) and taught["text"].endswith(".")
    first, *_, last = reviewed["moves"]
    assert first.keys() == {"move", "best", "win_chance", "cost", "luck"}
    assert (last["kind"], last["grade"]) == ("build", "mistake")
    assert last["why"] == "Build what fits: 2 on top of pile 2 can go on +1 first."
    assert reviewed["accuracy"] == pytest.approx(1 - last["cost"], abs=0.02)
    assert last["why"] in " ".join(run("review", path)[1].split())


def test_the_analysis_copes_with_an_unplayed_and_a_lost_game(run, tmp_path):
    (path := tmp_path / "new.calc").write_text("deal: 1", encoding="utf-8")
    assert run("review", path) == (0, "No moves to review.\n", "")
    assert json.loads(run("solve", path, "--seconds", 600, "--json")[1])["verdict"] == "winnable"
    hint, taught, solution = (
        json.loads(run(name, SAMPLES / "lost.calc", "--json")[1])
        for name in ("hint", "teach", "solve")
    )
    assert (hint["move"], hint["win_chance"], hint["hopeless"]) == (None, 0, True)
    assert taught["move"] is None and "The cards of the lock" in taught["text"]
    assert solution == {"verdict": "unwinnable", "moves": []}


def test_help_and_version(cli):
    assert cli("--version")[:2] == (0, f"calculation-qt {__version__}\n")
    status, output, _ = cli("--help")
    assert status == 0
    assert re.findall(r"^  ([a-z]+)  +[a-z]", output, re.MULTILINE) == list(HANDLERS)


# The arguments of a call, and the keys that its JSON is promised to have.
CALLS = {
    "deal": (["1"], {"foundations", "stock"}),
    "pick": (["--difficulty", "hard"], {"foundations", "stock", "deal"}),
    "replay": (["game.calc"], {"state", "heights", "piles", "turned", "legal"}),
    "export": (["--data-dir", "data"], None),
    "history": (["--data-dir", "data"], {"games"}),
    "teach": (["game.calc", "--level", "2"], {"move", "by", "text"}),
    "hint": (["game.calc"], {"move", "win_chance", "hopeless", "chances"}),
    "solve": (["game.calc", "--seconds", "0.1"], {"verdict", "moves"}),
    "review": (["game.calc", "--level", "2"], {"moves", "accuracy", "lesson"}),
    "puzzle": (["1"], {"record", "theme", "right", "task", "jobs", "difficulty"}),
    "desktop": (["remove"], None),
}


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_subcommand_answers_with_no_display_and_is_in_the_manual(cli, tmp_path, name):
    if name == "desktop" and sys.platform != "linux":
        pytest.skip("application menus are Linux's")
    arguments, keys = CALLS[name]
    (tmp_path / "game.calc").write_text(WON.at(3).to_record(), encoding="utf-8")
    shutil.copytree(SAMPLES / "format-2", tmp_path / "data")
    status, output, error = cli(name, *arguments, XDG_DATA_HOME=str(tmp_path))
    assert (status, error) == (0, "")
    assert output.strip()
    assert not CHIP.search(output)
    if keys:
        assert json.loads(cli(name, *arguments, "--json")[1]).keys() >= keys
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    [row] = re.findall(rf"^\| `{name}\b.*", manual, re.MULTILINE)
    flags = [word for word in SUBCOMMANDS[name].arguments if word.startswith("--")]
    assert [flag for flag in flags if flag != "--json" and flag not in row] == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("variables", "cause"),
    [({}, "there is no display"), ({"DISPLAY": "unix:nonsense"}, "does not answer")],
)
def test_the_window_names_what_it_lacks(cli, tmp_path, variables, cause):
    status, _, error = cli("--data-dir", tmp_path, **variables)
    assert (status, error.count("\n")) == (1, 1)
    assert cause in error


def test_a_missing_library_is_named_with_its_package(monkeypatch):
    from calculation_qt import system_libraries

    monkeypatch.setattr(system_libraries, "missing_libraries", lambda: ["libxcb-icccm.so.4"])
    explanation = system_libraries.explain_failure("xcb-cursor0 is needed")
    assert "apt install libxcb-icccm4" in explanation
    assert "cursor" not in explanation


def test_the_public_packages_load_no_qt():
    program = (
        "import sys; from calculation_qt.engine import Game;"
        "from calculation_qt.analysis import Coach; Coach().advise(Game.numbered('1').visible());"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
