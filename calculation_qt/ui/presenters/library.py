"""Opens the history and the statistics."""

from PySide6.QtCore import QObject

from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.reviewer import Reviewer
from calculation_qt.ui.presenters.stage import Stage


class Library(QObject):
    def __init__(self, stage: Stage, games: Games, reviewer: Reviewer) -> None:
        super().__init__(stage)
        self._stage, self._games, self._reviewer = stage, games, reviewer

    def show_history(self) -> None:
        from calculation_qt.ui.dialogs.history import HistoryDialog

        self._stage.session.save()
        dialog = HistoryDialog(self._stage.window, self._stage.theme, self._stage.session.archive)
        dialog.chosen.connect(self._reopen)
        dialog.open()

    def show_statistics(self) -> None:
        from calculation_qt.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._stage.window, self._stage.theme, self._stage.session).open()

    def _reopen(self, purpose: str, game_id: int) -> None:
        saved = self._stage.session.stored(game_id)
        if saved is None:
            return
        if purpose == "continue":
            self._games.open(saved)
        elif purpose == "replay":
            self._games.replay(saved)
        else:
            self._reviewer.open(saved, analyse=purpose == "review")
