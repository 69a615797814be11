"""The toolbar: the common commands, then what is on the table, the move count and the clock."""

import re
from datetime import date

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QIcon, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from calculation_qt.i18n import translate
from calculation_qt.storage.counting import can_be_clean
from calculation_qt.storage.daily import day_streak, state_of, streak_to_save
from calculation_qt.storage.saved_game import Result
from calculation_qt.ui.drawing.icons import ICON_SIZE, draw_icon, line_icon
from calculation_qt.ui.drawing.sketch import blank_pixmap, painting
from calculation_qt.ui.frame.actions import Actions
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.keys import key_name
from calculation_qt.ui.kit.style_sheets import (
    bar_heights,
    grown_text,
    menu_style,
    page_text_size,
    system_text_size,
    toolbar_style,
)
from calculation_qt.ui.panels.plate import plain_label
from calculation_qt.ui.wording.names import duration, move_count, planner_names
from calculation_qt.ui.wording.result import clean_text, saving_text

# Restart and Undo are kept apart, since one is easily hit for the other.
_GROUPS = (
    ("restart", "new", "calendar"),
    ("undo", "redo", "pause"),
    ("hint", "planner", "review", "school"),
)
# As the window narrows, buttons lose their words in this order. Then some go altogether.
_BUTTONS_GO = ("restart", "redo", "pause")
_WORDS_GO = (*_BUTTONS_GO, "undo", "planner", "new", "review", "calendar", "school", "hint")
_PLANNER_ICONS = {"off": "planner", "mine": "pencil", "full": "lock"}
_STATUS_LINES, _LEAST_STATUS_LINES = 15, 8
_RIM = 8
_MINUTE_MS = 60_000
_LAST_NUMBER = re.compile(r"\W*(ms)?\d{4,}$")


class Toolbar(QToolBar):
    def __init__(self, actions: Actions, host: Host) -> None:
        super().__init__(host.window, movable=False)
        self._actions, self._host = actions, host
        self._drawn: object = None
        self._growth = 1.0
        self._day_won, self._streak, self._to_save = False, 0, 0
        self._game_when_read: object = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._strip = QWidget()
        self._strip.setMinimumWidth(1)
        self._strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self._strip)
        row.setContentsMargins(_RIM, 0, _RIM, 0)
        row.setSpacing(0)
        self.buttons: dict[str, QToolButton] = {}
        self._lines = [QWidget() for _ in _GROUPS[1:]]
        for group, line in zip(_GROUPS, (None, *self._lines), strict=True):
            if line:
                line.setObjectName("line")
                row.addWidget(line)
            for name in group:
                row.addWidget(self._button(name))
        row.addStretch()
        self.status, self.clean, self.clock = plain_label(), plain_label(), plain_label()
        self._star: object = None
        for label in (self.status, self.clean, self.clock):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            row.addWidget(label)
        self.addWidget(self._strip)
        host.session.clock.ticked.connect(self._show_time)
        host.refreshed.connect(self._follow_game)
        # For midnight.
        self.minutes = QTimer(self, interval=_MINUTE_MS)
        self.minutes.timeout.connect(self._read_day)
        self.minutes.start()
        host.restyled.connect(self._restyle)

    def follow_window(self) -> None:
        """In a large window the menus and buttons would be lost above the cards."""
        if self._growth != self._wanted_growth():
            self._restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._drawn:
            self._fit()

    def _button(self, name: str) -> QToolButton:
        button = self.buttons[name] = QToolButton()
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if name == "planner":
            button.clicked.connect(self._offer_planners)
        else:
            button.setDefaultAction(self._actions[name])
        return button

    def _wanted_growth(self) -> float:
        return page_text_size(self._host.window.size()) / system_text_size()

    def _follow_game(self) -> None:
        saved = self._host.session.saved
        if self._game_when_read != (game := (saved.id, saved.ending)):
            self._game_when_read = game
            self._read_day()
        self._show_status()

    def _read_day(self) -> None:
        database, today = self._host.session.archive.database, date.today()
        won = state_of(database, today, today).won
        to_save = streak_to_save(database, today)
        streak = max(day_streak(database, today).now, to_save)
        if (self._day_won, self._streak, self._to_save) != (won, streak, to_save):
            self._day_won, self._streak, self._to_save = won, streak, to_save
            self._restyle()

    def _restyle(self) -> None:
        theme, values = self._host.look.theme, self._host.settings.values
        growth = self._growth = self._wanted_growth()
        if self._drawn != (drawn := (theme, growth, values.planner)):
            self._drawn = drawn
            self.buttons["planner"].setProperty("on", values.planner != "off")
            self._host.window.menuBar().setStyleSheet(grown_text(growth))
            menus, own = bar_heights(self._host.window.size())
            self._host.window.menuBar().setFixedHeight(menus)
            self.setFixedHeight(own)
            self.setStyleSheet(toolbar_style(theme, growth) + grown_text(growth))
        for name, short in _short_names().items():
            action = self._actions[name]
            whole = action.text().partition("\t")[0].replace("&", "").rstrip("…")
            action.setIconText(short)
            action.setToolTip(f"{whole} ({key_name(action.shortcut())})")
            action.setIcon(self._icon(name))
        for button in self.buttons.values():
            button.setIconSize(QSize(ICON_SIZE + 4, ICON_SIZE) * growth)
        self._dress_daily()
        self._dress_planner(values.planner)
        self.clock.setHidden(not values.clock)
        self._fit()

    def _icon(self, name: str, gold: bool = False, dot: bool = False) -> QIcon:
        theme, ratio = self._host.look.theme, self.devicePixelRatioF() * self._growth
        return line_icon(name, theme.accent if gold else theme.ink, ratio, theme.accent * dot)

    def _dress_daily(self) -> None:
        daily = self._actions["calendar"]
        if self._day_won:
            daily.setIcon(self._icon("crown", gold=True))
            state = translate("Toolbar", "Today’s deal is won")
        else:
            daily.setIcon(self._icon("calendar", dot=True))
            state = translate("Toolbar", "Today’s deal is still to be won")
        if self._streak:
            state += "\n" + translate("Toolbar", "%n day(s) in a row", None, self._streak)
        if self._to_save:
            state += "\n" + saving_text(self._to_save)
        daily.setToolTip(f"{daily.toolTip()}\n{state}")
        self.buttons["calendar"].setAccessibleDescription(state)

    def _dress_planner(self, way: str) -> None:
        planner, title = self.buttons["planner"], translate("Preferences", "Planner")
        state = planner_names()[way]
        planner.setText(title)
        planner.setToolTip(f"{title}: {state.lower()}")
        planner.setAccessibleName(planner.toolTip())
        planner.setIcon(self._icon(_PLANNER_ICONS[way]))

    def _show_words(self, name: str, shown: bool) -> None:
        """The streak stays when the Daily button loses its name."""
        if name == "calendar" and self._streak:
            days = translate("Toolbar", "%n day(s)", None, self._streak)
            words = f"{_short_names()[name]} · {days}" if shown else str(self._streak)
            self._actions[name].setIconText(words)
            shown = True
        style = Qt.ToolButtonStyle
        self.buttons[name].setToolButtonStyle(
            style.ToolButtonTextBesideIcon if shown else style.ToolButtonIconOnly
        )

    def _fit(self) -> None:
        self._strip.ensurePolished()
        metrics = self.status.fontMetrics()
        # Both labels have fixed sizes, or each tick and move would lay the whole window out anew.
        height = self.buttons["new"].sizeHint().height()
        self.clean.setFixedSize(round(1.9 * metrics.height()), height)
        self.clock.setFixedSize(metrics.horizontalAdvance("0:00:00") + 4, height)
        self._show_time()
        shown, settings = dict(self.buttons), self._host.settings
        if not settings.is_stored("planner"):
            del shown["planner"]
        for name in shown:
            self._show_words(name, True)
        fixed = sum(line.minimumWidth() for line in self._lines) + 3 * _RIM + self.clean.width()
        fixed += 0 if self.clock.isHidden() else self.clock.width()

        def spare() -> int:
            return self.width() - fixed - sum(each.sizeHint().width() for each in shown.values())

        for name in _WORDS_GO:
            if spare() < _STATUS_LINES * metrics.height():
                self._show_words(name, False)
        for name in _BUTTONS_GO:
            if spare() < _LEAST_STATUS_LINES * metrics.height():
                del shown[name]
        for name, button in self.buttons.items():
            button.setHidden(name not in shown)
        self.status.setFixedSize(max(spare(), 0), height)
        self._show_status()

    def _show_status(self) -> None:
        """The fullest wording that fits. The window's title always has the whole."""
        view = self._host.shown
        counted = self._shows_own_cards() or view.panel is not None
        moves = move_count(len(view.game.moves)) if counted else ""
        short = _LAST_NUMBER.sub("", view.name)
        # "Easy deal" says something without its number, and "Deal" does not.
        short = short if " " in short or short == view.name else ""
        wordings = (
            (view.label, view.name, moves),
            (view.label, short, moves),
            (view.label, short),
            (view.label or short.partition(" ")[0],),
        )
        metrics = self.status.fontMetrics()
        texts = ("  ·  ".join(filter(None, parts)) for parts in wordings)
        fitting = (each for each in texts if metrics.horizontalAdvance(each) < self.status.width())
        self.status.setText(next(fitting, ""))
        self._show_time()
        self._show_star()

    def _show_star(self) -> None:
        """Gold while the game can be a clean win, or is one; hollow when it cannot."""
        saved, theme = self._host.session.saved, self._host.look.theme
        words = clean_text(saved) if self._shows_own_cards() else ""
        is_clean = can_be_clean(saved) or saved.result is Result.CLEAN_WIN
        side, ratio = self.status.fontMetrics().height(), self.devicePixelRatioF()
        if self._star != (star := (words, is_clean, theme, side, ratio)):
            self._star, pixmap = star, blank_pixmap(side, side, ratio)
            with painting(pixmap, 1) as painter:
                ink = theme.accent if is_clean else theme.faint_ink
                draw_icon(painter, "star", QRectF(0, 0, side, side), ink, solid=is_clean)
            self.clean.setPixmap(pixmap) if words else self.clean.clear()
            self.clean.setToolTip(words)
            self.clean.setAccessibleName(words)

    def _show_time(self) -> None:
        seconds = self._host.session.clock.seconds
        self.clock.setText(duration(seconds) if self._shows_own_cards() else "")

    def _shows_own_cards(self) -> bool:
        """Not those of a lesson, a puzzle or an older game."""
        return self._host.shown.game.stock == self._host.session.game.stock

    def _offer_planners(self) -> None:
        menu, button = QMenu(self), self.buttons["planner"]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(menu_style(self._host.look.theme, self.status.fontInfo().pixelSize()))
        for value, text in planner_names().items():
            option = QAction(text, menu, checkable=True)
            option.setData(value)
            option.setChecked(value == self._host.settings.values.planner)
            option.setEnabled(self._actions["plan"].isEnabled())
            menu.addAction(option)
        menu.triggered.connect(self._take_planner)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _take_planner(self, option: QAction) -> None:
        self._host.settings.change(planner=option.data())


def _short_names() -> dict[str, str]:
    return {
        "restart": translate("Toolbar", "Restart"),
        "new": translate("Toolbar", "New"),
        "calendar": translate("Toolbar", "Daily"),
        "undo": translate("Toolbar", "Undo"),
        "redo": translate("Toolbar", "Redo"),
        "pause": translate("Toolbar", "Pause"),
        "hint": translate("Toolbar", "Hint"),
        "review": translate("Toolbar", "Review"),
        "school": translate("Toolbar", "School"),
    }
