"""The panel for looking back at a game: the chart, the accuracy and the costliest moves."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QProgressBar, QVBoxLayout, QWidget

from calculation_qt.control.verdict import Findings
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.plate import Plate, panel_button, plain_label
from calculation_qt.ui.panels.review_chart import ReviewChart
from calculation_qt.ui.theme import Theme, faded
from calculation_qt.ui.wording import review as wording


class ReviewPanel(Plate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chart = ReviewChart()
        self.title = plain_label()
        self.progress = QProgressBar(textVisible=False)
        self.analyse = panel_button()
        self.mistakes = QListWidget()
        self.mistakes.setWordWrap(True)
        self.mistakes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.mistakes.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.mistakes.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._mistake_moves: list[int] = []
        self._legend = [plain_label(), plain_label()]
        self._back, self._forward = panel_button(), panel_button()
        self._name = ""
        self.findings: Findings | None = None
        self._lay_out()
        self._back.clicked.connect(lambda: self.chart.setValue(self.chart.value() - 1))
        self._forward.clicked.connect(lambda: self.chart.setValue(self.chart.value() + 1))
        self.mistakes.currentRowChanged.connect(self._go_to_mistake)
        self.chart.valueChanged.connect(self._follow_chart)

    def begin(self, name: str, moves: int) -> None:
        self._name = name
        self.chart.setRange(0, moves)
        self.show_review(None)

    def show_progress(self, share: float) -> None:
        self.analyse.hide()
        self.progress.show()
        self.progress.setValue(round(share * 100))
        self.title.setText(translate("Review", "The coach is going through the game…"))

    def show_review(self, findings: Findings | None) -> None:
        self.findings = findings
        review = self.chart.review = findings.review if findings else None
        self.progress.hide()
        self.analyse.setVisible(review is None)
        for widget in (self.mistakes, *self._legend):
            widget.setVisible(review is not None)
        self.retranslate()
        self.chart.update()

    def retranslate(self) -> None:
        review = self.chart.review
        self.title.setText(wording.summary(review) if review else self._name)
        self.analyse.setText(translate("Review", "Review with the coach"))
        self._legend[0].setText("▼ " + translate("Review", "your mistakes"))
        self._legend[1].setText("○ " + translate("Review", "luck"))
        self.chart.setAccessibleName(translate("Review", "Moves of the game"))
        self.mistakes.setAccessibleName(translate("Review", "Costliest moves"))
        for button, sign, name in (
            (self._back, "‹", translate("Review", "Previous move")),
            (self._forward, "›", translate("Review", "Next move")),
        ):
            button.setText(sign)
            button.setAccessibleName(name)
            button.setToolTip(name)
        self._list_mistakes()

    def restyle(self, theme: Theme, text_size: int) -> None:
        super().restyle(theme, text_size)
        small = round(text_size * 0.88)
        font = QFont(self.font())
        font.setPixelSize(small)
        self.chart.theme = theme
        self.chart.setFont(font)
        self.title.setStyleSheet("font-weight: 600")
        for label, colour in zip(self._legend, (theme.danger, theme.coach), strict=True):
            label.setStyleSheet(f"color: {colour}; font-size: {small}px")
        for button in (self._back, self._forward):
            button.setStyleSheet(f"padding: 0 {text_size * 2 // 3}px")
        self.progress.setFixedHeight(text_size * 2 // 3)
        self.mistakes.setStyleSheet(f"""
            QListWidget {{ background: transparent; border: none; font-size: {small}px; }}
            QListWidget::item {{ color: {theme.ink}; padding: 3px; border-radius: 5px; }}
            QListWidget::item:selected {{ background: {faded(theme.ink, 0.16)}; }}
        """)

    def _lay_out(self) -> None:
        header = QHBoxLayout()
        header.addWidget(self.title)
        header.addWidget(self.progress, stretch=3)
        header.addStretch(1)
        for widget in (*self._legend, self.analyse, self._back, self._forward):
            header.addWidget(widget)
        left = QVBoxLayout()
        left.addLayout(header)
        left.addWidget(self.chart, stretch=1)
        row = QHBoxLayout(self)
        row.addLayout(left, stretch=1)
        row.addWidget(self.mistakes, stretch=1)

    def _list_mistakes(self) -> None:
        self._mistake_moves = []
        self.mistakes.clear()
        if self.findings is None:
            return
        self._mistake_moves = wording.costliest(self.findings.review)
        moves = self.findings.review.moves
        lines = [wording.comment(index, moves[index]) for index in self._mistake_moves]
        faultless = translate("Review", "No move gave up as much as one point of your chance.")
        self.mistakes.addItems(lines or [faultless])
        self._follow_chart(self.chart.value())

    def _go_to_mistake(self, row: int) -> None:
        if 0 <= row < len(self._mistake_moves):
            self.chart.setValue(self._mistake_moves[row])

    def _follow_chart(self, index: int) -> None:
        moves = self._mistake_moves
        self.mistakes.setCurrentRow(moves.index(index) if index in moves else -1)
