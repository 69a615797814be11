"""The panel for looking back at a game: its headline, the chart and the list of moves."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QProgressBar,
    QSizePolicy,
    QSlider,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from calculation_qt.analysis.results import Review, ReviewedMove
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.ui.kit.charts import ChartFrame, line_pen
from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.theme import THEMES, Theme, faded
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.phrases import say

_NUMBER, _MOVE, _VERDICT = range(3)
_LINES_FOR_A_LEGEND = 8
# Marking every small swing would bury the ones that decided the game.
_MARKED_LUCK = 0.05
# The chart begins at the highest of these that the game never fell under.
_FLOORS = (0.96, 0.9, 0.8, 0.6, 0.0)


class ReviewChart(QSlider):
    """The coach's win chance, move by move. A slider, so keys and screen readers work it too.

    Its value is the number of moves made in the position on the table.
    """

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.review: Review | None = None
        self.theme = THEMES["dark"]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def frame(self) -> ChartFrame:
        moves = self.review.moves if self.review else ()
        lowest = min((move.win_chance + min(move.luck, 0) for move in moves), default=0)
        floor = next((floor for floor in _FLOORS if floor <= lowest), 0)
        metrics = QFontMetricsF(self.font())
        return ChartFrame(QRectF(self.rect()), metrics, 0, self.maximum(), floor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(round(self.frame.along(event.position().x()) - 0.25))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # The window steps by one move, here as everywhere else in a review.
        event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, theme = self.frame, self.theme
        weight = self.font().pixelSize() / 8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.review is not None and self.review.moves:
                frame.draw_grid(painter, theme)
                self._draw_chances(painter, frame, self.review, weight)
            else:
                for end, colour in ((self.maximum(), theme.outline), (self.value(), theme.ink)):
                    painter.setPen(line_pen(colour, 3 * weight))
                    painter.drawLine(frame.point(0, 0.5), frame.point(end, 0.5))
            painter.setPen(line_pen(theme.ink, weight * (1.6 if self.hasFocus() else 0.8)))
            top = frame.point(self.value(), 1)
            painter.drawLine(top, QPointF(top.x(), frame.area.bottom()))

    def _draw_chances(
        self, painter: QPainter, frame: ChartFrame, review: Review, weight: float
    ) -> None:
        theme = self.theme
        # Each move has two halves: what the player did, then what the next card did.
        steps = [
            (
                frame.point(index, move.before),
                frame.point(index + 0.5, move.win_chance),
                frame.point(index + 1, move.win_chance + move.luck),
            )
            for index, move in enumerate(review.moves)
        ]
        points = [point for step in steps for point in step]
        frame.fill_under(painter, points, theme.ink)
        painter.setPen(line_pen(theme.soft_ink, weight * 0.8))
        painter.drawPolyline(QPolygonF(points))
        size = weight * 2.6
        for (start, played, turned), move in zip(steps, review.moves, strict=True):
            if abs(move.luck) >= _MARKED_LUCK:
                painter.setPen(line_pen(theme.coach, weight * 1.1))
                painter.drawLine(played, turned)
                painter.setBrush(QColor(theme.chrome))
                painter.drawEllipse(turned, size * 0.7, size * 0.7)
            if move.mistake is not None:
                painter.setPen(line_pen(theme.danger, weight * 1.5))
                painter.drawLine(start, played)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.danger))
                corners = (QPointF(-size, -size), QPointF(size, -size), QPointF(0, size))
                painter.drawPolygon(QPolygonF([played + corner for corner in corners]))


class ReviewPanel(Plate):
    def __init__(self, parent: QWidget, games: Sequence[Game]) -> None:
        """`games` are the opening, and the game after each move."""
        super().__init__(parent)
        self._games = games
        self.chart = ReviewChart()
        self.chart.setRange(0, len(games) - 1)
        self.title, self._legend = plain_label(), plain_label()
        self.progress = QProgressBar(textVisible=False)
        self.moves = QTreeWidget(columnCount=3)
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
        self.progress.show()
        self.progress.setValue(round(share * 100))

    def show_review(self, review: Review | None) -> None:
        self.chart.review = review
        self.progress.hide()
        self.retranslate()
        self.chart.update()

    def retranslate(self) -> None:
        review = self.chart.review
        self.title.setText(say(review.headline) if review else "")
        self._legend.setText(translate("Review", "The coach’s win chance   ▼ mistake   ○ luck"))
        self.chart.setAccessibleName(translate("Review", "The coach’s win chance, move by move"))
        self.moves.setAccessibleName(translate("Review", "Moves of the game"))
        for button, sign, name in (
            (self._back, "‹", translate("Review", "Previous move")),
            (self._forward, "›", translate("Review", "Next move")),
        ):
            button.setText(sign)
            button.setAccessibleName(name)
            button.setToolTip(name)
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
        self._legend.setStyleSheet(f"color: {theme.soft_ink}; font-size: {small}px")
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

    def _fit(self) -> None:
        roomy = self.height() >= _LINES_FOR_A_LEGEND * self.text_size
        self._legend.setVisible(roomy and self.chart.review is not None)
        self._list_moves()

    def _lay_out(self) -> None:
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.setHeaderHidden(True)
        self.moves.setRootIsDecorated(False)
        self.moves.setUniformRowHeights(True)
        self.moves.setAllColumnsShowFocus(True)
        columns = self.moves.header()
        columns.setMinimumSectionSize(0)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.moves.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._legend.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._legend.setAlignment(Qt.AlignmentFlag.AlignCenter)
        header = QHBoxLayout()
        header.addWidget(self.title, stretch=1)
        header.addWidget(self.progress, stretch=30)
        for button in (self._back, self._forward):
            header.addWidget(button)
        left = QVBoxLayout()
        left.setSpacing(2)
        left.addLayout(header)
        left.addWidget(self.chart, stretch=1)
        left.addWidget(self._legend)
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
            row.setTextAlignment(
                _NUMBER, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
            row.setForeground(_NUMBER, QColor(self.theme.soft_ink))
        if review is not None:
            self._list_verdicts(review)
        self.moves.blockSignals(False)
        self._follow_chart(self.chart.value())

    def _list_verdicts(self, review: Review) -> None:
        """In words if the longest fits beside the moves, and else by their signs alone."""
        tree, verdicts = self.moves, [self._verdict(move) for move in review.moves]
        used = tree.sizeHintForColumn(_NUMBER) + tree.sizeHintForColumn(_MOVE)
        spare = tree.width() - used - tree.verticalScrollBar().sizeHint().width() - self.text_size
        width = tree.fontMetrics().horizontalAdvance
        in_words = all(width(f"{sign} {words}") <= spare for sign, words, _ in verdicts)
        for index, (sign, words, colour) in enumerate(verdicts):
            if words and (row := tree.topLevelItem(index)):
                row.setText(_VERDICT, f"{sign} {words}" if in_words else sign)
                row.setData(_VERDICT, Qt.ItemDataRole.AccessibleTextRole, words)
                row.setToolTip(_VERDICT, "" if in_words else words)
                row.setForeground(_VERDICT, QColor(colour))

    def _verdict(self, move: ReviewedMove) -> tuple[str, str, str]:
        """A sign, its words and their colour."""
        if move.mistake is not None:
            return "▼", say(move.mistake.grade.title), self.theme.danger
        if move.verdict.broken:
            return "•", translate("Review", "Off the method"), self.theme.soft_ink
        return "★", translate("Review", "Tip") if move.tip else "", self.theme.coach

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
