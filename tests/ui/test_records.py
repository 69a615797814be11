import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from calculation_qt.ui.commands import records
from tests.games import SAMPLES, WON


def test_save_and_open_through_the_dialogs(player, dialog, tmp_path):
    path = tmp_path / "моя партия.calc"
    player.key("1", "2")
    saved = player.game
    for command in ("save", "open"):
        player.command("new" if command == "open" else "copy")
        player.command(command)
        dialog().selectFile(str(path))
        dialog().findChild(type(dialog().focusWidget()), "fileNameEdit").setText(str(path))
        dialog().accept()
    assert path.read_text(encoding="utf-8") == saved.to_record()
    assert player.game == saved


def test_copy_and_paste(player):
    player.key("1", "Ctrl+C")
    assert QGuiApplication.clipboard().text() == player.game.to_record()
    QGuiApplication.clipboard().setText(WON.at(5).to_record())
    player.key("Ctrl+V")
    assert player.game == WON.at(5)


def test_a_file_dropped_on_the_table_opens(player):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(SAMPLES / "won.calc"))])
    details = (
        QPointF(300, 300),
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (QDragEnterEvent(*details), QDropEvent(*details)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.game == WON


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"deal: <h1>x</h1>", "line 1: `<h1>x</h1>` is not a deal number"),
        (b"#" * 99_999, "over 64 KiB"),
        (None, "No such file"),
    ],
    ids=["markup", "huge", "missing"],
)
def test_a_bad_file_never_disturbs_the_game(launch, player, tmp_path, content, cause):
    player.key("1")
    path = tmp_path / "bad.calc"
    if content:
        path.write_bytes(content)
    player = launch("--open", str(path))
    assert (player.game.deal, player.moves) == ("1", ["s1"])
    assert player.notice.startswith("Cannot open bad.calc")
    assert cause in player.notice
    assert player.bar.label.textFormat() == Qt.TextFormat.PlainText


def test_a_failed_save_names_its_cause(player, tmp_path):
    records.save(player.host, player.game, str(tmp_path / "nowhere" / "game.calc"))
    assert player.notice.startswith("Cannot save game.calc: ")
