import shutil
from dataclasses import replace

from PySide6.QtCore import QByteArray, QObject

from calculation_qt.control.preferences import DECLARED, Preferences
from calculation_qt.control.settings import Settings
from calculation_qt.ui.art import BACKS
from tests.games import SAMPLES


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
    settings = Settings(tmp_path, owner)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [content]
    settings.change(clock=False)
    assert (tmp_path / "settings.damaged-1.ini").read_bytes() == content


def test_the_language_flag_is_not_remembered(tmp_path, qapp):
    owner = QObject()
    Settings(tmp_path, owner, language="ru").change(clock=False)
    assert Settings(tmp_path, owner).values == Preferences(clock=False)


def test_every_card_back_can_be_chosen():
    assert tuple(DECLARED["back"].values) == BACKS


def test_the_released_plan_becomes_the_full_planner_until_it_is_changed(tmp_path, qapp):
    path, owner = tmp_path / "settings.ini", QObject()
    shutil.copy(SAMPLES / "format-1" / "settings.ini", path)
    released = Settings(tmp_path, owner).values
    assert released.planner == "full"
    Settings(tmp_path, owner).change(planner="off")
    assert Settings(tmp_path, owner).values == replace(released, planner="off")
    assert "format=2" in path.read_text(encoding="utf-8").split()


def test_the_sample_of_format_2_opens_whole(tmp_path, qapp):
    shutil.copy(SAMPLES / "format-2" / "settings.ini", tmp_path)
    owner = QObject()
    values = Settings(tmp_path, owner).values
    lines = (tmp_path / "settings.ini").read_text(encoding="utf-8").split()
    for name, value in (line.split("=") for line in lines[1:] if line != "format=2"):
        assert (
            str(getattr(values, name)).lower() == value != str(getattr(Preferences(), name)).lower()
        )


def test_a_deleted_file_is_written_again_whole(tmp_path, qapp):
    path, owner = tmp_path / "data" / "settings.ini", QObject()
    Settings(path.parent, owner).change(theme="light")
    settings = Settings(path.parent, owner)
    settings.geometry = QByteArray(b"place")
    shutil.rmtree(path.parent)
    settings.change(volume=10)
    assert {"theme=light", "volume=10", "geometry=706c616365"} <= set(path.read_text().split())
    assert (settings.is_stored("theme"), settings.is_stored("planner")) == (True, False)
