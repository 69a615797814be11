"""The coach's reasons and verdicts as sentences."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from calculation_qt.control.reasons import Planned, Reason, Why, reason_for
from calculation_qt.engine import Move, Position
from calculation_qt.i18n import translate
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import percent, rank_name, sentence, step_name, wanted_rank

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Lock, Plan


def explained_move(position: Position, move: Move, plan: "Plan | None") -> str:
    """Such as "7 on pile 2: it is meant for +3 and leaves before the 10 under it…"."""
    reason = reason_for(position, move, plan)
    other = reason.other
    because = _template(reason).format(
        step=step_name(reason.foundation or 0),
        other=rank_name(other.card.rank) if other else "",
        other_step=step_name(other.foundation) if other else "",
        other_pile=(other.pile or 0) + 1 if other else "",
    )
    text = f"{move_name(move, position)}: {because}."
    if reason.rival is not None:
        return f"{text} {_rival(reason.rival)}"
    if reason.passed_over is not None:
        return f"{text} {_passed_over(reason, reason.passed_over)}"
    if reason.why in (Why.EMPTY_PILE, Why.LEAVES_FIRST, Why.EARLIER) and reason.wait:
        wait = translate("Coach", "{step} takes it after %n more card(s).", None, reason.wait)
        return f"{text} {wait.format(step=step_name(reason.foundation or 0))}"
    return text


def spoken_chances(position: Position, chances: Mapping[Move, float]) -> str:
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    listed = "; ".join(f"{move_name(move, position)}: {percent(chances[move])}" for move in ranked)
    return translate("Coach", "Win chances: {list}.").format(list=listed)


def verdict_text(position: Position, locked: bool) -> str:
    if position.stock_count:
        text = translate("Coach", "No order of the unseen cards can win any more.")
    else:
        text = translate("Coach", "This game can no longer be won.")
    if not locked:
        return text
    why = translate(
        "Coach",
        "The marked cards lock each other: whichever foundations they go to, "
        "one is needed before a card that covers it.",
    )
    return f"{text} {why}"


def locked_cards(position: Position, lock: "Lock") -> str:
    """Such as "4 above 8 in pile 2"."""
    piles: dict[int, list[str]] = {}
    for pile, index in sorted(lock.cards, key=lambda card: (card[0], -card[1])):
        piles.setdefault(pile, []).append(rank_name(position.piles[pile][index].rank))
    template = translate("Coach", "{cards} in pile {pile}")
    return "; ".join(
        template.format(cards=translate("Coach", " above ").join(names), pile=pile + 1)
        for pile, names in piles.items()
    )


def _template(reason: Reason) -> str:
    match reason.why:
        case Why.HOPELESS:
            return translate("Coach", "the game can no longer be won, so this only plays it out")
        case Why.NEEDED:
            return translate("Coach", "{step} needs it now, and on a pile it would take up room")
        case Why.LETS_FOLLOW if reason.other and reason.other.pile is None:
            return translate("Coach", "then the turned {other} can follow it")
        case Why.LETS_FOLLOW:
            return translate("Coach", "then the {other} from pile {other_pile} can follow it")
        case Why.UNCOVERS:
            return translate("Coach", "this uncovers the {other}, which is meant for {other_step}")
        case Why.EMPTIES:
            return translate("Coach", "this empties the pile, and an empty pile takes any card")
        case Why.KING_AT_BOTTOM:
            return translate(
                "Coach", "kings go last, and at the bottom of a pile it blocks nothing"
            )
        case Why.KING_ON_KINGS:
            return translate("Coach", "kings go last, and here it covers only kings")
        case Why.EMPTY_PILE:
            return translate(
                "Coach", "it is meant for {step}, and on an empty pile it blocks nothing"
            )
        case Why.RIGHT_BEFORE:
            return translate(
                "Coach", "it is meant for {step}, and the {other} under it follows straight after"
            )
        case Why.EARLIER:
            return translate(
                "Coach", "it is meant for {step}, where it comes before the {other} under it"
            )
        case Why.LEAVES_FIRST:
            return translate(
                "Coach",
                "it is meant for {step} and can leave before the {other} under it, "
                "which is meant for {other_step}",
            )


def _rival(rival: Planned) -> str:
    if rival.pile is None:
        template = translate("Coach", "The turned {rank} is kept for {step}.")
    else:
        template = translate("Coach", "The {rank} on pile {pile} is kept for {step}.")
    rank, step = rank_name(rival.card.rank), step_name(rival.foundation)
    return sentence(template.format(rank=rank, pile=(rival.pile or 0) + 1, step=step))


def _passed_over(reason: Reason, foundation: int) -> str:
    supplier = reason.supplier
    if supplier is None:
        template = translate(
            "Coach", "{step} can wait: {rank} from the stock can go straight there."
        )
    elif supplier.pile is None:
        template = translate("Coach", "{step} will get the turned card.")
    else:
        template = translate("Coach", "{step} will get {rank} from pile {pile}.")
    pile = ((supplier and supplier.pile) or 0) + 1
    return template.format(
        step=step_name(foundation), rank=wanted_rank(reason.card.rank), pile=pile
    )
