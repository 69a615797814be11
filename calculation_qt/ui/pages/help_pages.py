"""Fills in the help pages: cards and figures from the engine and the method, keys from the menus.

A page writes `{kind}` or `{kind:argument}`, where `kind` is one of `HelpPage`'s parts.
"""

import re
from collections.abc import Callable, Sequence
from html import escape

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QKeySequence, QPixmap
from PySide6.QtWidgets import QMenu

from calculation_qt import __version__
from calculation_qt.assets import resource_path
from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.method.ladder import win_rate
from calculation_qt.phrase import chip
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art.chips import chip_width, paint_chip
from calculation_qt.ui.kit.pictures import Picture, fan
from calculation_qt.ui.pages import help_scenes
from calculation_qt.ui.table.input import keys
from calculation_qt.ui.table.scene.sketch import blank_pixmap, painting
from calculation_qt.ui.wording.names import percent, rank_name, step_name
from calculation_qt.ui.wording.phrases import in_words

_PART = re.compile(r"\{(\w+):?([^}]*)\}")
_EMBLEM = fan((Card(1, "S"), Card(2, "H"), Card(3, "C"), Card(4, "D"), Card(13, "H")))
_KEY_ROWS = {
    "piles": keys.PILE_KEYS,
    "tops": keys.PILE_TOP_KEYS,
    "foundations": keys.FOUNDATION_KEYS,
    "job": keys.JOB_KEY,
}


class HelpPage:
    """`html`, and the `images` that it names, none wider than `width`."""

    def __init__(
        self,
        name: str,
        look: Appearance,
        menus: Sequence[QMenu],
        line: int,
        width: int,
        ratio: float,
    ) -> None:
        self._look, self._menus = look, menus
        shortcuts = {each.objectName(): each.shortcut() for m in menus for each in m.actions()}
        self._line, self._width, self._ratio = line, width, ratio
        self.images: dict[str, QPixmap] = {}
        parts: dict[str, Callable[[str], str]] = {
            "card": self._card,
            "sequences": self._sequences,
            "scene": lambda name: self._picture(help_scenes.scene_picture(name)),
            "choice": lambda level: self._picture(help_scenes.choice_picture(int(level))),
            "wins": lambda level: percent(win_rate(int(level))),
            "room": _room,
            "keys": lambda row: _caps(*_KEY_ROWS.get(row, row.split())),
            "command": lambda name: _caps(shortcuts[name]),
            "commands": self._commands,
            "version": lambda _: __version__,
            "qt_version": lambda _: qt_version,
            "emblem": lambda _: self._picture(_EMBLEM, lines=16),
        }
        page = resource_path("help", look.language, f"{name}.html").read_text(encoding="utf-8")
        self.html = _PART.sub(lambda found: parts[found[1]](found[2]), page)

    def _card(self, text: str) -> str:
        letter, height = chip(*help_scenes.read_card(text)), round(self._line * 1.15)
        pixmap = blank_pixmap(chip_width(letter, height) + 2, height, self._ratio)
        with painting(pixmap, 1) as painter:
            paint_chip(painter, 1, 0, height, letter)
        return self._image(pixmap, "vertical-align: middle") + _unseen(in_words(letter))

    def _sequences(self, _: str) -> str:
        words = "; ".join(
            f"{step_name(foundation)}: " + ", ".join(map(rank_name, ranks))
            for foundation, ranks in enumerate(SEQUENCES)
        )
        return self._picture(help_scenes.sequences_picture(), words=words)

    def _picture(self, picture: Picture, lines: int = 38, words: str = "") -> str:
        scale = min(self._width, lines * self._line) / picture.width
        image = self._image(picture.pixmap(self._look, scale, self._ratio), "max-width: 100%")
        return f'<p class="picture">{image}</p>' + (
            words and f'<p class="picture">{_unseen(words)}</p>'
        )

    def _image(self, pixmap: QPixmap, style: str) -> str:
        name = f"image-{len(self.images)}"
        self.images[name] = pixmap
        return f'<img src="{name}" style="{style}">'

    def _commands(self, _: str) -> str:
        rows = []
        for menu in self._menus:
            rows.append(f'<tr><td colspan="2"><h3>{_plain(menu.title())}</h3></td></tr>')
            rows += [
                f"<tr><th>{_caps(each.shortcut())}</th><td>{_plain(each.text())}</td></tr>"
                for each in menu.actions()
                if each.shortcuts()
            ]
        return "".join(rows)


def _room(argument: str) -> str:
    """Of a level's worse or better choice, such as `2 better`."""
    level, side = argument.split()
    return str(help_scenes.played(help_scenes.CHOICES[int(level)][side == "better"])[1].room)


def _plain(menu_text: str) -> str:
    return escape(menu_text.partition("\t")[0].replace("&", "").rstrip("…"))


def _caps(*pressed: str | QKeySequence) -> str:
    return " ".join(
        f"<span class=key>&nbsp;{escape(keys.key_name(key))}&nbsp;</span>" for key in pressed
    )


def _unseen(words: str) -> str:
    """Qt tells a screen reader nothing about an image in a text, so its words follow it."""
    return f'<span class="unseen">{escape(words)}</span>'
