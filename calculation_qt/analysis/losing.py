"""Says why a position is hopeless. Free of NumPy."""

from collections.abc import Callable
from dataclasses import replace

from calculation_qt.analysis.locks import find_lock
from calculation_qt.analysis.results import Explanation, Lock, Loss
from calculation_qt.analysis.words import circle_told, told
from calculation_qt.engine import Position
from calculation_qt.method import Jobs, Plan
from calculation_qt.phrase import Phrase, chip

_MOST_NAMED = 8


def find_loss(
    position: Position, jobs: Jobs | None = None, pause: Callable[[], None] = lambda: None
) -> Loss | None:
    """None while some order of the unseen cards can win."""
    lock = find_lock(position, pause)
    return Loss(_lock_told(position, lock, jobs or {})) if lock else None


def _lock_told(position: Position, lock: Lock, jobs: Jobs) -> Explanation:
    """The player's `jobs` serve to show one of the circles."""
    cards = tuple(position.piles[pile][index] for pile, index in lock.cards)
    if lock.with_turned:
        return _no_place(position) + Explanation(
            (), cards=(*cards, *filter(None, [position.turned]))
        )
    marked = Explanation((), cards=cards)
    forced = {card: only[0] for card in cards if len(only := position.awaiting(card.rank)) == 1}
    if len(forced) == len(cards) and (circle := Plan(position, forced).lock):
        return circle_told(circle, forced) + marked
    said = told(_waiting(position, lock)) + marked
    own = {card: jobs[card] for card in cards if card in jobs}
    if circle := Plan(position, own).lock:
        said += replace(circle_told(circle, own), phrases=())
    return said


def _waiting(position: Position, lock: Lock) -> Phrase:
    piles: dict[int, list[str]] = {}
    for pile, index in lock.cards:
        piles.setdefault(pile + 1, []).append(chip(position.piles[pile][index].rank))
    if len(lock.cards) > _MOST_NAMED:
        return Phrase(
            "Loss",
            "%n card(s) wait for each other: whichever foundations they go to, "
            "one is needed while it is still covered.",
            None,
            len(lock.cards),
        )
    if len(piles) == 1:
        [(number, (bottom, *covers))] = piles.items()
        return Phrase(
            "Loss",
            "In pile {pile}, {card} is buried for good under {covers}: "
            "wherever they go, one of them needs it built first.",
        ).format(pile=number, card=bottom, covers=covers)
    part = Phrase("Loss", "{cards} in pile {pile}")
    first, *others = (part.format(cards=cards, pile=number) for number, cards in piles.items())
    for other in others:
        first = Phrase("Loss", "{one} and {other}").format(one=first, other=other)
    return Phrase(
        "Loss", "Whichever foundations they go to, these cards wait for each other: {cards}."
    ).format(cards=first)


def _no_place(position: Position) -> Explanation:
    assert position.turned is not None
    card = chip(position.turned.rank)
    phrases = [
        Phrase(
            "Loss",
            "The turned {card} has no home: on any pile it would cover a card "
            "that must leave before it.",
        ).format(card=card)
    ]
    if position.fitting(None):
        phrases.append(Phrase("Loss", "Its place on the foundation is needed for a waste card."))
    if any(move.source is not None for move in position.legal_moves()):
        phrases.append(Phrase("Loss", "Building from the piles first does not help."))
    return told(*phrases)
