"""Containers that wrap their widgets into as many rows as the width asks for."""

from collections.abc import Iterable, Iterator
from typing import cast

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

RowCell = tuple[QWidget, int, int]
"""A widget, its left edge and its width."""


def line_of(widget: QWidget) -> int:
    """The height of a line of its text, which is known only once its style sheet applies."""
    widget.ensurePolished()
    return widget.fontMetrics().height()


def wrap_height(widget: QWidget) -> None:
    """Tells layouts to ask `heightForWidth`."""
    policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


class Column(QVBoxLayout):
    """Keeps its widgets at the top. Qt's own alignment would cut off text that has wrapped."""

    def setGeometry(self, rect: QRect) -> None:
        if not self.expandingDirections() & Qt.Orientation.Vertical:
            wraps = self.hasHeightForWidth()
            needed = self.heightForWidth(rect.width()) if wraps else self.sizeHint().height()
            rect = rect.adjusted(0, 0, 0, min(needed - rect.height(), 0))
        super().setGeometry(rect)


class Row(QWidget):
    """Widgets at their own widths, wrapped like words."""

    def __init__(
        self, widgets: Iterable[QWidget] = (), gap: float = 0.5, to_right: bool = False
    ) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        self._gap, self._to_right = gap, to_right
        self._flow = _Flow(self)
        for widget in widgets:
            self.add(widget)

    @property
    def gap(self) -> int:
        return round(self._gap * line_of(self))

    @property
    def shown(self) -> list[QWidget]:
        return [widget for widget in self.widgets if not widget.isHidden()]

    def add(self, widget: QWidget, at: int | None = None) -> None:
        self.widgets.insert(len(self.widgets) if at is None else at, widget)
        self._flow.addWidget(widget)

    def rows(self, widgets: list[QWidget], width: int) -> list[list[RowCell]]:
        rows: list[list[RowCell]] = []
        left, gap = width, self.gap
        for widget in widgets:
            wanted = min(widget.sizeHint().width(), width)
            if not rows or left + wanted > width:
                rows.append([])
                left = 0
            rows[-1].append((widget, left, wanted))
            left += wanted + gap
        if self._to_right:
            for row in rows:
                spare = width - row[-1][1] - row[-1][2]
                row[:] = [(widget, x + spare, w) for widget, x, w in row]
        return rows


class _Flow(QHBoxLayout):
    """Qt keeps the items and says when to lay them out; the row says where they go."""

    def __init__(self, row: Row) -> None:
        super().__init__(row)
        self.setContentsMargins(0, 0, 0, 0)

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for _, box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        widths = [widget.sizeHint().width() for widget in self._row.shown]
        width = max(sum(widths) + self._row.gap * (len(widths) - 1), 1)
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(
            max((each.minimumSizeHint().width() for each in self._row.shown), default=0), 0
        )

    def setGeometry(self, rect: QRect) -> None:
        for widget, box in self._boxes(rect.width()):
            widget.setGeometry(box)

    @property
    def _row(self) -> Row:
        return cast(Row, self.parentWidget())

    def _boxes(self, width: int) -> Iterator[tuple[QWidget, QRect]]:
        top = 0
        for cells in self._row.rows(self._row.shown, width):
            height = max(
                widget.heightForWidth(w)
                if widget.hasHeightForWidth()
                else widget.sizeHint().height()
                for widget, _, w in cells
            )
            yield from ((widget, QRect(x, top, w, height)) for widget, x, w in cells)
            top += height + self._row.gap


class Grid(Row):
    """Equal columns, each at least `column` lines wide, with rows as full as they can all be."""

    def __init__(
        self, widgets: Iterable[QWidget] = (), column: float = 9, gap: float = 0.55
    ) -> None:
        self._column = column
        super().__init__(widgets, gap)

    def rows(self, widgets: list[QWidget], width: int) -> list[list[RowCell]]:
        if not widgets:
            return []
        gap = self.gap
        least = max(self._column * line_of(self), self.minimumSizeHint().width(), 1)
        most = max(int((width + gap) // (least + gap)), 1)
        columns = -(-len(widgets) // -(-len(widgets) // most))
        edges = [round(index * (width + gap) / columns) for index in range(columns + 1)]
        return [
            [
                (widget, edges[index], edges[index + 1] - edges[index] - gap)
                for index, widget in enumerate(widgets[first : first + columns])
            ]
            for first in range(0, len(widgets), columns)
        ]
