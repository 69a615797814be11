"""The jobs of the cards in the player's game."""

from calculation_qt.control.session import Change
from calculation_qt.engine import Card, Move
from calculation_qt.i18n import translate
from calculation_qt.method import Jobs
from calculation_qt.storage.counting import can_be_clean
from calculation_qt.storage.saved_game import Help
from calculation_qt.ui.activities.job_sheet import JobSheet
from calculation_qt.ui.aids.aid import Aid, AidedGame
from calculation_qt.ui.host.activity import View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording import jobs as wording


class Planner(Aid):
    def __init__(self, play: AidedGame) -> None:
        super().__init__(play)
        self._last: tuple[object, JobSheet] | None = None
        self._shown: Jobs = {}
        self._explained = self.host.settings.values.planner
        self.host.refreshed.connect(self._follow_table)

    def jobs_after(self, move: Move, hinted: Jobs) -> Jobs | None:
        """The jobs to store with a move. `hinted` are those of the hint that it follows, if any.

        Those are stored even when hidden, so that the next hint and the review agree with it.
        """
        return hinted or None if self._setting == "off" else self._sheet.after(move, hinted).jobs

    def give_job(self, card: Card, foundation: int) -> None:
        if self._setting == "off":
            # The jobs were out of sight, so the key only shows them.
            self.host.settings.change(planner="mine")
        else:
            self._keep(self._sheet.with_job(card, foundation).jobs, card)

    def follow(self, change: Change | None) -> None:
        if change is Change.MOVED and self._setting != "off" and self.host.top is self.play:
            self._tell_changes(self._shown)

    def overlay(self, view: View) -> View:
        if self._setting == "off":
            return view
        sheet, full = self._sheet, self._setting == "full"
        if circle := sheet.plan.lock:
            # Whether other jobs would open it is the method's knowledge, and so help.
            mend = Choice(translate("Planner", "Change the jobs"), self._mend) if full else None
            notice = Notice(wording.lock_sentence(circle, sheet.jobs), mend, unasked=True)
            view = view._replace(notice=notice)
        return view.noting(**sheet.notes(full))

    def with_jobs_only(self, view: View) -> View:
        """For a table that has no turned card to speak of."""
        return view if self._setting == "off" else view.noting(jobs=self._sheet.jobs, homes=True)

    @property
    def _setting(self) -> str:
        setting = self.host.settings.values.planner
        return "mine" if setting == "full" and can_be_clean(self.session.saved) else setting

    @property
    def _sheet(self) -> JobSheet:
        game, level = self.session.game, self.host.settings.values.level
        basis = (game, self.session.saved.jobs, level)
        if self._last is None or self._last[0] != basis:
            self._last = (basis, JobSheet(game, self.session.jobs, level))
        return self._last[1]

    def _follow_table(self) -> None:
        """The setting may change behind another activity, but it tells only once it is seen."""
        if self.host.top is not self.play:
            return
        setting = self._setting
        self._shown = {} if setting == "off" else self._sheet.jobs
        if setting == "full" and self.session.game.state == "playing":
            self.session.note_help(Help.PLANNER)
        if self._shown and not self.session.saved.jobs and self.session.game.state == "playing":
            # Even a glance makes this a game with the jobs on screen.
            self.session.set_jobs(self._shown)
        if setting != self.host.settings.values.planner:
            return
        before, self._explained = self._explained, setting
        if setting not in (before, "off"):
            self.host.say(wording.turned_on(setting))

    def _mend(self) -> None:
        if mended := self._sheet.plan.completed():
            self._keep(mended.jobs)
        else:
            self.host.refuse(wording.no_jobs_help())

    def _keep(self, jobs: Jobs, chosen: Card | None = None) -> None:
        before = {card: job for card, job in self._sheet.jobs.items() if card != chosen}
        self.session.set_jobs(jobs)
        self._tell_changes(before)

    def _tell_changes(self, before: Jobs) -> None:
        if changes := wording.changed_jobs(before, self._sheet.jobs, self.session.game.position):
            self.host.say(changes)
