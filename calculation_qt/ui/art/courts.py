"""The jacks, queens and kings: who they are, their frame, heads, headwear and robes.

Every part is drawn in the figure's own units: x = 0 runs down the middle of the face, the top of
the crown is at y = -41, the chin at -14 and the robe ends at 24.
"""

from typing import NamedTuple

from calculation_qt.ui.art import regalia
from calculation_qt.ui.art.canvas import Canvas, pair, rosette, rounded_box, row, symmetric
from calculation_qt.ui.art.deck import Palette, paint_suit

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
    paint_attribute: regalia.AttributePainter


CAST = {
    (character.rank, character.suit): character
    for character in (
        Character(KING, "S", _SILVER, 0.0, regalia.paint_sword),
        Character(KING, "H", _WHITE, 0.7, regalia.paint_sceptre),
        Character(KING, "C", _CHESTNUT, -0.7, regalia.paint_orb),
        Character(KING, "D", _COPPER, 0.7, regalia.paint_axe),
        Character(QUEEN, "S", _BLACK, 0.8, regalia.paint_tulip),
        Character(QUEEN, "H", _FAIR, -0.8, regalia.paint_rose),
        Character(QUEEN, "C", _COPPER, 0.8, regalia.paint_daisy),
        Character(QUEEN, "D", _CHESTNUT, -0.8, regalia.paint_mirror),
        Character(JACK, "S", _CHESTNUT, -1.0, regalia.paint_lance),
        Character(JACK, "H", _COPPER, 1.0, regalia.paint_laurel),
        Character(JACK, "C", _FAIR, 1.0, regalia.paint_fletched_arrow),
        Character(JACK, "D", _BLACK, -1.0, regalia.paint_key),
    )
}


# The two figures meet on a slant, which leaves each more height than a level cut would.
_UPPER_HALF = "M-44 -44 L44 -44 44 -19.6 -44 19.6 Z"
_SASH_ANGLE = -24
_RAY = "M-0.5 -19.5 L0.5 -19.5 3.2 -70 -3.2 -70 Z"


def paint_court(canvas: Canvas, rank: int, suit: str, palette: Palette) -> None:
    """Paint the double-headed picture around the origin."""
    frame = rounded_box(43.5, 42.4, 3)
    canvas.fill(frame, palette.panel)
    with canvas.clipped(frame):
        for angle in (0, 180):
            with canvas.placed(0, 0, angle=angle), canvas.clipped(_UPPER_HALF):
                with canvas.placed(-6, 4.2, 1.08):
                    _paint_figure(canvas, CAST[rank, suit], palette)
                    _paint_attribute(canvas, CAST[rank, suit], palette)
                paint_suit(canvas, suit, palette.suit, 30, -31, 14.5)
        _paint_sash(canvas, palette)
    canvas.stroke(frame, palette.deep_gold, 1.0)


def paint_portrait(canvas: Canvas, rank: int, suit: str, palette: Palette) -> None:
    """Paint one large upright figure around the origin."""
    frame = rounded_box(43.5, 47.5, 3)
    canvas.fill(frame, palette.panel)
    with canvas.clipped(frame), canvas.placed(3.5, 17.5, 1.44):
        _paint_figure(canvas, CAST[rank, suit], palette)
        _paint_attribute(canvas, CAST[rank, suit], palette)
    canvas.stroke(frame, palette.deep_gold, 1.0)


def _paint_figure(canvas: Canvas, character: Character, palette: Palette) -> None:
    with canvas.placed(0, -24):
        canvas.fill(rosette(_RAY, 28), palette.halo)
        canvas.fill("O0 0 18", palette.halo)
    paint_hair_behind(canvas, character, palette)
    paint_robe(canvas, character, palette)
    paint_head(canvas, character, palette)
    paint_headwear(canvas, character, palette)


def _paint_attribute(canvas: Canvas, character: Character, palette: Palette) -> None:
    with canvas.placed(-23.5, 0):
        character.paint_attribute(canvas, palette)
        regalia.paint_hand(canvas, palette)


def _paint_sash(canvas: Canvas, palette: Palette) -> None:
    with canvas.placed(0, 0, angle=_SASH_ANGLE):
        canvas.draw(rounded_box(52, 2.5, 0), palette.gold)
        canvas.fill(rounded_box(52, 1.5, 0), palette.lining)
        canvas.fill(row("M-1.7 0 L0 -1.1 1.7 0 0 1.1 Z", "M-50 0 L50 0", 21), palette.gold)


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


# For each suit: half of the outline, and the pearls on its right-hand tips.
_CROWNS = {
    "S": ("M0 -41.4 L3.6 -35.8 6.8 -40.2 8.4 -35.4 13 -39 9 -31 0 -31", ""),
    "H": (
        "M0 -41.2 Q2.6 -33.4 6.6 -39 Q7.6 -33.4 12.4 -37.8 L9 -31 0 -31",
        "O6.7 -39.5 1 O12.7 -38.3 1",
    ),
    "C": (
        "M0 -41.2 C3.6 -40 3.4 -37 3.2 -35.6 Q5.4 -36.2 6.6 -39.6 Q8.4 -37.6 8.2 -35.4"
        " Q11 -36 12.8 -38.8 Q12.4 -34 9 -31 L0 -31",
        "",
    ),
    "D": ("M0 -41.4 L4.4 -37.6 4.4 -35.4 11.8 -39.4 9 -31 0 -31", "O12.1 -39.7 1.1"),
}
_TIARAS = {
    "S": ("M0 -41.2 L2.6 -36.6 5.4 -39 6 -35.2 9.2 -36.2 7.4 -31 Q4 -32.8 0 -32.8", ""),
    "H": (
        "M0 -40.8 Q3.4 -39.6 3.4 -36.8 Q6 -38.6 8.8 -36.6 L7.4 -31 Q4 -32.8 0 -32.8",
        "O9.2 -37.2 0.9 O4.8 -38.8 0.9",
    ),
    "C": (
        "M0 -41 Q2.4 -34.8 5 -38.2 Q5.8 -34 9 -35.8 L7.4 -31 Q4 -32.8 0 -32.8",
        "O5.2 -38.9 0.9 O9.5 -36.3 0.9",
    ),
    "D": (
        "M0 -41 Q3 -38 9.2 -36.2 L7.4 -31 Q4 -32.8 0 -32.8",
        "O3.4 -39.6 0.8 O6.4 -38.2 0.8 O9.5 -37.1 0.8",
    ),
}
_BERET = "M-8.6 -31 C-15 -32 -14.6 -38.4 -6 -39.6 C1 -40.8 11.6 -38.6 11.4 -34.6 L8.6 -31 Z"
_TOQUE = "M-8.6 -31 L-11.6 -37.4 Q-1 -41.6 10.6 -38.4 L8.6 -31 Z"
_PLUME = "M5 -33 C6 -41 16 -43 21.4 -34.6 Q19 -35.6 17.6 -35.2 L18 -33.2 C13 -36 10 -34 5 -33 Z"


def paint_headwear(canvas: Canvas, character: Character, palette: Palette) -> None:
    if character.rank == KING:
        _paint_crown(canvas, character.suit, palette)
    elif character.rank == QUEEN:
        _paint_tiara(canvas, character.suit, palette)
    else:
        _paint_cap(canvas, character.suit, palette)


def _paint_crown(canvas: Canvas, suit: str, palette: Palette) -> None:
    points, pearls = _CROWNS[suit]
    canvas.draw(symmetric("M0 -39.4 C6 -39.4 10 -37 9 -31 L0 -31"), palette.robe)
    canvas.draw(symmetric(points), palette.gold)
    canvas.draw(pair(pearls), palette.paper)
    paint_suit(canvas, suit, palette.suit, 0, -35.8, 3.8)
    canvas.draw(symmetric("M0 -33 Q5 -33 9.6 -32.2 L9 -29.2 Q5 -30 0 -30"), palette.gold)
    canvas.fill(row("O0 0 0.75", "M-7 -31 Q0 -32 7 -31", 5), palette.lining)


def _paint_tiara(canvas: Canvas, suit: str, palette: Palette) -> None:
    points, pearls = _TIARAS[suit]
    canvas.draw(symmetric(points), palette.gold)
    canvas.draw(pair(pearls), palette.paper)
    paint_suit(canvas, suit, palette.suit, 0, -36, 3.6)
    canvas.fill(pair("O3.6 -34.3 0.6 O6.4 -33.4 0.6"), palette.lining)


def _paint_cap(canvas: Canvas, suit: str, palette: Palette) -> None:
    canvas.draw(_BERET if suit in "HC" else _TOQUE, palette.robe)
    canvas.stroke("M-5.6 -33 L-7.4 -37 M-1.6 -33.4 L-2.2 -38 M2.4 -33.4 L3 -38", palette.gold, 0.6)
    canvas.draw(symmetric("M0 -33.4 Q5 -33.4 9.4 -32.4 L9 -29.6 Q5 -30.6 0 -30.6"), palette.lining)
    canvas.draw(_PLUME, palette.paper)
    canvas.stroke("M6 -33.6 C10 -38.6 15 -39 18.6 -36.6", width=0.3)
    canvas.draw("O5.6 -32.4 1.7", palette.gold)


# Each house has its own brocade.
_MOTIFS = {
    "S": "M-1.2 -1.3 L0.2 0 -1.2 1.3 0 1.3 1.4 0 0 -1.3 Z",
    "H": "O0 0 0.95",
    "C": "O0.7 0 0.55 O-0.4 0.7 0.55 O-0.4 -0.7 0.55",
    "D": "M-1.6 0 L0 -1.1 1.6 0 0 1.1 Z",
}
_ERMINE_TAIL = "M-1.1 0 L0.9 -0.65 0.5 0 0.9 0.65 Z"


def paint_robe(canvas: Canvas, character: Character, palette: Palette) -> None:
    motif = _MOTIFS[character.suit]
    if character.rank == KING:
        _paint_mantle(canvas, motif, palette)
    elif character.rank == QUEEN:
        _paint_gown(canvas, motif, palette)
    else:
        _paint_doublet(canvas, motif, palette)


def _paint_mantle(canvas: Canvas, motif: str, palette: Palette) -> None:
    canvas.draw(symmetric("M0 -15 L10 -15 C24 -14 30 -8 31 24 L0 24"), palette.robe)
    canvas.draw(symmetric("M0 -15 L10 -15 7 24 0 24"), palette.lining)
    canvas.draw(pair("M8 -8 L13.4 -8 11.4 24 6 24 Z"), palette.gold)
    for side in (-1, 1):
        trim = f"M{10.5 * side} -3 L{8.8 * side} 23"
        canvas.fill(row(motif, trim, 8), palette.robe)
        canvas.fill(row(motif, f"M{17.4 * side} -2.4 L{16.4 * side} 22", 7), palette.gold)
    canvas.stroke(pair("M21.4 -6 Q22.6 8 21.6 24"), palette.gold, 0.6)
    canvas.draw(
        symmetric("M0 -15 L10 -15.6 Q18 -15 23 -11.4 C21 -5 9 -2.6 0 -6.6"),
        palette.paper,
    )
    for x, y in ((9, -7.4), (12, -11.6), (15, -8.2), (18.4, -11)):
        for side in (-1, 1):
            with canvas.placed(x * side, y, angle=90):
                canvas.fill(_ERMINE_TAIL, palette.line)
    canvas.fill(row("O0 0 0.85", "M-6.4 -3.6 Q0 3 6.4 -3.6", 9), palette.gold)
    canvas.draw("O0 2.6 2.6", palette.gold)
    canvas.fill("O0 2.6 1.3", palette.robe)
    canvas.fill(row(motif, "M0 9 L0 21", 4), palette.gold)


def _paint_gown(canvas: Canvas, motif: str, palette: Palette) -> None:
    canvas.draw(symmetric("M0 -11 L10 -11.6 C22 -12.6 27 -6 28.4 24 L0 24"), palette.robe)
    canvas.stroke(pair("M17.6 -9.4 C21.6 -3 21 10 20.6 24"), palette.gold, 0.6)
    canvas.draw(symmetric("M0 -10 L14.6 -10.6 Q11 8 8 24 L0 24"), palette.gold)
    canvas.draw(symmetric("M0 -10 L10.6 -10 Q7 8 4 24 L0 24"), palette.lining)
    for side in (-1, 1):
        canvas.fill(row(motif, f"M{11.4 * side} -4 L{6.2 * side} 23", 8), palette.robe)
        canvas.fill(row(motif, f"M{16.6 * side} -3 L{14.6 * side} 22", 7), palette.gold)
    canvas.stroke(pair("M-5 0 L4.4 4 -4 8 3.4 12 -3 16 2.4 20"), palette.gold, 0.45)
    canvas.draw(symmetric("M0 -11 L13.6 -12 C13.6 -4 6 -1.4 0 -1.4"), palette.paper)
    canvas.fill(row("O0 0 0.42", "M-11.7 -10 C-10 -0.6 10 -0.6 11.7 -10", 15), palette.robe)
    canvas.draw(
        symmetric("M0 -17 L3 -17 C2.8 -12.6 4 -12 10 -11.4 C9.4 -6.4 4 -4.4 0 -4.4"), palette.skin
    )
    canvas.fill(symmetric("M0 -17 L2.7 -17 2.7 -14.4 Q1.6 -12.8 0 -12.6"), palette.skin_shade)
    canvas.fill(row("O0 0 0.6", "M-4.4 -11.6 Q0 -6.6 4.4 -11.6", 9), palette.deep_gold)
    canvas.draw(symmetric("M0 -9 L1.3 -7.4 0 -5.6"), palette.robe)


def _paint_doublet(canvas: Canvas, motif: str, palette: Palette) -> None:
    canvas.draw(symmetric("M0 -13 L12 -12.4 C24 -13 28 -6 28.4 24 L0 24"), palette.lining)
    canvas.fill(
        pair(
            "M16.6 -10.4 Q20.6 -4 18.6 5 Q16 -3 16.6 -10.4 Z"
            " M20.6 -8.8 Q25.6 -3 23.8 5 Q21.4 -2 20.6 -8.8 Z"
            " M18.6 8 Q20.6 15 18.6 23 Q16.8 15 18.6 8 Z M24 8 Q26 15 24 23 Q22.2 15 24 8 Z"
        ),
        palette.gold,
    )
    canvas.draw(symmetric("M0 -14 L5 -14 15 -12.4 Q12.6 4 13.6 24 L0 24"), palette.robe)
    canvas.draw(
        pair("M12.6 -12.8 L15.4 -12.6 Q13 4 14.4 24 L11.6 24 Q10.2 4 12.6 -12.8 Z"), palette.gold
    )
    canvas.draw(symmetric("M0 -12 L2.2 -12 2.2 24 0 24"), palette.gold)
    canvas.fill(row("O0 0 0.8", "M0 -5.6 L0 22", 9), palette.lining)
    for side in (-1, 1):
        canvas.fill(row(motif, f"M{7 * side} -4.6 L{6.6 * side} 22", 8), palette.paper)
    canvas.draw(symmetric("M0 -17 L3.6 -17 3.6 -13 0 -10.4"), palette.skin_shade)
    canvas.draw(pair("M0 -10.8 L4.2 -15.2 9.8 -12.6 Q8.6 -8.8 5 -7 Z"), palette.paper)
