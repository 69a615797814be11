"""Back Up and Restore, their file dialogs, and a store that changes under the window."""

import shutil
from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressBar

from calculation_qt.control.player_data import PlayerData
from calculation_qt.storage.paths import DATABASE, SETTINGS
from calculation_qt.ui.commands import backups
from calculation_qt.ui.kit.waiting import WaitingPage, in_background
from calculation_qt.ui.pages.restore import AdditionPage, BackupList
from tests.games import LOST, SAMPLES, WON
from tests.storage.stored import deals, put_to_rest

[OLD_BACKUP] = (SAMPLES / "format-3-closed" / "backups").iterdir()


@pytest.fixture
def page(dialog):
    def page(player, kind):
        player.wait_until(lambda: isinstance(dialog(), kind))
        return dialog()

    return page


def pick(chooser, path):
    chooser.hide()
    chooser.fileSelected.emit(str(path))
    chooser.close()


def look_after_store(player):
    player.window.findChild(PlayerData).look_after_store()


@pytest.mark.parametrize("settings", [False, True])
def test_restore_says_what_it_adds_and_asks_once(launch, page, settings):
    player = launch(game=LOST, theme="dark")
    player.command("restore")
    page(player, BackupList).other.click()
    pick(page(player, QFileDialog), OLD_BACKUP)
    question = page(player, AdditionPage)
    assert question.lines == [
        "11 games",
        "2 daily deals won",
        "2 honours",
        "Progress in 4 lessons",
        "4 puzzle answers",
        "4 mistakes to go over",
    ]
    assert len(deals(player.session.archive)) == 1
    question.settings.setChecked(settings)
    question.restore.click()
    player.wait_until(lambda: player.notice == "The backup is restored, with 11 games added.")
    assert (player.game, player.scene_faults()) == (LOST, [])
    for each in (player.window.settings, (player := launch()).window.settings):
        assert each.values.theme == ("light" if settings else "dark")
    assert len(deals(player.session.archive)) == 12


def test_an_idle_table_takes_the_game_that_the_backup_was_playing(player, page):
    backups.examine(player.host, str(OLD_BACKUP))
    page(player, AdditionPage).restore.click()
    player.wait_until(lambda: player.notice.startswith("The backup is restored"))
    assert (player.game.deal, len(player.moves)) == ("102", 12)


def test_the_automatic_backups_are_listed_newest_first(launch, page):
    launch(game=WON.at(5))
    launch(game=LOST)
    player = launch()
    player.command("restore")
    tiles = page(player, BackupList).tiles
    assert [tile.accessibleDescription() for tile in tiles] == ["2 games", "1 game"]
    tiles[1].click()
    question = page(player, AdditionPage)
    assert (question.lines, question.restore.isEnabled()) == ([], False)


def test_a_file_that_is_no_backup_changes_nothing(launch, tmp_path):
    player = launch(game=WON.at(5))
    backups.examine(player.host, str(tmp_path / SETTINGS))
    player.wait_until(lambda: player.notice)
    assert player.notice.endswith("is not a backup of Calculation. Nothing was changed.")
    assert player.game == WON.at(5)


def test_games_that_only_a_backup_has_are_offered(launch, tmp_path):
    launch(game=WON.at(5)).window.close()
    shutil.copy(SAMPLES / "format-1" / DATABASE, tmp_path)
    player = launch()
    look_after_store(player)
    player.wait_until(lambda: player.notice == "A backup has 1 game that your history lacks.")
    player.choose("Add to the history")
    player.wait_until(lambda: player.notice.startswith("The backup is restored"))
    assert len(deals(player.session.archive)) == 4


def test_the_table_follows_a_file_that_has_this_game_played_on(launch, tmp_path):
    launch(game=WON.at(5)).window.close()
    earlier = (tmp_path / DATABASE).read_bytes()
    player = launch()
    player.drag(WON.moves[5])
    player.window.close()
    later = (tmp_path / DATABASE).read_bytes()
    (tmp_path / DATABASE).write_bytes(earlier)
    player = launch()
    (tmp_path / DATABASE).write_bytes(later)
    look_after_store(player)
    player.wait_until(lambda: player.game == WON.at(6))


def test_a_folder_deleted_during_play_gets_its_games_and_preferences_again(launch, tmp_path):
    player = launch(game=WON.at(5), theme="light")
    put_to_rest(player.session.archive.database)
    shutil.rmtree(tmp_path)
    look_after_store(player)
    player.wait_until(lambda: "has gone" in player.notice)
    assert "theme=light" in (tmp_path / SETTINGS).read_text().split()
    assert launch().game == WON.at(5)


@pytest.mark.parametrize(("command", "suffix"), [("back_up", ".sqlite"), ("save", ".calc")])
def test_a_file_gets_its_suffix_and_replaces_none_unasked(player, page, tmp_path, command, suffix):
    file = tmp_path / f"games 31.12.2026{suffix}"
    file.write_text("precious")
    for answer in ("Cancel", "Replace"):
        player.command(command)
        pick(page(player, QFileDialog), tmp_path / "games 31.12.2026")
        assert file.read_text() == "precious"
        {each.text().strip("&"): each for each in page(player, QMessageBox).buttons()}[
            answer
        ].click()
    player.wait_until(lambda: file.name in player.remark)
    assert file.read_bytes() != b"precious"


def test_each_kind_of_file_remembers_its_folder(launch, page, tmp_path):
    player = launch()
    for command in ("save", "back_up"):
        (tmp_path / command).mkdir()
        player.command(command)
        pick(page(player, QFileDialog), tmp_path / command / command)
        player.wait_until(lambda command=command: command in player.remark)
    player = launch()
    for command, folder in (("open", "save"), ("back_up", "back_up")):
        player.command(command)
        chooser = page(player, QFileDialog)
        assert chooser.directory().dirName() == folder
        chooser.reject()


def test_long_work_shows_that_it_is_under_way_and_the_window_lives(player, page, dialog):
    may_end, results = Event(), []
    in_background(
        player.window, player.host.look, "Working", lambda: may_end.wait(60), results.append
    )
    waiting = page(player, WaitingPage)
    waiting.close()
    assert (waiting.findChild(QProgressBar).isVisible(), results) == (True, [])
    QTimer.singleShot(0, may_end.set)
    player.wait_until(lambda: results)
    assert (results[0].result(), dialog()) == (True, None)
