"""What the court figures hold. Each thing stands upright on x = 0, with the hand at y = 0."""

from collections.abc import Callable

from calculation_qt.ui.art.canvas import Canvas, pair, rosette, symmetric
from calculation_qt.ui.art.deck import Palette

AttributePainter = Callable[[Canvas, Palette], None]

_LEAF_GREEN = "#4c9367"
_WOOD = "#a8713c"
_LEAF = "M0 0 C1 -4 3 -5.4 5.6 -6 C5.6 -3 4 -0.6 0 0 Z"


def paint_hand(canvas: Canvas, palette: Palette) -> None:
    canvas.draw("M1.4 -2.6 L5.6 -2.4 Q7.4 1.6 5 5 L1.4 3 Z", palette.paper)
    canvas.draw(
        "M-1.4 -3 L1.6 -3.2 C4.4 -2.6 4.4 3 1.6 3.2 L-1.4 3.2 C-3.4 3 -3.4 -2.8 -1.4 -3 Z",
        palette.skin,
    )
    canvas.stroke("M-2.6 -1.4 L0.6 -1.4 M-2.8 0.1 L0.6 0.1 M-2.6 1.6 L0.4 1.6", width=0.3)


def _paint_shaft(canvas: Canvas, top: float, colour: str, half_width: float = 0.9) -> None:
    canvas.draw(symmetric(f"M0 {top} L{half_width} {top} {half_width} 13 0 13.8"), colour)


def _paint_stem(canvas: Canvas, *leaf_heights: float) -> None:
    for y in leaf_heights:
        with canvas.placed(0, y):
            canvas.draw(pair(_LEAF), _LEAF_GREEN)
    _paint_shaft(canvas, -28, _LEAF_GREEN, 0.6)


def paint_sword(canvas: Canvas, palette: Palette) -> None:
    canvas.draw("M-1.1 -6 L1.1 -6 1.1 5 -1.1 5 Z", palette.lining)
    canvas.draw("O0 5.6 1.9", palette.gold)
    blade = symmetric("M0 -41 L2.4 -36 2 -6 0 -6")
    canvas.fill(blade, palette.paper)
    canvas.fill("M0 -41 L2.4 -36 2 -6 0 -6 Z", palette.steel)
    canvas.stroke(blade)
    canvas.stroke("M0 -35 L0 -7", width=0.3)
    canvas.draw(symmetric("M0 -7.6 Q3 -5.8 6.2 -7.6 L6.2 -5 Q3 -4 0 -4"), palette.gold)


def paint_sceptre(canvas: Canvas, palette: Palette) -> None:
    _paint_shaft(canvas, -30, palette.gold, 1.0)
    curl = "M0.6 -28 C0.6 -35 6.4 -36 6 -31.4 Q5.6 -29.4 3.8 -29.8 C4.4 -32.6 2.4 -32 2.2 -28 Z"
    canvas.draw(pair(curl), palette.gold)
    canvas.draw(symmetric("M0 -40.6 C4 -36 2.4 -33 1 -28 L0 -28"), palette.gold)
    canvas.draw(symmetric("M0 -28.6 L3 -28.6 3 -26.6 0 -26.6"), palette.robe)
    canvas.draw("O0 -23.6 1.7", palette.gold)
    canvas.draw("O0 -15 1.7", palette.gold)


def paint_orb(canvas: Canvas, palette: Palette) -> None:
    _paint_shaft(canvas, -26, palette.gold, 1.0)
    canvas.draw(symmetric("M0 -40.6 L1 -38.2 3 -37.2 1 -36.2 1 -33 0 -33"), palette.gold)
    canvas.draw("O0 -29.4 4.8", palette.robe)
    canvas.draw(
        symmetric("M0 -34.2 L0.9 -34.1 0.9 -30.2 4.7 -30.2 4.7 -28.4 0 -28.4"), palette.gold
    )
    canvas.draw("O0 -23 1.7", palette.gold)


def paint_axe(canvas: Canvas, palette: Palette) -> None:
    blade = "M0 -33 Q3.6 -33 5 -37 C8.4 -33.6 8.4 -27.4 5 -24 Q3.6 -28 0 -28 Z"
    canvas.draw(pair(blade), palette.steel)
    canvas.stroke(pair("M5.4 -34.4 Q7 -30.5 5.4 -26.6"), palette.paper, 0.7)
    _paint_shaft(canvas, -35, palette.gold)
    canvas.draw(symmetric("M0 -40.6 L1.6 -36.4 0.9 -34.6 0 -34.6"), palette.gold)
    canvas.draw("O0 -30.5 1.6", palette.robe)


def paint_tulip(canvas: Canvas, palette: Palette) -> None:
    _paint_stem(canvas, -16)
    canvas.draw(symmetric("M0 -38.6 C4 -35.6 4 -30 0 -27"), palette.gold)
    petal = "M0 -26.4 C-1 -31 1.4 -35.4 5.2 -37 C4.4 -33 6.6 -26.6 0 -26.4 Z"
    canvas.fill(petal, palette.lining)
    canvas.fill(pair(petal), palette.lining)
    canvas.stroke(pair(petal))


def paint_rose(canvas: Canvas, palette: Palette) -> None:
    _paint_stem(canvas, -16)
    petal = "M0 0 L-2.8 -3.8 C-3.4 -7 3.4 -7 2.8 -3.8 Z"
    with canvas.placed(0, -32):
        canvas.draw(rosette("M-1.6 -4 L0 -7.2 1.6 -4 Z", 5, 0.5), _LEAF_GREEN)
        canvas.draw(rosette(petal, 5), palette.robe)
        with canvas.placed(0, 0, 0.58):
            canvas.draw(rosette(petal, 5, 0.5), palette.paper)
        canvas.draw("O0 0 1.3", palette.gold)


def paint_daisy(canvas: Canvas, palette: Palette) -> None:
    _paint_stem(canvas, -16)
    with canvas.placed(0, -32):
        canvas.draw(rosette("M0 0 L-1.4 -4.4 C-1.8 -7.4 1.8 -7.4 1.4 -4.4 Z", 10), palette.paper)
        canvas.draw("O0 0 2.4", palette.gold)


def paint_mirror(canvas: Canvas, palette: Palette) -> None:
    _paint_shaft(canvas, -24, palette.gold)
    canvas.draw(symmetric("M0 -39.6 L2 -36 0 -35"), palette.gold)
    canvas.draw("O0 -21.6 1.7", palette.gold)
    canvas.draw(symmetric("M0 -37 C7.8 -37 7.8 -23 0 -23"), palette.gold)
    canvas.draw(symmetric("M0 -35.3 C5.5 -35.3 5.5 -24.7 0 -24.7"), palette.steel)
    canvas.stroke("M-2.2 -29.6 L1 -33 M-1.4 -27.6 L2.2 -31.4", palette.paper, 0.7)


def paint_lance(canvas: Canvas, palette: Palette) -> None:
    canvas.draw("M0 -29 L-7.4 -27.6 -4.6 -24.4 -7.4 -20.8 0 -21.4 Z", palette.lining)
    _paint_shaft(canvas, -31, _WOOD)
    canvas.draw(symmetric("M0 -41 Q1 -37 2.9 -34 L0.9 -30.6 0 -30.6"), palette.steel)
    canvas.stroke("M0 -38 L0 -31", width=0.3)
    canvas.draw("O0 -30 1.4", palette.gold)


def paint_laurel(canvas: Canvas, palette: Palette) -> None:
    _paint_stem(canvas, -16, -22, -28)
    canvas.draw(symmetric("M0 -39 C2.8 -35 2.4 -31 0 -28"), _LEAF_GREEN)
    canvas.draw("O0 -27.6 1.1 O0 -21.6 1.1 O0 -15.6 1.1", palette.robe)


def paint_fletched_arrow(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(symmetric("M0 -21 L3.2 -17.6 3.2 -8.6 0 -12"), palette.paper)
    canvas.stroke(pair("M0 -18 L3.2 -14.6 M0 -15 L3.2 -11.6"), width=0.3)
    _paint_shaft(canvas, -33, _WOOD, 0.7)
    canvas.draw(symmetric("M0 -40.6 Q3 -36 4 -30.4 L0 -32.8"), palette.steel)
    canvas.stroke("M0 -38 L0 -33", width=0.3)


def paint_key(canvas: Canvas, palette: Palette) -> None:
    canvas.draw(
        "M0 -20 L-5.4 -20 -5.4 -18 -3.4 -18 -3.4 -16 -5.4 -16 -5.4 -14 0 -14 Z", palette.gold
    )
    _paint_shaft(canvas, -28, palette.gold, 1.0)
    with canvas.placed(0, -33):
        canvas.draw(rosette("M0 0 L-2.3 -2.3 C-4.2 -7.4 4.2 -7.4 2.3 -2.3 Z", 4), palette.gold)
        canvas.draw(rosette("O0 -3.7 1", 4), palette.halo)
        canvas.draw("O0 0 1.5", palette.robe)
    canvas.draw(symmetric("M0 -26.6 L2.2 -26.6 2.2 -25 0 -25"), palette.gold)
