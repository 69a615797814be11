"""The four variants as tiles, each described by how often the method wins it."""

from functools import partial

from calculation_qt.engine import Card, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import translate
from calculation_qt.method.ladder import win_rate
from calculation_qt.ui.kit.buttons import Chooser
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import Picture, draw_card
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import Sketch
from calculation_qt.ui.wording.names import percent, step_name

_LEVEL = 3
"""The one that the hints teach."""
_STARTERS = (Card(1, "S"), Card(2, "H"), Card(3, "C"), Card(4, "D"))
_PITCH = 122


def variant_choice(page: Page, rules: Rules) -> Chooser:
    tiles = {variant: _tile(page, variant) for variant in VARIANTS}
    return Chooser(translate("NewGame", "Variant"), tiles, rules, column=8)


def variant_note() -> str:
    text = translate("NewGame", "The figures show how often level {level} of the method wins.")
    return text.format(level=_LEVEL)


def piles_names() -> dict[int, str]:
    text = translate("NewGame", "{piles} piles")
    return {rules.piles: text.format(piles=rules.piles) for rules in VARIANTS}


def start_names() -> dict[str, str]:
    return {
        "classic": translate("NewGame", "Classic start"),
        "empty": translate("NewGame", "Empty start"),
    }


def _tile(page: Page, rules: Rules) -> Tile:
    rate = win_rate(_LEVEL, rules)
    name, start = piles_names()[rules.piles], start_names()[rules.start]
    wins = translate("NewGame", "{share} won").format(share=percent(rate))
    picture = Picture(3 * _PITCH + 100, 258, partial(_paint, rules))
    return Tile(page, name, f"{start}\n{wins}", picture, lines=5, share=rate)


def _paint(rules: Rules, sketch: Sketch) -> None:
    """The foundations as they begin, over the waste piles."""
    theme = sketch.theme
    for index, card in enumerate(_STARTERS):
        box = Box(index * _PITCH, 0, 100, 140)
        if rules.start == "classic":
            draw_card(sketch, card, box.x, box.y)
        else:
            sketch.plate(box, 12, theme.plate, theme.steps[index], 6)
            sketch.text(box.grown(-12), step_name(index), 52, theme.steps[index], bold=True)
    left = (4 - rules.piles) * _PITCH / 2
    for pile in range(rules.piles):
        box = Box(left + pile * _PITCH, 164, 100, 94)
        sketch.plate(box, 12, theme.plate, theme.soft_ink, 5, dashed=True)
