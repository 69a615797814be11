"""A review's findings as sentences."""

from typing import TYPE_CHECKING

from calculation_qt.i18n import translate
from calculation_qt.ui.wording.coaching import explained_move
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import percent, rank_name

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Review, ReviewedMove

NOTABLE = 0.01
"""A smaller change in the win chance is within the coach's own doubt."""


def costliest(review: "Review") -> list[int]:
    """The indices of up to three mistakes, the worst first."""
    mistakes = (index for index, move in enumerate(review.moves) if move.cost >= NOTABLE)
    return sorted(mistakes, key=lambda index: -review.moves[index].cost)[:3]


def summary(review: "Review") -> str:
    return translate("Review", "Accuracy {accuracy}").format(accuracy=percent(review.accuracy))


def mistake_headline(index: int, move: "ReviewedMove") -> str:
    return translate("Review", "Move {number}, {move}: win chance {before} → {after}.").format(
        number=index + 1,
        move=move_name(move.move, move.position),
        before=percent(move.before),
        after=percent(move.win_chance),
    )


def better_move(move: "ReviewedMove") -> str:
    advice = explained_move(move.position, move.best, move.plan)
    return translate("Review", "Better was {advice}").format(advice=advice)


def why_fatal(move: "ReviewedMove") -> str:
    """A plan existed before the move and none after it, so every plan was against the move."""
    played = move.move
    if played.to_foundation:
        return translate("Review", "Every way to win needed this card on another foundation.")
    under = move.position.piles[played.target][-1]
    template = translate("Review", "Every way to win needed the {rank} under it to leave first.")
    return template.format(rank=rank_name(under.rank))


def comment(index: int, move: "ReviewedMove") -> str:
    if move.cost >= NOTABLE:
        fatal = [why_fatal(move)] if move.win_chance == 0 else []
        return " ".join([mistake_headline(index, move), *fatal, better_move(move)])
    if move.plan is None:
        template = translate("Review", "Move {number}, {move}: the game could no longer be won.")
    elif move.move == move.best:
        template = translate(
            "Review", "Move {number}, {move}: the coach’s choice. Win chance {chance}."
        )
    else:
        template = translate(
            "Review",
            "Move {number}, {move}: within a point of the coach’s choice. Win chance {chance}.",
        )
    name = move_name(move.move, move.position)
    text = template.format(number=index + 1, move=name, chance=percent(move.win_chance))
    if abs(move.luck) < NOTABLE:
        return text
    if move.luck < 0:
        luck = translate("Review", "Bad luck: the next card lowered it to {chance}.")
    else:
        luck = translate("Review", "Good luck: the next card raised it to {chance}.")
    return f"{text} {luck.format(chance=percent(min(max(move.win_chance + move.luck, 0), 1)))}"
