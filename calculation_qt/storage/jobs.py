"""The jobs of a game's cards, kept as changes so that they can be read at any move."""

from typing import NamedTuple

from calculation_qt.engine import Card, Game
from calculation_qt.method import Jobs


class StoredJob(NamedTuple):
    moves: int
    """How many moves had been made."""
    card: Card
    foundation: int | None


JobChanges = tuple[StoredJob, ...]


def jobs_in(game: Game, changes: JobChanges) -> dict[Card, int]:
    """A job ends when its card is built, or another card fills its place."""
    holders: dict[tuple[int, int], Card] = {}
    for moves, card, foundation in changes:
        if moves <= len(game.moves):
            holders = {place: holder for place, holder in holders.items() if holder != card}
            if foundation is not None:
                holders[card.rank, foundation] = card
    position = game.position
    waiting = {position.turned}.union(*position.piles)
    return {
        card: foundation
        for (_, foundation), card in holders.items()
        if card in waiting and foundation in position.awaiting(card.rank)
    }


def changes_giving(jobs: Jobs, game: Game, changes: JobChanges) -> JobChanges:
    """`changes`, amended so that `game` has these jobs."""
    now = len(game.moves)
    earlier = tuple(change for change in changes if change.moves < now)
    later = tuple(change for change in changes if change.moves > now)
    before = jobs_in(game, earlier)
    made = (
        StoredJob(now, card, jobs.get(card))
        for card in {**before, **jobs}
        if before.get(card) != jobs.get(card)
    )
    return (*earlier, *made, *later)


def write_changes(changes: JobChanges) -> str:
    """Such as `3JD2 9JD-`: after 3 moves the jack got a job, and after 9 it lost it."""
    return " ".join(f"{at}{card}{'-' if job is None else job}" for at, card, job in changes)


def read_changes(text: str) -> JobChanges:
    return tuple(
        StoredJob(
            int(word[:-3]), Card.parse(word[-3:-1]), None if word[-1] == "-" else int(word[-1])
        )
        for word in text.split()
    )
