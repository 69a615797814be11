"""Finds in the coach's plan the reason for a move. The window puts it into words."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from calculation_qt.engine import Card, Move, Position
from calculation_qt.engine.cards import KING

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Plan, Slot


class Why(Enum):
    HOPELESS = auto()

    # To a foundation.
    NEEDED = auto()
    LETS_FOLLOW = auto()
    """`other` can go to the same foundation next."""
    UNCOVERS = auto()
    EMPTIES = auto()

    # To a waste pile.
    KING_AT_BOTTOM = auto()
    KING_ON_KINGS = auto()
    EMPTY_PILE = auto()
    RIGHT_BEFORE = auto()
    """`other` lies under the card and is the very next on the same foundation."""
    EARLIER = auto()
    """`other` lies under the card and comes later on the same foundation."""
    LEAVES_FIRST = auto()
    """`other` lies under the card and is meant for another foundation."""


class Planned(NamedTuple):
    card: Card
    pile: int | None
    """None for the turned card."""
    foundation: int
    place: int


class Reason(NamedTuple):
    why: Why
    card: Card
    foundation: int | None = None
    """The one that the card is meant for."""
    wait: int = 0
    """How many cards that foundation needs before this one."""
    other: Planned | None = None
    passed_over: int | None = None
    """A foundation that would take the card now, but is not given it."""
    supplier: Planned | None = None
    """The card that the plan has for that foundation; None if it waits for an unseen one."""
    rival: Planned | None = None
    """Another card that could go to the same foundation now, but is meant for a different one."""

    @property
    def mentioned(self) -> tuple[tuple[Card, int], ...]:
        """The other cards that the reason speaks of, each with its foundation."""
        cards = (self.other, self.supplier, self.rival)
        return tuple((each.card, each.foundation) for each in cards if each)


def planned_cards(position: Position, plan: "Plan") -> list[Planned]:
    cards = [
        Planned(card, pile, slot.foundation, slot.place)
        for pile, slots in enumerate(plan.piles)
        for card, slot in zip(position.piles[pile], slots, strict=True)
    ]
    if position.turned is not None and plan.turned is not None:
        cards.append(Planned(position.turned, None, plan.turned.foundation, plan.turned.place))
    return cards


def reason_for(position: Position, move: Move, plan: "Plan | None") -> Reason:
    card = position.card_at(move.source)
    assert card is not None
    if plan is None:
        return Reason(Why.HOPELESS, card)
    slot = plan.turned if move.source is None else plan.piles[move.source][-1]
    assert slot is not None
    planned = planned_cards(position, plan)
    explain = _for_foundation if move.to_foundation else _for_pile
    why, other = explain(position, move, slot, planned)
    wait = slot.place - position.heights[slot.foundation]
    reason = Reason(why, card, slot.foundation, wait, other, rival=_rival(position, move, planned))
    for fitting in position.fitting(move.source):
        if fitting != slot.foundation:
            supplier = _meant_for(planned, fitting, position.heights[fitting])
            return reason._replace(passed_over=fitting, supplier=supplier)
    return reason


def _meant_for(planned: list[Planned], foundation: int, place: int) -> Planned | None:
    found = (each for each in planned if (each.foundation, each.place) == (foundation, place))
    return next(found, None)


def _rival(position: Position, move: Move, planned: list[Planned]) -> Planned | None:
    rivals = (
        each
        for each in planned
        if each.pile != move.source
        and position.card_at(each.pile) == each.card
        and move.target in position.fitting(each.pile)
    )
    return next(rivals, None) if move.to_foundation else None


def _for_foundation(
    position: Position, move: Move, slot: "Slot", planned: list[Planned]
) -> tuple[Why, Planned | None]:
    after = position.after(move, None)
    follower = _meant_for(planned, slot.foundation, slot.place + 1)
    # A rival would let the same card follow, so then only what this move uncovers sets it apart.
    telling = move.source is None or _rival(position, move, planned) is None
    if telling and follower is not None and after.card_at(follower.pile) == follower.card:
        return Why.LETS_FOLLOW, follower
    if move.source is None:
        return Why.NEEDED, None
    uncovered = next((each for each in planned if each.card == after.card_at(move.source)), None)
    return (Why.UNCOVERS if uncovered else Why.EMPTIES), uncovered


def _for_pile(
    position: Position, move: Move, slot: "Slot", planned: list[Planned]
) -> tuple[Why, Planned | None]:
    pile = [each for each in planned if each.pile == move.target]
    is_king = slot.place == KING - 1
    if not pile:
        return (Why.KING_AT_BOTTOM if is_king else Why.EMPTY_PILE), None
    under = pile[-1]
    if is_king and all(each.card.rank == KING for each in pile):
        return Why.KING_ON_KINGS, under
    if under.foundation != slot.foundation:
        return Why.LEAVES_FIRST, under
    return (Why.RIGHT_BEFORE if under.place == slot.place + 1 else Why.EARLIER), under
