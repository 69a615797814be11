"""The sentence that opens a review: what decided the game, and which move shows it."""

from collections.abc import Sequence

from calculation_qt.analysis.hints import about_as_good
from calculation_qt.analysis.results import Grade, ReviewedMove, Takeaway
from calculation_qt.method import RULES
from calculation_qt.phrase import Phrase

DECISIVE = 0.05
"""A move that costs less did not decide a game."""
_NOTICEABLE = 0.005


def held_against(move: ReviewedMove) -> str | None:
    """The rule broken, unless a hint would have broken it too."""
    taught = move.verdict.advice.move if move.verdict.broken and move.move == move.best else None
    if taught and not about_as_good(move.chances[taught], move.before):
        return None
    return move.verdict.broken


def cost_the_game(move: ReviewedMove) -> bool:
    """Of a move in a lost game: whether it is to blame rather than the cards."""
    return move.cost >= DECISIVE or (move.locks and move.tip_rule is not None)


def why_lost(moves: Sequence[ReviewedMove]) -> Takeaway:
    """Of the moves made while the game could be won. What the player can learn comes first."""
    costly = [index for index in _costliest_first(moves) if cost_the_game(moves[index])]
    fall = min(moves, key=lambda move: move.luck - move.cost)
    if not (fall.locks or fall.verdict.plan.lock):
        # Any lock had opened again by the time that the chance fell.
        costly = [index for index in costly if moves[index].cost >= DECISIVE]
    for index in costly:
        mistake, unseen = moves[index].mistake, moves[index].tip_rule
        if mistake and mistake.grade > Grade.SLIP:
            phrase = Phrase("Review", "A mistake on move {number} decided the game. {rule}.")
            return _told(phrase, index, mistake.kind)
        if unseen:
            phrase = Phrase(
                "Review",
                "A lock decided the game. Move {number} kept to your level, "
                "but level {level} would have seen it coming.",
            )
            return _told(phrase, index, unseen)
    if costly:
        phrase = Phrase(
            "Review",
            "The cards decided the game, and no rule would have saved it. "
            "Only the coach had a safer way, on move {number}.",
        )
        return _told(phrase, costly[0])
    phrase = Phrase(
        "Review", "The cards decided the game: an unlucky one came after move {number}."
    )
    return _told(phrase, min(range(len(moves)), key=lambda index: moves[index].luck))


def what_to_learn(moves: Sequence[ReviewedMove]) -> Takeaway:
    """Of a game that is won, or still can be."""
    order = _costliest_first(moves)
    for index in order:
        if mistake := moves[index].mistake:
            phrase = Phrase("Review", "{rule}: move {number} shows what it is worth.")
            return _told(phrase, index, mistake.kind)
    for index in order:
        if moves[index].locks and (unseen := moves[index].tip_rule):
            phrase = Phrase(
                "Review",
                "Move {number} kept to your level, but it made a lock that level {level} sees.",
            )
            return _told(phrase, index, unseen)
    for index in order:
        if moves[index].cost >= _NOTICEABLE and (rule := held_against(moves[index])):
            phrase = Phrase(
                "Review", "{rule}: move {number} broke this rule, though at little cost."
            )
            return _told(phrase, index, rule)
    return Takeaway(None, Phrase("Review", "There is nothing to mend in this game."), None)


def _costliest_first(moves: Sequence[ReviewedMove]) -> list[int]:
    return sorted(range(len(moves)), key=lambda index: -moves[index].cost)


def _told(phrase: Phrase, index: int, rule: str | None = None) -> Takeaway:
    named = {"rule": RULES[rule].title, "level": RULES[rule].level} if rule else {}
    return Takeaway(rule, phrase.format(number=index + 1, **named), index)
