"""The traditional arrangements of pips for the ranks from two to ten."""

from calculation_qt.ui.art.canvas import Canvas
from calculation_qt.ui.art.suits import paint_suit

_COLUMN_OFFSET = 23.0
_FIELD_HALF_HEIGHT = 41.0

# For each rank: the pip's height, then the rows of the two side columns and of the middle one,
# from -1 at the top of the field to 1 at the bottom.
_LAYOUTS: dict[int, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    2: (27, (), (-0.9, 0.9)),
    3: (23, (), (-1, 0, 1)),
    4: (24, (-0.92, 0.92), ()),
    5: (23, (-0.95, 0.95), (0,)),
    6: (21.5, (-1, 0, 1), ()),
    7: (20.5, (-1, 0, 1), (-0.5,)),
    8: (20.5, (-1, 0, 1), (-0.5, 0.5)),
    9: (17.8, (-1, -1 / 3, 1 / 3, 1), (0,)),
    10: (17.8, (-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def paint_pips(canvas: Canvas, rank: int, suit: str, colour: str) -> None:
    """Paint the pips around the origin; those below the middle stand on their heads."""
    height, side_rows, middle_rows = _LAYOUTS[rank]
    reach = _FIELD_HALF_HEIGHT - height / 2
    for x, rows in ((-_COLUMN_OFFSET, side_rows), (0, middle_rows), (_COLUMN_OFFSET, side_rows)):
        for row in rows:
            paint_suit(canvas, suit, colour, x, row * reach, height, 180 if row > 0 else 0)
