"""The size of a card and the choices a player has about its look."""

from typing import NamedTuple

CARD_WIDTH = 100
CARD_HEIGHT = 140
CORNER_RADIUS = 7.0
CENTRE_X = CARD_WIDTH / 2
CENTRE_Y = CARD_HEIGHT / 2


class DeckStyle(NamedTuple):
    """How faces are drawn. Hashable, so it can be part of a pixmap cache's key."""

    large_index: bool = False
    russian: bool = False
    high_contrast: bool = False


def index_band(style: DeckStyle) -> float:
    """The height of the top strip that must stay uncovered for the index to be read."""
    return 36.0 if style.large_index else 26.0
