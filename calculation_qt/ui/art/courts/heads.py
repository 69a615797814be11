"""Faces, hair and beards."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.courts.cast import JACK, KING, QUEEN, Character
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import pair, symmetric

_STRAND_WIDTH = 0.3

_FACES = {
    JACK: "M0 -33 L7.4 -33 7.4 -22 C7.4 -17.4 3.6 -13.8 0 -13.8",
    QUEEN: "M0 -33 L7.2 -33 7.2 -23.5 C7.2 -18.4 3 -14.2 0 -14.2",
    KING: "M0 -33 L7.7 -33 7.7 -21 C7.7 -17 4 -14 0 -14",
}
_HAIR = {
    JACK: "M0 -33 L9 -32 C11 -28 10.6 -24 11 -21.4 C14 -20.6 13.6 -15.6 9.8 -15.6 L0 -15.6",
    QUEEN: "M0 -33 L10 -26 11 -9 0 -9",
    KING: (
        "M0 -32 L9 -32 C11.6 -29 11.8 -26 11.4 -24 C13.4 -22.6 13.4 -20.4 12.4 -19"
        " C15 -17 14 -12.6 10 -12.6 L0 -12.6"
    ),
}
_STRANDS = {
    JACK: "M8.8 -28 C9.4 -25 8.8 -22 9.4 -20 C11.8 -20 11.8 -17.2 10 -17.2 Q8.8 -17.4 9.2 -18.4",
    QUEEN: "M5.6 -17 Q6.6 -15 6 -12.6",
    KING: "M9.2 -29 Q10.4 -26 9.4 -23.6 Q11.6 -21.4 10.2 -18.8 Q12.6 -16.6 11 -14.6",
}
_BEARDS = {
    "S": "M0 -20 L5 -20.4 Q7 -21.4 7.7 -24.4 C10 -16 6 -9.6 0 -4.6",
    "H": (
        "M0 -20 L5 -20.4 Q7 -21.4 7.7 -24.4 Q9.6 -20.6 8.4 -17.6 Q9.4 -13.8 6.4 -12.2"
        " Q6.2 -8.6 2.8 -8.6 Q1.8 -6.8 0 -6.8"
    ),
    "C": "M0 -20 L5 -20.4 Q7 -21.4 7.7 -24.4 C9.6 -17 8 -10.6 3.4 -6 Q1 -7.4 0 -10",
    "D": "M0 -20 L5 -20.4 Q7 -21.4 7.7 -24.4 C9 -19 8.2 -13 6 -9.4 Q3 -8 0 -8",
}
_BEARD_STRANDS = "M1.4 -14.6 Q2.2 -12.6 1.5 -10.4 M4 -15.6 Q4.8 -13.4 3.7 -11 M6.6 -17 L6 -14.2"
_MOUSTACHE = "M0 -20.4 C2.6 -21.8 4 -18.6 7 -20 C6.2 -16.8 2 -17 0 -18.9"
_LOCK = (
    "M7.4 -29 L10 -29 C12 -24 11 -21.6 13.4 -18.6 C16.4 -14.6 13.2 -11.6 14 -8.6"
    " C14.4 -6.6 13 -4.8 11.2 -4.4 C12 -7 8 -8.4 8.2 -12.4 C8.6 -16 6.8 -19 7.2 -23 Z"
)
_LOCK_STRAND = "M9.2 -25 C9 -20 12.6 -18 12.2 -13.6 Q11.6 -10.6 12.4 -8 M9.6 -17 Q10.4 -15 10.1 -12"
_PARTED_FRINGE = "M0 -34.6 C7 -34.6 12 -31 11.5 -23.4 C7.4 -23.6 7.6 -30 0.8 -30.4 L0 -31"
_SWEPT_FRINGE = "M-8 -33 L8.2 -33 8 -25 Q6.2 -27 5.6 -30 C2 -28.4 -3 -28.4 -6.4 -29 L-7.8 -25 Z"
_EYE = "M1.7 -24.7 Q3.6 -26.7 5.7 -24.9 Q3.7 -23.4 1.7 -24.7 Z"
_EYELID = "M1.7 -24.7 Q3.6 -26.7 5.7 -24.9"
_BROWS = {
    JACK: ("M1.8 -27.1 Q3.8 -28 5.6 -27.1", 0.5),
    QUEEN: ("M1.6 -27.1 Q3.4 -28 5.2 -27.1", 0.35),
    KING: ("M1.6 -27 Q4 -28.3 6 -27.1", 0.8),
}
_LIPS = "M0 -18.2 Q0.8 -19 2.3 -17.9 Q1.3 -16.4 0 -16.4"


def paint_hair_behind(canvas: Canvas, character: Character, palette: Palette) -> None:
    """Paint what hangs behind the shoulders."""
    if character.rank == QUEEN:
        canvas.draw(symmetric("M0 -34 L7 -34 C15 -31 16 -20 20.5 -8 L0 -8"), palette.paper)
        canvas.stroke(pair("M8 -32.2 C13.8 -29 15 -19 18.8 -8"), palette.gold, 0.9)
    canvas.draw(symmetric(_HAIR[character.rank]), character.hair)
    canvas.stroke(pair(_STRANDS[character.rank]), width=_STRAND_WIDTH)


def paint_head(canvas: Canvas, character: Character, palette: Palette) -> None:
    face = symmetric(_FACES[character.rank])
    canvas.fill(face, palette.skin)
    canvas.fill("M5.4 -33 L7.3 -33 7.3 -23 Q7 -17.4 1 -14.3 Q5.4 -19 5.4 -24 Z", palette.skin_shade)
    canvas.stroke(face)
    if character.rank == KING:
        canvas.draw(symmetric(_BEARDS[character.suit]), character.hair)
        canvas.stroke(pair(_BEARD_STRANDS), width=_STRAND_WIDTH)
    with canvas.placed(character.turn, 0):
        _paint_eyes_and_nose(canvas, character, palette)
        _paint_mouth(canvas, character, palette)
    if character.rank == QUEEN:
        canvas.draw(pair(_LOCK), character.hair)
        canvas.stroke(pair(_LOCK_STRAND), width=_STRAND_WIDTH)
        canvas.draw(symmetric(_PARTED_FRINGE), character.hair)
        canvas.draw(pair("O7.6 -19.6 1"), palette.gold)
    elif character.rank == JACK:
        canvas.draw(_SWEPT_FRINGE, character.hair)


def _paint_eyes_and_nose(canvas: Canvas, character: Character, palette: Palette) -> None:
    canvas.fill(pair(_EYE), "#ffffff")
    with canvas.placed(character.turn * 0.45, 0):
        canvas.fill(pair("O3.65 -24.85 0.92"), palette.line)
    canvas.stroke(pair(_EYELID))
    brow, weight = _BROWS[character.rank]
    canvas.stroke(pair(brow), width=weight)
    if character.turn < 0:
        canvas.stroke("M-0.5 -24.6 Q-0.7 -22.6 -1.5 -21.2 Q-0.6 -20.3 0.8 -20.7", width=0.4)
    else:
        canvas.stroke("M0.5 -24.6 Q0.7 -22.6 1.5 -21.2 Q0.6 -20.3 -0.8 -20.7", width=0.4)


def _paint_mouth(canvas: Canvas, character: Character, palette: Palette) -> None:
    if character.rank == KING:
        canvas.fill("M-2.8 -19 L2.8 -19 2.6 -17.6 Q0 -15.6 -2.6 -17.6 Z", palette.blush)
        canvas.stroke("M-2.2 -17.9 Q0 -17.4 2.2 -17.9", width=0.4)
        canvas.draw(symmetric(_MOUSTACHE), character.hair)
    elif character.rank == QUEEN:
        canvas.fill(pair("O4.1 -21.2 1.4"), palette.blush)
        canvas.fill(symmetric(_LIPS), palette.lips)
        canvas.stroke(pair("M5.5 -25 L6.2 -25.6"), width=0.4)
    else:
        canvas.fill("M-1.4 -17.4 Q0 -15.6 1.4 -17.4 Z", palette.blush)
        canvas.stroke("M-2.2 -18 Q0 -16.9 2.2 -18", width=0.45)
        if character.suit in "SD":
            canvas.fill(pair("M0.2 -19.8 Q2 -19.8 4.6 -19.4 Q2.6 -17.9 0.2 -19 Z"), character.hair)
