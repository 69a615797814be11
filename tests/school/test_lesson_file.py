import shutil
from pathlib import Path

import pytest

from calculation_qt.school.lesson_tables import lay_out
from calculation_qt.school.lessons import LessonError, read_course
from tests.games import SAMPLES

LESSON = """format = 2
[steps.one]
foundations = "2 2 3 4"
piles = ["5+4", "", "", ""]
stock = "9 K"
"""
TEXTS = """[again]
title = "Again"
summary = "Once more."
closing = "That wins {wins}."
one.say = "Place {9}."
"""


def folder_with(folder, lesson=LESSON, **texts):
    (folder / "texts").mkdir()
    (folder / "09-again.toml").write_text(lesson, encoding="utf-8")
    for language, text in ({"en": TEXTS} | texts).items():
        (folder / "texts" / f"{language}.toml").write_text(text, encoding="utf-8")
    return folder


def test_a_language_is_found_by_its_file_and_shows_english_where_it_is_silent(tmp_path):
    (lesson,) = read_course(folder_with(tmp_path, de='\ufeff[again]\r\ntitle = "Noch einmal"'))
    assert (lesson.name, lesson.title("de")) == ("again", "Noch einmal")
    assert lesson.steps[0].say("de") == lesson.steps[0].say("fr") == "Place {9}."


@pytest.mark.parametrize(
    ("lesson", "texts", "cause"),
    [
        (LESSON + "card = 2", TEXTS, "step one: a key must be one of .* not 'card'"),
        (LESSON + 'cards = "2"', TEXTS, "step one: cards must be of type int"),
        (LESSON + 'ask = "both"', TEXTS, "step one: ask must be one of"),
        (LESSON + 'rules = ["room"]', TEXTS, "step one: rules must be one of"),
        ("level = 5\n" + LESSON, TEXTS, "toml: level must be one of 1, 2, 3, 4"),
        ("format = 2\n[steps.one]", TEXTS, "the first step must have foundations"),
        (LESSON + "[steps.two]", TEXTS, "step two: texts/en.toml has no say"),
        (LESSON, TEXTS.replace("{9}", "{9"), "step one: .* a brace without its pair"),
        (LESSON, TEXTS.replace("{9}", "{11}"), "step one: '11' is not a card"),
        (LESSON + "ask =", TEXTS, "toml: .*line 6|toml: .*end of document"),
    ],
)
def test_a_bad_file_is_named_with_its_step_and_cause(tmp_path, lesson, texts, cause):
    with pytest.raises(LessonError, match=cause) as caught:
        read_course(folder_with(tmp_path, lesson, en=texts))
    assert str(caught.value).startswith("09-again.toml")


def test_a_released_lesson_of_format_2_is_read():
    (lesson,) = read_course(SAMPLES / "lesson-2")
    assert (lesson.title("en"), lesson.level, len(lesson.steps)) == ("Change a job", 3, 4)


def test_a_lesson_of_format_1_is_refused_by_its_version(tmp_path):
    shutil.copy(Path(__file__).with_name("lesson-format-1.toml"), folder_with(tmp_path))
    with pytest.raises(LessonError, match="has format 1, and this version reads format 2"):
        read_course(tmp_path)


@pytest.mark.parametrize(
    ("foundations", "pile", "cause"),
    [
        ("A 2 3", "", "four foundations"),
        ("A 2 3 4", "K K K K K", "more than four of K"),
        ("5 2 3 4", "5+1", "5\\+1 is built or taken"),
        ("A 2 3 4", "7+2 7+2", "7\\+2 is built or taken"),
    ],
)
def test_an_impossible_table_is_refused(foundations, pile, cause):
    with pytest.raises(ValueError, match=cause):
        lay_out(foundations, (pile, "", "", ""), "Q")
