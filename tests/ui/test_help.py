import re

import pytest
from PySide6.QtGui import QPageSize, QPdfWriter

from calculation_qt.assets import LANGUAGES, resource_path
from calculation_qt.engine import SEQUENCES, Rules
from calculation_qt.method import LEVELS
from calculation_qt.method.ladder import win_rate
from calculation_qt.ui.pages.grids import WORKED_CARDS, worked_game
from calculation_qt.ui.pages.sheet import print_sheet
from calculation_qt.ui.wording.names import rank_name

NAMES = ("rules", "method", "keys", "about")


def test_the_worked_example_is_what_level_1_does():
    assert " ".join(map(str, worked_game().moves)) == "sa s1 s2 s2 s3"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_names_its_cards_in_their_order(language):
    page = resource_path("help", language, "method.html").read_text(encoding="utf-8")
    assert re.findall(r"\{card:(\w+)\}", page) == WORKED_CARDS.split()


@pytest.mark.parametrize(("language", "rules"), [("en", Rules()), ("ru", Rules(3, "empty"))])
@pytest.mark.parametrize("size", [QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter])
def test_the_sheet_has_two_sides(launch, tmp_path, language, rules, size):
    paper = QPdfWriter(str(path := tmp_path / "sheet.pdf"))
    paper.setPageSize(size)
    assert print_sheet(paper, launch("--lang", language).host.look, rules)
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 2


def test_the_sheet_is_saved_as_a_pdf_or_the_cause_is_told(player, dialog, tmp_path):
    player.command("method")
    dialog().save_pdf(str(path := tmp_path / "sheet.pdf"))
    assert path.read_bytes().startswith(b"%PDF") and "Saved as" in dialog().status.text()
    dialog().save_pdf(str(tmp_path / "missing" / "sheet.pdf"))
    assert dialog().status.text().startswith("Cannot save")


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
