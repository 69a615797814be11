"""Grades moves, and sums a game up: its score, its first sentence and its lesson."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import prod

from calculation_qt.analysis.results import Grade, Kind, Lesson, Review, ReviewedMove
from calculation_qt.analysis.words import move_name
from calculation_qt.engine import Move
from calculation_qt.phrase import Phrase, percent

# A smaller change in the chance is within the coach's own doubt.
NOTABLE = 0.01
_LEAST_COSTS = {Grade.BLUNDER: 0.2, Grade.MISTAKE: 0.05, Grade.SLIP: NOTABLE}
# Where little chance is left, every move is within a point of the best.
_RIGHT_SHARE = 0.9

_LESSONS = {
    Kind.LOCK: Phrase(
        "Lesson",
        "Give each card a job before you lay it, and never cover a card that must leave before it.",
    ),
    Kind.HOMELESS: Phrase(
        "Lesson",
        "Before you lay a card, check that every card still to come keeps a pile to go on.",
    ),
    Kind.ROOM: Phrase(
        "Lesson",
        "Build what is due first, then lay the card where it blocks the fewest cards to come.",
    ),
    Kind.RESERVE: Phrase(
        "Lesson",
        "Stack cards on the left while that makes no lock, "
        "and save the free piles for kings and other late cards.",
    ),
    Kind.FOUNDATION: Phrase(
        "Lesson",
        "A card that fits need not be built: first ask which foundation needs it most, "
        "and whether a buried card needs that place.",
    ),
}


def grade(before: float, after: float) -> Grade | None:
    if before > 0 and after == 0:
        return Grade.BLUNDER
    return next((each for each, least in _LEAST_COSTS.items() if before - after >= least), None)


def right_moves(best: Move, chances: Mapping[Move, float]) -> tuple[Move, ...]:
    floor = max(chances[best] - NOTABLE, chances[best] * _RIGHT_SHARE)
    others = (move for move, chance in chances.items() if chance > floor and move != best)
    return best, *sorted(others, key=lambda move: -chances[move])


def score(chances: Iterable[tuple[float, float]]) -> float:
    """The share of the chance kept, from the chances before and after each move."""
    return prod((after / before for before, after in chances if before), start=1.0)


def summed_up(moves: Sequence[ReviewedMove]) -> Review:
    kept = score((move.before, move.win_chance) for move in moves)
    mistakes = [index for index, move in enumerate(moves) if move.mistake]
    mistakes.sort(key=lambda index: -moves[index].cost)
    return Review(tuple(moves), kept, mistakes, _summary(moves, mistakes), _lesson(moves, mistakes))


def comment(index: int, move: ReviewedMove) -> tuple[Phrase, ...]:
    if move.mistake:
        phrase = Phrase(
            "Review", "Move {number}, {move}: the chance fell from {before} to {after}."
        )
    elif not move.before:
        phrase = Phrase("Review", "Move {number}, {move}: the game could no longer be won.")
    elif not move.cost:
        phrase = Phrase("Review", "Move {number}, {move}: no move was better.")
    else:
        phrase = Phrase("Review", "Move {number}, {move}: within a point of the best move.")
    if move.win_chance and not move.win_chance + move.luck:
        luck = Phrase("Review", "The next card had no home, and the game was lost.")
    elif move.luck <= -NOTABLE:
        luck = Phrase("Review", "Bad luck: the next card lowered the chance to {chance}.")
    elif move.luck >= NOTABLE:
        luck = Phrase("Review", "Good luck: the next card raised the chance to {chance}.")
    else:
        return (about(phrase, index, move),)
    return about(phrase, index, move), luck.format(chance=percent(move.win_chance + move.luck))


def about(phrase: Phrase, index: int, move: ReviewedMove) -> Phrase:
    return phrase.format(
        number=index + 1,
        move=move_name(move.position, move.move),
        before=percent(move.before),
        after=percent(move.win_chance),
    )


def _summary(moves: Sequence[ReviewedMove], mistakes: list[int]) -> Phrase:
    if mistakes:
        phrase = Phrase(
            "Review",
            "Move {number}, {move}, cost the most: the chance fell from {before} to {after}.",
        )
        return about(phrase, mistakes[0], moves[mistakes[0]])
    if moves:
        return Phrase("Review", "No move gave up a noticeable chance.")
    return Phrase("Review", "No moves to review.")


def _lesson(moves: Sequence[ReviewedMove], mistakes: list[int]) -> Lesson:
    """The kind of mistake that cost the most in all."""
    costs: dict[Kind, float] = defaultdict(float)
    first: dict[Kind, int] = {}
    for index in mistakes:
        if (mistake := moves[index].mistake) and mistake.kind is not Kind.NONE:
            costs[mistake.kind] += moves[index].cost
            first.setdefault(mistake.kind, index)
    if costs:
        kind = max(costs, key=costs.__getitem__)
        return Lesson(kind, _LESSONS[kind], first[kind])
    if mistakes:
        phrase = Phrase(
            "Lesson", "No simple rule was broken. Compare move {number} with the coach’s."
        )
        return Lesson(Kind.NONE, phrase.format(number=mistakes[0] + 1), mistakes[0])
    if moves and not moves[-1].win_chance + moves[-1].luck:
        return Lesson(
            Kind.NONE, Phrase("Lesson", "The cards were to blame. Play the same way again."), None
        )
    return Lesson(Kind.NONE, Phrase("Lesson", "There is nothing to mend in this game."), None)
