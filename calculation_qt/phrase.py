"""Sentences made where there is no Qt, to be said later in the player's language."""

import re
from collections.abc import Callable
from typing import NamedTuple

Translator = Callable[[str, str, None, int], str]
"""Takes what `QCoreApplication.translate` does: a context, a source text, None and a count."""

# A small card is one private-use letter, so a sentence with cards in it stays a string.
_FIRST_CHIP = 0xE000
CHIP = re.compile("[\ue000-\ue04f]")
_RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


def chip(rank: int, foundation: int | None = None) -> str:
    """A card inside a sentence, in the colour of the foundation that it is for, if any."""
    return chr(_FIRST_CHIP + 16 * (0 if foundation is None else foundation + 1) + rank)


def read_chip(letter: str) -> tuple[int, int | None]:
    """The rank and the foundation."""
    step, rank = divmod(ord(letter) - _FIRST_CHIP, 16)
    return rank, step - 1 if step else None


def translatable(context: str, source: str) -> str:
    """Shows a text to Qt Linguist, to be translated later."""
    return source


def _english(context: str, source: str, comment: None, count: int) -> str:
    if count < 0:
        return source
    return source.replace("%n", str(count)).replace("(s)", "" if count == 1 else "s")


class Phrase(NamedTuple):
    """Used like `translate`: `Phrase("Hint", "{card} on pile {pile}.").format(card=…, pile=2)`.

    A value may be another phrase, or a list or plain tuple, whose items are joined by commas.
    """

    context: str
    source: str
    comment: None = None
    number: int = -1
    """For `%n`."""
    values: tuple[tuple[str, object], ...] = ()

    def format(self, **values: object) -> "Phrase":
        return self._replace(values=tuple(values.items()))

    def say(self, translate: Translator = _english) -> str:
        """The cards stay chips."""

        def said(value: object) -> str:
            if isinstance(value, Phrase):
                return value.say(translate)
            if isinstance(value, list) or type(value) is tuple:
                return ", ".join(map(said, value))
            return str(value)

        template = translate(self.context, self.source, None, self.number)
        return template.format(**{name: said(value) for name, value in self.values})

    def __str__(self) -> str:
        """Plain English, for the command line."""
        text = CHIP.sub(_english_card, self.say())
        return re.sub(r"(^|[.!?] )[a-z]", lambda start: start[0].upper(), text)


def percent(share: float, *, tenths: bool = False) -> Phrase:
    """Never rounds a chance to a certainty. Near one, moves differ only in the tenths."""
    if 0 < share < 1 and (tenths or share > 0.99):
        whole, tenth = divmod(min(max(round(share * 1000), 1), 999), 10)
        return Phrase("Words", "{whole}.{tenth}%").format(whole=whole, tenth=tenth)
    number = "<1" if 0 < share < 0.01 else round(share * 100)
    return Phrase("Words", "{number}%").format(number=number)


def _english_card(found: re.Match[str]) -> str:
    rank, foundation = read_chip(found[0])
    name = _RANK_NAMES[rank - 1]
    return name if foundation is None else f"{name} for +{foundation + 1}"
