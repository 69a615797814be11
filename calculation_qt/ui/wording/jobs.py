"""What the planner says."""

from collections.abc import Mapping, Sequence

from calculation_qt.engine import Card
from calculation_qt.i18n import translate
from calculation_qt.phrase import chip
from calculation_qt.ui.table.input.keys import JOB_KEY, key_name
from calculation_qt.ui.wording.names import sentence, step_name
from calculation_qt.ui.wording.phrases import in_words, say


def card_in_words(card: Card, job: int | None) -> str:
    return in_words(chip(card.rank, job))


def spoken_job(card: Card, job: int | None) -> str:
    name = sentence(card_in_words(card, job))
    return translate("Planner", "{card}: no job").format(card=name) if job is None else name


def room_change(given_up: int) -> str:
    return f"{-given_up:+}".replace("-", "\N{MINUS SIGN}") if given_up else "0"


def lock_sentence(circle: Sequence[Card], jobs: Mapping[Card, int]) -> str:
    from calculation_qt.analysis.words import circle_told

    cards = say(*circle_told(circle, jobs).phrases)
    return translate("Planner", "A lock: {cards}").format(cards=cards)


def turned_on() -> str:
    template = translate("Planner", "The planner is on, with your own jobs; {key} turns it off")
    return template.format(key=key_name("J"))


def how_to_read(setting: str) -> str:
    if setting == "full":
        return translate("Planner", "Under each open place: the piles that are a home for it")
    return translate("Planner", "Place a card, then click its place on a track to give it that job")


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
