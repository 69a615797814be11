from pathlib import Path

import pytest

from calculation_qt.engine import Move
from calculation_qt.phrase import chip
from calculation_qt.school.lesson_file import LessonError, read_lesson
from calculation_qt.school.lesson_judge import Giving
from calculation_qt.school.lesson_notation import spell
from calculation_qt.school.lesson_task import Task
from tests.school.lesson_claims import Claims

# Format 1, as released. It never changes.
SAMPLE = """
format = 1
minutes = 2
level = 1
planner = "mine"
picture = "9+4"
title.en = "Sample"
summary.en = "A sample."
closing.en = "It wins {wins}."

[[steps]]
foundations = "2 2 3 4"
piles = ["5+4", "", "", ""]
stock = "9 K"
ask = "both"
say.en = "Place {9}."
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "09-sample.toml"
        path.write_text(text, encoding="utf-8")
        return read_lesson(path)

    return read


def test_a_new_file_is_a_lesson_that_can_be_taken(read):
    lesson = read(SAMPLE)
    task = Task.at(lesson)
    position = task.scene.game.position
    assert (lesson.name, lesson.title("ru"), position.heights) == ("sample", "Sample", (2, 1, 1, 1))
    assert task.answer(Move.parse("s1")).kind == "lock"
    assert task.answer(Giving(position.turned, 1)).kind == "latest"
    for move in map(Move.parse, ("s2", "s3", "s4")):
        job_first = task.answer(Giving(position.turned, 3)).answer(move)
        pile_first = task.answer(move).answer(Giving(position.turned, 3))
        assert job_first.solved and job_first.scene == pile_first.scene


def test_braces_become_chips_numbers_and_keys():
    said = spell("{Q+3} {10} {+2} {p4} {n12} {key h} {wins}", str.upper, "49%")
    assert said == f"{chip(12, 2)} {chip(10)} +2 4 12 H 49%"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "has format 2"),
        ("format = 1", "format = ", "line 2"),
        ("minutes = 2", "", "'minutes' is missing"),
        ("minutes = 2", "minutes = true", "must be of type int"),
        ("level = 1", "levle = 1", "'levle' is not a known key"),
        ("level = 1", "level = 5", "must be one of 0, 1, 2, 3, 4"),
        ("title.en", "title.ru", "have title.en"),
        ('"both"', '"all"', "step 1: 'ask' must be one of"),
        ("{9}", "{nine}", "step 1: 'nine' is not a card"),
        ("{9}", "{9", "step 1: 'say' has a brace without its pair"),
        ('stock = "9 K"', "", "step 1: 'stock' is missing"),
        ('"9 K"', '"9 9 9 9 9"', "step 1: the table has more than four of 9"),
        ('"5+4", "",', '"5+4",', "step 1: a table has four foundations and four piles"),
        ('"5+4"', "5", "must be a list of strings"),
        ('"5+4"', '"2+1"', r"step 1: the job 2\+1 is built or taken"),
        ('"5+4"', '"5+4 K+4"', "step 1: the piles are in a lock"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, old, new, cause):
    with pytest.raises(LessonError, match=f"^09-sample.toml.*{cause}"):
        Task.at(read(SAMPLE.replace(old, new)))


def test_the_manuals_example_is_a_true_lesson(read):
    manual = (Path(__file__).parents[2] / "docs" / "school.md").read_text(encoding="utf-8")
    (step,) = read(manual.split("```toml\n")[1].split("```")[0]).steps
    assert step.claims and all(map(Claims(step.scene).check, step.claims))


@pytest.mark.parametrize(
    "claim",
    [
        "turned K",
        "needs +1 4",
        "holds p2 5",
        "waits 5+4 9+4",
        "latest 9+2",
        "locks p2",
        "costs p2 n0",
    ],
)
def test_a_false_claim_is_caught(read, claim):
    assert not Claims(read(SAMPLE).steps[0].scene).check(claim)
