"""Hints: the move of the player's level, unless the coach finds it clearly worse."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from calculation_qt.analysis.coach.coach import Coach
from calculation_qt.analysis.losing import ranks_endangered
from calculation_qt.analysis.results import Hint
from calculation_qt.engine import Move, Visible
from calculation_qt.method import LEVELS, Advice, Explanation, Jobs, Method
from calculation_qt.method.words import because, command
from calculation_qt.phrase import Phrase, chip, percent

DOUBT = 0.02
"""A move that costs less than this is not held against anyone."""
# Another tie, or a higher level's move, is hinted if it gains this much.
_SMALL_GAIN = 0.003
# Where little chance is left, every move is within the doubt of the best.
_LEAST_SHARE = 0.9

_shared_coach = cache(Coach)


def about_as_good(chance: float, best: float) -> bool:
    return chance >= max(best - DOUBT, best * _LEAST_SHARE)


class Teacher:
    """Its hints depend on their arguments alone. Following one game move by move is cheap."""

    def __init__(self, level: int = LEVELS[-1], coach: Coach | None = None) -> None:
        self._coach, self._method = coach or _shared_coach(), Method(level)

    def advise(self, visible: Visible, jobs: Jobs | None = None) -> Hint:
        """Keeps to the sound ones of the `jobs`, and works out the rest from the moves."""
        advice = self._method.advise(visible, jobs).without_lock()
        # With the stock gone, jobs without a lock are a sure win.
        if advice.move is None or advice.hopeless or visible.position.turned is None:
            return _as_hint(advice)
        outlook = self._coach.outlook(visible)
        taught = {each.move: each for each in advice.alternatives() if each.move}
        if taught and outlook.least_chance_after(advice.move) >= 1 - _SMALL_GAIN:
            return _as_hint(advice)
        chances = {each: outlook.chance_after(each) for each in taught}
        for each, chance in chances.items():
            if chance >= max(chances.values()) - _SMALL_GAIN and about_as_good(
                chance, outlook.win_chance()
            ):
                return _as_hint(advice if each == advice.move else taught[each])
        move = outlook.move()
        assert move is not None
        reason = self._reason(visible, advice, outlook.chance_after)
        return _coachs(self._method.reading(advice, move), reason)

    def strongest(self, visible: Visible, jobs: Jobs | None = None) -> Hint:
        """The coach's own move, with the job that a hint would give it, and every move's chance."""
        advice = self._method.advise(visible, jobs).without_lock()
        best = self._coach.advise(visible)
        if best.move is None or best.hopeless:
            return _as_hint(advice)
        can_build = any(move.to_foundation and move.source is None for move in best.chances)
        if can_build and not best.move.to_foundation:
            phrase = Phrase("Hint", "the coach wins {chance} this way, more than by building it")
        else:
            phrase = Phrase("Hint", "the coach wins {chance} from here")
        reason = Explanation(phrase.format(chance=percent(best.win_chance)))
        hint = _coachs(self._method.reading(advice, best.move), reason)
        return replace(hint, chances=best.chances)

    def _reason(
        self, visible: Visible, taught: Advice, chance_after: Callable[[Move], float]
    ) -> Explanation:
        assert taught.move is not None
        if taught.rule == "stuck":
            return Explanation(Phrase("Hint", "the coach steps in, for every pile locks"))
        line = self._coach.line(visible)
        if ranks := ranks_endangered(visible.position, taught.move, line):
            phrase = Phrase(
                "Hint", "the coach steps in, for the usual move leaves nowhere to put {ranks}"
            )
            phrase = phrase.format(ranks=[chip(rank) for rank in ranks])
            return Explanation(phrase, killers=ranks)
        phrase = Phrase(
            "Hint", "the coach steps in, for it wins {best} this way and {usual} the usual way"
        )
        best, usual = percent(chance_after(line[0])), percent(chance_after(taught.move))
        if best == usual:
            phrase = Phrase("Hint", "the coach steps in, for it wins more often this way")
        return Explanation(phrase.format(best=best, usual=usual))


def _as_hint(advice: Advice) -> Hint:
    changed = {change.card: change.new for change in advice.changes}
    return Hint(
        advice.move,
        "coach" if advice.rule == "stuck" else "method",
        advice.explanation,
        advice.plan.jobs,
        advice.jobs,
        changed,
        advice.hopeless,
    )


def _coachs(reading: Advice, reason: Explanation) -> Hint:
    hint, phrase = _as_hint(reading), reason.phrase
    assert hint.move is not None
    if hint.changed:
        phrase = Phrase("Hint", "{reason}, and the marked cards change jobs").format(reason=phrase)
    phrase = because(command(reading.plan.position, hint.move, reading.job), phrase)
    said = replace(reason, phrase=phrase, jobs={**hint.changed, reading.card: reading.job})
    return replace(hint, by="coach", explanation=said)
