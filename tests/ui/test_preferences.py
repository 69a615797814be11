from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from calculation_qt.control.preferences import DECLARED
from calculation_qt.control.settings import Settings
from calculation_qt.ui.kit.buttons import Chooser


def test_every_preference_can_be_changed_and_is_kept(player, dialog, tmp_path):
    player.command("preferences")
    page, settings = dialog(), player.host.settings
    for name in sorted((name for name in DECLARED if DECLARED[name].group), reverse=True):
        before, control = getattr(settings.values, name), page.controls[name]
        if isinstance(control, Chooser):
            assert set(control.options) == set(DECLARED[name].values)
            wanted = next(value for value in reversed(control.options) if value != before)
            control.options[wanted].click()
        elif isinstance(control, QSlider):
            control.setValue(wanted := control.maximum())
        else:
            control.click()
            wanted = not before
        assert getattr(settings.values, name) == wanted != before
        QTest.qWait(0)
    assert Settings(tmp_path, player.window).values == settings.values


def test_the_page_follows_the_language_and_keeps_its_focus(player, dialog):
    player.command("preferences")
    page = dialog()
    player.wait_until(page.isActiveWindow)
    for _ in range(2):
        QTest.keyClick(page.windowHandle(), Qt.Key.Key_Right)
    player.wait_until(lambda: page.windowTitle() == "Настройки")
    assert page.closer.text() == "Закрыть"
    assert page.focusWidget().text() == "Русский"
    assert player.window.windowTitle().startswith("Калькуляция")


def test_a_new_table_keeps_the_page_where_it_was_scrolled(player, dialog):
    player.command("preferences")
    page = dialog()
    bar = page.scroller.verticalScrollBar()
    player.wait_until(lambda: bar.maximum() > 60)
    bar.setValue(60)
    page.controls["theme"].options["contrast"].click()
    QTest.qWait(10)
    assert (page.theme.name, player.table.look.theme.name) == ("contrast", "contrast")
    assert bar.value() == 60


def test_setting_the_volume_ends_the_mute(launch, dialog):
    player = launch(muted=True)
    player.command("preferences")
    dialog().controls["volume"].setValue(30)
    player.wait_until(lambda: not dialog().controls["muted"].isChecked())
    assert (player.host.settings.values.volume, player.host.settings.values.muted) == (30, False)


def test_dealing_leaves_alone_what_another_window_chose(player, dialog, tmp_path):
    Settings(tmp_path, player.window).change(piles=3, grade="hard")
    player.command("choose")
    dialog().start.click()
    stored = Settings(tmp_path, player.window).values
    assert (stored.piles, stored.grade) == (3, "hard")
