"""The list of played games."""

from functools import partial

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from calculation_qt.i18n import translate
from calculation_qt.storage.archive import Archive, Entry
from calculation_qt.storage.saved_game import Result
from calculation_qt.ui.dialogs.base import Button, Dialog, Role
from calculation_qt.ui.panels.plate import plain_label
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import duration, percent, variant_name

_PAGE = 100
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


class HistoryModel(QAbstractTableModel):
    """Reads a page at a time as the list is scrolled, so its length costs nothing."""

    def __init__(self, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent)
        self._archive = archive
        self.entries = archive.history(_PAGE)
        self._more = len(self.entries) == _PAGE
        self.titles = [
            translate("History", "Started"),
            translate("History", "Deal"),
            translate("History", "Variant"),
            translate("History", "Result"),
            translate("History", "Moves"),
            translate("History", "Time"),
            translate("History", "Accuracy"),
        ]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        page = self._archive.history(_PAGE, before=self.entries[-1].id)
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_ROOT, len(self.entries), len(self.entries) + len(page) - 1)
            self.entries += page
            self.endInsertRows()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        return self.titles[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return _cell(self.entries[index.row()], index.column())


class HistoryDialog(Dialog):
    chosen = Signal(str, object)
    """What for (`continue`, `replay`, `step` or `review`), and the game's id."""

    def __init__(self, parent: QWidget, theme: Theme, archive: Archive) -> None:
        super().__init__(parent, theme, translate("History", "History"), Button.Close)
        self.model = HistoryModel(archive, self)
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.list.setAlternatingRowColors(True)
        self.list.setAccessibleName(self.windowTitle())
        self.list.setModel(self.model)
        self.list.setAllColumnsShowFocus(True)
        self.list.header().setResizeContentsPrecision(12)
        self.list.setCurrentIndex(self.model.index(0, 0))
        self.list.activated.connect(lambda: self._choose("continue"))
        self.body.addWidget(self.list)
        if not self.model.entries:
            self.body.addWidget(
                plain_label(translate("History", "Every game you play will be kept here."))
            )
        self.choices = {
            purpose: self.add_button(text, Role.ActionRole)
            for purpose, text in (
                ("continue", translate("History", "&Go On")),
                ("replay", translate("History", "Replay the &Deal")),
                ("step", translate("History", "&Step Through")),
                ("review", translate("History", "&Review")),
            )
        }
        for purpose, button in self.choices.items():
            button.setEnabled(bool(self.model.entries))
            button.clicked.connect(partial(self._choose, purpose))
        self.list.ensurePolished()
        self.list.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        self.list.setFocus()
        self.fit(48, 28)

    def _choose(self, purpose: str) -> None:
        entry = self.model.entries[max(self.list.currentIndex().row(), 0)]
        self.accept()
        self.chosen.emit(purpose, entry.id)


def _cell(entry: Entry, column: int) -> str:
    match column:
        case 0:
            started = QDateTime.fromSecsSinceEpoch(int(entry.started))
            return QLocale().toString(started, QLocale.FormatType.ShortFormat)
        case 1:
            return entry.deal or translate("Names", "Custom deck")
        case 2:
            return variant_name(entry.rules)
        case 3:
            return _result(entry)
        case 4:
            return str(entry.moves)
        case 5:
            return duration(entry.seconds)
    return "" if entry.accuracy is None else percent(entry.accuracy)


def _result(entry: Entry) -> str:
    if entry.practice:
        return translate("History", "Practice")
    return {
        Result.UNFINISHED: translate("History", "Unfinished"),
        Result.LOST: translate("History", "Lost"),
        Result.ASSISTED_WIN: translate("History", "Assisted win"),
        Result.CLEAN_WIN: translate("History", "Clean win"),
    }[entry.result]
