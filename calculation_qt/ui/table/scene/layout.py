"""Where everything lies: a pure function of the table's size, the text's size and the options.

The waste piles, the hand (the stock, the turned card and the counts) and the foundations share
the table in whichever of four arrangements gives the largest cards. Lengths are designed in
units, of which a card is 100 by 140, and a `Layout` gives them in pixels.
"""

import math
from typing import NamedTuple

from calculation_qt.engine import Card, Position
from calculation_qt.engine.cards import KING
from calculation_qt.engine.rules import FOUNDATIONS
from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH
from calculation_qt.ui.drawing.box import Box, centred
from calculation_qt.ui.spots import METER, STOCK, TURNED, UNSEEN, Spot

LANE_RIM = 4
"""How far a waste pile's lane shows on each side of its cards."""
BROAD_HAND = 2 * CARD_WIDTH + 16
"""From this width on, the stock and the turned card lie side by side."""
ROW_PITCH = CARD_HEIGHT + 12

_NARROW_HAND = 140
_MARGIN, _RIM = 14, 6
_LEAST_DEPTH = 510
# Each grows from its first value to its second as the window widens.
_PILE_GAP = (14, 28)
_GUTTER = (18, 44)
_FOUNDATIONS = {True: (576, 800), False: (350, 620)}
SMALLEST_TEXT = 13
"""The size of the panels' text in the smallest window, in pixels."""

_CAPTION_SIZES = (15, 28)
_STEP_LABEL = 48
_ROW_GAP = 9
_TILE_RIM = 10
_LARGEST_FOUNDATION = 1.5
# A pile whose cards show less than this share of their index is fanned out when pointed at.
_READABLE = 0.8


class Regions(NamedTuple):
    """Each begins with a line for its heading."""

    piles: Box
    hand: Box
    foundations: Box


class _Widths(NamedTuple):
    piles: float
    gutter: float
    hand: float
    foundations: float


class Arrangement(NamedTuple):
    name: str
    hand: int
    least_height: int
    piles: int
    tracks: bool

    def unit(self, width: float, height: float) -> float:
        """In pixels, on a table of this many pixels."""
        return max(min(width / self._span(0), height / self.least_height), 0.05)

    def regions(self, width: float, height: float, heading: float) -> Regions:
        least, most = self._span(0), self._span(1)
        share = min(max((width - least) / (most - least), 0), 1)
        each, span = self._widths(share), self._span(share) - 2 * _MARGIN
        whole = Box((width - span) / 2, _RIM, span, height - 2 * _RIM)
        piles = whole._replace(w=each.piles)
        foundations = whole._replace(x=whole.right - each.foundations, w=each.foundations)
        if self.name == "tall":
            return self._tall(whole, each, heading)
        if self.name == "square":
            hand = foundations._replace(h=heading + CARD_HEIGHT + 10)
            return Regions(piles, hand, foundations._replace(y=hand.bottom, h=whole.h - hand.h))
        return Regions(piles, whole._replace(x=piles.right + each.gutter, w=each.hand), foundations)

    def _tall(self, whole: Box, each: _Widths, heading: float) -> Regions:
        most = heading + (4 * ROW_PITCH if self.tracks else 2.6 * ROW_PITCH)
        foundations = whole._replace(h=min(whole.h - _LEAST_DEPTH, most))
        below = whole._replace(y=foundations.bottom + _RIM, h=whole.h - foundations.h - _RIM)
        beside = whole.w - each.piles - _GUTTER[0]
        hand = BROAD_HAND if beside >= BROAD_HAND else each.hand
        piles = below._replace(w=each.piles)
        return Regions(piles, below._replace(x=whole.right - hand, w=hand), foundations)

    def _widths(self, share: float) -> _Widths:
        gaps = (self.piles - 1) * _between(_PILE_GAP, share)
        return _Widths(
            self.piles * CARD_WIDTH + gaps + 2 * LANE_RIM,
            _between(_GUTTER, share),
            self.hand,
            _between(_FOUNDATIONS[self.tracks], share),
        )

    def _span(self, share: float) -> float:
        piles, gutter, hand, foundations = self._widths(share)
        if self.name == "tall":
            across = max(piles + gutter + hand + share * (BROAD_HAND - hand), foundations)
        else:
            across = piles + gutter + foundations + (hand + gutter if hand else 0)
        return across + 2 * _MARGIN


def best_arrangement(width: float, height: float, piles: int, tracks: bool) -> Arrangement:
    choices = (
        # Piles, hand and foundations side by side.
        ("wide", _NARROW_HAND, 520),
        ("low", BROAD_HAND, 430),
        # The hand above the foundations, and as wide as they are.
        ("square", 0, 760),
        # The foundations above the piles and the hand.
        ("tall", _NARROW_HAND, 1000 if tracks else 900),
    )
    arrangements = (Arrangement(*choice, piles, tracks) for choice in choices)
    return max(arrangements, key=lambda each: each.unit(width, height))


def _between(ends: tuple[int, int], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


class Layout:
    def __init__(
        self,
        width: float,
        height: float,
        piles: int,
        mirrored: bool,
        band: float,
        tracks: bool = True,
        text_size: float = SMALLEST_TEXT,
    ):
        """`band` is how much of a covered card must show for its index to be read."""
        self.width, self.height, self.mirrored, self.pile_count = width, height, mirrored, piles
        arrangement = best_arrangement(width, height, piles, tracks)
        unit = self.unit = arrangement.unit(width, height)
        self.card_width, self.card_height = CARD_WIDTH * unit, CARD_HEIGHT * unit
        self.band = band * unit
        self.caption_size = min(max(0.85 * text_size / unit, _CAPTION_SIZES[0]), _CAPTION_SIZES[1])
        """Of the headings, in units."""
        heading = max(30, 1.4 * self.caption_size)
        self._heading = heading * unit
        across, down = width / unit, max(height / unit, arrangement.least_height)
        regions = arrangement.regions(across, down, heading)
        waste, hand, foundations = (self._in_pixels(region) for region in regions)
        self._lay_piles(waste)
        self._lay_hand(hand)
        self._lay_foundations(foundations, tracks)
        self.emptied = waste if arrangement.name == "square" else waste.joined(hand)
        """The largest space that a win leaves empty."""

    def heading(self, below: Box) -> Box:
        """The line that names what is in a box."""
        return Box(below.x, below.y - self._heading, below.w, self._heading - 4 * self.unit)

    def foundation(self, index: int) -> Box:
        return self._foundations[index]

    def step_label(self, index: int) -> Box:
        return self._step_labels[index]

    def beside_track(self, foundation: int, place: int, side: int) -> Box:
        """The free space above (-1) or below (1) a place on a track."""
        cell = self.tracks[foundation][place]
        height = min((self.rows[foundation].h - cell.h) / 2 - self.unit, 30 * self.unit)
        return cell._replace(y=cell.bottom if side > 0 else cell.y - height, h=height)

    def lane(self, pile: int) -> Box:
        """A pile's column, from its number down."""
        card, rim, y = self.pile_card(pile), LANE_RIM * self.unit, self._lanes_top
        return Box(card.x - rim, y, card.w + 2 * rim, self.pile_area.bottom - y)

    def pile_card(self, pile: int, index: int = 0, length: int = 1) -> Box:
        x = self.pile_area.x + pile * (self.card_width + self._gap)
        y = self.top + index * self._pile_step(length)
        return Box(x, y, self.card_width, self.card_height)

    def pile_extent(self, pile: int, length: int) -> Box:
        first, last = self.pile_card(pile), self.pile_card(pile, max(length - 1, 0), length)
        return first._replace(h=last.bottom - first.y)

    def is_cramped(self, length: int) -> bool:
        return self._pile_step(length) < self.band * _READABLE

    def top_box(self, spot: Spot, position: Position) -> Box:
        """Where a spot's top card lies, or would lie."""
        if spot.kind == "pile":
            length = len(position.piles[spot.number])
            return self.pile_card(spot.number, max(length - 1, 0), length)
        return self.foundation(spot.number) if spot.kind == "foundation" else self.zone(spot)

    def zone(self, spot: Spot) -> Box:
        """The whole area that answers for a spot: a pile's column, a foundation's row."""
        if spot.kind == "pile":
            x, y = self.pile_card(spot.number).x - self._gap / 2, self.piles_heading.y
            return Box(x, y, self.card_width + self._gap, self.height - y)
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

    def _pile_step(self, length: int) -> float:
        room = (self.pile_area.h - self.card_height) / max(length - 1, 1)
        return min(self.band + self.unit, room)

    def _in_pixels(self, region: Box) -> Box:
        """A region without its heading, on the side that the player wants it."""
        box = Box(*(length * self.unit for length in region))
        x = self.width - box.right if self.mirrored else box.x
        return Box(x, box.y + self._heading, box.w, box.h - self._heading)

    def _lay_piles(self, region: Box) -> None:
        rim = LANE_RIM * self.unit
        self.piles_heading, self._lanes_top = self.heading(region), region.y
        self.top = region.y + 33 * self.unit
        self.pile_area = Box(region.x + rim, self.top, region.w - 2 * rim, region.bottom - self.top)
        self._gap = (self.pile_area.w - self.pile_count * self.card_width) / (self.pile_count - 1)

    def _lay_hand(self, region: Box) -> None:
        unit = self.unit
        card = Box(region.x, region.y, self.card_width, self.card_height)
        broad = BROAD_HAND * unit
        if region.w < broad - unit:
            self.stock = card._replace(x=region.centre[0] - card.w / 2)
            self.turned = self.stock._replace(y=card.bottom + 6 * unit + self._heading)
        else:
            # The turned card lies nearer to the piles.
            x = region.right - broad if self.mirrored else region.x
            left, right = card._replace(x=x), card._replace(x=x + broad - card.w)
            self.turned, self.stock = (right, left) if self.mirrored else (left, right)
        if region.w > broad + unit:
            width = region.w - broad - 20 * unit
            room = card._replace(x=region.x if self.mirrored else region.right - width, w=width)
        else:
            top = self.turned.bottom + 6 * unit + self._heading
            room = region._replace(y=top, h=region.bottom - top)
        self._lay_unseen(room, 4 * unit)

    def _lay_unseen(self, room: Box, rim: float) -> None:
        inside = room.grown(-rim)

        def cell_of(columns: int) -> tuple[float, float]:
            width = inside.w / columns
            return width, min(inside.h / math.ceil(KING / columns), 1.5 * width)

        def lettering(columns: int) -> float:
            width, height = cell_of(columns)
            return min(width, height / 1.25, 29 * self.unit)

        columns = max((KING, 7, 5, 4), key=lettering)
        width, height = cell_of(columns)
        self.unseen_cells = [
            Box(
                inside.x + index % columns * width,
                inside.y + index // columns * height,
                width,
                height,
            )
            for index in range(KING)
        ]
        self.unseen = room._replace(h=self.unseen_cells[-1].bottom + rim - room.y)

    def _lay_foundations(self, region: Box, tracks: bool) -> None:
        """Mirrored or not, a row reads from its card to its king."""
        (self._lay_rows if tracks else self._lay_tiles)(region)
        self.board = self.rows[0].joined(self.rows[-1])
        line = self.heading(self.board)
        self.foundations_heading = line._replace(w=0.4 * line.w)
        width = min(0.6 * line.w, 480 * self.unit)
        self.meter = line._replace(x=line.right - width, w=width)
        left = self.foundation(0).right
        self.track_area = self.board._replace(x=left, w=self.board.right - left)

    def _lay_rows(self, region: Box) -> None:
        unit = self.unit
        pitch = min((region.h + _ROW_GAP * unit) / len(FOUNDATIONS), ROW_PITCH * unit)
        height = min(pitch - _ROW_GAP * unit, self.card_height)
        self.rows = [region._replace(y=region.y + each * pitch, h=height) for each in FOUNDATIONS]
        cards = [row._replace(w=height * CARD_WIDTH / CARD_HEIGHT) for row in self.rows]
        labels = [card._replace(x=card.right, w=_STEP_LABEL * unit) for card in cards]
        self._foundations, self._step_labels = cards, labels
        width = (region.right - labels[0].right - 8 * unit) / KING
        self.tracks = [
            [
                centred(label.right + (place + 0.5) * width, label.centre[1], width, 42 * unit)
                for place in range(KING)
            ]
            for label in labels
        ]

    def _lay_tiles(self, region: Box) -> None:
        """Without tracks the foundations lie two by two, as large as they can be."""
        gap, rim, label = (length * self.unit for length in (_ROW_GAP + 3, _TILE_RIM, _STEP_LABEL))
        width, most_height = (region.w - gap) / 2, (region.h - gap) / 2
        scale = min(
            (width - rim - 1.25 * label) / self.card_width,
            (most_height - 2 * rim) / self.card_height,
            _LARGEST_FOUNDATION,
        )
        height = scale * self.card_height + 2 * rim
        self.rows = [
            Box(region.x + column * (width + gap), region.y + row * (height + gap), width, height)
            for row, column in (divmod(index, 2) for index in FOUNDATIONS)
        ]
        cards = [row.grown(-rim)._replace(w=scale * self.card_width) for row in self.rows]
        beside = width - rim - cards[0].w
        self._foundations = cards
        self._step_labels = [card._replace(x=card.right, w=beside) for card in cards]
        self.tracks = [[centred(*each.centre, 0, 0)] * KING for each in self._step_labels]
