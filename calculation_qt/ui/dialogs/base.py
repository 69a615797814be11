"""What all dialogs share."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from calculation_qt.ui.style_sheets import dialog_style
from calculation_qt.ui.table.keys import latin_key
from calculation_qt.ui.theme import Theme

Button = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """Made when it is opened, so it is always in the current language."""

    def __init__(
        self, parent: QWidget, theme: Theme, title: str, closer: QDialogButtonBox.StandardButton
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.theme = theme
        self.setStyleSheet(dialog_style(theme))
        self.buttons = QDialogButtonBox(closer, self)
        self.buttons.button(closer).setAutoDefault(False)
        self.buttons.button(closer).setIcon(QIcon())
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.body = QVBoxLayout()
        self.body.setSpacing(10)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(18, 16, 18, 14)
        frame.setSpacing(14)
        frame.addLayout(self.body, stretch=1)
        frame.addWidget(self.buttons)

    def add_button(self, text: str, role: QDialogButtonBox.ButtonRole) -> QPushButton:
        button = QPushButton(text)
        button.setProperty("main", role == Role.AcceptRole)
        self.buttons.addButton(button, role)
        button.setAutoDefault(role == Role.AcceptRole)
        button.setDefault(role == Role.AcceptRole)
        return button

    def fit(self, width: int, height: int) -> None:
        """Takes a size given in lines of text, but never more than the screen has."""
        line, room = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(min(width * line, room.width() - 20), min(height * line, room.height() - 60))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Lets Ctrl+V and its kin reach a text field on a Russian keyboard layout."""
        key, focused = latin_key(event), self.focusWidget()
        if (
            key != event.key()
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
            and focused
        ):
            QCoreApplication.sendEvent(
                focused, QKeyEvent(QEvent.Type.KeyPress, key, event.modifiers())
            )
        else:
            super().keyPressEvent(event)
