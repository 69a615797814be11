"""A game in the history: its words, and how they are laid out."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QModelIndex, QPersistentModelIndex, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from calculation_qt.i18n import translate
from calculation_qt.storage.archive import Entry
from calculation_qt.storage.saved_game import Kind
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.flow import line_of
from calculation_qt.ui.pages.marks import draw_result
from calculation_qt.ui.table.scene.geometry import Box
from calculation_qt.ui.table.scene.sketch import LEFT, Sketch, blank_pixmap, painting, remembered
from calculation_qt.ui.theme import faded
from calculation_qt.ui.wording.names import duration, move_count, percent, variant_name
from calculation_qt.ui.wording.stored import game_name, kind_name, result_name

Index = QModelIndex | QPersistentModelIndex
_NARROW_LINES = 30
_COLUMNS = (0, 0.53, 0.81, 1)


class Words(NamedTuple):
    name: str
    when: str
    result: str
    length: str
    score: str
    standing: str


def describe(entry: Entry) -> Words:
    started = QDateTime.fromSecsSinceEpoch(int(entry.started))
    when = QLocale().toString(started, QLocale.FormatType.ShortFormat)
    name = game_name(entry.deal, entry.kind, entry.grade)
    if entry.kind in (Kind.RETRY, Kind.IMPORTED):
        name = f"{kind_name(entry.kind)} · {name}"
    score = ""
    if entry.score is not None:
        score = translate("History", "Score {share}").format(share=percent(entry.score))
    elif entry.accuracy is not None:
        score = translate("History", "Old accuracy {share}").format(share=percent(entry.accuracy))
    return Words(
        name,
        f"{when} · {variant_name(entry.rules)}",
        result_name(entry.result),
        f"{move_count(entry.moves)} · {duration(entry.seconds)}",
        score,
        "" if entry.counted else translate("History", "Not counted"),
    )


class EntryPainter(QStyledItemDelegate):
    """Three columns of two lines, or one under another where the list is narrow."""

    def __init__(self, view: QListView, look: Appearance, entries: list[Entry]) -> None:
        super().__init__(view)
        self._view, self._look, self._entries = view, look, entries

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(line_of(self._view) * (5.2 if self._narrow else 3.3)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, line, rect = self._entries[index.row()], line_of(self._view), option.rect
        box = Box(rect.x(), rect.y(), rect.width(), rect.height()).grown(-line * 0.12)
        sketch, ink = Sketch(painter, box, self._look), self._look.theme.ink
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            sketch.plate(box, line * 0.5, faded(ink, 0.1), ink, max(line / 10, 1.5))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            sketch.plate(box, line * 0.5, faded(ink, 0.06))
        painter.restore()
        # The list is painted again when it gets the focus, and at every move of the pointer.
        row = (entry, rect.width(), rect.height(), self._view.devicePixelRatioF())
        painter.drawPixmap(rect.topLeft(), remembered(self._look, row, partial(self._print, *row)))

    def _print(self, entry: Entry, width: int, height: int, ratio: float) -> QPixmap:
        line, pixmap = line_of(self._view), blank_pixmap(width, height, ratio)
        box = Box(0, 0, width, height).grown(-line * 0.12)
        card = Box(box.x + line * 0.5, box.centre[1] - line * 1.12, line * 1.6, line * 2.24)
        left = card.right + line * 0.7
        with painting(pixmap, 1) as painter:
            sketch = Sketch(painter, box, self._look)
            draw_result(sketch, card, entry.result)
            self._write(sketch, entry, left, box.right - left)
        return pixmap

    @property
    def _narrow(self) -> bool:
        return self._view.width() < _NARROW_LINES * line_of(self._view)

    def _write(self, sketch: Sketch, entry: Entry, left: float, width: float) -> None:
        words, theme, line = describe(entry), sketch.theme, line_of(self._view)
        name, when = (words.name, theme.ink), (words.when, theme.soft_ink)
        columns = [
            [name, when],
            [(words.result, theme.ink), (words.length, theme.soft_ink)],
            [
                (words.score, theme.soft_ink if entry.score is None else theme.coach),
                (words.standing, theme.soft_ink),
            ],
        ]
        edges: tuple[float, ...] = _COLUMNS
        if self._narrow:
            result = " · ".join(filter(None, (words.result, words.score)))
            length = " · ".join(filter(None, (words.length, words.standing)))
            columns, edges = [[name, (result, theme.ink), when, (length, theme.soft_ink)]], (0, 1)
        size, pitch = self._view.fontInfo().pixelSize(), line * 1.12
        for column, start, end in zip(columns, edges, edges[1:], strict=False):
            shown = [cell for cell in column if cell[0]]
            top = sketch.box.centre[1] - len(shown) * pitch / 2
            for row, cell in enumerate(shown):
                across = (end - start) * width - line * 0.7
                box = Box(left + start * width, top + row * pitch, across, pitch)
                sketch.text(box, cell[0], size, cell[1], bold=cell is name, align=LEFT)
