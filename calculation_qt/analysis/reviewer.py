"""Goes through a game with the coach, telling the player's mistakes from the luck of the cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from calculation_qt.analysis.coach import Coach
from calculation_qt.analysis.results import Review, ReviewedMove
from calculation_qt.engine import Visible
from calculation_qt.engine.visible import cards_used

# Giving up this share of the chance, or more, in one move scores nothing for that move.
_BLUNDER = 0.2


def review(
    visible: Visible,
    coach: Coach | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Rate every move by what could be seen when it was made. `progress` may raise to abort."""
    coach = coach or Coach()
    total = len(visible.moves)
    reviewed: list[ReviewedMove] = []
    for done, position in enumerate(visible.positions()):
        moves = visible.moves[:done]
        seen = visible.seen[: cards_used(moves) + 1]
        outlook = coach.outlook(replace(visible, seen=seen, moves=moves, position=position))
        before = outlook.win_chance()
        if moves and moves[-1].source is None:
            reviewed[-1] = replace(reviewed[-1], luck=before - reviewed[-1].win_chance)
        if done < total:
            move, best = visible.moves[done], outlook.move()
            assert best is not None
            after = outlook.chance_after(move)
            reviewed.append(
                ReviewedMove(
                    move, best, before, after, before - after, 0.0, position, outlook.plan()
                )
            )
        if progress is not None:
            progress(done, total)
    return Review(tuple(reviewed), _accuracy(reviewed))


def _accuracy(moves: Sequence[ReviewedMove]) -> float:
    """The mean score of the real choices, each weighted by the chance that was at stake."""
    choices = [move for move in moves if len(move.position.legal_moves()) > 1]
    at_stake = sum(move.before for move in choices)
    lost = sum(min(move.cost / _BLUNDER, move.before) for move in choices)
    return 1 - lost / at_stake if at_stake else 1.0
