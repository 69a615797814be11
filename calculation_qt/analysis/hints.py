"""The method's move as a hint. It needs no NumPy, so the window can show it at once."""

from calculation_qt.analysis.results import Explanation, Hint
from calculation_qt.analysis.words import advised, new_jobs, told
from calculation_qt.engine import Position, Visible
from calculation_qt.method import Advice, Jobs, Method, Plan
from calculation_qt.phrase import Phrase, chip

METHOD = Method(level=3)
PLAYED_OUT = Phrase("Hint", "The game can no longer be won, so this only plays it out.")


def method_hint(visible: Visible, jobs: Jobs | None = None) -> Hint:
    """Keeps to the sound ones of the `jobs`, and works out the rest from the moves."""
    if visible.position.state != "playing":
        lost = visible.position.state == "lost"
        return Hint(None, "method", None, game_over(visible.position), {}, {}, {}, lost)
    return as_hint(METHOD.advise(visible, jobs), jobs or {})


def game_over(position: Position) -> Explanation:
    if position.state == "won":
        return told(Phrase("Hint", "No move: the game is won."))
    return told(Phrase("Hint", "No move: the game is lost."))


def as_hint(advice: Advice, given: Jobs) -> Hint:
    assert advice.move is not None
    position, before = advice.plan.position, advice.plan.jobs
    if advice.hopeless:
        said = advised(position, advice.move, None) + told(PLAYED_OUT)
        return Hint(advice.move, "method", advice.rule, said, before, advice.jobs, {}, True)
    said = told(advice.explanation.phrase)
    old = {change.card: change.old for change in advice.changes} | dict(given)
    changed = {card: job for card, job in before.items() if old.get(card, job) != job}
    if changed:
        said += _why_changed(advice, given) + new_jobs(position, changed)
    if advice.move.source is None and given.get(advice.card, advice.job) != advice.job:
        changed[advice.card] = advice.job
        phrase = Phrase("Hint", "There is no place for {card}, so its job changes.")
        said += told(phrase.format(card=chip(advice.card.rank, given[advice.card])))
    return Hint(advice.move, "method", advice.rule, said, before, advice.jobs, changed)


def _why_changed(advice: Advice, given: Jobs) -> Explanation:
    if advice.stuck:
        return told()
    if Plan(advice.plan.position, given).lock:
        return told(Phrase("Hint", "The old jobs make a lock, which has to be opened."))
    return told(Phrase("Hint", "One card has to give way, since its place is taken."))
