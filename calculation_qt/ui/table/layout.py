"""Where everything lies: a pure function of the table's size and the piles' lengths.

Lengths are designed in units, of which a card is 100 by 140, and returned in pixels.
"""

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH
from calculation_qt.ui.table.geometry import METER, STOCK, TURNED, UNSEEN, Box, Spot, centred

_LEAST_HEIGHT = 580
_MARGIN = 20
_TOP = 38
_STEP_LABEL = 54
# Each grows from its first value to its second as the window widens.
_PILE_GAP = (12, 28)
_GUTTER = (26, 54)
_BOARD_WIDTH = (560, 730)
# A pile whose cards show less than this share of their index is fanned out when pointed at.
_READABLE = 0.8


class Layout:
    def __init__(self, width: float, height: float, piles: int, mirrored: bool, band: float):
        """`band` is how much of a covered card must show for its index to be read."""
        self.width, self.height, self.mirrored, self.pile_count = width, height, mirrored, piles
        least, most = (_content_width(piles, share) for share in (0, 1))
        unit = self.unit = max(min(width / least, height / _LEAST_HEIGHT), 0.05)
        share = min(1.0, max(0.0, (width / unit - least) / (most - least)))
        self.card_width, self.card_height = CARD_WIDTH * unit, CARD_HEIGHT * unit
        self._band = band * unit
        self._gap = _between(_PILE_GAP, share) * unit
        self.top = _TOP * unit

        left = (width - _content_width(piles, share) * unit) / 2 + _MARGIN * unit
        piles_width = piles * (self.card_width + self._gap) - self._gap
        board_width = _between(_BOARD_WIDTH, share) * unit
        gutter = _between(_GUTTER, share) * unit
        piles_x = left + board_width + gutter if mirrored else left
        board_x = left if mirrored else left + piles_width + gutter
        depth = height - self.top - 6 * unit
        self.pile_area = Box(piles_x, self.top, piles_width, depth)
        self.board = Box(board_x, self.top, board_width, depth)

        self.turned = self._on_board(0, self.top, self.card_width, self.card_height)
        self.stock = self._on_board(114 * unit, self.top, self.card_width, self.card_height)
        aside = (232 + 14 * share) * unit
        self.unseen = self._on_board(aside, self.top, board_width - aside, 68 * unit)
        self.meter = self._on_board(aside, self.top + 78 * unit, board_width - aside, 62 * unit)
        rows_top = self.turned.bottom + 18 * unit
        pitch = min((self.board.bottom - rows_top + 9 * unit) / 4, 112 * unit)
        self.rows = [
            Box(board_x, rows_top + index * pitch, board_width, pitch - 9 * unit)
            for index in FOUNDATIONS
        ]
        self.tracks = [self._track_cells(index) for index in FOUNDATIONS]
        self.unseen_cells = self._unseen_cells()

    def foundation(self, index: int) -> Box:
        row = self.rows[index]
        return self._on_board(0, row.y, row.h * CARD_WIDTH / CARD_HEIGHT, row.h)

    def step_label(self, index: int) -> Box:
        card = self.foundation(index)
        x = self.board.x if self.mirrored else card.right
        return Box(x, card.y, _STEP_LABEL * self.unit, card.h)

    def pile_card(self, pile: int, index: int = 0, length: int = 1) -> Box:
        x = self.pile_area.x + pile * (self.card_width + self._gap)
        y = self.top + index * self._pile_step(length)
        return Box(x, y, self.card_width, self.card_height)

    def pile_extent(self, pile: int, length: int) -> Box:
        first, last = self.pile_card(pile), self.pile_card(pile, max(length - 1, 0), length)
        return first._replace(h=last.bottom - first.y)

    def is_cramped(self, length: int) -> bool:
        return self._pile_step(length) < self._band * _READABLE

    def top_box(self, spot: Spot, position: Position) -> Box:
        """Where a spot's top card lies, or would lie."""
        if spot.kind == "pile":
            length = len(position.piles[spot.number])
            return self.pile_card(spot.number, max(length - 1, 0), length)
        return self.foundation(spot.number) if spot.kind == "foundation" else self.zone(spot)

    def zone(self, spot: Spot) -> Box:
        """The whole area that answers for a spot: a pile's column, a foundation's row."""
        if spot.kind == "pile":
            card = self.pile_card(spot.number)
            return Box(card.x - self._gap / 2, 0, card.w + self._gap, self.height)
        if spot.kind == "foundation":
            return self.rows[spot.number].grown(4.5 * self.unit)
        boxes = {TURNED: self.turned, STOCK: self.stock, UNSEEN: self.unseen, METER: self.meter}
        return boxes[spot]

    def spots(self) -> list[Spot]:
        piles = [Spot("pile", index) for index in range(self.pile_count)]
        foundations = [Spot("foundation", index) for index in FOUNDATIONS]
        return [*piles, TURNED, *foundations, STOCK, UNSEEN, METER]

    def spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot in self.spots() if self.zone(spot).contains(x, y)), None)

    def pile_card_at(self, position: Position, pile: int, x: float, y: float) -> Card | None:
        cards = position.piles[pile]
        for index in reversed(range(len(cards))):
            if self.pile_card(pile, index, len(cards)).contains(x, y):
                return cards[index]
        return None

    def _track_cells(self, index: int) -> list[Box]:
        label = self.step_label(index)
        room = self.board.w - label.w - self.foundation(index).w - 10 * self.unit
        width, middle = room / KING, label.centre[1]
        return [
            centred(label.right + (place + 0.5) * width, middle, width, 42 * self.unit)
            for place in range(KING)
        ]

    def _unseen_cells(self) -> list[Box]:
        area = self.unseen.grown(-5 * self.unit)
        width = area.w / KING
        return [Box(area.x + index * width, area.y, width, area.h) for index in range(KING)]

    def _pile_step(self, length: int) -> float:
        room = (self.pile_area.h - self.card_height) / max(length - 1, 1)
        return min(self._band + self.unit, room)

    def _on_board(self, offset: float, y: float, w: float, h: float) -> Box:
        """`offset` is measured from the side of the board that faces the piles."""
        x = self.board.right - offset - w if self.mirrored else self.board.x + offset
        return Box(x, y, w, h)


def _between(ends: tuple[int, int], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


def _content_width(piles: int, share: float) -> float:
    gaps = (piles - 1) * _between(_PILE_GAP, share) + _between(_GUTTER, share)
    return 2 * _MARGIN + piles * CARD_WIDTH + gaps + _between(_BOARD_WIDTH, share)
