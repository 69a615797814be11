"""The help: four pages under one switch. The method's can be printed as the sheet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QMenu, QTextBrowser

from calculation_qt.i18n import translate
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.kit.buttons import Segments
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.saving import FileKind, ask_where_to_save, saved_as, write_file
from calculation_qt.ui.kit.style_sheets import help_style
from calculation_qt.ui.pages.help_text import Filler
from calculation_qt.ui.pages.sheet import print_sheet, sheet_pdf


class HelpDialog(Page):
    def __init__(self, host: Host, name: str, menus: Sequence[QMenu]) -> None:
        super().__init__(host.window, host.look, translate("Help", "Help"), width=44, height=46)
        self._host, self._menus = host, menus
        self._titles = {
            "rules": translate("Help", "Rules"),
            "method": translate("Help", "Method"),
            "keys": translate("Help", "Keys"),
            "about": translate("Help", "About"),
        }
        self.tabs = Segments(self.theme, self.windowTitle(), self._titles, name)
        self.tabs.chosen.connect(self._show_page)
        self.browser, self.status = QTextBrowser(), label()
        self.add(self.tabs)
        self.add_filling(self.browser, lines=4)
        self.status.hide()
        self.footer.insertWidget(0, self.status)
        self.print_button = self.add_button(translate("Help", "Print the Sheet…"))
        self.pdf_button = self.add_button(translate("Help", "Save as PDF…"))
        self.print_button.clicked.connect(self._print)
        self.pdf_button.clicked.connect(self._choose_file)
        self.browser.setFocus()

    def open(self) -> None:
        super().open()
        self._show_page(self.tabs.value)

    def save_pdf(self, path: str) -> None:
        data = sheet_pdf(self.look, self._host.settings.values.rules)
        self._tell(write_file(path, data) or saved_as(path))

    def _show_page(self, name: str) -> None:
        width = min(self.width() - 5 * self.line, 40 * self.line)
        document = self.browser.document()
        document.clear()
        document.setDocumentMargin(self.line)
        document.setDefaultStyleSheet(help_style(self.theme, self.text_size))
        filler = Filler(document, self.look, self.line, width, self.devicePixelRatioF())
        self.browser.setHtml(filler.html(name, self._menus))
        self.browser.setAccessibleName(self._titles[name])
        for button in (self.print_button, self.pdf_button):
            button.setVisible(name == "method")

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(translate("Help", "Calculation method"))
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
        dialog = QPrintDialog(printer, self)
        if dialog.exec() and not print_sheet(printer, self.look, self._host.settings.values.rules):
            self._tell(translate("Help", "The sheet could not be printed or saved."))
        dialog.deleteLater()

    def _choose_file(self) -> None:
        ask_where_to_save(
            self,
            self._host.session.archive.database,
            translate("Help", "Save the Sheet"),
            FileKind("sheet", "PDF (*.pdf)", (".pdf",)),
            "calculation-sheet",
            lambda path, _: self.save_pdf(path),
        )

    def _tell(self, text: str) -> None:
        self.status.setText(text)
        self.status.show()
        announce(self, text)
