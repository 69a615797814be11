"""The figures for each variant. Every label says which games it covers."""

import io

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QWidget,
)

from calculation_qt.control.session import Session
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.i18n import translate
from calculation_qt.storage.statistics import Statistics, statistics, trend_window, write_csv
from calculation_qt.ui.dialogs.base import Button, Dialog, Role
from calculation_qt.ui.dialogs.trend_chart import TrendChart
from calculation_qt.ui.panels.plate import plain_label
from calculation_qt.ui.saving import saved_as, write_file
from calculation_qt.ui.theme import Theme
from calculation_qt.ui.wording.names import duration, percent, variant_name

_COLUMNS = 5


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, session: Session) -> None:
        super().__init__(parent, theme, translate("Statistics", "Statistics"), Button.Close)
        self._session = session
        self._database = session.archive.database
        self.variant = QComboBox()
        self.variant.setAccessibleName(translate("History", "Variant"))
        self.variant.addItems([variant_name(rules) for rules in VARIANTS])
        self.variant.setCurrentIndex(VARIANTS.index(session.game.rules))
        self.body.addWidget(self.variant, alignment=Qt.AlignmentFlag.AlignLeft)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(2)
        self._grid.setHorizontalSpacing(14)
        self.body.addLayout(self._grid)
        self.values: dict[str, QLabel] = {}
        self.chart = TrendChart(theme)
        self._legend = [plain_label(), plain_label()]
        legend = QHBoxLayout()
        for label, colour in zip(self._legend, (theme.accent, theme.coach), strict=True):
            label.setStyleSheet(f"color: {colour}")
            legend.addWidget(label)
        self.body.addLayout(legend)
        self.body.addWidget(self.chart, stretch=1)
        self.note = plain_label(wrap=True)
        self.note.setText(
            translate(
                "Statistics",
                "A win is assisted if it used undo, the coach, the solver or a deal seen before. "
                "A game left unfinished counts as not won until you win it.",
            )
        )
        self.note.setStyleSheet(f"color: {theme.soft_ink}")
        self.body.addWidget(self.note)
        self.export = self.add_button(translate("Statistics", "&Export CSV…"), Role.ActionRole)
        self.reset = self.add_button(translate("Statistics", "&Reset…"), Role.ResetRole)
        self.export.clicked.connect(self._choose_file)
        self.reset.clicked.connect(self._confirm_reset)
        self.variant.currentIndexChanged.connect(self._refresh)
        self._refresh()
        self.variant.setFocus()
        self.fit(44, 30)

    def export_to(self, path: str) -> None:
        text = io.StringIO(newline="")
        write_csv(self._database, text, self._session.in_progress_id)
        self.note.setText(write_file(path, text.getvalue().encode()) or saved_as(path))

    def _refresh(self) -> None:
        rules = VARIANTS[self.variant.currentIndex()]
        figures = statistics(self._database, rules, self._session.in_progress_id)
        for index, (name, value) in enumerate(_labelled(figures).items()):
            if name not in self.values:
                self._add_figure(name, *divmod(index, _COLUMNS))
            self.values[name].setText(value)
            self.values[name].setAccessibleName(f"{name}: {value}")
        wins = translate(
            "Statistics", "Win rate over the last %n game(s)", None, trend_window(figures.played)
        )
        accuracy = translate(
            "Statistics",
            "Accuracy over the last %n review(s)",
            None,
            trend_window(figures.reviewed),
        )
        self._legend[0].setText(f"━ {wins}")
        self._legend[1].setText(f"┅ {accuracy}")
        latest = [(wins, figures.win_trend), (accuracy, figures.accuracy_trend)]
        self.chart.setAccessibleName(
            "; ".join(f"{name}: {percent(trend[-1][1])}" for name, trend in latest if trend)
        )
        self.chart.show_figures(figures)

    def _add_figure(self, name: str, row: int, column: int) -> None:
        value, caption = plain_label(), plain_label(name, wrap=True)
        size = round(self.fontMetrics().height() * 1.35)
        value.setStyleSheet(f"font-size: {size}px; font-weight: 600")
        caption.setStyleSheet(f"color: {self.theme.soft_ink}; margin-bottom: 8px")
        caption.setIndent(0)
        caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(value, 2 * row, column)
        self._grid.addWidget(caption, 2 * row + 1, column)
        self._grid.setColumnStretch(column, 1)
        self.values[name] = value

    def _choose_file(self) -> None:
        title = translate("Statistics", "Export the Statistics")
        dialog = QFileDialog(self, title, filter="CSV (*.csv)", defaultSuffix="csv")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile("calculation-statistics.csv")
        dialog.fileSelected.connect(self.export_to)
        dialog.open()

    def _confirm_reset(self) -> None:
        question = translate(
            "Statistics",
            "Reset the statistics of all four variants? This cannot be undone. "
            "The games stay in the history.",
        )
        answers = QMessageBox.StandardButton
        box = QMessageBox(
            QMessageBox.Icon.Question,
            self.windowTitle(),
            question,
            answers.Reset | answers.Cancel,
            self,
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setDefaultButton(answers.Cancel)
        box.button(answers.Reset).clicked.connect(self._reset)
        box.open()

    def _reset(self) -> None:
        self._session.archive.reset_statistics(keeping=self._session.in_progress_id)
        self._refresh()


def _labelled(figures: Statistics) -> dict[str, str]:
    rate = f" · {percent(figures.wins / figures.played)}" if figures.played else ""
    best, accuracy = figures.best_clean_seconds, figures.mean_accuracy
    return {
        translate("Statistics", "Played"): str(figures.played),
        translate("Statistics", "Won"): f"{figures.wins}{rate}",
        translate("Statistics", "Clean wins"): str(figures.clean_wins),
        translate("Statistics", "Assisted wins"): str(figures.assisted_wins),
        translate("Statistics", "Lost"): str(figures.lost),
        translate("Statistics", "Left unfinished"): str(figures.unfinished),
        translate("Statistics", "Wins in a row now"): str(figures.streak),
        translate("Statistics", "Most wins in a row"): str(figures.best_streak),
        translate("Statistics", "Fastest clean win"): "—" if best is None else duration(best),
        translate("Statistics", "Mean accuracy of reviewed games"): (
            "—" if accuracy is None else percent(accuracy)
        ),
    }
