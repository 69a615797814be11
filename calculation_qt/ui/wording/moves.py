"""Moves, and why one is refused."""

from collections.abc import Mapping

from calculation_qt.engine import Card, Move, Position
from calculation_qt.engine.errors import Cause, Problem
from calculation_qt.i18n import translate
from calculation_qt.ui.table.keys import FOUNDATION_KEYS
from calculation_qt.ui.wording.names import (
    percent,
    problem_text,
    rank_name,
    sentence,
    step_name,
    wanted_rank,
)


def move_name(move: Move, position: Position) -> str:
    """Such as "7 on pile 2", for a legal move in `position`."""
    card = position.card_at(move.source)
    assert card is not None
    if not move.to_foundation:
        template = translate("Moves", "{card} on pile {target}")
    elif move.source is None:
        template = translate("Moves", "{card} to +{target}")
    else:
        template = translate("Moves", "{card} from pile {source} to +{target}")
    source = (move.source or 0) + 1
    return template.format(card=rank_name(card.rank), source=source, target=move.target + 1)


def spoken_chances(position: Position, chances: Mapping[Move, float]) -> str:
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    listed = "; ".join(f"{move_name(move, position)}: {percent(chances[move])}" for move in ranked)
    return translate("Coach", "Win chances: {list}.").format(list=listed)


def need(position: Position, foundation: int) -> str:
    rank = position.needs(foundation)
    if rank is None:
        return translate("Moves", "{step} is complete").format(step=step_name(foundation))
    template = translate("Moves", "{step} needs {rank}")
    return template.format(step=step_name(foundation), rank=wanted_rank(rank))


def refusal(problem: Problem, move: Move, position: Position) -> str:
    if problem.cause in (Cause.PILE_MISFIT, Cause.TURNED_MISFIT, Cause.COMPLETE):
        return need(position, move.target)
    return sentence(problem_text(problem))


def choice_of_foundations(card: Card, fitting: list[int]) -> str:
    if not fitting:
        return translate("Moves", "No foundation needs {rank} now").format(
            rank=wanted_rank(card.rank)
        )
    options = ", ".join(f"{step_name(index)} ({FOUNDATION_KEYS[index]})" for index in fitting)
    return translate("Moves", "Choose a foundation: {options}").format(options=options)
