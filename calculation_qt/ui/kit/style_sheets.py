"""What the palette cannot say to the Fusion style: flat, quiet controls in the theme's colours."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication

from calculation_qt.assets import resource_path
from calculation_qt.ui.theme import Theme, faded

_SMALLEST_TEXT = 13
_ROOMY = QSize(1400, 800)


def system_text_size() -> int:
    return QFontInfo(QGuiApplication.font()).pixelSize()


def page_text_size(window: QSize) -> int:
    """In pixels: the system's size, or more in a window so large that it would be lost."""
    growth = max(min(window.width() / _ROOMY.width(), window.height() / _ROOMY.height()), 1)
    return max(system_text_size(), round(_SMALLEST_TEXT * growth))


def bar_heights(window: QSize) -> tuple[int, int]:
    """Of the menu bar, which macOS keeps outside the window, and of the toolbar."""
    size = page_text_size(window)
    menus = 0 if sys.platform == "darwin" else round(1.2 * size) + 6
    return menus, round(26 * size / system_text_size()) + 4


def toolbar_style(theme: Theme, growth: float) -> str:
    px = _pixels(growth)
    return f"""
        QToolBar {{ background: {theme.chrome}; border: none; padding: 0; }}
        QToolButton {{
            border: 1px solid transparent; border-radius: {px(6)}; padding: {px(2)};
        }}
        QToolButton[on="true"] {{
            background: {faded(theme.ink, 0.1)}; border-color: {theme.outline};
        }}
        QToolButton:hover {{ background: {faded(theme.ink, 0.14)}; }}
        QToolButton:pressed {{ background: {faded(theme.ink, 0.22)}; }}
        #line {{
            background: {theme.outline}; min-width: 1px; max-width: 1px; margin: {px(6)} {px(5)};
        }}
    """


def grown_text(growth: float) -> str:
    return f"* {{ font-size: {round(system_text_size() * growth)}px; }}"


def menu_style(theme: Theme, text_size: int = 0) -> str:
    """`text_size` is for a menu whose text has grown beyond the system's."""
    px = _pixels(text_size or system_text_size())
    ink = "black" if QColor(theme.ink).lightness() < 128 else "white"
    tick = resource_path("icon", f"tick-{ink}.png").as_posix().replace('"', '\\"')
    return f"""
        QMenu {{ background: {theme.field}; border: 1px solid {theme.faint_ink}; padding: 5px; }}
        QMenu::item {{
            color: {theme.ink}; border-radius: {px(0.3)};
            padding: {px(0.4)} {px(1.8)} {px(0.4)} {px(1)};
        }}
        QMenu::item:selected {{ background: {faded(theme.ink, 0.3 if _stark(theme) else 0.14)}; }}
        QMenu::item:disabled {{ color: {theme.faint_ink}; }}
        QMenu::separator {{ background: {theme.outline}; height: 1px; margin: 5px 8px; }}
        QMenu::indicator {{
            left: {px(0.5)}; width: {px(1.1)}; height: {px(1.1)};
            border: 1px solid {theme.faint_ink}; border-radius: 3px;
        }}
        QMenu::indicator:checked {{ image: url("{tick}"); border-color: {theme.ink}; }}
    """


def panel_style(theme: Theme, text_size: int) -> str:
    """For the panels that lie on the table, whose text grows with the window."""
    return f"""
        QLabel, QPushButton {{ color: {theme.ink}; font-size: {text_size}px; }}
        QProgressBar {{ background: {faded(theme.ink, 0.18)}; border: none; border-radius: 4px; }}
        QProgressBar::chunk {{ background: {theme.coach}; border-radius: 4px; }}
        {_buttons(theme, round(text_size * 0.42))}
        {_scroll_bars(theme)}
    """


def page_style(theme: Theme, text_size: int) -> str:
    px = _pixels(text_size)
    rim = theme.outline if _stark(theme) else faded(theme.ink, 0.13)
    return f"""
        * {{ font-size: {px(1)}; }}
        QScrollArea, #sheet {{ background: {theme.chrome}; border: none; }}
        #footer {{ background: {theme.field}; border-top: 1px solid {rim}; }}
        QLabel[role="title"] {{ font-size: {px(1.55)}; font-weight: bold; }}
        QLabel[role="figure"] {{ font-size: {px(1.7)}; font-weight: bold; }}
        QLabel[role="heading"] {{ font-size: {px(1.1)}; font-weight: bold; }}
        QLabel[role="name"] {{ font-weight: bold; }}
        QLabel[role="note"] {{ color: {theme.soft_ink}; }}
        QLabel[role="fault"] {{ color: {theme.danger}; }}
        QLabel:disabled {{ color: {theme.faint_ink}; }}
        #panel, QLineEdit, QPlainTextEdit, QTextBrowser, QListView {{
            background: {theme.field}; border: 1px solid {rim}; border-radius: {px(0.7)};
            selection-background-color: {theme.ink}; selection-color: {theme.chrome};
        }}
        QLineEdit, QPlainTextEdit {{ padding: {px(0.4)}; border-color: {theme.faint_ink}; }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {theme.ink}; }}
        QProgressBar {{
            background: {faded(theme.ink, 0.2)}; border: none; border-radius: {px(0.2)};
            min-height: {px(0.5)}; max-height: {px(0.5)};
        }}
        QProgressBar::chunk {{ background: {theme.ink}; border-radius: {px(0.2)}; }}
        QSlider {{ min-height: {px(1.9)}; border: 2px solid transparent; border-radius: 6px; }}
        QSlider:focus {{ border: 2px dashed {theme.ink}; }}
        QSlider::groove {{ background: {faded(theme.ink, 0.25)}; height: {px(0.3)}; }}
        QSlider::sub-page {{ background: {theme.ink}; }}
        QSlider::handle {{
            background: {theme.ink}; width: {px(1.3)}; margin: -{px(0.5)} 0;
            border-radius: {px(0.55)};
        }}
        {_buttons(theme, round(text_size * 0.42))}
        {_scroll_bars(theme, max(12, round(text_size * 0.7)))}
    """


def help_style(theme: Theme, size: int) -> str:
    px = _pixels(size)
    return f"""
        h2 {{ font-size: x-large; margin-top: {px(1.5)}; margin-bottom: {px(0.4)}; }}
        h3 {{ font-size: large; margin-top: {px(1.1)}; margin-bottom: {px(0.2)}; }}
        p, li {{ line-height: {px(1.55)}; margin-top: 0; margin-bottom: {px(0.5)}; }}
        ul {{ -qt-list-indent: 0; margin-left: {px(1.4)}; }}
        th {{ text-align: left; padding: {px(0.3)} {px(1)} {px(0.3)} 0; }}
        td {{ padding: {px(0.3)} 0; }}
        .key {{
            background-color: {faded(theme.ink, 0.16)}; font-weight: bold; white-space: nowrap;
        }}
        .wins {{ color: {theme.soft_ink}; font-weight: normal; }}
        .picture {{ line-height: 100%; margin-top: {px(0.8)}; }}
        .unseen {{ font-size: 1px; letter-spacing: -0.55px; color: transparent; }}
    """


def _pixels(unit: float) -> Callable[[float], str]:
    return lambda count: f"{round(unit * count)}px"


def _stark(theme: Theme) -> bool:
    return theme.name == "contrast"


def _buttons(theme: Theme, pad: int) -> str:
    return f"""
        QPushButton {{
            color: {theme.ink}; background: {faded(theme.ink, 0.1)};
            border: 2px solid {theme.outline if _stark(theme) else "transparent"};
            border-radius: {pad + 2}px; padding: {pad}px {round(pad * 1.8)}px; outline: none;
        }}
        QPushButton:hover {{ background: {faded(theme.ink, 0.2)}; }}
        QPushButton[main="true"] {{
            color: {theme.on_accent}; background: {theme.accent}; font-weight: bold;
        }}
        QPushButton[main="true"]:hover {{ background: {QColor(theme.accent).lighter(112).name()}; }}
        QPushButton:disabled, QPushButton[main="true"]:disabled {{
            color: {theme.faint_ink}; background: {faded(theme.ink, 0.06)};
        }}
        QPushButton:focus {{ border: 2px {"dashed" if _stark(theme) else "solid"} {theme.ink}; }}
    """


def _scroll_bars(theme: Theme, width: int = 12) -> str:
    return f"""
        QScrollBar {{ background: transparent; width: {width}px; height: {width}px; }}
        QScrollBar::handle {{
            background: {theme.faint_ink}; border-radius: 3px; margin: 3px;
            min-height: 24px; min-width: 6px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
