"""Play with real cards: the player names each as it is turned, and moves on both tables."""

from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from calculation_qt.engine.cards import KING
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Kind
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.host.activity import View
from calculation_qt.ui.keys import key_name
from calculation_qt.ui.panels.keypad import Keypad
from calculation_qt.ui.panels.message_bar import Choice, Notice

_RANKS = {sign: rank for rank, sign in enumerate("1234567890", 1)}
_RANKS |= dict(zip("ATJQK", (1, 10, 11, 12, KING), strict=True))
_RANKS |= dict(zip("ТВДК", (1, 11, 12, KING), strict=True))


class RealCards(Aid):
    def overlay(self, view: View) -> View:
        if not self.session.saved.turned_by_name:
            return view
        text = translate("Real cards", "Make the same move on both tables.")
        wrong = Choice(translate("Real cards", "Wrong card"), self.session.take_back_name)
        return view._replace(notice=Notice(text, others=(wrong,)))

    def asking(self, view: View) -> View:
        """The table with no card turned, over the row of ranks."""
        game, position = view.game, self.session.saved.position
        prompt = translate("Spoken", "Turn your next card, and name it")
        if not game.moves and game.starters:
            prompt = translate(
                "Real cards", "Lay out an ace, 2, 3 and 4. Shuffle the rest, turn one and name it"
            )
        self._keypad.ask(prompt, position.unseen, self.host.look)
        return view._replace(
            game=replace(game, position=position),
            keypad=self._keypad,
            takes_moves=False,
            why_still=translate("Real cards", "First name the card that you have turned"),
        ).noting(gold=False)

    def key(self, key: Qt.Key) -> bool:
        saved = self.session.saved
        if key == Qt.Key.Key_Backspace and saved.kind is Kind.REAL:
            self.session.take_back_name()
            return True
        # The letter on the key counts first, and then the one that its place has on QWERTY.
        rank = _RANKS.get(key_name(QKeySequence(key))) or _RANKS.get(QKeySequence(key).toString())
        if not saved.awaits_name or rank is None:
            return False
        if self._keypad.ranks[rank].isEnabled():
            self.session.name_card(rank)
        else:
            self.host.refuse(translate("Real cards", "All four of those have been turned"))
        return True

    @cached_property
    def _keypad(self) -> Keypad:
        keypad = Keypad(self.host.area, self.host.look)
        keypad.named.connect(lambda rank: self.host.run(partial(self.session.name_card, rank)))
        return keypad
