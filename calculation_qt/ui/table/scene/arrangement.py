"""Shares the table between the waste piles, the hand and the foundations.

The hand is the stock, the turned card and the count of unseen cards. Of four arrangements, the
one that gives the largest cards is taken. Lengths are in units, of which a card is 100 by 140.
"""

from typing import NamedTuple

from calculation_qt.ui.art import CARD_HEIGHT, CARD_WIDTH
from calculation_qt.ui.table.scene.geometry import Box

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
