"""The dialog that every page is: a sheet that scrolls when it must, over a row of buttons."""

from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.dialogs.kit.flow import Row
from calculation_qt.ui.dialogs.kit.labels import label
from calculation_qt.ui.style_sheets import page_style, page_text_size
from calculation_qt.ui.table.keys import latin_key

_FRAME_WIDTH, _FRAME_HEIGHT = 8, 40
"""Room for the system's border and title bar, whose size is unknown until they are drawn."""


class Page(QDialog):
    """Made when it is opened, so it is in the current language, and deleted when it is closed."""

    def __init__(
        self, parent: QWidget, look: Appearance, title: str, width: int = 44, height: int = 0
    ) -> None:
        """The size is in lines, and never more than the screen has. No height: as its contents."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._wanted = width, height
        self.text_size: int = (
            parent.text_size if isinstance(parent, Page) else page_text_size(parent.size())
        )
        font = QFont(QGuiApplication.font())
        font.setPixelSize(self.text_size)
        self.line = QFontMetrics(font).height()
        self.restyle(look)

        self.scroller = QScrollArea()
        self.scroller.setWidgetResizable(True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.closer = _button(translate("Page", "Close"))
        self.closer.clicked.connect(self.reject)
        self.buttons = Row([self.closer], gap=0.4, to_right=True)
        self._footer = QFrame()
        self._footer.setObjectName("footer")
        row = QVBoxLayout(self._footer)
        row.setContentsMargins(self.line, self.line // 2, self.line, self.line // 2)
        row.addWidget(self.buttons)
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
        self.body = QVBoxLayout(self.sheet)
        self.body.setContentsMargins(self.line, round(self.line * 0.8), self.line, self.line)
        self.body.setSpacing(round(self.line * 0.55))
        self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.scroller.setWidget(self.sheet)

    def add(self, *widgets: QWidget, stretch: int = 0) -> None:
        for widget in widgets:
            self.body.addWidget(widget, stretch)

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
        free = self.screen().availableSize()
        width, height = (lines * self.line for lines in self._wanted)
        width = min(width, free.width() - _FRAME_WIDTH)
        self.ensurePolished()
        height = height or self.body.totalHeightForWidth(width) + self._footer.heightForWidth(width)
        self.resize(width, min(height, free.height() - _FRAME_HEIGHT))
        super().open()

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
        """Lets Ctrl+V and its kin reach a text field on a Russian keyboard layout."""
        key, focused = latin_key(event), self.focusWidget()
        command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if key != event.key() and command and focused:
            QCoreApplication.sendEvent(
                focused, QKeyEvent(QEvent.Type.KeyPress, key, event.modifiers())
            )
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.scroller.keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)


def _button(text: str) -> QPushButton:
    button = QPushButton(text)
    button.setAutoDefault(False)
    return button
