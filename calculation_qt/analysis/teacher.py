"""The table's usual hint: the method's move, unless the coach finds it clearly worse."""

from functools import cache, lru_cache
from typing import NamedTuple

from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.faults import Comparison
from calculation_qt.analysis.hints import METHOD, as_hint, method_hint
from calculation_qt.analysis.results import Explanation, Hint
from calculation_qt.analysis.words import advised, move_name, moved_card, new_jobs, told
from calculation_qt.engine import Move, Visible
from calculation_qt.method import Advice, Jobs, Plan
from calculation_qt.phrase import Phrase, chip, percent

# The coach steps in where the method's move would give up more than this share of the chance.
# With three piles the chances are lower, and the coach is less sure of small differences.
MARGINS = {4: 0.003, 3: 0.01}
_REMEMBERED_POSITIONS = 512

_shared_coach = cache(Coach)


class _Correction(NamedTuple):
    line: tuple[Move, ...]
    jobs: Jobs
    """For the waste before the line, and the turned card."""


class Teacher:
    """Its hints depend on their arguments alone. Following one game move by move is cheap."""

    def __init__(self, coach: Coach | None = None) -> None:
        self._coach = coach or _shared_coach()

    def advise(self, visible: Visible, jobs: Jobs | None = None) -> Hint:
        """Keeps to the sound ones of the `jobs`; with None, to those of its own earlier hints."""
        if visible.position.state != "playing":
            return method_hint(visible)
        if jobs is None:
            jobs = _carried_jobs(self._coach, visible)
        advice = METHOD.advise(visible, jobs)
        correction = _correction(self._coach, visible, advice, jobs)
        if correction is None:
            return as_hint(advice, jobs)
        return self._corrected(visible, advice, correction, jobs)

    def _corrected(
        self, visible: Visible, advice: Advice, correction: _Correction, given: Jobs
    ) -> Hint:
        assert advice.move is not None
        position, move = visible.position, correction.line[0]
        card, plan = moved_card(position, move), Plan(position, correction.jobs)
        job, old = correction.jobs[card], _old_jobs(advice, given)
        changed = {each: new for each, new in plan.jobs.items() if old[each] != new}
        said = advised(position, move, job) + self._objection(visible, advice)
        if changed:
            said += new_jobs(position, changed)
        elif not advice.stuck:
            comparison = Comparison(position, advice.move, correction.line)
            if fault := comparison.fault(correction.jobs, advice.job):
                said += fault[1]
        if move.source is None and given.get(card, job) != job:
            changed[card] = job
            phrase = Phrase("Hint", "The turned card is no longer {card}.")
            said += told(phrase.format(card=chip(card.rank, given[card])))
        return Hint(move, "coach", None, said, plan.jobs, plan.after(move, job).jobs, changed)

    def _objection(self, visible: Visible, advice: Advice) -> Explanation:
        if advice.stuck:
            return told(
                Phrase(
                    "Hint",
                    "The coach steps in: with the old jobs, "
                    "the turned card makes a lock on every pile.",
                )
            )
        assert advice.move is not None
        position, outlook = visible.position, self._coach.outlook(visible)
        phrase = Phrase(
            "Hint", "The coach steps in: this wins {best}, and the method’s {move} only {worse}."
        ).format(
            best=percent(outlook.win_chance(), tenths=True),
            move=move_name(position, advice.move),
            worse=percent(outlook.chance_after(advice.move), tenths=True),
        )
        return Explanation((phrase,), other=advice.move)


def _old_jobs(advice: Advice, given: Jobs) -> Jobs:
    return {**advice.plan.jobs, **{change.card: change.old for change in advice.changes}, **given}


def _correction(coach: Coach, visible: Visible, advice: Advice, given: Jobs) -> _Correction | None:
    # With the stock gone, jobs without a lock are a sure win.
    if visible.position.turned is None or advice.hopeless:
        return None
    assert advice.move is not None
    liked = dict(_old_jobs(advice, given))
    if not advice.stuck:
        outlook, kept = coach.outlook(visible), 1 - MARGINS[visible.rules.piles]
        if outlook.least_chance_after(advice.move) >= kept:
            return None
        if outlook.chance_after(advice.move) >= outlook.win_chance() * kept:
            return None
        if advice.move.source is not None:
            # With its old job, the method would want to build this card again at the next hint.
            del liked[advice.card]
    return _Correction(*coach.line(visible, liked))


@lru_cache(_REMEMBERED_POSITIONS)
def _carried_jobs(coach: Coach, visible: Visible) -> Jobs:
    """The jobs that a player would have after asking for a hint before every move."""
    if not visible.moves:
        return {}
    earlier, move = visible.at(len(visible.moves) - 1), visible.moves[-1]
    jobs = _carried_jobs(coach, earlier)
    advice = METHOD.advise(earlier, jobs)
    if move == advice.move and not advice.stuck:
        return advice.jobs
    correction = _correction(coach, earlier, advice, jobs)
    if correction is None or correction.line[0] != move:
        return METHOD.jobs_after(Plan(earlier.position, jobs), move)
    return Plan(visible.position, correction.jobs).jobs
