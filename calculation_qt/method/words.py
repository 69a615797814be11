"""What advice says: sentences about cards, and what the table marks with them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calculation_qt.engine import Card, Move, Position
from calculation_qt.method.board import Place
from calculation_qt.method.plan import Jobs
from calculation_qt.phrase import Phrase, chip


@dataclass(frozen=True)
class Explanation:
    phrase: Phrase
    jobs: Jobs = field(default_factory=dict)
    """The cards spoken of, to be marked with these jobs."""
    cards: tuple[Card, ...] = ()
    """Cards to mark that have no one job."""
    circle: tuple[Card, ...] = ()
    """A lock, in the order of `Plan.lock`."""
    places: tuple[Place, ...] = ()
    """Places to mark on the tracks."""
    other: Move | None = None
    """The move that is called wrong. The circle comes of it."""
    killers: tuple[int, ...] = ()
    """The ranks that would lose the game if turned after the move that is advised against."""

    def __str__(self) -> str:
        return str(self.phrase)


def moved_card(position: Position, move: Move) -> Card:
    card = position.card_at(move.source)
    if card is None:
        raise ValueError(f"{move} moves no card")
    return card


def command(position: Position, move: Move, job: int | None = None) -> Phrase:
    """The move as the start of a sentence. `job` is for a card that goes on a pile."""
    rank = moved_card(position, move).rank
    if not move.to_foundation:
        phrase = Phrase("Method", "Put {card} on pile {pile}")
        return phrase.format(card=chip(rank, job), pile=move.target + 1)
    if move.source is None:
        phrase = Phrase("Method", "Build {card} on +{step}")
        return phrase.format(card=chip(rank), step=move.target + 1)
    phrase = Phrase("Method", "Build {card} from pile {pile} on +{step}")
    return phrase.format(card=chip(rank), pile=move.source + 1, step=move.target + 1)


def because(what: Phrase, reason: Phrase, level: int | None = None) -> Phrase:
    """`level` is that of a rule which the player has yet to learn."""
    if level is None:
        return Phrase("Method", "{what}: {reason}.").format(what=what, reason=reason)
    phrase = Phrase("Method", "{what}, by a rule of level {level}: {reason}.")
    return phrase.format(what=what, reason=reason, level=level)


def circle_told(circle: Sequence[Card], jobs: Jobs) -> Explanation:
    """A lock that lies on the table, as `Plan.lock` gives it."""
    if len(circle) == 2:
        phrase = Phrase("Method", "{b} covers {a}, which is needed first.")
    elif len(circle) == 4:
        phrase = Phrase(
            "Method", "{b} lies on {a} but waits for {c}, while {d} lies on {c} but waits for {a}."
        )
    else:
        phrase = Phrase("Method", "The marked cards wait for each other in a circle.")
    chips = dict(zip("abcd", (chip(card.rank, jobs[card]) for card in circle), strict=False))
    shown = {card: jobs[card] for card in circle}
    return Explanation(phrase.format(**chips), shown, circle=tuple(circle))
