"""The dialog that every page is, and its labels: a sheet that scrolls, over a row of buttons."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, cast

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.flow import Column, Row
from calculation_qt.ui.kit.style_sheets import page_style, page_text_size

Role = Literal["", "title", "heading", "name", "note", "figure", "fault"]
_CRAMPED_LINES, _CRAMPED_MARGIN = 30, 12
_FEWEST_LINES = 18
"""Text is never so large that the screen holds fewer, or the buttons would leave no page."""
_FRAME = QSize(8, 40)
"""Room for the system's border and title bar, whose size is unknown until they are drawn."""


def label(text: str = "", role: Role = "", wrap: bool = True) -> QLabel:
    """Shows a user's text as it is, never as HTML."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def meter(share: float) -> QProgressBar:
    bar = QProgressBar()
    bar.setTextVisible(False)
    bar.setMinimumWidth(1)
    bar.setValue(round(share * 100))
    return bar


class Panel(QFrame):
    """A rounded plate with widgets one under another, at its top unless one of them expands."""

    def __init__(self, line: int, *widgets: QWidget) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.column = Column(self)
        side, end = round(line * 0.75), round(line * 0.6)
        self.column.setContentsMargins(side, end, side, end)
        self.column.setSpacing(round(line * 0.35))
        for widget in widgets:
            self.column.addWidget(widget)


class Page(QDialog):
    """Made when it is opened, so it is in the current language, and deleted when it is closed."""

    def __init__(
        self, parent: QWidget, look: Appearance, title: str, width: int = 44, height: int = 0
    ) -> None:
        """The size is in lines, and never more than the screen has. No height: as its contents."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.wanted = width, height
        self._room = parent.screen().availableSize() - _FRAME
        wished = parent.text_size if isinstance(parent, Page) else page_text_size(parent.size())
        self.text_size: int = min(wished, self._room.height() // _FEWEST_LINES)
        font = QFont(QGuiApplication.font())
        font.setPixelSize(self.text_size)
        self.line = QFontMetrics(font).height()
        self.cramped = self._room.height() < _CRAMPED_LINES * self.line
        self._margin = min(self.line, _CRAMPED_MARGIN) if self.cramped else self.line
        self.restyle(look)

        self.scroller = QScrollArea()
        self._bar = QScrollBar()
        self.scroller.setVerticalScrollBar(self._bar)
        self.scroller.setWidgetResizable(True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.closer = _button(translate("Page", "Close"))
        self.closer.clicked.connect(self.reject)
        self.buttons = Row([self.closer], gap=0.4, to_right=True)
        self._footer = QFrame()
        self._footer.setObjectName("footer")
        self.footer = QVBoxLayout(self._footer)
        self.footer.setContentsMargins(*(self._margin, self._margin // 2) * 2)
        self.footer.addWidget(self.buttons)
        self.frame = QVBoxLayout(self)
        self.frame.setContentsMargins(0, 0, 0, 0)
        self.frame.setSpacing(0)
        self.frame.addWidget(self.scroller, stretch=1)
        self.frame.addWidget(self._footer)
        self.clear()

    def restyle(self, look: Appearance) -> None:
        self.look, self.theme = look, look.theme
        self.setStyleSheet(page_style(look.theme, self.text_size))

    def clear(self) -> None:
        """Starts an empty sheet. The old one goes later, since a widget on it may be calling."""
        if old := self.scroller.takeWidget():
            old.setParent(self)
            old.deleteLater()
        self.sheet = QWidget()
        self.sheet.setObjectName("sheet")
        self.body = Column(self.sheet)
        self.body.setContentsMargins(*(self._margin, self._margin * 4 // 5) * 2)
        self.body.setSpacing(round(self.line * 0.55))
        self.scroller.setWidget(self.sheet)

    @contextmanager
    def refilling(self) -> Iterator[None]:
        """Replaces the sheet by what is added meanwhile, scrolled as far as it was."""
        scrolled = self._bar.value()
        self.clear()
        self.sheet.hide()
        yield
        self.sheet.show()
        QCoreApplication.sendEvent(self.scroller, QEvent(QEvent.Type.LayoutRequest))
        self._bar.setValue(scrolled)

    def add(self, *widgets: QWidget, stretch: int = 0) -> None:
        for widget in widgets:
            self.body.addWidget(widget, stretch)

    def stack(self, *widgets: QWidget, gap: float = 0.55) -> QWidget:
        """One widget that holds these one under another."""
        holder = QWidget()
        column = Column(holder)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(round(self.line * gap))
        for widget in widgets:
            column.addWidget(widget)
        return holder

    def strip(self, first: QWidget, wide: QWidget, *rest: QWidget) -> QWidget:
        """One widget that holds these side by side. The second takes the spare width."""
        holder = QWidget()
        row = QHBoxLayout(holder)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(self.line // 2)
        for widget in (first, wide, *rest):
            row.addWidget(widget, int(widget is wide))
        return holder

    def add_filling(self, widget: QWidget, lines: int) -> None:
        """For what scrolls by itself: it takes the room that is left, and at least `lines`."""
        widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        widget.setMinimumHeight(lines * self.line)
        # A layout of its own, since beside wrapped text Qt forgets an ignored widget's minimum.
        holder = QVBoxLayout()
        self.body.addLayout(holder, stretch=1)
        holder.addWidget(widget)

    def add_heading(self, text: str) -> QLabel:
        if self.body.count():
            self.body.addSpacing(self.line // 3)
        self.add(heading := label(text, "heading"))
        return heading

    def add_button(self, text: str, main: bool = False) -> QPushButton:
        """The main one is gold, stands last and answers Enter."""
        button = _button(text)
        button.setProperty("main", main)
        self.buttons.add(button, None if main else self.buttons.widgets.index(self.closer))
        button.setDefault(main)
        return button

    def open(self) -> None:
        self.order_tabs()
        width, height = (lines * self.line for lines in self.wanted)
        width = min(width, self._room.width())
        self.ensurePolished()
        footer = 0 if self._footer.isHidden() else self._footer.heightForWidth(width)
        height = height or self.body.totalHeightForWidth(width) + footer
        self.resize(width, min(height, self._room.height()))
        super().open()
        self._reveal(self, self.focusWidget())
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._reveal)

    def _reveal(self, left: QWidget | None, focused: QWidget | None) -> None:
        """Scrolls to where the keys have taken the focus, but never from under a click."""
        by_keys = left is not None and not QGuiApplication.mouseButtons()
        if by_keys and focused is not None and self.sheet.isAncestorOf(focused):
            self.scroller.ensureWidgetVisible(focused, 0, self.line)

    def order_tabs(self) -> None:
        """The buttons are made first, but are reached last and from left to right."""
        stops = [
            widget
            for widget in self.sheet.findChildren(QWidget)
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy()
        ]
        stops += self.buttons.widgets
        for before, after in pairwise(stops):
            QWidget.setTabOrder(before, after)
        if self.focusWidget() is None:
            next(each for each in stops if each.focusPolicy() & Qt.FocusPolicy.TabFocus).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused = event.key(), self.focusWidget()
        if key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.scroller.keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)


def _button(text: str) -> QPushButton:
    button = QPushButton(text)
    button.setAutoDefault(False)
    return button
