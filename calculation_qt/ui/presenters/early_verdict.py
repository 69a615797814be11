"""Says, once, when no order of the unseen cards can win any more."""

from PySide6.QtCore import QObject

from calculation_qt.control.session import Change
from calculation_qt.control.verdict import Verdict, cards_of
from calculation_qt.engine import Card
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.wording.coaching import locked_cards, verdict_text


class EarlyVerdict(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._session = stage, stage.session
        self._told: Verdict | None = None
        self._locked: tuple[Card, ...] = ()
        self._wanted = stage.settings.values.verdict
        stage.shown.connect(self._follow)
        stage.mode_changed.connect(self._follow_mode)
        stage.settings.changed.connect(self._follow_settings)

    @property
    def can_go_back(self) -> bool:
        return self._told is not None and self._told.last_chance is not None

    def go_back(self) -> None:
        if self._told is not None and self._told.last_chance is not None:
            self._session.go_back_to(self._told.last_chance)

    def _follow(self, change: Change | None) -> None:
        # A quick player must not miss the verdict, so it stays while they play on.
        if change is Change.MOVED and self._session.game.state == "playing":
            self._mark_lock(self._locked)
        else:
            self._dismiss()
        last_chance = self._told and self._told.last_chance
        has_chance_again = last_chance is not None and len(self._session.game.moves) <= last_chance
        if change is Change.OPENED or has_chance_again:
            self._told = None
        self._ask()

    def _follow_mode(self) -> None:
        self._dismiss()
        self._ask()

    def _follow_settings(self) -> None:
        if self._wanted != self._stage.settings.values.verdict:
            self._wanted, self._told = not self._wanted, None
            self._follow_mode()

    def _ask(self) -> None:
        stage, game = self._stage, self._session.game
        # One card alone blocks nothing, so a game's first moves need not wake the worker.
        stacked = any(len(pile) > 1 for pile in game.position.piles)
        if (
            self._wanted
            and stage.playing
            and stacked
            and not self._told
            and game.state == "playing"
        ):
            stage.analyst.ask("verdict", game.visible(), self._receive)
        else:
            stage.analyst.cancel("verdict")

    def _receive(self, verdict: Verdict | None) -> None:
        if verdict is not None:
            self._told, position = verdict, self._session.game.position
            self._mark_lock(cards_of(verdict.lock, position))
            spoken = locked_cards(position, verdict.lock) if verdict.lock else ""
            self._stage.bar.post("verdict", lambda: self._notice(verdict)._replace(spoken=spoken))

    def _mark_lock(self, cards: tuple[Card, ...]) -> None:
        """A lock that has lost a card proves nothing, though the game stays lost."""
        waste = {card for pile in self._session.game.position.piles for card in pile}
        self._locked = cards if waste.issuperset(cards) else ()
        self._stage.table.present(locked=self._locked)
        if cards and not self._locked:
            self._stage.bar.refresh()

    def _notice(self, verdict: Verdict) -> Notice:
        back = None
        if verdict.last_chance is not None:
            label = translate("Coach", "Back to move {number}").format(
                number=verdict.last_chance + 1
            )
            back = Choice(label, self.go_back)
        play_on = Choice(translate("Coach", "Play on"), self._dismiss)
        text = verdict_text(self._session.game.position, bool(self._locked))
        return Notice(text, back, (play_on,), self._dismiss)

    def _dismiss(self) -> None:
        self._stage.bar.withdraw("verdict")
        self._mark_lock(())
