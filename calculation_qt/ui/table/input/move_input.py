"""Turns clicks, drops and keys into the same requests for moves, and answers those that fail."""

from PySide6.QtCore import QObject, Signal

from calculation_qt.engine import Card, Move
from calculation_qt.ui.spots import TURNED, Spot, move_between
from calculation_qt.ui.table.view import TableView
from calculation_qt.ui.wording import moves as wording


class MoveInput(QObject):
    move_chosen = Signal(object)
    job_chosen = Signal(object, object)
    """A card, and the foundation that it is meant for."""
    remarked = Signal(str)
    refused = Signal(str)
    announced = Signal(str)
    """For a screen reader alone, since the table shows it."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.table = table
        self.enabled = True
        """False while the table is only being looked at."""
        self.why_still = ""
        """What a gesture is told then, if there is more to say than that."""
        self.one_click = False

    def card_on(self, spot: Spot | None) -> Card | None:
        """The card that can be picked up from a spot."""
        if spot is None or spot.kind not in ("turned", "pile") or not self.enabled:
            return None
        return self.table.state.position.card_at(spot.source)

    def let_go(self) -> None:
        self.table.present(selected=None, drop=None)

    def turn_down(self, reason: str) -> None:
        self.let_go()
        self.refused.emit(reason)

    def check_enabled(self) -> bool:
        if not self.enabled:
            self.turn_down(self.why_still or wording.only_shown())
        return self.enabled

    def activate(self, spot: Spot | None) -> bool:
        """A click: picks a card, or puts the picked one down. True if that made a move."""
        state = self.table.state
        selected, position = state.selected, state.position
        if spot is None or spot == selected or spot.kind in ("unseen", "meter"):
            self.let_go()
        elif not self.check_enabled():
            pass
        elif selected and (move := move_between(selected, spot)) and not self._is_repick(spot):
            return self.attempt(move)
        elif self.card_on(spot):
            self.table.present(selected=spot, drop=None)
        elif spot.kind == "foundation":
            self.remarked.emit(wording.how_to_build(position, spot.number))
        else:
            self.turn_down(wording.nothing_to_take(spot, position))
        return False

    def play_at_once(self, spot: Spot, on_top_card: bool) -> bool:
        """One-click play: a card that fits is built, and any other place gets the turned card."""
        position = self.table.state.position
        if on_top_card and self.card_on(spot) and position.fitting(spot.source):
            self.send(spot)
            return self.table.state.position != position
        sources = [TURNED, *(Spot("pile", pile) for pile in range(len(position.piles)))]
        if spot.kind == "foundation":
            fitting = [each for each in sources if spot.number in position.fitting(each.source)]
            if len(fitting) > 1:
                self.remarked.emit(wording.choice_of_cards(spot.number))
                return False
            sources = fitting or sources
        move = move_between(sources[0], spot) if self.card_on(sources[0]) else None
        return self.attempt(move) if move else self.activate(spot)

    def send(self, spot: Spot) -> None:
        """Plays a card to the one foundation that fits, or asks which."""
        card = self.card_on(spot)
        if card is None:
            return
        fitting = self.table.state.position.fitting(spot.source)
        if not fitting:
            self.turn_down(wording.not_needed(card))
        elif len(fitting) == 1:
            self.attempt(Move(spot.source, fitting[0], to_foundation=True))
        else:
            self.table.present(selected=spot)
            self.remarked.emit(wording.choice_of_foundations(fitting))

    def attempt(self, move: Move) -> bool:
        if not self.check_enabled():
            return False
        position = self.table.state.position
        if problem := position.refusal(move):
            self.turn_down(wording.refusal(problem, move, position))
            return False
        self.move_chosen.emit(move)
        state = self.table.state
        if state.takes_jobs and any(position.turned in pile for pile in state.position.piles):
            self.table.present(handled=position.turned)
        return state.position != position

    def _is_repick(self, spot: Spot) -> bool:
        """From one pile to another is no move: it means "that card instead", if that can move."""
        state = self.table.state
        between_piles = state.selected != TURNED and spot.kind == "pile"
        return between_piles and bool(state.position.fitting(spot.number))
