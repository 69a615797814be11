"""The figures for each variant and grade. Every label says which games it covers."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from calculation_qt.control.session import Session
from calculation_qt.engine import Rules
from calculation_qt.i18n import translate
from calculation_qt.method.grades import GRADES
from calculation_qt.storage.statistics import Statistics, statistics, trend_window
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.controls import Segments
from calculation_qt.ui.kit.flow import Grid, Row
from calculation_qt.ui.kit.labels import Panel, label, meter
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.tiles import Figure
from calculation_qt.ui.kit.trend import Series, TrendChart
from calculation_qt.ui.pages.export import Export, choose_file
from calculation_qt.ui.pages.variants import piles_names, start_names
from calculation_qt.ui.table.input.access import announce
from calculation_qt.ui.wording.names import duration, grade_name, percent
from calculation_qt.ui.wording.stored import score_meaning


class StatisticsDialog(Page):
    exporting = Signal(Export)

    def __init__(self, parent: QWidget, look: Appearance, session: Session) -> None:
        super().__init__(parent, look, translate("Statistics", "Statistics"), width=56)
        self._session = session
        rules, theme, variant = session.game.rules, self.theme, translate("NewGame", "Variant")
        self.piles = Segments(theme, variant, piles_names(), rules.piles)
        self.start = Segments(theme, variant, start_names(), rules.start)
        grades = {None: translate("Statistics", "All deals")} | {g: grade_name(g) for g in GRADES}
        self.grade = Segments(theme, translate("NewGame", "Deal"), grades, None)
        filters = (self.piles, self.start, self.grade)
        self.add(Row(filters))
        self.values: dict[str, QLabel] = {}
        self._figures = self._build()
        self.add(self._figures, stretch=1)
        self.status = label()
        self.status.hide()
        self.footer.insertWidget(0, self.status)

        self.reset = self.add_button(translate("Statistics", "&Reset…"))
        self.export_sheet = self.add_button(translate("Statistics", "Export for a &Spreadsheet…"))
        self.export = self.add_button(translate("Statistics", "&Export CSV…"))
        self.reset.clicked.connect(self._confirm_reset)
        self.export_sheet.clicked.connect(partial(self._choose_file, True))
        self.export.clicked.connect(partial(self._choose_file, False))
        for each in filters:
            each.chosen.connect(self._refresh)

    def export_to(self, for_spreadsheet: bool, path: str) -> None:
        export = Export(self._session, path, for_spreadsheet)
        export.finished.connect(self._show_status)
        self._show_status(translate("Statistics", "Exporting…"))
        self.exporting.emit(export)

    def _refresh(self) -> None:
        old, self._figures = self._figures, self._build()
        self.body.replaceWidget(old, self._figures)
        old.hide()
        old.deleteLater()

    def _build(self) -> QWidget:
        rules, session = Rules(self.piles.value, self.start.value), self._session
        figures = statistics(
            session.archive.database, rules, session.in_progress_id, self.grade.value
        )
        self.values.clear()
        self.chart = TrendChart(
            self, trends(figures), translate("Statistics", "No such games yet"), lines=8
        )
        notes = [
            translate(
                "Statistics",
                "A win is assisted if it used a hint, the solver, an undo that turned a card back "
                "or a deal seen before. An unfinished game lowers the win rate.",
            ),
            score_meaning(),
        ]
        if figures.mean_accuracy is not None:
            notes.append(
                translate(
                    "Statistics",
                    "Old accuracy is what an earlier version gave, and it was high for any play. "
                    "It cannot be compared with the score.",
                )
            )
        return self.stack(
            Grid(self._headlines(figures), column=9),
            Grid(map(self._table, _tables(figures)), column=15),
            self.chart,
            *(label(note, "note") for note in notes),
        )

    def _headlines(self, figures: Statistics) -> list[Figure]:
        rate = figures.wins / figures.played if figures.played else None
        best = figures.best_clean_seconds
        headlines = (
            (translate("Statistics", "Win rate"), share_or_dash(rate), "cup"),
            (translate("Statistics", "Wins in a row now"), str(figures.streak), "flame"),
            (translate("Statistics", "Mean score"), share_or_dash(figures.mean_score), "target"),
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

    def _choose_file(self, for_spreadsheet: bool) -> None:
        choose_file(self, partial(self.export_to, for_spreadsheet))

    def _show_status(self, text: str) -> None:
        self.status.setText(text)
        self.status.show()
        announce(self, text)

    def _confirm_reset(self) -> None:
        question = Page(self, self.look, self.windowTitle(), width=26)
        text = translate(
            "Statistics",
            "Reset the statistics of all four variants? This cannot be undone. "
            "The games stay in the history.",
        )
        question.add(label(text))
        question.setAccessibleDescription(text)
        question.closer.setText(translate("Page", "Cancel"))
        question.closer.setFocus()
        reset = question.add_button(translate("Statistics", "Reset"))
        reset.clicked.connect(lambda: question.accept())
        question.accepted.connect(self._reset)
        question.open()

    def _reset(self) -> None:
        self._session.archive.reset_statistics(keeping=self._session.in_progress_id)
        self._refresh()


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
        translate("Statistics", "Most wins in a row"): str(figures.best_streak),
        translate("Statistics", "Games with a score"): str(figures.reviewed),
        translate("Statistics", "Best score"): share_or_dash(figures.best_score),
    }
    if figures.mean_accuracy is not None:
        others[translate("Statistics", "Mean old accuracy")] = percent(figures.mean_accuracy)
    return [
        [(name, str(count), count / max(figures.played, 1)) for name, count in results.items()],
        [(name, value, None) for name, value in others.items()],
    ]


def trends(figures: Statistics) -> list[Series]:
    games, reviews = trend_window(figures.played), trend_window(figures.reviewed)
    wins = translate("Statistics", "Win rate over the last %n game(s)", None, games)
    score = translate("Statistics", "Score over the last %n review(s)", None, reviews)
    return [Series(wins, figures.win_trend), Series(score, figures.score_trend, coach=True)]
