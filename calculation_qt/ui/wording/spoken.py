"""What a screen reader says. Suits never matter, so they are left out."""

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import KING, RANKS
from calculation_qt.i18n import translate
from calculation_qt.ui.table.geometry import Spot
from calculation_qt.ui.table.state import TableState, live_tags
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
    return (
        translate("Spoken", "{card}; picked up").format(card=text)
        if spot == state.selected
        else text
    )


def describe_turned(position: Position) -> str:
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
    notes = [
        template.format(step=step_name(foundation))
        for template, tags in (
            (translate("Spoken", "marked {step}"), state.marks),
            (translate("Spoken", "planned for {step}"), state.plan),
        )
        for tagged, foundation, _ in live_tags(tags, state.position)
        if tagged == card
    ]
    return rank_name(card.rank) + (f" ({', '.join(notes)})" if notes else "")


def _pile(pile: int, state: TableState) -> str:
    cards = state.position.piles[pile]
    if not cards:
        return translate("Spoken", "Pile {pile}: empty").format(pile=pile + 1)
    tagged = {card for card, _ in state.marks + state.plan}
    names = ", ".join(
        describe_waste_card(card, state) if card in tagged else rank_name(card.rank)
        for card in reversed(cards)
    )
    template = translate(
        "Spoken", "Pile {pile}, %n card(s), from the top: {cards}", None, len(cards)
    )
    return template.format(pile=pile + 1, cards=names) + _fits(state.position, pile)


def _fits(position: Position, source: int | None) -> str:
    steps = ", ".join(map(step_name, position.fitting(source)))
    return "; " + translate("Spoken", "fits {steps}").format(steps=steps) if steps else ""
