"""The jobs of the cards in the player's game, given by the player or by the method."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from calculation_qt.control.session import Change
from calculation_qt.engine import Card, Move
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.activity import View
from calculation_qt.ui.aids.aid import Aid
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.table.state import free_jobs
from calculation_qt.ui.wording import jobs as wording

if TYPE_CHECKING:
    from calculation_qt.ui.aids.job_sheet import JobSheet


class Planner(Aid):
    _last: "tuple[object, JobSheet] | None" = None
    _explained: str | None = None

    def jobs_after(self, move: Move, hinted: Mapping[Card, int]) -> Mapping[Card, int] | None:
        """The jobs to store with a move. `hinted` are those of the hint that it follows, if any."""
        return None if self._setting == "off" else self._sheet.after(move, hinted).jobs

    def give_job(self, card: Card, foundation: int | None) -> None:
        if self._setting == "off":
            self._explained = "mine"
            self.host.settings.change(planner="mine")
            self.host.say(wording.turned_on())
            # Jobs given earlier were out of sight, so the gesture was not meant to undo them.
            sheet = self._sheet
            free = free_jobs(sheet.game.position, sheet.jobs, card)
            foundation = sheet.jobs.get(card, foundation if foundation in free else free[0])
        self._keep(self._sheet.with_job(card, foundation))

    def follow(self, change: Change | None) -> None:
        session, settings = self.session, self.host.settings
        if self._setting == "off" and session.jobs and not settings.is_stored("planner"):
            # Pencil marks from before there was a planner.
            self._explained = "mine"
            settings.change(planner="mine")
        if self._setting == "full" and session.game.state == "playing" and not session.saved.hints:
            session.note_help(Help.PLANNER)
        before, self._explained = self._explained, self._setting
        if self._setting not in (before, "off") and before and self.host.top is self.play:
            self.host.say(wording.how_to_read(self._setting))

    def overlay(self, view: View) -> View:
        if self._setting == "off":
            return view
        sheet = self._sheet
        if circle := sheet.plan.lock:
            view = view._replace(notice=self._lock_notice(sheet, circle))
        return view.noting(**sheet.notes)

    @property
    def _setting(self) -> str:
        return self.host.settings.values.planner

    @property
    def _sheet(self) -> "JobSheet":
        from calculation_qt.ui.aids.job_sheet import JobSheet

        parts = (self.session.game, self.session.jobs, self._setting)
        if self._last is None or self._last[0] != parts:
            self._last = (parts, JobSheet(*parts))
        return self._last[1]

    def _keep(self, sheet: "JobSheet") -> None:
        self.session.set_jobs(sheet.jobs)

    def _lock_notice(self, sheet: "JobSheet", circle: tuple[Card, ...]) -> Notice:
        text = wording.lock_sentence(circle, sheet.jobs)
        # Whether other jobs would open it is the method's knowledge, and so help.
        if sheet.setting != "full" or not sheet.can_be_mended:
            return Notice(text, unasked=True)
        mend = Choice(translate("Planner", "Change the jobs"), lambda: self._keep(sheet.mended()))
        return Notice(text, mend, unasked=True)
