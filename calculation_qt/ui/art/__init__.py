"""The deck's artwork: card faces and backs, painted from vector paths in a 100 by 140 box."""

from calculation_qt.ui.art.backs import BACKS, paint_back
from calculation_qt.ui.art.deck import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CORNER_RADIUS,
    DeckStyle,
    index_band,
)
from calculation_qt.ui.art.face import paint_blank, paint_face, paint_ink

__all__ = [
    "BACKS",
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "CORNER_RADIUS",
    "DeckStyle",
    "index_band",
    "paint_back",
    "paint_blank",
    "paint_face",
    "paint_ink",
]
