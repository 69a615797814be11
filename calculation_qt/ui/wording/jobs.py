"""What the planner says."""

from collections.abc import Sequence

from calculation_qt.engine import Card, Position
from calculation_qt.i18n import translate
from calculation_qt.method import Jobs
from calculation_qt.method.words import circle_told
from calculation_qt.phrase import chip
from calculation_qt.ui.keys import JOB_KEY, key_name
from calculation_qt.ui.wording.names import sentence, step_name
from calculation_qt.ui.wording.phrases import in_words, say

_MOST_NAMED = 3


def card_in_words(card: Card, job: int | None) -> str:
    return in_words(chip(card.rank, job))


def spoken_job(card: Card, job: int) -> str:
    return sentence(card_in_words(card, job))


def lock_sentence(circle: Sequence[Card], jobs: Jobs) -> str:
    return translate("Planner", "A lock. {why}").format(why=say(circle_told(circle, jobs).phrase))


def changed_jobs(before: Jobs, after: Jobs, position: Position) -> str:
    """Empty if no waste card has changed its job."""
    template = translate("Planner", "{old} in pile {pile} is now {new}")
    changes = [
        template.format(old=chip(card.rank, old), new=chip(card.rank, after[card]), pile=pile)
        for pile, cards in enumerate(position.piles, 1)
        for card in cards
        if card in after and (old := before.get(card, after[card])) != after[card]
    ]
    if len(changes) > _MOST_NAMED:
        return translate("Planner", "%n card(s) changed jobs", None, len(changes))
    return "; ".join(changes)


def turned_on(setting: str = "mine") -> str:
    if setting == "full":
        return translate(
            "Planner",
            "Over each pile: the turned card’s job there, or a padlock. This counts as help",
        )
    return translate("Planner", "Each waste card shows its job. Click a tag to change it")


def no_jobs_help() -> str:
    return translate("Planner", "No other jobs would open this lock")


def choose_a_card() -> str:
    template = translate("Planner", "Choose a waste card with the arrow keys, then press {key}")
    return template.format(key=key_name(JOB_KEY))


def click_a_place() -> str:
    return translate("Planner", "Click this card’s place on a track to give it that job")


def already_built(card: Card, foundation: int) -> str:
    template = translate("Planner", "{card} is already built on {step}")
    return template.format(card=chip(card.rank), step=step_name(foundation))


def not_in_play(rank: int) -> str:
    template = translate("Planner", "No {card} is in the waste or turned, to take this job")
    return template.format(card=chip(rank))


def only_job(card: Card, job: int) -> str:
    template = translate("Planner", "This card has only one job left: {card}")
    return template.format(card=chip(card.rank, job))


def no_jobs_here() -> str:
    return translate("Planner", "Jobs cannot be given here")
