"""Who the twelve court figures are."""

from typing import NamedTuple

from calculation_qt.ui.art.courts import attributes

JACK, QUEEN, KING = 11, 12, 13

_BLACK = "#33303f"
_CHESTNUT = "#7b4428"
_COPPER = "#c2672f"
_FAIR = "#e2b15c"
_SILVER = "#cfd2da"
_WHITE = "#f6f3ec"


class Character(NamedTuple):
    rank: int
    suit: str
    hair: str
    turn: float  # how far the features sit to the right of the middle of the face
    paint_attribute: attributes.AttributePainter


CAST = {
    (character.rank, character.suit): character
    for character in (
        Character(KING, "S", _SILVER, 0.0, attributes.paint_sword),
        Character(KING, "H", _WHITE, 0.7, attributes.paint_sceptre),
        Character(KING, "C", _CHESTNUT, -0.7, attributes.paint_orb),
        Character(KING, "D", _COPPER, 0.7, attributes.paint_axe),
        Character(QUEEN, "S", _BLACK, 0.8, attributes.paint_tulip),
        Character(QUEEN, "H", _FAIR, -0.8, attributes.paint_rose),
        Character(QUEEN, "C", _COPPER, 0.8, attributes.paint_daisy),
        Character(QUEEN, "D", _CHESTNUT, -0.8, attributes.paint_mirror),
        Character(JACK, "S", _CHESTNUT, -1.0, attributes.paint_lance),
        Character(JACK, "H", _COPPER, 1.0, attributes.paint_laurel),
        Character(JACK, "C", _FAIR, 1.0, attributes.paint_arrow),
        Character(JACK, "D", _BLACK, -1.0, attributes.paint_key),
    )
}
