from datetime import date

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from calculation_qt.control import honours, new_games
from calculation_qt.engine import Game
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.storage.saved_game import Kind, Result
from calculation_qt.ui.commands import records
from calculation_qt.ui.pages.export import export
from tests.games import LOST, SAMPLES, WON


def press(page, text):
    next(button for button in page.buttons.widgets if button.text() == text).click()


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.command("paste")


def play_on(player, game, seconds=100):
    player.session.clock.reset(seconds)
    # Only the last move is played, since those on the way are not what is tested.
    saved = player.session.saved
    saved.line, saved.cursor = game.at(-1), len(game.moves) - 1
    player.session.play(game.moves[-1])
    return player.host.shown.card.result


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
    copied = QGuiApplication.clipboard().text()
    assert copied == "format: 1\npiles: 4\nstart: classic\ndeal: 1\nmoves: s1\n"
    assert Game.from_record(copied) == player.game
    QGuiApplication.clipboard().setText(WON.at(5).to_record())
    player.key("Ctrl+V")
    assert player.game == WON.at(5)


def test_a_file_dropped_on_the_table_opens(player, dialog):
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
    press(dialog(), "Look at the game")
    assert player.game == WON


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"deal: <h1>x</h1>", "line 1: “deal: <h1>x</h1>” leaves the deal in doubt"),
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


@pytest.mark.parametrize("route", ["paste", "file", "open"])
def test_a_friends_win_shows_no_card_and_its_deal_can_be_won_cleanly(launch, dialog, route):
    path = str(SAMPLES / "won.calc")
    player = launch(*{"paste": [], "file": [path], "open": ["--open", path]}[route])
    if route == "paste":
        paste(player, WON.to_record())
    assert player.game.stock != WON.stock
    dialog().activateWindow()
    player.wait_until(dialog().isActiveWindow)
    QTest.keyClick(dialog().windowHandle(), Qt.Key.Key_Return)
    assert player.game == WON.at(0)
    result = play_on(player, WON)
    assert player.session.saved.result is Result.CLEAN_WIN
    assert result.news.startswith("New honour") and result.detail == "Your friend: won"
    assert result.news.endswith("You and your friend are level")


def test_a_friends_win_that_is_looked_at_earns_and_celebrates_nothing(player, dialog):
    player.prefer(animation="fast")
    paste(player, WON.to_record())
    press(dialog(), "Look at the game")
    player.settle()
    assert player.host.shown.card.result[:3] == ("Someone else’s game", "Won", "")
    assert not player.table.is_own_win
    player.key("Ctrl+Z")
    player.session.play(WON.moves[-1])
    assert honours.earned(player.session.archive) == {}


def test_a_friends_win_does_not_spoil_the_same_deal_on_the_table(launch, dialog):
    player = launch(game=WON.at(9))
    paste(player, WON.to_record())
    press(dialog(), "Play this deal")
    assert player.game == WON.at(9)
    play_on(player, WON)
    assert player.session.saved.result is Result.CLEAN_WIN


def test_the_players_own_finished_record_opens_at_once(launch, dialog):
    player = launch(game=WON.at(0))
    play_on(player, WON)
    player.command("new")
    paste(player, WON.to_record())
    assert (dialog(), player.host.shown.card.result.title) == (None, "You won!")


def test_share_copies_the_deal_and_the_result_alone(launch):
    player = launch(game=WON.at(0))
    play_on(player, WON, seconds=252)
    player.choose("Share")
    title, result, _blocks = QGuiApplication.clipboard().text().splitlines()
    assert title == f"Calculation — Deal {WON.deal} (4 piles, classic start)"
    assert result.startswith("Won in 4:") and result.endswith(", no help")
    player.command("paste")
    assert (player.game, player.remark) == (WON, "That is the same as your own result")
    assert "friend" not in player.host.shown.card.result.news


@pytest.mark.parametrize(
    ("game", "theirs", "news"),
    [
        (WON, "Won in 59:00, no help", "You did better than your friend"),
        (WON, "Won in 0:50, no help", "Your friend did better"),
        (WON, "Won in 0:50, with an undo", "You did better than your friend"),
        (LOST, "Won in 59:00, with help", "Your friend did better"),
        (LOST, "Lost in 0:50, 40 cards left", "You did better than your friend"),
    ],
)
def test_a_shared_deal_starts_and_its_results_are_compared(launch, game, theirs, news):
    paste(launch(), f"Calculation — Deal {game.deal}\n4 piles, classic start\n{theirs}")
    player = launch()
    assert player.game == game.at(0)
    assert play_on(player, game).news.endswith(news)


def test_a_shared_daily_deal_goes_on_with_the_days_game(player):
    player.key("Ctrl+D", "1", "F2")
    paste(player, f"Daily deal, {date.today()}\nWon in 4:12")
    assert (player.session.saved.kind, player.moves) == (Kind.DAILY, ["s1"])
    assert player.remark == "Your friend: won in 4:12"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_deck_is_entered_by_clicking_its_ranks(launch, dialog, language):
    player = launch("--lang", language)
    player.command("deck")
    page = dialog()
    page.editor.insertPlainText(str(WON.stock[0]))
    for rank in (5, 0, *(card.rank for card in WON.stock[1:])):
        QTest.mouseClick(page.ranks.get(rank, page.take_back), Qt.MouseButton.LeftButton)
    assert [button.missing for button in page.ranks.values()] == [0] * 13
    page.start.click()
    assert [card.rank for card in player.game.stock] == [card.rank for card in WON.stock]


def test_a_typed_deck_that_could_be_either_start_says_so(player, dialog):
    player.command("deck")
    dialog().editor.setPlainText(" ".join(map(str, WON.starters + WON.stock)))
    assert "add “start: classic”" in dialog().status.text()


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("for_spreadsheet", [True, False])
def test_each_row_of_an_export_reads_back(launch, tmp_path, language, for_spreadsheet):
    player = launch("--lang", language)
    games = [Game.numbered(617 + index, rules) for index, rules in enumerate(VARIANTS)]
    for game in games:
        player.session.open(new_games.dealt(player.session.archive, game))
        player.key("1", "2", "3")
    player.command("new")
    export(player.session.archive, str(path := tmp_path / "games.csv"), for_spreadsheet)
    headings, *rows = path.read_bytes().splitlines(keepends=True)
    assert [Game.from_record(headings + row) for row in rows] == games
