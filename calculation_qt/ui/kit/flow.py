"""Containers that wrap their widgets into as many rows as the width asks for."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

Cell = tuple[QWidget, int, int]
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
        # Layouts ask the same many times, and nested rows multiply that.
        self._heights: dict[int, int] = {}
        wrap_height(self)
        for widget in widgets:
            self.add(widget)

    @property
    def gap(self) -> int:
        return round(self._gap * line_of(self))

    def add(self, widget: QWidget, at: int | None = None) -> None:
        self.widgets.insert(len(self.widgets) if at is None else at, widget)
        widget.setParent(self)
        if self.isVisible():
            widget.show()
        self._heights.clear()
        self.updateGeometry()

    def rows(self, widgets: list[QWidget], width: int) -> list[list[Cell]]:
        rows: list[list[Cell]] = []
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

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            bottoms = (box.bottom() + 1 for _, box in self._boxes(width))
            self._heights[width] = max(bottoms, default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        widths = [widget.sizeHint().width() for widget in self._shown()]
        width = max(sum(widths) + self.gap * (len(widths) - 1), 1)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(max((each.minimumSizeHint().width() for each in self._shown()), default=0), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._heights.clear()
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def _shown(self) -> list[QWidget]:
        self.ensurePolished()
        return [widget for widget in self.widgets if not widget.isHidden()]

    def _arrange(self) -> None:
        for widget, box in self._boxes(self.width()):
            widget.setGeometry(box)

    def _boxes(self, width: int) -> list[tuple[QWidget, QRect]]:
        boxes, top = [], 0
        for row in self.rows(self._shown(), width):
            height = max(
                widget.heightForWidth(w)
                if widget.hasHeightForWidth()
                else widget.sizeHint().height()
                for widget, _, w in row
            )
            boxes += [(widget, QRect(x, top, w, height)) for widget, x, w in row]
            top += height + self.gap
        return boxes


class Grid(Row):
    """Equal columns, each at least `column` lines wide, with rows as full as they can all be."""

    def __init__(
        self, widgets: Iterable[QWidget] = (), column: float = 9, gap: float = 0.55
    ) -> None:
        self._column = column
        super().__init__(widgets, gap)

    def rows(self, widgets: list[QWidget], width: int) -> list[list[Cell]]:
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
