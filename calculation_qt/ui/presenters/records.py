"""Game records to and from files and the clipboard. A bad one never disturbs the game."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from calculation_qt.control import new_games
from calculation_qt.engine import Game, RecordError
from calculation_qt.engine.errors import quoted
from calculation_qt.engine.record.files import read_bounded
from calculation_qt.i18n import translate
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.saving import saved_as, write_file
from calculation_qt.ui.wording.names import problem_text


class Records(QObject):
    def __init__(self, stage: Stage, games: Games) -> None:
        super().__init__(stage)
        self._stage, self._games = stage, games
        stage.shown.connect(lambda: stage.bar.withdraw("record"))

    def choose_file(self) -> None:
        dialog = self._file_dialog(translate("Records", "Open a Game Record"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.open_file)
        dialog.open()

    def choose_destination(self) -> None:
        dialog = self._file_dialog(translate("Records", "Save the Game Record"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("calc")
        dialog.selectFile(f"calculation-{self._stage.session.game.deal or 'game'}.calc")
        dialog.fileSelected.connect(self.save_file)
        dialog.open()

    def open_file(self, path: str) -> None:
        def failure() -> str:
            return translate("Records", "Cannot open {name}").format(name=quoted(Path(path).name))

        try:
            self._open(read_bounded(path), failure)
        except OSError as error:
            cause = error.strerror
            self._stage.warn("record", lambda: f"{failure()}: {cause}")

    def save_file(self, path: str) -> None:
        if fault := write_file(path, self._stage.session.game.to_record().encode()):
            self._stage.warn("record", lambda: fault)
        else:
            self._stage.say(saved_as(path))

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self._stage.session.game.to_record())
        self._stage.say(translate("Records", "The game record is copied"))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """A paste or a drop: a file, or the text of a record."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(files[0])
        else:
            text = data.text() if data else ""
            self._open(text, lambda: translate("Records", "Cannot read this text as a game"))

    def _open(self, source: str | bytes, failure: Callable[[], str]) -> None:
        try:
            game = Game.from_record(source)
        except RecordError as error:
            problem = error.problem
            self._stage.warn("record", lambda: f"{failure()}: {problem_text(problem)}")
        else:
            self._stage.bar.withdraw("record")
            self._games.open(new_games.from_record(self._stage.session.archive, game))

    def _file_dialog(self, title: str) -> QFileDialog:
        kinds = translate("Records", "Calculation games (*.calc *.txt);;All files (*)")
        dialog = QFileDialog(self._stage.window, title, filter=kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog
