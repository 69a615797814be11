"""Puts into words what the coach's plan has in mind with a move. Free of NumPy."""

from itertools import chain

from calculation_qt.analysis.hints import PLAYED_OUT, game_over
from calculation_qt.analysis.results import Advice, Explanation, Strongest
from calculation_qt.analysis.words import advised, moved_card, told
from calculation_qt.engine import Move, Position
from calculation_qt.method import Jobs, Plan
from calculation_qt.method.plan import in_reserve
from calculation_qt.phrase import Phrase, chip, percent


def explained(position: Position, advice: Advice) -> Strongest:
    if advice.move is None:
        return Strongest(advice, {}, game_over(position))
    if advice.plan is None:
        return Strongest(advice, {}, advised(position, advice.move, None) + told(PLAYED_OUT))
    slots = zip(chain(*position.piles), chain(*advice.plan.piles), strict=True)
    jobs = {card: slot.foundation for card, slot in slots}
    if position.turned is not None and advice.plan.turned is not None:
        jobs[position.turned] = advice.plan.turned.foundation
    said = advised(position, advice.move, jobs[moved_card(position, advice.move)])
    said += purpose(position, advice.move, jobs)
    builds = [move for move in advice.chances if move.to_foundation and move.source is None]
    if builds and not advice.move.to_foundation:
        build = max(builds, key=advice.chances.__getitem__)
        phrase = Phrase(
            "Reason", "It fits +{step}, but that wins less often: {worse} against {best}."
        )
        worse = percent(advice.chances[build], tenths=True)
        best = percent(advice.win_chance, tenths=True)
        if worse == best:
            phrase = Phrase("Reason", "It fits +{step}, but that wins slightly less often.")
        phrase = phrase.format(step=build.target + 1, worse=worse, best=best)
        said += Explanation((phrase,), other=build)
    return Strongest(advice, jobs, said)


def purpose(position: Position, move: Move, jobs: Jobs) -> Explanation:
    """`jobs` must suit the move."""
    card = moved_card(position, move)
    if not move.to_foundation:
        pile = position.piles[move.target]
        if not pile:
            return told(Phrase("Reason", "On an empty pile it covers nothing."))
        if in_reserve(pile):
            return told(Phrase("Reason", "It covers only kings, and they go last."))
        other, phrase = pile[-1], Phrase("Reason", "It can leave before {card} under it.")
    else:
        plan = Plan(position, jobs)
        after = plan.after(move, jobs[card])
        if freed := [play for play in after.due if play not in plan.due]:
            other = moved_card(after.position, freed[0])
            phrase = Phrase("Reason", "Then {card} can be built too.")
        elif move.source is None:
            return told(Phrase("Reason", "On a foundation it blocks nothing."))
        elif rest := after.position.piles[move.source]:
            other, phrase = rest[-1], Phrase("Reason", "This uncovers {card}.")
        else:
            return told(Phrase("Reason", "This empties the pile, which can then take any card."))
    return Explanation((phrase.format(card=chip(other.rank, jobs[other])),), {other: jobs[other]})
