from PySide6.QtCore import QObject

from calculation_qt.control.settings import CHOICES, Preferences, Settings
from calculation_qt.ui.art import BACKS


def test_nonsense_falls_back_and_unknown_keys_survive(tmp_path, qapp):
    path, owner = tmp_path / "settings.ini", QObject()
    path.write_text("[General]\nformat=7\ntheme=plaid\npiles=9\nmirrored=true\nsound=on\n")
    settings = Settings(tmp_path, owner)
    assert settings.values == Preferences(mirrored=True)
    settings.change(clock=False)
    assert {"format=7", "sound=on", "clock=false"} <= set(path.read_text().split())


def test_an_unreadable_file_is_kept(tmp_path, qapp):
    content, owner = b"[Gen\x00\xff\nno equals sign\n", QObject()
    (tmp_path / "settings.ini").write_bytes(content)
    Settings(tmp_path, owner).change(clock=False)
    assert (tmp_path / "settings.damaged-1.ini").read_bytes() == content


def test_the_language_flag_is_not_remembered(tmp_path, qapp):
    owner = QObject()
    Settings(tmp_path, owner, language="ru").change(clock=False)
    assert Settings(tmp_path, owner).values == Preferences(clock=False)


def test_every_card_back_can_be_chosen():
    assert CHOICES["back"] == BACKS
