"""The help: four pages under one switch."""

from collections.abc import Sequence

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QMenu, QTextBrowser, QWidget

from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.controls import Segments
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.style_sheets import help_style
from calculation_qt.ui.pages.help_pages import HelpPage


class HelpDialog(Page):
    def __init__(
        self, parent: QWidget, look: Appearance, name: str, menus: Sequence[QMenu]
    ) -> None:
        super().__init__(parent, look, translate("Help", "Help"), width=44, height=46)
        self._menus = menus
        self._titles = {
            "rules": translate("Help", "Rules"),
            "strategy": translate("Help", "Strategy"),
            "keys": translate("Help", "Keys"),
            "about": translate("Help", "About"),
        }
        self.tabs = Segments(self.theme, self.windowTitle(), self._titles, name)
        self.tabs.chosen.connect(self._show_page)
        self.browser = QTextBrowser()
        self.add(self.tabs)
        self.add_filling(self.browser, lines=4)
        self.browser.setFocus()

    def open(self) -> None:
        super().open()
        self._show_page(self.tabs.value)

    def _show_page(self, name: str) -> None:
        width, ratio = self.width() - 5 * self.line, self.devicePixelRatioF()
        page = HelpPage(name, self.look, self._menus, self.line, width, ratio)
        document = self.browser.document()
        document.clear()
        document.setDocumentMargin(self.line)
        document.setDefaultStyleSheet(help_style(self.theme, self.text_size))
        for image, pixmap in page.images.items():
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(image), pixmap)
        self.browser.setHtml(page.html)
        self.browser.setAccessibleName(self._titles[name])
