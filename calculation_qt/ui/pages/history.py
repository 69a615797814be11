"""The list of played games."""

from functools import partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QListView, QWidget

from calculation_qt.engine import Card
from calculation_qt.i18n import translate
from calculation_qt.storage.archive import Archive
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.labels import label
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import PictureBox, fan
from calculation_qt.ui.pages.history_rows import EntryPainter, Index, describe
from calculation_qt.ui.wording.stored import score_meaning

_FIRST_PAGE, _PAGE = 25, 100
_ROOT = QModelIndex()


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
    """What for (`continue`, `replay`, `step` or `review`), and the game's id."""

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
        self.list.doubleClicked.connect(self._go_on)
        self.add_filling(self.list, lines=5)
        self.add(label(score_meaning(), "note"))
        self.choices = {
            "step": self.add_button(translate("History", "&Step Through")),
            "review": self.add_button(translate("History", "&Review")),
            "replay": self.add_button(translate("History", "Replay the &Deal")),
            "continue": self.add_button(translate("History", "&Go On"), main=True),
        }
        for purpose, button in self.choices.items():
            button.clicked.connect(partial(self._choose, purpose))

    def _go_on(self) -> None:
        self._choose("continue")

    def _choose(self, purpose: str) -> None:
        entry = self.model.entries[max(self.list.currentIndex().row(), 0)]
        self.accept()
        self.chosen.emit(purpose, entry.id)
