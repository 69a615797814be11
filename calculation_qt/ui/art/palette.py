"""The inks that a face is printed with."""

from typing import NamedTuple

from calculation_qt.ui.art.style import DeckStyle


class Palette(NamedTuple):
    suit: str  # indices and pips
    robe: str
    lining: str  # sets off the robe
    panel: str  # behind a court figure
    halo: str
    paper: str = "#fffefa"
    paper_shade: str = "#f7f2e6"
    edge: str = "#b4ad9c"
    edge_width: float = 0.7
    line: str = "#1d2233"
    gold: str = "#e9b949"
    deep_gold: str = "#b98a2c"
    skin: str = "#fbe0c4"
    skin_shade: str = "#f0c5a2"
    blush: str = "#f2b09a"
    lips: str = "#c22a35"
    steel: str = "#d3dbe4"


_PALETTES = {
    "S": Palette("#171b28", robe="#27406f", lining="#c5353c", panel="#d9e3ee", halo="#f1f5f9"),
    "C": Palette("#171b28", robe="#1f6562", lining="#28375c", panel="#d9e8de", halo="#f1f7f0"),
    "H": Palette("#c41e2f", robe="#c52c39", lining="#27406f", panel="#f7dcd5", halo="#fdf3ec"),
    "D": Palette("#c41e2f", robe="#d1492f", lining="#74213c", panel="#f8e5c2", halo="#fef7e6"),
}


def palette_for(suit: str, style: DeckStyle) -> Palette:
    palette = _PALETTES[suit]
    if not style.high_contrast:
        return palette
    return palette._replace(
        suit="#a80010" if suit in "DH" else "#000000",
        panel="#ffffff",
        halo="#ffffff",
        paper="#ffffff",
        paper_shade="#ffffff",
        edge="#000000",
        edge_width=1.6,
        line="#000000",
        deep_gold="#6b4a00",
    )
