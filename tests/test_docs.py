"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from calculation_qt.engine import SEQUENCES, Game
from calculation_qt.engine.cards import rank_label
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lessons import course

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def example(language, page="command-line.md"):
    return re.search(f"```{language}\n(.*?)```", text_of(page), re.DOTALL)[1]


def test_the_python_example_runs(capsys):
    exec(example("python"), {})
    assert capsys.readouterr().out.endswith("False\n")


def test_the_methods_example_prints_what_its_page_says(capsys):
    exec(example("python", "development/method.md"), {})
    assert capsys.readouterr().out == example("text", "development/method.md")


def test_the_minutes_are_those_of_the_lessons():
    stated = re.findall(r"^\| \d\. .*\| (\d+) \|$", text_of("school.md"), re.MULTILINE)
    assert list(map(int, stated)) == [lesson.minutes for lesson in course()]
    assert f"about {sum(map(int, stated[:5]))} minutes" in text_of("../README.md")


def test_the_example_record_replays():
    assert Game.from_record(example("calc", "records.md")).position.heights == (2, 1, 1, 1)


def test_the_sequences_are_the_engines():
    for step, ranks in enumerate(SEQUENCES, start=1):
        assert f"| +{step} | {' '.join(map(rank_label, ranks))} |" in text_of("playing.md")


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.M)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / (name or page.name)
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files_and_headings(page):
    assert list(broken_links(page)) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_tools_and_files_that_a_page_names_exist(page):
    text = page.read_text(encoding="utf-8")
    files = re.findall(r"`((?:calculation_qt|tools|tests|resources)/[a-z0-9_/.-]+)`", text)
    files += [name.replace(".", "/") for name in re.findall(r"\btools(?:\.\w+)+", text)]
    assert [f for f in files if not ((ROOT / f).exists() or (ROOT / f"{f}.py").exists())] == []


def test_a_broken_link_is_noticed(tmp_path):
    links = "[a](#why-it-works) [b](page.md#why-it-works) [c](#why) [d](other.md)"
    (page := tmp_path / "page.md").write_text(f"## Why it `works`?\n{links}", encoding="utf-8")
    assert list(broken_links(page)) == ["#why", "other.md"]


@pytest.mark.parametrize("page", ["../README.md", "ru/README.md"])
def test_the_headline_ladder_is_the_measured_one(page):
    stated = re.findall(r"^\| ([1-4]) \|.*\| (\d+)% \|$", text_of(page), re.MULTILINE)
    assert stated == [(str(level), f"{100 * win_rate(level):.0f}") for level in (1, 2, 3, 4)]
