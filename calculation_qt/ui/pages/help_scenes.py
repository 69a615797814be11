"""The positions that the strategy page shows, played through the engine, and their pictures."""

from functools import partial

from PySide6.QtCore import QRectF

from calculation_qt.engine import SEQUENCES, Card, Game, Move
from calculation_qt.engine.cards import DECK, RANK_LETTERS
from calculation_qt.i18n import translate
from calculation_qt.method import Place, Plan
from calculation_qt.ui.art.icons import draw_icon
from calculation_qt.ui.kit.buttons import draw_badge
from calculation_qt.ui.kit.pictures import INKS, Picture, draw_blank, ground
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import LEFT, Sketch
from calculation_qt.ui.wording.names import step_name

# `Q+3:1` turns a queen, gives it the job +3 and lays it on pile 1.
SCENES = {
    "job": "Q+3:1 9+3:1",
    "lock": "9+3:1 Q+3:1",
    "home": "Q+3:1",
}
_CROWDED = "3+2:1 9+4:1 3+4:1 5+2:2 7+2:3 Q+4:1"
# For each level, what it avoids and what it plays.
CHOICES = {
    1: ("5+4:1 9+4:1", "5+4:1 9+4:2"),
    2: ("3+2:1 A+4:1", "3+2:1 A+2:1"),
    3: (f"{_CROWDED} J+2:4", f"{_CROWDED} J+1:1"),
    4: (
        "T+3:1 A+3:1 Q+1:1 5+4:1 T+1:1 Q+3:1 9+4:2 5+2:1",
        "T+3:1 A+3:1 Q+1:1 5+3:1 T+1:1 Q+3:1 9+4:2 5+4:2",
    ),
}

_WIDTH, _HEIGHT, _BAND, _PITCH, _MARGIN, _CELL = 100, 124, 42, 114, 22, 56
_PANEL = 3 * _PITCH + _WIDTH + 2 * _MARGIN


def read_card(text: str) -> tuple[int, int | None]:
    """The rank and the foundation of `Q+3` or `Q`."""
    rank, _, step = text.partition("+")
    return RANK_LETTERS.index(rank) + 1, int(step) - 1 if step else None


def played(script: str) -> tuple[Game, Plan]:
    rest = [card for card in DECK if card.rank > 4 or card.suit != "C"]
    turned, jobs, moves = [], {}, []
    for token in script.split():
        name, pile = token.split(":")
        rank, job = read_card(name)
        card = next(card for card in rest if card.rank == rank)
        rest.remove(card)
        turned.append(card)
        jobs[card] = job or 0
        moves.append(Move.parse(f"s{pile}"))
    game = Game.from_stock([*turned, *rest])
    for move in moves:
        game = game.play(move)
    return game, Plan(game.position, jobs)


def scene_picture(name: str) -> Picture:
    """One pile beside the track of its top card."""
    _, plan = played(SCENES[name])
    height = _HEIGHT + _BAND * (len(plan.position.piles[0]) - 1) + 2 * _MARGIN
    return Picture(2 * _PANEL + _MARGIN, height, partial(_paint_scene, plan, name == "home"))


def choice_picture(level: int) -> Picture:
    scenes = [played(script) for script in CHOICES[level]]
    tallest = max(len(pile) for _, plan in scenes for pile in plan.position.piles)
    height = _HEIGHT + _BAND * (tallest - 1) + 2 * _MARGIN + _CELL
    return Picture(2 * _PANEL + _MARGIN, height, partial(_paint_choice, scenes, level))


def sequences_picture() -> Picture:
    return Picture(2 * _PANEL + _MARGIN, 4 * 92 + 2 * _MARGIN - 12, _paint_sequences)


def _paint_sequences(sketch: Sketch) -> None:
    sketch.plate(sketch.box, 16, ground(sketch.theme))
    for foundation, ranks in enumerate(SEQUENCES):
        top = _MARGIN + foundation * 92
        _draw_step(sketch, Box(_MARGIN, top + 18, 70, 44), foundation)
        for index, rank in enumerate(ranks):
            draw_blank(sketch, card := Box(112 + index * 66.8, top, 58, 80))
            sketch.rank(card, rank, 32, INKS.line)


def _paint_scene(plan: Plan, homes: bool, sketch: Sketch) -> None:
    theme, pile = sketch.theme, plan.position.piles[0]
    sketch.plate(sketch.box, 16, ground(theme))
    _draw_pile(sketch, plan, pile, _MARGIN, None)
    foundation, top = plan.jobs[pile[-1]], sketch.box.h / 2 - _CELL * (0.85 if homes else 0.5)
    colour = theme.steps[foundation]
    sketch.plate(Box(150, top - 10, 822, _CELL + 20), 12, theme.plate)
    sketch.text(Box(156, top, 70, _CELL), step_name(foundation), 34, colour, bold=True)
    for index, rank in enumerate(SEQUENCES[foundation]):
        place, cell = Place(foundation, index), Box(232 + index * _CELL, top, _CELL, _CELL)
        if taken := plan.holder(place):
            sketch.plate(cell.grown(-3), 10, colour)
        sketch.rank(
            cell, rank, 26, theme.on_step if taken else theme.ink if index else theme.faint_ink
        )
        if homes and place in plan.open_places:
            home = 0 in plan.homes(place)
            sign = QRectF(*cell._replace(y=cell.bottom + 8).grown(-10 if home else -15))
            ink = theme.ink if home else theme.soft_ink
            draw_icon(sketch.painter, "home" if home else "cross", sign, ink, 2.2)


def _paint_choice(scenes: list[tuple[Game, Plan]], level: int, sketch: Sketch) -> None:
    theme = sketch.theme
    for better, (game, plan) in enumerate(scenes):
        panel = Box(better * (_PANEL + _MARGIN), 0, _PANEL, sketch.box.h)
        sketch.plate(panel, 16, ground(theme))
        last = game.stock[len(game.moves) - 1]
        for index, pile in enumerate(plan.position.piles):
            _draw_pile(sketch, plan, pile, panel.x + _MARGIN + index * _PITCH, last)
        badge = Box(panel.x + _MARGIN, panel.bottom - _CELL, 40, 40)
        draw_badge(sketch.painter, QRectF(*badge), "tick" if better else "cross", theme)
        words = Box(badge.right + 12, badge.y, _PANEL - 96, badge.h)
        sketch.text(words, _outcome(plan, level), 25, theme.ink, bold=bool(better), align=LEFT)


def _outcome(plan: Plan, level: int) -> str:
    if plan.lock:
        return translate("Help", "A lock")
    if level == 1:
        return translate("Help", "No lock")
    if level == 3:
        return translate("Help", "Room {room}, homeless {homeless}").format(
            room=plan.room, homeless=len(plan.homeless)
        )
    return translate("Help", "Room {room}").format(room=plan.room)


def _draw_pile(
    sketch: Sketch, plan: Plan, pile: tuple[Card, ...], x: float, ringed: Card | None
) -> None:
    """Without suits, which play no part."""
    theme = sketch.theme
    if not pile:
        slot = Box(x, _MARGIN, _WIDTH, _HEIGHT)
        sketch.plate(slot, 10, theme.plate, theme.faint_ink, 2.5, dashed=True)
    for height, card in enumerate(pile):
        face = Box(x, _MARGIN + height * _BAND, _WIDTH, _HEIGHT)
        sketch.plate(face.grown(2), 12, "#50000000")
        draw_blank(sketch, face)
        sketch.rank(Box(x + 2, face.y, 44, _BAND), card.rank, 26, INKS.line)
        _draw_step(sketch, Box(x + 48, face.y + 6, 47, 30), plan.jobs[card])
        if card == ringed:
            sketch.plate(face.grown(6), 15, None, theme.coach, 6)
        if card == pile[-1] and card in (plan.lock or ()):
            sign = QRectF(x + 22, face.y + 54, 56, 56)
            draw_icon(sketch.painter, "lock", sign, INKS.suit, 2.4)


def _draw_step(sketch: Sketch, box: Box, foundation: int) -> None:
    sketch.plate(box, box.h / 2, sketch.theme.steps[foundation])
    sketch.text(box, step_name(foundation), box.h * 0.74, sketch.theme.on_step, bold=True)
