"""Steps through a game on the table, with or without the coach's review. It plays no moves."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.control.analyst import Failure
from calculation_qt.control.reasons import reason_for
from calculation_qt.control.verdict import Findings, cards_of
from calculation_qt.engine import Game, Position
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.play import Play
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.table.access import announce
from calculation_qt.ui.wording import review as wording
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import deal_name

if TYPE_CHECKING:
    from calculation_qt.ui.panels.review_panel import ReviewPanel


class _Subject(NamedTuple):
    saved: SavedGame
    game: Game
    positions: list[Position]


class Reviewer(QObject):
    def __init__(self, stage: Stage, games: Games, play: Play) -> None:
        super().__init__(stage)
        self._stage, self._session, self._games, self._play = stage, stage.session, games, play
        self._subject: _Subject | None = None
        stage.mode_changed.connect(self._follow_mode)
        stage.analyst.failed.connect(self._note_failure)

    @cached_property
    def panel(self) -> "ReviewPanel":
        from calculation_qt.ui.panels.review_panel import ReviewPanel

        panel = ReviewPanel(self._stage.area)
        panel.chart.valueChanged.connect(self._show_move)
        panel.analyse.clicked.connect(self._analyse)
        self._stage.restyled.connect(panel.retranslate)
        return panel

    def open(self, saved: SavedGame, analyse: bool) -> None:
        stage, game = self._stage, saved.game if saved.cursor else saved.line
        stage.analyst.cancel("review")
        self._subject = None
        stage.enter(Mode.REVIEWING)
        self.panel.begin(deal_name(game), len(game.moves))
        self.panel.chart.setValue(0)
        self._subject = _Subject(saved, game, list(game.visible().positions()))
        stage.area.show_panel(self.panel)
        self.panel.chart.setFocus()
        self._show_move()
        if analyse:
            self._analyse()

    def close(self) -> None:
        self._stage.enter(Mode.PLAYING)

    def step(self, moves: int) -> None:
        self.panel.chart.setValue(self.panel.chart.value() + moves)

    def _follow_mode(self) -> None:
        stage = self._stage
        if self._subject is not None and stage.mode is not Mode.REVIEWING:
            self._subject = None
            stage.analyst.cancel("review")
            stage.bar.withdraw("review")
            stage.area.show_panel(None)
            stage.spots.focus(None)
            self._play.show()

    def _analyse(self) -> None:
        if self._subject is not None:
            self.panel.chart.setFocus()
            self.panel.show_progress(0)
            visible = self._subject.game.visible()
            receive = partial(self._receive, self._subject)
            self._stage.analyst.ask("review", visible, receive, self.panel.show_progress)

    def _receive(self, subject: _Subject, findings: Findings) -> None:
        saved, review = subject.saved, findings.review
        saved.accuracy = review.accuracy
        if not saved.result.won:
            saved.hints += 1
        self._session.archive.save(saved)
        self.panel.show_review(findings)
        announce(self.panel, wording.summary(review))
        self.panel.chart.setValue(next(iter(wording.costliest(review)), 0))
        self._show_move()

    def _show_move(self) -> None:
        subject = self._subject
        if subject is None:
            return
        index, findings = self.panel.chart.value(), self.panel.findings
        position = subject.positions[index]
        shown: dict[str, object] = {"meter": False}
        if index < len(subject.game.moves):
            shown["played"] = subject.game.moves[index]
            if findings and (judged := findings.review.moves[index]).cost >= wording.NOTABLE:
                shown["hint"] = judged.best
                shown["plan"] = reason_for(position, judged.best, judged.plan).mentioned
        if findings is not None:
            shown["locked"] = cards_of(findings.locks.get(index - 1), position)
        self._stage.table.show_position(position, notes=shown)
        self._stage.bar.post("review", partial(self._comment, subject, index, findings))

    def _comment(self, subject: _Subject, index: int, findings: Findings | None) -> Notice:
        moves, position = subject.game.moves, subject.positions[index]
        if index == len(moves):
            text = translate("Review", "The table after the last move.")
        elif findings is not None and index in wording.costliest(findings.review):
            # The panel has the rest.
            text = wording.mistake_headline(index, findings.review.moves[index])
        elif findings is not None:
            text = wording.comment(index, findings.review.moves[index])
        else:
            text = translate("Review", "Move {number} of {total}: {move}.").format(
                number=index + 1, total=len(moves), move=move_name(moves[index], position)
            )
        retry = None
        if position.state == "playing":
            retry = Choice(
                translate("Review", "Try again from here"), partial(self._retry, subject, index)
            )
        close = Choice(translate("Window", "Close"), self.close)
        return Notice(text, retry, (close,), self.close, wide=True)

    def _retry(self, subject: _Subject, index: int) -> None:
        self._games.open(new_games.practice(subject.game.at(index)))
        self._stage.say(translate("Review", "This is practice: the recorded result stays as it is"))

    def _note_failure(self, failure: Failure) -> None:
        if failure.topic == "review":
            self.panel.show_review(None)
