import ast
import re
import shutil
import xml.etree.ElementTree as ElementTree

import pytest
from PySide6.QtCore import QFileInfo
from PySide6.QtGui import QAbstractFileIconProvider
from PySide6.QtWidgets import QLabel, QMenu

from calculation_qt import i18n
from calculation_qt.ui.wording.names import move_count
from tests.games import LOST
from tools import translations

RUSSIAN = ElementTree.parse(translations.CATALOGUES / "calculation_ru.ts").getroot()


def entries(catalogue):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in catalogue
        for message in context.iter("message")
    }


def test_every_text_in_the_source_is_in_the_catalogue():
    texts = {
        (node.args[0].value, node.args[1].value)
        for path in (translations.ROOT / "calculation_qt").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("translate", "translatable", "Phrase")
        and len(node.args) > 1
        and isinstance(node.args[1], ast.Constant)
    }
    assert texts == set(entries(RUSSIAN))


def test_every_text_is_translated_with_the_same_placeholders():
    for (_, source), translation in entries(RUSSIAN).items():
        forms = [form.text for form in translation] or [translation.text]
        assert translation.get("type") is None, source
        assert len(forms) == (3 if "%n" in source or "(s)" in source else 1), source
        expected = set(re.findall(r"{\w+}|%n", source))
        assert all(set(re.findall(r"{\w+}|%n", form)) == expected for form in forms), source


def test_the_compiled_catalogues_are_up_to_date(tmp_path, qapp):
    from PySide6.QtCore import QTranslator

    shutil.copytree(translations.CATALOGUES, tmp_path, dirs_exist_ok=True)
    translations.update(tmp_path)
    for language in i18n.LANGUAGES:
        shipped, fresh = QTranslator(), QTranslator()
        assert shipped.load(f"calculation_{language}", str(translations.CATALOGUES))
        assert fresh.load(f"calculation_{language}", str(tmp_path))
        for key in entries(RUSSIAN):
            assert shipped.translate(*key, None, 2) == fresh.translate(*key, None, 2)


def test_the_language_switches_without_a_restart(launch, dialog):
    player = launch(game=LOST)
    assert [move_count(count) for count in (1, 2)] == ["1 move", "2 moves"]
    player.prefer(language="ru")
    assert [move_count(count) for count in (21, 22, 11)] == ["21 ход", "22 хода", "11 ходов"]
    assert player.window.windowTitle().startswith("Калькуляция")
    assert player.window.commands["undo"].text().startswith("&Отменить")
    assert player.window.toolbar.buttons["hint"].text() == "Подсказка"
    assert player.table.look.deck.russian
    player.command("rules")
    assert dialog().closer.text() == "Закрыть"


@pytest.mark.parametrize(("system", "language"), [("ru_RU", "ru"), ("de_DE", "en")])
def test_the_language_comes_from_the_system(launch, live_in, system, language):
    live_in(system)
    assert launch().table.look.language == language


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_menu_entry_has_a_mnemonic_of_its_own(launch, language):
    bar = launch("--lang", language).window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        texts = [action.text() for action in menu.actions() if not action.isSeparator()]
        letters = [text.lower().partition("&")[2][:1] for text in texts]
        assert "" not in letters, texts
        assert len(set(letters)) == len(letters), texts


def test_qt_s_file_dialog_speaks_russian(launch, dialog, tmp_path):
    launch("--lang", "ru").command("open")
    texts = [label.text() for label in dialog().findChildren(QLabel)]
    texts.append(QAbstractFileIconProvider().type(QFileInfo(tmp_path)))
    assert len(texts) == 4
    assert not any(map(str.isascii, texts)), texts
