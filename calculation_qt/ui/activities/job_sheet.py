"""A game with its jobs, kept as the planner keeps them."""

from functools import cached_property

from calculation_qt.engine import Card, Game, Move
from calculation_qt.method import Jobs, Method, Place
from calculation_qt.ui.table.state import Notes, Prospect


class JobSheet:
    """Immutable. Every waste card has a job, and the turned card may have been given one."""

    def __init__(self, game: Game, jobs: Jobs | None = None, level: int = 1) -> None:
        self.game, self.level = game, level
        self.plan = Method(level).filled(game.visible(), jobs or {})
        self.jobs = dict(self.plan.jobs)
        turned = game.position.turned
        if turned and jobs and jobs.get(turned) in self.plan.free_jobs(turned):
            self.jobs[turned] = jobs[turned]

    def notes(self, full: bool = False) -> Notes:
        notes = Notes(jobs=self.jobs, homes=True, takes_jobs=True)
        return notes | Notes(prospects=self._prospects, stranded=self._stranded) if full else notes

    def with_job(self, card: Card, foundation: int) -> "JobSheet":
        return JobSheet(self.game, self.plan.edited(self.jobs, card, foundation), self.level)

    def after(self, move: Move, jobs: Jobs | None = None) -> "JobSheet":
        """`jobs` are those that a hint gives after its move."""
        if not jobs:
            job = None if move.to_foundation else self._prospect(move.target).job
            jobs = {**self._turned_job, **self.plan.after(move, job).jobs}
        return JobSheet(self.game.play(move), jobs, self.level)

    @property
    def _turned_job(self) -> Jobs:
        return {card: job for card, job in self.jobs.items() if card == self.game.position.turned}

    @cached_property
    def _prospects(self) -> tuple[Prospect, ...]:
        position = self.game.position
        return tuple(map(self._prospect, range(len(position.piles)))) if position.turned else ()

    @cached_property
    def _stranded(self) -> tuple[Place, ...]:
        # A lock bars nearly every place, which says nothing new.
        return () if self.plan.lock else self.plan.stranded

    def _prospect(self, pile: int) -> Prospect:
        if self._turned_job:
            placing = self.plan.placing(Move(None, pile, False), *self._turned_job.values())
        else:
            placing = Method(self.level).parking(self.plan, pile)
        return Prospect(placing.job, placing.lock or ())
