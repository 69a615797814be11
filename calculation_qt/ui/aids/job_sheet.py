"""A game with its jobs, and the rules by which the planner keeps them."""

from functools import cached_property
from itertools import chain

from calculation_qt.analysis.tableau import Tableau
from calculation_qt.engine import Card, Game, Move
from calculation_qt.method import Jobs, Method, Plan
from calculation_qt.method.earmarking import Earmarker
from calculation_qt.ui.table.marks.prospects import plan_of, prospects
from calculation_qt.ui.table.state import Notes, cards_in_play, free_jobs, live_jobs


class JobSheet:
    """Immutable. `setting` is the planner's: off, mine or full."""

    def __init__(self, game: Game, jobs: Jobs | None = None, setting: str = "mine") -> None:
        self.game, self.setting = game, setting
        self.jobs = dict(live_jobs(game.position, tuple((jobs or {}).items())))
        if setting == "full":
            self._add_the_methods_jobs()
        if setting != "off":
            self._add_forced_jobs()

    @property
    def plan(self) -> Plan:
        return plan_of(self.game.position, tuple(self.jobs.items()))

    @property
    def notes(self) -> Notes:
        tags = tuple(self.jobs.items())
        if self.setting == "full":
            return {"plan": tags, "homes": True, "previews": True, "takes_jobs": True}
        return {"marks": tags, "takes_jobs": True} if self.setting == "mine" else {}

    def with_job(self, card: Card, foundation: int | None) -> "JobSheet":
        """A card that held the job gets this card's old one, or none."""
        return JobSheet(self.game, self._swapped(card, foundation), self.setting)

    def after(self, move: Move, hinted: Jobs | None = None) -> "JobSheet":
        """`hinted` are the jobs of the hint that the move follows."""
        position = self.game.position
        card = position.card_at(move.source)
        assert card is not None
        jobs = self._swapped(card, move.target) if move.to_foundation else self.jobs
        if hinted:
            # The player's own sheet takes only what the hint spoke of.
            whole = self.setting == "full"
            jobs = {each: job for each, job in hinted.items() if whole or each in (*jobs, card)}
        elif self.setting == "full" and not move.to_foundation:
            previewed = prospects(position, tuple(jobs.items()))[move.target]
            jobs = {**jobs, card: previewed.placing.job}
        return JobSheet(self.game.play(move), jobs, self.setting)

    @cached_property
    def can_be_mended(self) -> bool:
        """False if every choice of jobs has a lock. Far quicker to tell than the fewest changes."""
        return Earmarker().find(Tableau.of(self.game.position)) is not None

    def mended(self) -> "JobSheet":
        """Without a lock, if it can be, and with as many of these jobs as can stay."""
        return JobSheet(self.game, (self.plan.completed() or self.plan).jobs, self.setting)

    def _swapped(self, card: Card, foundation: int | None) -> dict[Card, int]:
        changed: dict[Card, int | None] = {
            other: self.jobs.get(card)
            for other, job in self.jobs.items()
            if (other.rank, job) == (card.rank, foundation)
        }
        jobs = {**self.jobs, **changed, card: foundation}
        return {each: job for each, job in jobs.items() if job is not None}

    def _add_the_methods_jobs(self) -> None:
        """The jobs that are there stay, even in a lock, which is the player's to see."""
        position = self.game.position
        jobless = [card for card in chain(*position.piles) if card not in self.jobs]
        liked = Method().plan(self.game.visible(), self.jobs).jobs if jobless else {}
        self.jobs = dict(live_jobs(position, (*liked.items(), *self.jobs.items())))
        for card in jobless:
            if card not in self.jobs:
                free = free_jobs(position, self.jobs, card)
                sound = (job for job in free if not self.plan.with_job(card, job).lock)
                self.jobs[card] = next(sound, free[0])

    def _add_forced_jobs(self) -> None:
        position = self.game.position
        for card in cards_in_play(position):
            if card not in self.jobs and len(free := free_jobs(position, self.jobs, card)) == 1:
                self.jobs[card] = free[0]
