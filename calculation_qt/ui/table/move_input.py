"""Turns clicks, drops and keys into the same requests for moves."""

from PySide6.QtCore import QObject, Signal

from calculation_qt.engine import Card, Move
from calculation_qt.i18n import translate
from calculation_qt.ui.table.geometry import TURNED, Spot, move_between
from calculation_qt.ui.table.view import TableView
from calculation_qt.ui.wording import moves as wording


class MoveInput(QObject):
    move_chosen = Signal(object)
    mark_chosen = Signal(object, object)
    """A card, and its foundation or None."""
    remarked = Signal(str)

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.table = table
        self.enabled = True
        """False while the table is only being looked at."""

    def card_on(self, spot: Spot | None) -> Card | None:
        """The card that can be picked up from a spot."""
        if spot is None or spot.kind not in ("turned", "pile") or not self.enabled:
            return None
        return self.table.state.position.card_at(spot.source)

    def let_go(self) -> None:
        self.table.present(selected=None)

    def activate(self, spot: Spot | None) -> bool:
        """A click: picks a card, or puts the picked one down. True if that made a move."""
        state = self.table.state
        selected = state.selected
        move = move_between(selected, spot) if selected and spot else None
        # From one pile to another is no move, so it means "that card instead".
        repick = selected != TURNED and spot is not None and spot.kind == "pile"
        if move is not None and not (repick and self.card_on(spot)):
            return self.attempt(move)
        card = self.card_on(spot)
        if card is not None and spot != selected:
            self.table.present(selected=spot)
        else:
            self.let_go()
        if self.enabled and spot is not None and spot.kind == "stock" and state.position.turned:
            self.remarked.emit(
                translate("Table", "Place the turned card; the next turns by itself")
            )
        return False

    def send(self, spot: Spot) -> None:
        """Plays a card to the one foundation that fits, or asks which."""
        card = self.card_on(spot)
        if card is None:
            return
        fitting = self.table.state.position.fitting(spot.source)
        if len(fitting) == 1:
            self.attempt(Move(spot.source, fitting[0], to_foundation=True))
        else:
            self.table.present(selected=spot if fitting else None)
            self.remarked.emit(wording.choice_of_foundations(card, fitting))

    def attempt(self, move: Move) -> bool:
        if not self.enabled:
            return False
        position = self.table.state.position
        if problem := position.refusal(move):
            self.let_go()
            self.remarked.emit(wording.refusal(problem, move, position))
        else:
            self.move_chosen.emit(move)
        return self.table.state.position != position
