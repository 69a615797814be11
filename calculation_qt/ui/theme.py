"""The colours of the three tables."""

import os
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette


class Theme(NamedTuple):
    """Colours are `#rrggbb` or `#aarrggbb`."""

    name: str
    felt: str
    felt_edge: str
    chrome: str
    field: str
    plate: str
    outline: str
    ink: str
    soft_ink: str
    faint_ink: str
    accent: str
    """What can be played, and the main button."""
    on_accent: str
    coach: str
    danger: str
    steps: tuple[str, str, str, str]
    """One colour for each foundation, always shown with its step."""
    on_step: str


THEMES = {
    "dark": Theme(
        name="dark",
        felt="#1d5b4a",
        felt_edge="#123e33",
        chrome="#0c2822",
        field="#12352d",
        plate="#30001510",
        outline="#38ffffff",
        ink="#f2f5ee",
        soft_ink="#b3cdc2",
        faint_ink="#6b9587",
        accent="#ffd166",
        on_accent="#2b2100",
        coach="#6fdcff",
        danger="#ff8577",
        steps=("#ffa9cf", "#9ccfff", "#bfe68a", "#d0bcff"),
        on_step="#13231e",
    ),
    "light": Theme(
        name="light",
        felt="#dfeadf",
        felt_edge="#bcd2c4",
        chrome="#f4f7f2",
        field="#ffffff",
        plate="#70ffffff",
        outline="#48193a30",
        ink="#172b25",
        soft_ink="#42594f",
        faint_ink="#869c92",
        accent="#a85f00",
        on_accent="#ffffff",
        coach="#00679e",
        danger="#c22d1f",
        steps=("#b0287a", "#1c62b0", "#3d7514", "#6a45c0"),
        on_step="#ffffff",
    ),
    "contrast": Theme(
        name="contrast",
        felt="#000000",
        felt_edge="#000000",
        chrome="#000000",
        field="#000000",
        plate="#ff161616",
        outline="#ffffffff",
        ink="#ffffff",
        soft_ink="#ffffff",
        faint_ink="#8f8f8f",
        accent="#ffe600",
        on_accent="#000000",
        coach="#00e5ff",
        danger="#ff6b6b",
        steps=("#ffa9cf", "#9ccfff", "#bfff7a", "#e6c2ff"),
        on_step="#000000",
    ),
}


def chosen_theme(choice: str) -> Theme:
    if choice != "system":
        return THEMES[choice]
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return THEMES["contrast"]
    scheme = hints.colorScheme()
    # GNOME's light style is reported as no preference at all.
    gnome = "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "")
    light = scheme == Qt.ColorScheme.Light or (gnome and scheme == Qt.ColorScheme.Unknown)
    return THEMES["light" if light else "dark"]


def palette_of(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    chrome = QColor(theme.chrome)
    button = QColor(theme.field).lighter(135) if theme.name == "dark" else QColor(theme.field)
    palette = QPalette(button, chrome)
    colours = {
        theme.ink: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.field: (role.Base, role.ToolTipBase),
        theme.chrome: (role.AlternateBase,),
        theme.accent: (role.Highlight, role.Accent),
        theme.on_accent: (role.HighlightedText,),
        theme.soft_ink: (role.PlaceholderText,),
        theme.coach: (role.Link,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint_ink))
    return palette


def faded(colour: str, opacity: float) -> str:
    """An opaque colour made translucent."""
    return f"#{round(opacity * 255):02x}{colour[1:]}"
