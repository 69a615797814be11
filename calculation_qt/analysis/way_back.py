"""Where to take a lost game up again."""

from collections.abc import Callable
from functools import reduce

from calculation_qt.analysis.grading import about
from calculation_qt.analysis.results import Review, WayBack
from calculation_qt.analysis.words import told
from calculation_qt.engine import Game
from calculation_qt.phrase import Phrase

# A player who kept this much of the chance lost to the cards, unless a slip left one homeless.
_BLAMELESS_SCORE = 0.9


def find_way_back(game: Game, review: Review, winnable: Callable[[Game], bool]) -> WayBack:
    """The costliest mistake whose mending lets these very cards be won, or else the worst luck."""
    suspects = []
    for index in review.mistakes:
        move = review.moves[index]
        assert move.mistake is not None
        if review.accuracy >= _BLAMELESS_SCORE and not move.mistake.why.killers:
            continue
        if winnable(reduce(Game.play, move.mistake.line, game.at(index))):
            phrase = Phrase(
                "WayBack", "Back to move {number}: {move} cut the chance from {before} to {after}."
            )
            return WayBack(index, False, told(about(phrase, index, move)) + move.mistake.why)
        suspects.append(index)
    if suspects:
        index = suspects[0]
        phrase = Phrase(
            "WayBack",
            "Move {number} was a mistake, but the cards were to blame too: "
            "no win was found even after the better move.",
        )
    else:
        index = min(range(len(review.moves)), key=lambda each: review.moves[each].luck)
        phrase = Phrase(
            "WayBack",
            "The cards were to blame: after move {number} your chance was {after}, "
            "and the next card was unlucky.",
        )
    return WayBack(index, True, told(about(phrase, index, review.moves[index])))
