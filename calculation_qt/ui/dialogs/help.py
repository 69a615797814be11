"""The help pages. Their sequences come from the engine, and their shortcuts from the menus."""

import re
from collections.abc import Mapping

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from calculation_qt import __version__
from calculation_qt.assets import resource_path
from calculation_qt.engine import SEQUENCES
from calculation_qt.engine.cards import rank_label
from calculation_qt.i18n import translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.dialogs.base import Button, Dialog
from calculation_qt.ui.table.keys import FOUNDATION_KEYS, MARK_KEY, PILE_KEYS, PILE_TOP_KEYS
from calculation_qt.ui.wording.names import step_name

_RUSSIAN_INDICES = str.maketrans("AJQK", "ТВДК")
# `{+3:1-3}` stands for the cards at places 1 to 3 of the +3 sequence, and `{+3:3-1}` reverses them.
_RUN = re.compile(r"\{\+([1-4]):(\d+)-(\d+)\}")


class HelpDialog(Dialog):
    def __init__(
        self, parent: QWidget, page: str, actions: Mapping[str, QAction], look: Appearance
    ) -> None:
        super().__init__(parent, look.theme, translate("Help", "Help"), Button.Close)
        titles = {
            "rules": translate("Help", "Rules"),
            "strategy": translate("Help", "Strategy"),
            "keys": translate("Help", "Keys"),
            "about": translate("Help", "About"),
        }
        self.tabs = QTabWidget()
        for name, title in titles.items():
            browser = QTextBrowser()
            browser.setAccessibleName(title)
            browser.document().setDocumentMargin(16)
            browser.document().setDefaultStyleSheet(_style(look))
            browser.setHtml(help_page(name, actions, look))
            self.tabs.addTab(browser, title)
        self.tabs.setCurrentIndex(list(titles).index(page))
        self.body.addWidget(self.tabs)
        self.tabs.currentWidget().setFocus()
        self.fit(42, 38)


def help_page(name: str, actions: Mapping[str, QAction], look: Appearance) -> str:
    def label(rank: int) -> str:
        return rank_label(rank).translate(_RUSSIAN_INDICES if look.deck.russian else {})

    def run(match: re.Match[str]) -> str:
        step, first, last = map(int, match.groups())
        places = range(first, last + 1) if first <= last else range(first, last - 1, -1)
        return ", ".join(label(SEQUENCES[step - 1][place - 1]) for place in places)

    sequences = [
        _row(step_name(index), *map(label, ranks), style=f"color: {look.theme.steps[index]}")
        for index, ranks in enumerate(SEQUENCES)
    ]
    native = QKeySequence.SequenceFormat.NativeText
    shortcuts = [
        _row(action.shortcut().toString(native), action.text().replace("&", "").rstrip("…"))
        for action in actions.values()
        if action.shortcuts()
    ]
    page = resource_path("help", look.language, f"{name}.html").read_text(encoding="utf-8")
    return _RUN.sub(run, page).format(
        sequences="".join(sequences),
        shortcuts="".join(shortcuts),
        pile_keys=" ".join(PILE_KEYS),
        pile_top_keys=" ".join(PILE_TOP_KEYS),
        foundation_keys=" ".join(FOUNDATION_KEYS),
        mark_key=MARK_KEY,
        version=__version__,
        qt_version=qt_version,
    )


def _row(heading: str, *cells: str, style: str = "") -> str:
    body = "".join(f"<td>{cell}</td>" for cell in cells)
    return f'<tr><th style="{style}">{heading}</th>{body}</tr>'


def _style(look: Appearance) -> str:
    return f"""
        h2 {{ color: {look.theme.accent}; font-size: large; margin-top: 14px; margin-bottom: 4px; }}
        p, li {{ line-height: 120%; margin-bottom: 6px; }}
        th {{ text-align: left; white-space: pre; padding: 3px 14px 3px 0; }}
        td {{ padding: 3px 12px 3px 0; }}
    """
