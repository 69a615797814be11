"""Every preference on one page. Each applies at once, so there is nothing to confirm."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from calculation_qt.control.preferences import DECLARED
from calculation_qt.i18n import translate
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.buttons import Chooser, Segments, Switch
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, Panel, label
from calculation_qt.ui.kit.pictures import Picture, PictureBox
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.pages import previews

_PICTURED: dict[str, Callable[[Any], Picture]] = {
    "theme": previews.theme_picture,
    "back": previews.back_picture,
    "indices": previews.letters_picture,
    "large_index": previews.index_picture,
}


class PreferencesDialog(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, "", width=58, height=46)
        self._host, self._settings = host, host.settings
        self._fill()
        # Queued, since Qt moves the focus only after the arrow key has made its choice.
        host.restyled.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _follow(self) -> None:
        """The window has taken on a preference, or the system's colours have changed."""
        look = self._host.look
        if (look.theme, look.language) != (self.theme, self.look.language):
            focused = [name for name, control in self.controls.items() if _has_focus(control)]
            with self.refilling():
                self.restyle(look)
                self._fill()
                for control in map(self.controls.__getitem__, focused):
                    control.take_focus() if isinstance(control, Chooser) else control.setFocus()
            self.order_tabs()
        else:
            self.look = look
            self._show_values()

    def _fill(self) -> None:
        self.setWindowTitle(translate("Preferences", "Preferences"))
        self.closer.setText(translate("Page", "Close"))
        self.controls: dict[str, Any] = {}
        self._pictures: dict[PictureBox, Picture] = {}
        self._preview = PictureBox(self.look, previews.table_picture(True), 12)
        self._preview.setAccessibleName(translate("Preferences", "Preview of the table"))

        self.add(*self._group("language"))
        self.add(Grid(self._group("colours"), column=25, gap=1))
        self.add_heading(translate("Preferences", "On the table"))
        self.add(Grid((self._preview, Panel(self.line, *self._group("table"))), column=17, gap=1))
        self.add(Grid(self._group("cards"), column=25, gap=1))
        panels = (
            self._panel(translate("Preferences", "Play and sound"), "play"),
            self._panel(translate("Preferences", "Coach"), "coach"),
        )
        self.body.addSpacing(self.line // 3)
        self.add(Grid(panels, column=25, gap=1))
        self._show_values()

    def _group(self, group: str) -> list[QWidget]:
        return [self._control(name) for name, each in DECLARED.items() if each.group == group]

    def _panel(self, title: str, group: str) -> Panel:
        return Panel(self.line, label(title, "heading"), *self._group(group))

    def _control(self, name: str) -> QWidget:
        declared = DECLARED[name]
        title = translate("Preferences", declared.title)
        note = translate("Preferences", declared.note)
        value, change = getattr(self._settings.values, name), partial(self._change, name)
        control: Chooser | Switch | QSlider
        if options := declared.option_names():
            control = self._choice(name, title, options, value)
            control.chosen.connect(change)
        elif isinstance(value, bool):
            control = self.controls[name] = Switch(self.theme, self.line, title, note)
            control.setChecked(value)
            control.toggled.connect(change)
            return control
        else:
            control = _Slider(title, tuple(declared.values), value)
            control.valueChanged.connect(change)
        self.controls[name] = control
        heading = label(title, "heading" if name in (*_PICTURED, "language") else "")
        holder = self.stack(heading, control, *([label(note, "note")] if note else []), gap=0.35)
        holder.setContentsMargins(0, self.line // 3, 0, 0)
        return holder

    def _choice(self, name: str, title: str, texts: Mapping[Any, str], value: object) -> Chooser:
        if name not in _PICTURED:
            return Segments(self.theme, title, texts, value)
        tiles = {}
        for key, text in texts.items():
            picture = _PICTURED[name](key)
            tile = tiles[key] = Tile(self, text, picture=picture, lines=4.6)
            if tile.picture:
                self._pictures[tile.picture] = picture
        return Chooser(title, tiles, value, column=5, gap=0.4)

    def _change(self, name: str, value: object) -> None:
        if value != getattr(self._settings.values, name):
            # Whoever sets the volume wants to hear it.
            self._settings.change(**{name: value}, **({"muted": False} if name == "volume" else {}))

    def _show_values(self) -> None:
        values = self._settings.values
        self.controls["muted"].setChecked(values.muted)
        self._preview.show_picture(self.look, previews.table_picture(values.clock))
        for box, picture in self._pictures.items():
            box.show_picture(self.look, picture)


class _Slider(QSlider):
    def __init__(self, name: str, values: tuple[Any, ...], value: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(min(values), max(values))
        self.setSingleStep(max(len(values) // 20, 1))
        self.setPageStep(max(len(values) // 10, 1))
        self.setValue(value)
        self.setTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page, also when a slider passes under the pointer."""
        event.ignore()


def _has_focus(control: QWidget) -> bool:
    buttons = control.options.values() if isinstance(control, Chooser) else (control,)
    return any(button.hasFocus() for button in buttons)
