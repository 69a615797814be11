"""The sheet for a real deck: the method on its front, and grids for six games on its back."""

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSize
from PySide6.QtGui import (
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from calculation_qt.engine import Rules
from calculation_qt.i18n import region, translate
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.drawing.box import Box
from calculation_qt.ui.drawing.sketch import LEFT, Sketch
from calculation_qt.ui.pages.grids import GRID, draw_grid
from calculation_qt.ui.pages.help_text import Filler
from calculation_qt.ui.wording.names import variant_name

# The front is laid out in these pixels, and scaled to the paper. Its pictures come to 300 dpi.
_WIDTH, _TEXT, _LINE, _RATIO = 820, 14, 15, 3
_STYLE = """
    body { color: black; } h2 { font-size: 21px; margin: 0 0 3px 0; }
    h3 { font-size: 15px; margin: 8px 0 1px 0; } p, li { margin: 0 0 3px 0; }
    ol { margin-top: 0; margin-bottom: 0; } .wins { font-weight: normal; }
    .unseen { font-size: 1px; color: transparent; }
"""
_COLUMNS, _ROWS, _GAP, _TITLE = 2, 3, 44, 70
_MARGIN_MM = 10


def sheet_pdf(look: Appearance, rules: Rules) -> bytes:
    """On the paper of the player's region."""
    buffer, sizes = QBuffer(), QPageSize.PageSizeId
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    paper = QPdfWriter(buffer)
    letter = region().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    paper.setPageSize(sizes.Letter if letter else sizes.A4)
    paper.setTitle(translate("Help", "Calculation method"))
    print_sheet(paper, look, rules)
    return bytes(buffer.data().data())


def print_sheet(paper: QPagedPaintDevice, look: Appearance, rules: Rules) -> bool:
    """Two sides, whatever their size. False if the printer or the file cannot be opened."""
    paper.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(paper):
        return False
    size = QSize(paper.width(), paper.height())
    paint_front_page(painter, size, look)
    paper.newPage()
    painter.resetTransform()
    paint_back_page(painter, size, look, rules)
    return painter.end()


def paint_front_page(painter: QPainter, paper: QSize, look: Appearance) -> None:
    document, font = QTextDocument(), QFont()
    font.setPixelSize(_TEXT)
    document.setDefaultFont(font)
    document.setDocumentMargin(0)
    document.setDefaultStyleSheet(_STYLE)
    filler = Filler(document, look, _LINE, _WIDTH, _RATIO)
    document.setHtml(f"<body>{filler.html('method')}</body>")
    # A longer text gets longer lines, until it has the shape of the paper.
    document.setTextWidth(_WIDTH)
    while document.size().height() * paper.width() > document.textWidth() * paper.height():
        document.setTextWidth(document.textWidth() + _TEXT)
    _fit(painter, paper, document.textWidth(), document.size().height())
    document.drawContents(painter)


def paint_back_page(painter: QPainter, paper: QSize, look: Appearance, rules: Rules) -> None:
    width = _COLUMNS * (GRID.w + _GAP) - _GAP
    height = width * paper.height() / paper.width()
    _fit(painter, paper, width, height)
    sketch = Sketch(painter, Box(0, 0, width, height), look)
    title = f"{translate('Window', 'Calculation')}: {variant_name(rules)}"
    sketch.text(Box(0, 0, width, _TITLE / 2), title, 26, "black", bold=True, align=LEFT)
    pitch = (height - _TITLE + _GAP) / _ROWS
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            box = Box(column * (GRID.w + _GAP), _TITLE + row * pitch, GRID.w, pitch - _GAP)
            draw_grid(sketch, box, rules)


def _fit(painter: QPainter, paper: QSize, width: float, height: float) -> None:
    scale = min(paper.width() / width, paper.height() / height)
    painter.scale(scale, scale)
