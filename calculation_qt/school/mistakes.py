"""A mistake of the player's, posed again as a question."""

from dataclasses import replace
from typing import NamedTuple

from calculation_qt.analysis.grading import right_moves
from calculation_qt.analysis.results import Explanation, Kind, ReviewedMove
from calculation_qt.analysis.thinking import Thinking
from calculation_qt.analysis.words import told
from calculation_qt.engine import Game, Move, Visible
from calculation_qt.method import Jobs
from calculation_qt.phrase import Phrase, percent


class Misstep(NamedTuple):
    game: Game
    """Up to the mistake."""
    played: Move
    right: tuple[Move, ...]
    """The best comes first."""
    jobs: Jobs
    kind: Kind

    @classmethod
    def of(cls, game: Game, index: int, move: ReviewedMove) -> "Misstep":
        assert move.mistake is not None
        return cls(game.at(index), move.move, move.mistake.right, move.jobs, move.mistake.kind)

    def may_go_on(self, move: Move) -> bool:
        """A build from the waste may only put off the placing that went wrong."""
        return move.source is not None and self.played.source is None


# Tasks for the worker.


def why_wrong(thinking: Thinking, visible: Visible, move: Move, jobs: Jobs) -> Explanation:
    """It does not name the better move."""
    from calculation_qt.analysis.reviewer import judge

    judged = judge(thinking.coach, visible, move, jobs)
    if judged.mistake is not None and judged.mistake.kind is not Kind.NONE:
        return judged.mistake.why
    phrase = Phrase("Puzzle", "The coach’s chance to win would fall from {before} to {after}.")
    before, after = percent(judged.before, tenths=True), percent(judged.win_chance, tenths=True)
    return replace(told(phrase.format(before=before, after=after)), other=move)


def what_is_left(thinking: Thinking, visible: Visible, played: Move) -> tuple[Move, ...]:
    """The right moves after a build from the waste; none if the move played is now among them."""
    advice = thinking.coach.advise(visible)
    if advice.move is None or advice.hopeless or played not in advice.chances:
        return ()
    right = right_moves(advice.move, advice.chances)
    return () if played in right else right
