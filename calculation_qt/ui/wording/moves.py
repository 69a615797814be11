"""Moves, and why one is refused."""

from collections.abc import Mapping

from calculation_qt.engine import Card, Move, Position
from calculation_qt.engine.errors import Cause, Problem
from calculation_qt.i18n import translate
from calculation_qt.ui.keys import FOUNDATION_KEYS, key_name
from calculation_qt.ui.spots import Spot
from calculation_qt.ui.wording.names import (
    percent,
    rank_name,
    sentence,
    step_name,
    wanted_rank,
)
from calculation_qt.ui.wording.problems import problem_text


def move_name(move: Move, position: Position) -> str:
    """Such as "7 to +2": short and in plain words, for a list or a screen reader."""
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
    return listed and translate("Coach", "The coach’s win chances: {list}.").format(list=listed)


def need(position: Position, foundation: int) -> str:
    rank = position.needs(foundation)
    if rank is None:
        return translate("Moves", "{step} is complete").format(step=step_name(foundation))
    template = translate("Moves", "{step} needs {rank}")
    return template.format(step=step_name(foundation), rank=wanted_rank(rank))


def how_to_build(position: Position, foundation: int) -> str:
    """For a click on a foundation with no card in hand."""
    sources = (None, *range(len(position.piles)))
    if not any(foundation in position.fitting(source) for source in sources):
        return need(position, foundation)
    template = translate("Moves", "{need}: drag that card here, or click it first")
    return template.format(need=need(position, foundation))


def refusal(problem: Problem, move: Move, position: Position) -> str:
    if problem.cause in (Cause.PILE_MISFIT, Cause.TURNED_MISFIT, Cause.COMPLETE):
        return need(position, move.target)
    return sentence(problem_text(problem))


def not_needed(card: Card) -> str:
    template = translate("Moves", "No foundation needs {rank} now")
    return template.format(rank=wanted_rank(card.rank))


def choice_of_foundations(fitting: list[int]) -> str:
    options = (f"{step_name(index)} ({key_name(FOUNDATION_KEYS[index])})" for index in fitting)
    return translate("Moves", "Choose a foundation: {options}").format(options=", ".join(options))


def choice_of_cards(foundation: int) -> str:
    template = translate("Moves", "More than one card fits {step}: click the one to play")
    return template.format(step=step_name(foundation))


def covered() -> str:
    return translate("Moves", "Only the top card of a pile can move")


def nothing_to_take(spot: Spot, position: Position) -> str:
    """Why nothing, or not the card that was tried, can be lifted from a spot."""
    if spot.kind == "foundation":
        return translate("Moves", "Cards never leave a foundation")
    if spot.kind == "pile" and position.piles[spot.number]:
        return covered()
    if position.turned is None:
        return translate("Moves", "The stock is used up, and there is no second pass")
    if spot.kind == "pile":
        return translate("Moves", "Drag the turned card here, or click it first")
    return translate("Table", "Place the turned card; the next turns by itself")


def where_it_goes(source: Spot) -> str:
    if source.kind == "pile":
        return translate("Moves", "A waste card can go only to a foundation")
    return translate("Moves", "The turned card goes on a waste pile or a foundation")


def only_shown() -> str:
    return translate("Moves", "The cards cannot be moved here")
