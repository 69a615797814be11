"""What the court figures wear, from the neck down."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.courts.cast import KING, QUEEN, Character
from calculation_qt.ui.art.palette import Palette
from calculation_qt.ui.art.paths import pair, row, symmetric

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
