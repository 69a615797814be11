"""What a screen reader says of the table. Suits never matter, so they are left out."""

from collections.abc import Iterator

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import KING, RANKS
from calculation_qt.i18n import translate
from calculation_qt.method import Place
from calculation_qt.ui.spots import TURNED, Spot
from calculation_qt.ui.table.state import TableState
from calculation_qt.ui.wording.jobs import card_in_words, spoken_job
from calculation_qt.ui.wording.moves import need
from calculation_qt.ui.wording.names import percent, rank_name, step_name


def describe_spot(spot: Spot, state: TableState) -> str:
    position = state.position
    match spot.kind:
        case "pile":
            text = _pile(spot.number, state)
        case "turned":
            text = describe_turned(position)
        case "foundation":
            text = translate("Spoken", "Foundation {need}; {height} of {total} played").format(
                need=need(position, spot.number), height=position.heights[spot.number], total=KING
            )
        case "stock":
            text = translate("Spoken", "Stock: %n card(s)", None, position.stock_count)
        case "unseen":
            counts = zip(RANKS, position.unseen, strict=True)
            listed = "; ".join(f"{rank_name(rank)}: {count}" for rank, count in counts)
            text = f"{translate('Table', 'Unseen cards')}. {listed}"
        case _:
            chance = "…" if state.win_chance is None else percent(state.win_chance)
            text = f"{translate('Table', 'Win chance with the coach’s play from here')}: {chance}"
    if spot == state.selected:
        text = translate("Spoken", "{card}; picked up").format(card=text)
    if spot.kind == "turned" and position.turned in (tags := state.tags):
        text += f". {spoken_job(position.turned, tags[position.turned])}"
    return ". ".join((text, *_planned(spot, state)))


def describe_turned(position: Position) -> str:
    if position.turned is None and position.stock_count:
        return translate("Spoken", "Turn your next card, and name it")
    if position.turned is None:
        return translate("Spoken", "No turned card: the stock is used up")
    text = translate("Spoken", "Turned card: {rank}").format(rank=rank_name(position.turned.rank))
    return text + _fits(position, None)


def describe_playable_piles(position: Position) -> list[str]:
    template = translate("Spoken", "Top of pile {pile}: {rank}")
    return [
        template.format(pile=pile + 1, rank=rank_name(cards[-1].rank)) + _fits(position, pile)
        for pile, cards in enumerate(position.piles)
        if position.fitting(pile)
    ]


def describe_waste_card(card: Card, state: TableState) -> str:
    return card_in_words(card, state.tags.get(card))


def _pile(pile: int, state: TableState) -> str:
    cards, tags = state.position.piles[pile], state.tags
    if not cards:
        return translate("Spoken", "Pile {pile}: empty").format(pile=pile + 1)
    names = ", ".join(card_in_words(card, tags.get(card)) for card in reversed(cards))
    template = translate(
        "Spoken", "Pile {pile}, %n card(s), from the top: {cards}", None, len(cards)
    )
    return template.format(pile=pile + 1, cards=names) + _fits(state.position, pile)


def _planned(spot: Spot, state: TableState) -> Iterator[str]:
    """What the planner shows there."""
    if spot.kind == "pile" and state.prospects:
        job, lock = state.prospects[spot.number]
        cards = ", ".join(card_in_words(card, state.jobs.get(card, job)) for card in lock)
        if lock:
            template = translate("Spoken", "Here the turned card makes a lock: {cards}")
        else:
            template = translate("Spoken", "Here the turned card gets job {job}")
        yield template.format(cards=cards, job=step_name(job))
    if spot == TURNED and state.homes and (card := state.position.turned):
        places = (Place.of(card.rank, job) for job in state.position.awaiting(card.rank))
        for place in places:
            if (home := place.home(len(state.position.piles))) is not None:
                template = translate("Spoken", "With job {job}, its home is pile {pile}")
                yield template.format(job=step_name(place.foundation), pile=home + 1)
    for place in state.stranded:
        if spot == Spot("foundation", place.foundation):
            yield translate("Spoken", "Nowhere to go: {card}").format(card=rank_name(place.rank))


def _fits(position: Position, source: int | None) -> str:
    steps = ", ".join(map(step_name, position.fitting(source)))
    return "; " + translate("Spoken", "fits {steps}").format(steps=steps) if steps else ""
