"""Game records to and from files and the clipboard. A bad one never disturbs the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from calculation_qt.control import new_games
from calculation_qt.engine import Game, RecordError
from calculation_qt.engine.errors import quoted
from calculation_qt.engine.record import read_bounded
from calculation_qt.i18n import translate
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.commands.games import put_on_table
from calculation_qt.ui.panels.saving import file_dialog, saved_as, write_file
from calculation_qt.ui.wording.names import deal_name, move_count, variant_name
from calculation_qt.ui.wording.problems import problem_text


def choose_file(host: Host) -> None:
    dialog = _file_dialog(host, translate("Records", "Open a Game Record"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(partial(take, host))
    dialog.open()


def choose_destination(host: Host) -> None:
    game = host.top.record()
    dialog = _file_dialog(host, translate("Records", "Save the Game Record"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("calc")
    dialog.selectFile(f"calculation-{game.deal or 'game'}.calc")
    dialog.fileSelected.connect(partial(save, host, game))
    dialog.open()


def save(host: Host, game: Game, path: str) -> None:
    if fault := write_file(path, game.to_record().encode()):
        _complain(host, lambda: fault)
    else:
        host.say(saved_as(path))


def copy(host: Host) -> None:
    QGuiApplication.clipboard().setText(host.top.record().to_record())
    host.say(translate("Records", "The game record is copied"))


def paste(host: Host) -> None:
    take(host, QGuiApplication.clipboard().mimeData() or QMimeData())


def take(host: Host, source: str | QMimeData) -> None:
    """A file's name; or a paste or a drop, which holds a file or the text of a record."""
    if isinstance(source, str):
        _read_file(host, source)
    elif files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
        _read_file(host, files[0])
    else:
        _read(host, source.text(), lambda: translate("Records", "Cannot read this text as a game"))


def open_game(host: Host, game: Game) -> None:
    host.withdraw("record")
    put_on_table(host, new_games.from_record(host.session.archive, game))
    host.say(what_was_read(game))


def what_was_read(game: Game) -> str:
    return translate("Records", "Read: {variant}, {deal}, {moves}").format(
        variant=variant_name(game.rules),
        deal=deal_name(game).lower(),
        moves=move_count(len(game.moves)),
    )


def _read_file(host: Host, path: str) -> None:
    def failure() -> str:
        return translate("Records", "Cannot open {name}").format(name=quoted(Path(path).name))

    try:
        data = read_bounded(path)
    except OSError as error:
        cause = error.strerror
        _complain(host, lambda: f"{failure()}: {cause}")
    else:
        _read(host, data, failure)


def _read(host: Host, source: str | bytes, failure: Callable[[], str]) -> None:
    try:
        game = Game.from_record(source)
    except RecordError as error:
        problem = error.problem
        _complain(host, lambda: f"{failure()}: {problem_text(problem)}")
    else:
        open_game(host, game)


def _complain(host: Host, compose: Callable[[], str]) -> None:
    host.alert("record", compose, until_moved=True)


def _file_dialog(host: Host, title: str) -> QFileDialog:
    kinds = translate("Records", "Calculation games (*.calc *.txt);;All files (*)")
    return file_dialog(host.window, title, kinds)
