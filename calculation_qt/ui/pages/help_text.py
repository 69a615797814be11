"""Fills in a page of the help.

A page writes `{kind}` or `{kind:argument}` for what comes from the engine, the method or the menus.
"""

import re
from collections.abc import Callable, Sequence
from html import escape

from PySide6 import __version__ as qt_version
from PySide6.QtCore import QUrl
from PySide6.QtGui import QKeySequence, QPixmap, QTextDocument
from PySide6.QtWidgets import QMenu

from calculation_qt import __version__
from calculation_qt.assets import resource_path
from calculation_qt.engine import SEQUENCES, Card
from calculation_qt.method.ladder import win_rate
from calculation_qt.phrase import chip
from calculation_qt.school.lesson_tables import read_card
from calculation_qt.ui import keys
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.art.chips import chip_width, paint_chip
from calculation_qt.ui.drawing.sketch import blank_pixmap, painting
from calculation_qt.ui.kit.pictures import Picture, fan
from calculation_qt.ui.pages.grids import tracks_picture, worked_picture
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


class Filler:
    """Fills a page in, and gives the document its images, none wider than `width`."""

    def __init__(
        self, document: QTextDocument, look: Appearance, line: int, width: int, ratio: float
    ) -> None:
        self._document, self._look = document, look
        self._line, self._width, self._ratio = line, width, ratio

    def html(self, name: str, menus: Sequence[QMenu] = ()) -> str:
        shortcuts = {each.objectName(): each.shortcut() for m in menus for each in m.actions()}
        parts: dict[str, Callable[[str], str]] = {
            "card": self._card,
            "sequences": lambda _: self._picture(tracks_picture(), _tracks_in_words()),
            "worked": lambda _: self._picture(worked_picture(), _tracks_in_words()),
            "wins": lambda level: percent(win_rate(int(level))),
            "keys": lambda row: _caps(*_KEY_ROWS.get(row, row.split())),
            "command": lambda name: _caps(shortcuts[name]),
            "commands": lambda _: "".join(map(_commands, menus)),
            "version": lambda _: __version__,
            "qt_version": lambda _: qt_version,
            "emblem": lambda _: self._picture(_EMBLEM, share=0.4),
        }
        page = resource_path("help", self._look.language, f"{name}.html")
        return _PART.sub(lambda found: parts[found[1]](found[2]), page.read_text(encoding="utf-8"))

    def _card(self, text: str) -> str:
        letter, height = chip(*read_card(text)), round(self._line * 1.15)
        pixmap = blank_pixmap(chip_width(letter, height) + 2, height, self._ratio)
        with painting(pixmap, 1) as painter:
            paint_chip(painter, 1, 0, height, letter)
        return self._image(pixmap, "vertical-align: middle") + _unseen(in_words(letter))

    def _picture(self, picture: Picture, words: str = "", share: float = 1) -> str:
        pixmap = picture.pixmap(self._look, share * self._width / picture.width, self._ratio)
        image = f'<p class="picture">{self._image(pixmap, "max-width: 100%")}</p>'
        return image + (words and f'<p class="picture">{_unseen(words)}</p>')

    def _image(self, pixmap: QPixmap, style: str) -> str:
        name = f"image-{pixmap.cacheKey()}"
        self._document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), pixmap)
        return f'<img src="{name}" style="{style}">'


def _tracks_in_words() -> str:
    return "; ".join(
        f"{step_name(foundation)}: " + ", ".join(map(rank_name, ranks))
        for foundation, ranks in enumerate(SEQUENCES)
    )


def _commands(menu: QMenu) -> str:
    if not any(each.shortcuts() for each in menu.actions()):
        return ""
    return f'<tr><td colspan="2"><h3>{_plain(menu.title())}</h3></td></tr>' + "".join(
        f"<tr><th>{_caps(each.shortcut())}</th><td>{_plain(each.text())}</td></tr>"
        for each in menu.actions()
        if each.shortcuts()
    )


def _plain(menu_text: str) -> str:
    return escape(menu_text.partition("\t")[0].replace("&", "").rstrip("…"))


def _caps(*pressed: str | QKeySequence) -> str:
    return " ".join(
        f"<span class=key>&nbsp;{escape(keys.key_name(key))}&nbsp;</span>" for key in pressed
    )


def _unseen(words: str) -> str:
    """Qt tells a screen reader nothing about an image in a text, so its words follow it."""
    return f'<span class="unseen">{escape(words)}</span>'
