"""Says phrases in the player's language."""

import re

from calculation_qt.i18n import translate
from calculation_qt.phrase import CHIP, Phrase, read_chip
from calculation_qt.ui.wording.names import rank_name, step_name


def say(*phrases: Phrase) -> str:
    """Its cards are chips, for a `CardLabel` to draw or for `in_words` to spell out."""
    return " ".join(phrase.say(translate) for phrase in phrases)


def in_words(text: str) -> str:
    """For a screen reader, and wherever a small card cannot be drawn."""
    return CHIP.sub(_card_in_words, text)


def _card_in_words(found: re.Match[str]) -> str:
    rank, foundation = read_chip(found[0])
    if foundation is None:
        return rank_name(rank)
    template = translate("Names", "{rank} for {step}")
    return template.format(rank=rank_name(rank), step=step_name(foundation))
