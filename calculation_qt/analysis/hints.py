"""The method's move as a hint. It needs no NumPy, so the window can show it at once."""

from calculation_qt.analysis.results import Explanation, Hint
from calculation_qt.analysis.words import advised, new_jobs, place_list, told, where
from calculation_qt.engine import Move, Position, Visible
from calculation_qt.method import Advice, Jobs, Method, Placing, Plan, Rule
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
    said = advised(position, advice.move, advice.job) + _rule_told(advice)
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


def _rule_told(advice: Advice) -> Explanation:
    if advice.rule is Rule.DUE:
        return told(Phrase("Hint", "Its job has come up: build such cards first."))
    if advice.rule is Rule.STUCK:
        return told(
            Phrase("Hint", "Change a job when stuck: the turned card needs a pile without a lock.")
        )
    chosen, other = advice.placing, advice.runner_up
    assert chosen is not None and other is not None
    if advice.rule is Rule.LOCK:
        return _lock_told(advice, other.move)
    if advice.rule is Rule.HOMELESS:
        places = tuple(place for place in other.homeless if place not in chosen.homeless)
        phrase = Phrase(
            "Hint", "Leave no card homeless: {there} it would leave no home for {cards}."
        )
        phrase = phrase.format(there=where(other.move), cards=place_list(places))
        return Explanation((phrase,), homeless=places, other=other.move)
    if advice.rule is Rule.BUILD:
        return told(Phrase("Hint", "Build when you can: on a foundation a card blocks nothing."))
    return Explanation((_count_told(advice.rule, chosen, other),), other=other.move)


def _lock_told(advice: Advice, other: Move) -> Explanation:
    """Every job makes a lock on that pile; the one shown is with the job advised."""
    circle = advice.plan.placing(other, advice.job).lock
    assert circle is not None
    jobs = {**advice.plan.jobs, advice.card: advice.job}
    cards = [chip(card.rank, jobs[card]) for card in circle]
    if len(circle) == 2:
        phrase = Phrase(
            "Hint", "Make no lock: {there}, {card} would cover {under}, which must go first."
        )
    else:
        phrase = Phrase("Hint", "Make no lock: {there} it would close the circle {cards}.")
    phrase = phrase.format(there=where(other), under=cards[0], card=cards[1], cards=cards)
    return Explanation((phrase,), {card: jobs[card] for card in circle}, circle=circle, other=other)


def _count_told(rule: Rule, chosen: Placing, other: Placing) -> Phrase:
    there = where(other.move)
    if rule is Rule.ROOM and chosen.room_given_up >= 0:
        phrase = Phrase("Hint", "Give up the least room: {least} here, but {more} {there}.")
        return phrase.format(least=chosen.room_given_up, more=other.room_given_up, there=there)
    if rule is Rule.ROOM:
        phrase = Phrase("Hint", "Keep the most room: {most} here, but {less} {there}.")
        return phrase.format(most=chosen.room, less=other.room, there=there)
    if rule is Rule.LATEST_JOB:
        phrase = Phrase(
            "Hint",
            "Give it its latest job: {there} it counts the same, but as {card} it is due sooner.",
        )
    elif rule is Rule.LOWER_STEP:
        phrase = Phrase("Hint", "Take the lower step: {there} the counts are no better.")
    else:
        phrase = Phrase(
            "Hint", "Take the leftmost pile: pile {pile} is no better, so keep it in reserve."
        )
    card = chip(other.place.rank, other.job)
    return phrase.format(there=there, card=card, pile=other.move.target + 1)
