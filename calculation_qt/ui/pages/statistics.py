"""The figures of all games, or of one variant or grade."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import translate
from calculation_qt.method.grades import GRADES
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.statistics import Statistics, statistics, trend_window
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.announcing import announce
from calculation_qt.ui.kit.buttons import Segments
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, Panel, label, meter
from calculation_qt.ui.kit.tiles import Figure
from calculation_qt.ui.kit.trend import Series, TrendChart
from calculation_qt.ui.kit.waiting import in_background
from calculation_qt.ui.pages.export import choose_file, export
from calculation_qt.ui.wording.names import duration, grade_name, percent, variant_name


class StatisticsDialog(Page):
    def __init__(self, parent: QWidget, look: Appearance, archive: Archive) -> None:
        super().__init__(parent, look, translate("Statistics", "Statistics"), width=56)
        self._archive = archive
        variants = {None: translate("Statistics", "All variants")} | {
            rules: variant_name(rules) for rules in VARIANTS
        }
        grades = {None: translate("Statistics", "All deals")} | {g: grade_name(g) for g in GRADES}
        self.variant = Segments(self.theme, translate("NewGame", "Variant"), variants, None)
        self.grade = Segments(self.theme, translate("NewGame", "Deal"), grades, None)
        self._filters = self.stack(self.variant, self.grade, gap=0.3)
        self._filters.hide()
        self.values: dict[str, QLabel] = {}
        self._figures = self._build()
        self.add(self._filters)
        self.add(self._figures, stretch=1)
        self.status = label()
        self.status.hide()
        self.footer.insertWidget(0, self.status)

        self.narrow = self.add_button(translate("Statistics", "By &Variant or Deal"))
        self.reset = self.add_button(translate("Statistics", "&Reset…"))
        self.export = self.add_button(translate("Statistics", "&Export…"))
        self.closer.setFocus()
        self.narrow.clicked.connect(self._show_filters)
        self.reset.clicked.connect(self._confirm_reset)
        self.export.clicked.connect(lambda: choose_file(self, archive, self.export_to))
        for each in (self.variant, self.grade):
            each.chosen.connect(self._refresh)

    def export_to(self, path: str, for_spreadsheet: bool) -> None:
        text = translate("Statistics", "Writing the games to the file…")
        work = partial(export, self._archive, path, for_spreadsheet)
        in_background(self, self.look, text, work, lambda done: self._tell(done.result()))

    def _tell(self, text: str) -> None:
        self.status.setText(text)
        self.status.show()
        announce(self, self.status.text())

    def _show_filters(self) -> None:
        self._filters.show()
        taller = self.height() + self._filters.heightForWidth(self._figures.width()) + self.line
        self.resize(
            self.width(), min(taller, self.screen().availableSize().height() - 2 * self.line)
        )
        self.variant.setFocus()
        self.narrow.hide()

    def _refresh(self) -> None:
        old, self._figures = self._figures, self._build()
        self.body.replaceWidget(old, self._figures)
        old.hide()
        old.deleteLater()

    def _build(self) -> QWidget:
        figures = statistics(self._archive.database, self.variant.value, self.grade.value)
        self.values.clear()
        self.chart = TrendChart(
            self, trends(figures), translate("Statistics", "No such games yet"), lines=8
        )
        note = translate(
            "Statistics",
            "The win rate is of games on new cards. "
            "A win is clean if you had no help and put no card back in the stock.",
        )
        return self.stack(
            Grid(self._headlines(figures), column=9),
            Grid(map(self._table, _tables(figures)), column=15),
            self.chart,
            label(note, "note"),
        )

    def _headlines(self, figures: Statistics) -> list[Figure]:
        best = figures.best_clean_seconds
        headlines = (
            (translate("Statistics", "Win rate"), share_or_dash(figures.win_rate), "cup"),
            (translate("Statistics", "Clean wins in a row"), str(figures.streak), "flame"),
            (
                translate("Statistics", "Cards by the method"),
                share_or_dash(figures.by_method),
                "target",
            ),
            (
                translate("Statistics", "Fastest clean win"),
                "—" if best is None else duration(best),
                "clock",
            ),
        )
        tiles = [Figure(self, *headline) for headline in headlines]
        self.values |= {tile.caption.text(): tile.value for tile in tiles}
        return tiles

    def _table(self, rows: list[tuple[str, str, float | None]]) -> Panel:
        panel, grid = Panel(self.line), QGridLayout()
        grid.setHorizontalSpacing(self.line // 2)
        grid.setColumnStretch(0, 1)
        for row, (name, value, share) in enumerate(rows):
            number = self.values[name] = label(value, "name", wrap=False)
            number.setAccessibleName(f"{name}: {value}")
            grid.addWidget(label(name), row, 0)
            if share is not None:
                bar = meter(share)
                bar.setAccessibleName(name)
                bar.setFixedWidth(self.line * 5)
                grid.addWidget(bar, row, 1)
            grid.addWidget(number, row, 2, Qt.AlignmentFlag.AlignRight)
        panel.column.addLayout(grid)
        return panel

    def _confirm_reset(self) -> None:
        text = translate(
            "Statistics",
            "Reset the statistics of all variants? The history, the days won and the honours stay.",
        )
        confirm(self, text, translate("Statistics", "Reset"), self._reset)

    def _reset(self) -> None:
        text = translate("Statistics", "Resetting the statistics…")
        in_background(self, self.look, text, self._archive.reset_statistics, self._show_reset)

    def _show_reset(self, done: Future[None]) -> None:
        done.result()
        self._refresh()


def confirm(page: Page, text: str, action: str, act: Callable[[], object]) -> None:
    """Asks before something that cannot be taken back."""
    question = Page(page, page.look, page.windowTitle(), width=26)
    question.add(label(text))
    question.setAccessibleDescription(text)
    question.closer.setText(translate("Page", "Cancel"))
    question.closer.setFocus()
    question.add_button(action).clicked.connect(question.accept)
    question.accepted.connect(act)
    question.open()


def share_or_dash(share: float | None) -> str:
    return "—" if share is None else percent(share)


def _tables(figures: Statistics) -> list[list[tuple[str, str, float | None]]]:
    """Rows of a name, a value and perhaps a share to draw."""
    results = {
        translate("Statistics", "Clean wins"): figures.clean_wins,
        translate("Statistics", "Assisted wins"): figures.assisted_wins,
        translate("Statistics", "Lost"): figures.lost,
        translate("Statistics", "Left unfinished"): figures.unfinished,
    }
    others = {
        translate("Statistics", "Played"): str(figures.played),
        translate("Statistics", "Most clean wins in a row"): str(figures.best_streak),
        translate("Statistics", "Reviewed games with no help"): str(figures.reviewed),
        translate("Statistics", "Games wholly by the method"): str(figures.wholly_by_method),
    }
    return [
        [(name, str(count), count / max(figures.played, 1)) for name, count in results.items()],
        [(name, value, None) for name, value in others.items()],
    ]


def trends(figures: Statistics) -> list[Series]:
    games, reviews = trend_window(len(figures.first_tries)), trend_window(figures.reviewed)
    wins = translate("Statistics", "Win rate over the last %n game(s)", None, games)
    cards = translate("Statistics", "Cards by the method in the last %n review(s)", None, reviews)
    return [Series(wins, figures.win_trend), Series(cards, figures.method_trend, coach=True)]
