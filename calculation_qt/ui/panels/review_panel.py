"""The panel for looking back at a game: the score, the chart and the list of moves."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFont, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QProgressBar,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from calculation_qt.analysis.results import SCORE_EXPLAINED, Review, ReviewedMove
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.panels.review_chart import ReviewChart
from calculation_qt.ui.theme import Theme, faded
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.phrases import say

_NUMBER, _MOVE, _VERDICT, _CHANCE = range(4)
_LINES_TO_EXPLAIN_THE_SCORE = 9
_LINES_TO_NAME_MISTAKES = 70


class ReviewPanel(Plate):
    def __init__(self, parent: QWidget, games: Sequence[Game]) -> None:
        """`games` are the opening, and the game after each move."""
        super().__init__(parent)
        self._games, self._narrow = games, False
        self.chart = ReviewChart()
        self.chart.setRange(0, len(games) - 1)
        self.title, self.meaning, self._legend = (
            plain_label(),
            plain_label(wrap=True),
            plain_label(),
        )
        self.progress = QProgressBar(textVisible=False)
        self.analyse = panel_button()
        self.moves = QTreeWidget(columnCount=4)
        self._back, self._forward = panel_button(), panel_button()
        self._lay_out()
        self.moves.viewport().installEventFilter(self)
        self.setFocusProxy(self.chart)
        self._back.clicked.connect(lambda: self.chart.setValue(self.chart.value() - 1))
        self._forward.clicked.connect(lambda: self.chart.setValue(self.chart.value() + 1))
        self.moves.currentItemChanged.connect(self._follow_list)
        self.chart.valueChanged.connect(self._follow_chart)
        self.show_review(None)

    def show_progress(self, share: float) -> None:
        self.analyse.hide()
        self.progress.show()
        self.progress.setValue(round(share * 100))

    def show_review(self, review: Review | None) -> None:
        self.chart.review = review
        self.progress.hide()
        self.analyse.setVisible(review is None)
        self.retranslate()
        self.chart.update()

    def retranslate(self) -> None:
        review = self.chart.review
        score = translate("Review", "Score {score}")
        self.title.setText(score.format(score=percent(review.accuracy)) if review else "")
        self.title.setToolTip(say(SCORE_EXPLAINED))
        self.title.setAccessibleDescription(say(SCORE_EXPLAINED))
        self.meaning.setText(say(SCORE_EXPLAINED))
        self.analyse.setText(translate("Review", "Review with the coach"))
        self._legend.setText(translate("Review", "▼ mistake   ○ luck") if review else "")
        self.chart.setAccessibleName(translate("Review", "Win chance, move by move"))
        self.moves.setAccessibleName(translate("Review", "Moves of the game"))
        for button, sign, name in (
            (self._back, "‹", translate("Review", "Previous move")),
            (self._forward, "›", translate("Review", "Next move")),
        ):
            button.setText(sign)
            button.setAccessibleName(name)
            button.setToolTip(name)
        self._list_moves()
        self._fit()

    def restyle(self, theme: Theme, text_size: int) -> None:
        if (theme, text_size) == (self.theme, self.text_size):
            return
        super().restyle(theme, text_size)
        small = round(text_size * 0.85)
        font = QFont(self.font())
        font.setPixelSize(small)
        self.chart.theme = theme
        self.chart.setFont(font)
        self.title.setStyleSheet("font-weight: 600")
        for label in (self.meaning, self._legend):
            label.setStyleSheet(f"color: {theme.soft_ink}; font-size: {small}px")
        for button in (self._back, self._forward):
            button.setStyleSheet(f"padding: 0 {text_size * 2 // 3}px")
        self.progress.setFixedHeight(text_size * 2 // 3)
        lit = faded(theme.ink, 0.2)
        self.moves.setStyleSheet(f"""
            QTreeWidget {{ background: transparent; border: none; font-size: {small}px; }}
            QTreeWidget::item {{ padding: 1px 4px; }}
            QTreeWidget::item:selected {{ background: {lit}; color: {theme.ink}; }}
        """)
        self._list_moves()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Over the list too the wheel steps through the game, and the list follows.
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
        return event.type() == QEvent.Type.Wheel

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        self._narrow = self.width() < _LINES_TO_NAME_MISTAKES * self.text_size
        self._list_moves()

    def _fit(self) -> None:
        roomy = self.height() >= _LINES_TO_EXPLAIN_THE_SCORE * self.text_size
        self.meaning.setVisible(roomy and self.chart.review is not None)

    def _lay_out(self) -> None:
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.setHeaderHidden(True)
        self.moves.setRootIsDecorated(False)
        self.moves.setUniformRowHeights(True)
        self.moves.setAllColumnsShowFocus(True)
        columns = self.moves.header()
        columns.setStretchLastSection(False)
        columns.setMinimumSectionSize(0)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(_MOVE, QHeaderView.ResizeMode.Stretch)
        for widget in (self.moves, self._legend):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._legend.setAlignment(Qt.AlignmentFlag.AlignCenter)
        header = QHBoxLayout()
        header.addWidget(self.title)
        header.addWidget(self.progress, stretch=3)
        header.addWidget(self._legend, stretch=1)
        for button in (self.analyse, self._back, self._forward):
            header.addWidget(button)
        left = QVBoxLayout()
        left.setSpacing(2)
        left.addLayout(header)
        left.addWidget(self.meaning)
        left.addWidget(self.chart, stretch=1)
        row = QHBoxLayout(self)
        row.addLayout(left, stretch=11)
        row.addWidget(self.moves, stretch=9)

    def _list_moves(self) -> None:
        review, moves = self.chart.review, self._games[-1].moves
        self.moves.blockSignals(True)
        self.moves.clear()
        for index, move in enumerate(moves):
            name = move_name(move, self._games[index].position)
            row = QTreeWidgetItem(self.moves, [f"{index + 1}.", name])
            for column in (_NUMBER, _CHANCE):
                row.setTextAlignment(
                    column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                )
            row.setForeground(_NUMBER, QColor(self.theme.soft_ink))
            if review is not None:
                self._judge(row, review.moves[index])
        self.moves.blockSignals(False)
        self._follow_chart(self.chart.value())

    def _judge(self, row: QTreeWidgetItem, move: ReviewedMove) -> None:
        row.setText(_CHANCE, percent(move.win_chance))
        if (mistake := move.mistake) is not None:
            verdict = f"▼ {say(mistake.grade.title)}: {say(mistake.kind.title).lower()}"
            row.setText(_VERDICT, "▼" if self._narrow else verdict)
            row.setData(_VERDICT, Qt.ItemDataRole.AccessibleTextRole, verdict)
            row.setToolTip(_VERDICT, verdict)
            row.setForeground(_VERDICT, QColor(self.theme.danger))

    def _follow_list(self, row: QTreeWidgetItem | None) -> None:
        if row is not None:
            self.chart.setValue(self.moves.indexOfTopLevelItem(row))

    def _follow_chart(self, index: int) -> None:
        self.moves.blockSignals(True)
        if (row := self.moves.topLevelItem(index)) is None:
            self.moves.setCurrentIndex(self.moves.rootIndex())
            self.moves.scrollToBottom()
        else:
            self.moves.setCurrentItem(row)
            self.moves.scrollToItem(row, QTreeWidget.ScrollHint.PositionAtCenter)
        self.moves.blockSignals(False)
