"""The parts that hints, reviews and lost games have in common, as phrases."""

from collections.abc import Iterable, Sequence

from calculation_qt.engine import Card, Move, Position
from calculation_qt.method import Explanation, Jobs, Place
from calculation_qt.phrase import Phrase, chip

_MOST_LISTED = 4


def told(*phrases: Phrase) -> Explanation:
    return Explanation(phrases[0])


def moved_card(position: Position, move: Move) -> Card:
    card = position.card_at(move.source)
    assert card is not None
    return card


def pile_of(position: Position, card: Card) -> int:
    """As the player counts them, from 1."""
    return next(number for number, pile in enumerate(position.piles, 1) if card in pile)


def move_name(position: Position, move: Move, job: int | None = None) -> Phrase:
    """For a sentence, such as "7 on pile 2". `job` colours a card that goes on a pile."""
    if not move.to_foundation:
        name = Phrase("Words", "{card} on pile {target}")
    elif move.source is None:
        name = Phrase("Words", "{card} to foundation +{target}")
    else:
        name = Phrase("Words", "{card} from pile {source} to foundation +{target}")
    card = chip(moved_card(position, move).rank, None if move.to_foundation else job)
    return name.format(card=card, source=(move.source or 0) + 1, target=move.target + 1)


def advised(position: Position, move: Move, job: int | None) -> Explanation:
    """The first sentence of a hint."""
    if not move.to_foundation:
        phrase = Phrase("Words", "Put {card} on pile {pile}.")
    elif move.source is None:
        phrase = Phrase("Words", "Build {card}.")
    else:
        phrase = Phrase("Words", "Build {card} from pile {pile}.")
    card, pile = moved_card(position, move), move.target if move.source is None else move.source
    job = move.target if move.to_foundation else job
    jobs = {} if job is None else {card: job}
    return Explanation(phrase.format(card=chip(card.rank, job), pile=pile + 1), jobs)


def where(move: Move) -> Phrase:
    if move.to_foundation:
        return Phrase("Words", "on foundation +{number}").format(number=move.target + 1)
    return Phrase("Words", "on pile {number}").format(number=move.target + 1)


def listed(items: Sequence[object]) -> object:
    if len(items) <= _MOST_LISTED:
        return list(items)
    some = list(items[: _MOST_LISTED - 1])
    return Phrase("Words", "{some} and {count} more").format(
        some=some, count=len(items) - len(some)
    )


def place_list(places: Iterable[Place]) -> object:
    return listed([chip(place.rank, place.foundation) for place in places])


def circle_told(circle: Sequence[Card], jobs: Jobs) -> Explanation:
    """The first card of a circle lies under the second, as `Plan.lock` gives them."""
    chips = [chip(card.rank, jobs[card]) for card in circle]
    if len(circle) == 2:
        phrase = Phrase("Words", "{b} covers {a}, which its foundation needs first.")
    elif len(circle) == 4:
        phrase = Phrase(
            "Words", "{b} covers {a} but waits for {c}, while {d} covers {c} but waits for {a}."
        )
    else:
        phrase = Phrase("Words", "{cards} wait for each other in a circle.")
    phrase = phrase.format(cards=chips, **dict(zip("abcd", chips, strict=False)))
    return Explanation(phrase, {card: jobs[card] for card in circle}, circle=tuple(circle))


def new_jobs(position: Position, changed: Jobs) -> Explanation:
    """For waste cards."""
    template = Phrase("Words", "{card} in pile {pile}")
    cards = [
        template.format(card=chip(card.rank, job), pile=pile_of(position, card))
        for card, job in changed.items()
    ]
    if len(cards) == 1:
        phrase = Phrase("Words", "That takes a new job: {cards}.")
    else:
        phrase = Phrase("Words", "That takes new jobs: {cards}.")
    return Explanation(phrase.format(cards=listed(cards)), changed)
