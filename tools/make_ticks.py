"""Writes the ticks of the menus, which a style sheet can take only from files."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from calculation_qt.assets import resource_path
from calculation_qt.ui.art.icons import draw_icon

_SIDE = 96


def main() -> None:
    for colour in ("black", "white"):
        image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_icon(painter, "tick", QRectF(image.rect()), colour, 3.4)
        image.save(str(resource_path("icon", f"tick-{colour}.png")))


if __name__ == "__main__":
    main()
