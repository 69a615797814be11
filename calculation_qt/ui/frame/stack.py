"""Keeps the stack of activities, and shows the top one's view: cards, bar, title and clock."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow

from calculation_qt.control.analyst import Analyst
from calculation_qt.control.session import Session
from calculation_qt.control.settings import Settings
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance, appearance_of
from calculation_qt.ui.frame.transition import between
from calculation_qt.ui.host.activity import Activity, View
from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.panels.table_area import TableArea
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.wording.names import window_title
from calculation_qt.ui.wording.phrases import in_words


class _Alert(NamedTuple):
    compose: Callable[[], str | Notice]
    """Called each time it is shown, so that it follows the language."""
    until_moved: bool


class ActivityStack(QObject):
    """The `Host`, whose interface says what each of its methods is for."""

    refreshed = Signal()
    moved = Signal(object)
    """The `Transition` by which another position has come on to the table."""
    landed = Signal()
    restyled = Signal()
    handed_over = Signal()
    """Another activity is about to have the table."""
    plate_changed = Signal(object)
    """The panel, card or cover that has come, or None if one has gone."""
    interrupted = Signal()
    """The window has lost the player's attention."""
    refused = Signal()
    commanded = Signal(str)

    def __init__(
        self, session: Session, settings: Settings, window: QMainWindow, area: TableArea
    ) -> None:
        super().__init__(window)
        self.session, self.settings, self.window = session, settings, window
        self.analyst = Analyst(self)
        self.area = area
        self.stack: list[Activity] = []
        self.shown = View(replace(session.game, position=session.saved.position), "")
        self._shown_for: Activity | None = None
        self._alerts: dict[str, _Alert] = {}
        self._remark = ""
        self._refreshing = self._stale = False

        self.area.bar.chosen.connect(self.run)
        self.area.table.motion.landed.connect(self.landed)
        self.analyst.heard.connect(self.refresh)

    @property
    def top(self) -> Activity:
        return self.stack[-1]

    @property
    def look(self) -> Appearance:
        return self.area.table.look

    def is_at_rest(self, game: Game) -> bool:
        flying = self.area.table.motion.moving and self.shown.card is None
        return self.shown.game == game and not flying

    def enter(self, activity: Activity) -> None:
        self.stack.append(activity)
        self.refresh()

    def begin(self, activity: Activity) -> None:
        self._unwind(1)
        self.enter(activity)

    def leave(self, activity: Activity) -> None:
        if activity in self.stack:
            self._unwind(self.stack.index(activity))
            self.refresh()

    def return_to_play(self) -> None:
        self._unwind(1)
        self.refresh()

    def close(self) -> None:
        self._unwind(0)
        self.analyst.stop()

    def run(self, act: Callable[[], object]) -> None:
        nested, self._refreshing = self._refreshing, True
        try:
            act()
        finally:
            self._refreshing = nested
            self.refresh()

    def carry_out(self, command: str) -> None:
        self.commanded.emit(command)

    def say(self, text: str) -> None:
        self._remark = text
        self.refresh()

    def refuse(self, why: str) -> None:
        self.refused.emit()
        self.say(why)

    def alert(
        self, topic: str, compose: Callable[[], str | Notice], until_moved: bool = False
    ) -> None:
        self._alerts.pop(topic, None)
        self._alerts[topic] = _Alert(compose, until_moved)
        self.refresh()

    def withdraw(self, topic: str) -> None:
        if self._alerts.pop(topic, None):
            self.refresh()

    def restyle(self) -> None:
        self.area.table.restyle(appearance_of(self.settings.values))
        self.area.quiet_line.clear()
        self.area.arrange()
        self.restyled.emit()
        self.refresh()

    def refresh(self) -> None:
        self._stale = True
        if self._refreshing:
            return
        self._refreshing = True
        try:
            while self._stale and self.stack:
                self._stale = False
                self._show(self.top.view())
        finally:
            self._refreshing = False

    def _unwind(self, depth: int) -> None:
        while len(self.stack) > depth:
            activity = self.stack.pop()
            self.analyst.cancel(activity)
            activity.left()
            activity.deleteLater()

    def _show(self, view: View) -> None:
        old, self.shown = self.shown, view
        new_owner, self._shown_for = self._shown_for is not self.top, self.top
        if new_owner:
            self.handed_over.emit()
            self.area.quiet_line.clear()
        self.session.clock.hold("activity", not view.clock_runs)
        self.window.setWindowTitle(window_title(view.label, view.name, view.game.rules))
        self._show_table(old, view, new_owner)
        self._show_plates(old, view)
        self.area.bar.show_notice(self.alert_notice() or view.notice)
        if remark := self._remark:
            self._remark = ""
            self.area.say(remark)
            announce(self.window, in_words(remark))
        self.refreshed.emit()

    def _show_table(self, old: View, view: View, new_owner: bool) -> None:
        notes = {name: TableState._field_defaults[name] for name in old.notes} | {**view.notes}
        if (view.game, view.game.position) == (old.game, old.game.position):
            self.area.table.present(**notes)
            return
        transition = between(old.game, view.game)
        self._alerts = {topic: each for topic, each in self._alerts.items() if not each.until_moved}
        self.area.quiet_line.clear()
        self.area.table.show_position(
            view.game.position, played=transition.played, dealt=transition.dealt, notes=notes
        )
        if new_owner:
            # The cards fly, but nobody has played them or taken them back.
            transition = transition._replace(played=(), taken_back=False)
        announce(self.window, transition.spoken(view.name))
        self.moved.emit(transition)

    def _show_plates(self, old: View, view: View) -> None:
        for before, plate, show in (
            (old.panel, view.panel, self.area.show_panel),
            (old.card, view.card, self.area.show_card),
            (old.keypad, view.keypad, self.area.show_keypad),
            (old.cover, view.cover, self.area.show_cover),
        ):
            if plate is not before:
                show(plate)
                self.plate_changed.emit(plate)

    def alert_notice(self) -> Notice | None:
        for topic, (compose, _) in reversed(self._alerts.items()):
            dismiss = partial(self.withdraw, topic)
            if isinstance(told := compose(), Notice):
                return told
            return Notice(told, Choice(translate("Window", "OK"), dismiss), (), dismiss)
        return None
