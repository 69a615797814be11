"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from calculation_qt.engine import SEQUENCES, Game
from calculation_qt.engine.cards import rank_label
from calculation_qt.method.ladder import win_rate

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def example(language, page="command-line.md"):
    return re.search(f"```{language}\n(.*?)```", text_of(page), re.DOTALL)[1]


def test_the_python_example_runs(capsys):
    exec(example("python"), {})
    assert capsys.readouterr().out.endswith("False\n")


def test_the_example_record_replays():
    assert Game.from_record(example("calc", "records.md")).position.heights == (2, 1, 1, 1)


def test_the_sequences_are_the_engines():
    for step, ranks in enumerate(SEQUENCES, start=1):
        assert f"| +{step} | {' '.join(map(rank_label, ranks))} |" in text_of("playing.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_russian_sequences_are_the_engines():
    russian = str.maketrans("AJQK", "ТВДК")
    for step, ranks in enumerate(SEQUENCES, start=1):
        row = " ".join(map(rank_label, ranks)).translate(russian)
        assert f"| +{step} | {row} |" in text_of("ru/README.md")


@pytest.mark.parametrize("page", ["../README.md", "ru/README.md"])
def test_the_headline_ladder_is_the_measured_one(page):
    stated = re.findall(r"^\| ([1-4]) \|.*\| (\d+)% \|$", text_of(page), re.MULTILINE)
    assert stated == [(str(level), f"{100 * win_rate(level):.0f}") for level in (1, 2, 3, 4)]
