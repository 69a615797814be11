import re

import pytest
from PySide6.QtGui import QPageSize, QPdfWriter

from calculation_qt.assets import LANGUAGES, resource_path
from calculation_qt.engine import SEQUENCES, Move
from calculation_qt.method import LEVELS, judge
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lesson_tables import read_card
from calculation_qt.ui.pages.help import print_method
from calculation_qt.ui.pages.help_pictures import worked_position
from calculation_qt.ui.wording.names import rank_name

NAMES = ("rules", "method", "keys", "about")


def test_the_judge_agrees_with_the_worked_position():
    table = worked_position()
    moves = (Move(None, pile, False) for pile in range(3))
    verdicts = [judge(table.plan, move, 1, table.turned_job, strict=True) for move in moves]
    assert [verdict.broken for verdict in verdicts] == ["cover", "cross", None]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_method_names_only_cards_of_its_position(language):
    page = resource_path("help", language, "method.html").read_text(encoding="utf-8")
    named = set(map(read_card, re.findall(r"\{card:(\w+\+\d)\}", page)))
    assert set() < named <= {(card.rank, job) for card, job in worked_position().jobs.items()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter])
def test_the_method_prints_on_one_sheet(launch, tmp_path, language, size):
    paper = QPdfWriter(str(path := tmp_path / "method.pdf"))
    paper.setPageSize(size)
    assert print_method(paper, launch("--lang", language).host.look)
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1


def test_a_sheet_that_cannot_be_saved_is_reported(player, tmp_path):
    assert not print_method(QPdfWriter(str(tmp_path / "missing" / "method.pdf")), player.host.look)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_are_filled_from_the_engine_the_ladder_and_the_menus(launch, dialog, language):
    launch("--lang", language).command("about")
    words = {}
    for name in NAMES:
        dialog().tabs.options[name].click()
        words[name] = " ".join(dialog().browser.toPlainText().split())
    for step, ranks in enumerate(SEQUENCES, start=1):
        assert f"+{step}: " + ", ".join(map(rank_name, ranks)) in words["rules"]
    assert re.findall(r"(\d+)%", words["method"]) == [
        str(round(100 * win_rate(level))) for level in LEVELS
    ]
    assert {"en": " P Pause", "ru": " P Пауза"}[language] in words["keys"]
    assert not any("{" in text for text in words.values())
