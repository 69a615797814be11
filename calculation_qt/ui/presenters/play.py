"""Carries the player's moves to the session, and the session's position to the table."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from calculation_qt.control.session import Change
from calculation_qt.engine import Card, Game, Move
from calculation_qt.i18n import translate
from calculation_qt.ui.presenters.stage import Mode, Stage
from calculation_qt.ui.style_sheets import menu_style
from calculation_qt.ui.table.access import announce
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import deal_name, sentence, step_name
from calculation_qt.ui.wording.spoken import describe_playable_piles, describe_turned


class Play(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, stage.session
        self._on_table = self._session.game
        self.objection: Callable[[Move], str | None] = lambda move: None
        """Lets the guided game hold back a legal move."""
        stage.move_input.move_chosen.connect(self._play)
        stage.move_input.mark_chosen.connect(self._session.mark)
        stage.pointer.menu_wanted.connect(self._offer_marks)
        self._session.changed.connect(self.show)
        self._session.marks_changed.connect(self._show_marks)

    def show(self, change: Change | None = None) -> None:
        stage, before, game = self._stage, self._on_table, self._session.game
        self._on_table = game
        stage.enter(Mode.PLAYING)
        stage.area.quiet_line.clear()
        moved_on = change in (Change.MOVED, Change.FINISHED, Change.REDONE)
        stage.table.show_position(
            game.position,
            played=_cards_played(before, game) if moved_on else (),
            dealt=change is Change.OPENED,
            notes={"marks": tuple(self._session.saved.marks.items())},
        )
        if change is not None:
            announce(stage.window, _spoken(change, before, game))
        stage.shown.emit(change)

    def _play(self, move: Move) -> None:
        if objection := self.objection(move):
            self._stage.move_input.let_go()
            self._stage.say(objection)
        else:
            self._session.play(move)

    def _show_marks(self) -> None:
        self._stage.table.present(marks=tuple(self._session.saved.marks.items()))

    def _offer_marks(self, card: Card, where: QPoint) -> None:
        menu = QMenu(self._stage.window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(menu_style(self._stage.theme))
        marked = self._session.saved.marks.get(card)
        for foundation in (*self._session.game.position.awaiting(card.rank), None):
            if foundation is None:
                menu.addSeparator()
                text = translate("Table", "No mark")
            else:
                text = translate("Table", "Meant for {step}").format(step=step_name(foundation))
            action = menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(foundation == marked)
            action.setData(foundation)
        menu.triggered.connect(lambda action: self._session.mark(card, action.data()))
        self._session.changed.connect(menu.close)
        menu.popup(where)


def _cards_played(before: Game, after: Game) -> list[Card]:
    cards = []
    for move in after.moves[len(before.moves) :]:
        if card := before.position.card_at(move.source):
            cards.append(card)
        before = before.play(move)
    return cards


def _spoken(change: Change, before: Game, game: Game) -> str:
    if change is Change.OPENED:
        parts = [deal_name(game)]
    elif change is Change.UNDONE:
        undone = move_name(before.moves[len(game.moves)], game.position)
        parts = [translate("Spoken", "Taken back: {move}").format(move=undone)]
    else:
        parts = [sentence(move_name(game.moves[len(before.moves)], before.position))]
    if game.position.turned is not None or before.position.turned is not None:
        parts.append(describe_turned(game.position))
    return ". ".join(parts + describe_playable_piles(game.position)) + "."
