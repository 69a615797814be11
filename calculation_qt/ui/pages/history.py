"""The list of played games."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from calculation_qt.engine import Card, Rules
from calculation_qt.i18n import translate
from calculation_qt.storage.archive import Archive, Entry
from calculation_qt.storage.saved_game import Kind, Result
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import LEFT, Sketch, blank_pixmap, painting, remembered
from calculation_qt.ui.kit.emblems import draw_result
from calculation_qt.ui.kit.flow import line_of
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.pictures import PictureBox, fan
from calculation_qt.ui.theme import faded
from calculation_qt.ui.wording.names import duration, move_count, variant_name
from calculation_qt.ui.wording.stored import (
    game_name,
    help_name,
    is_daily,
    kind_name,
    moment_name,
    result_name,
)

_FIRST_PAGE, _PAGE = 25, 100
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex
_NARROW_LINES = 30
_COLUMNS = (0, 0.42, 0.74, 1)


class Words(NamedTuple):
    name: str
    when: str
    result: str
    length: str
    by_method: str
    standing: str


def describe(entry: Entry) -> Words:
    when = moment_name(entry.started)
    day = entry.day if is_daily(entry.kind, entry.rules) else None
    name = game_name(entry.deal, day, entry.grade)
    if entry.kind is Kind.REAL:
        name = kind_name(entry.kind)
    elif entry.kind is Kind.RETRY or (entry.kind is Kind.IMPORTED and entry.deal):
        name = f"{kind_name(entry.kind)} · {name}"
    by_method = ""
    if entry.by_method is not None:
        by_method = translate("History", "{kept} of {all} by the method")
        by_method = by_method.format(kept=entry.by_method[0], all=entry.by_method[1])
    result = result_name(entry.result)
    if entry.result is Result.ASSISTED_WIN and entry.help:
        result = translate("History", "Won {how}").format(how=help_name(entry.help, entry.kind))
    return Words(
        name,
        when if entry.rules == Rules() else f"{when} · {variant_name(entry.rules)}",
        result,
        f"{move_count(entry.moves)} · {duration(entry.seconds)}",
        by_method,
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
            [(words.by_method, theme.coach), (words.standing, theme.soft_ink)],
        ]
        edges: tuple[float, ...] = _COLUMNS
        if self._narrow:
            result = " · ".join(filter(None, (words.result, words.by_method)))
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


class HistoryModel(QAbstractListModel):
    """Reads a page at a time as the list is scrolled, so its length costs nothing."""

    def __init__(self, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent)
        self._archive = archive
        self.entries = archive.history(_FIRST_PAGE)
        self._more = len(self.entries) == _FIRST_PAGE

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        page = self._archive.history(_PAGE, before=self.entries[-1].id)
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_ROOT, len(self.entries), len(self.entries) + len(page) - 1)
            self.entries += page
            self.endInsertRows()

    def data(self, index: Index, role: int = 0) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        return "; ".join(filter(None, describe(self.entries[index.row()])))


class HistoryDialog(Page):
    chosen = Signal(str, object)
    """What for (`open` or `review`), and the game's id."""

    def __init__(self, parent: QWidget, look: Appearance, archive: Archive) -> None:
        super().__init__(parent, look, translate("History", "History"), width=30)
        self.model = HistoryModel(archive, self)
        if self.model.entries:
            self.wanted = (52, 38)
            self._add_list()
            return
        note = label(translate("History", "Every game you play will be kept here."))
        note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.add(PictureBox(look, fan((None, None, Card(1, "S"))), 8), note)

    def _add_list(self) -> None:
        self.list = QListView()
        self.list.setUniformItemSizes(True)
        self.list.setMouseTracking(True)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setAccessibleName(self.windowTitle())
        self.list.setModel(self.model)
        self.list.setItemDelegate(EntryPainter(self.list, self.look, self.model.entries))
        self.list.setCurrentIndex(self.model.index(0))
        self.list.doubleClicked.connect(lambda: self._choose("open"))
        self.add_filling(self.list, lines=5)
        self.choices = {
            "review": self.add_button(translate("History", "&Review")),
            "open": self.add_button(translate("History", "&Open"), main=True),
        }
        for purpose, button in self.choices.items():
            button.clicked.connect(partial(self._choose, purpose))

    def _choose(self, purpose: str) -> None:
        entry = self.model.entries[max(self.list.currentIndex().row(), 0)]
        self.accept()
        self.chosen.emit(purpose, entry.id)
