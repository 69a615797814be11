"""The baseline: the least that a PySide6 card game could be. Run as a script, with a size."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView


def main(width: int, height: int) -> int:
    application = QApplication([])
    scene = QGraphicsScene(0, 0, width - 4, height - 4)
    scene.setBackgroundBrush(Qt.GlobalColor.darkGreen)
    for index in range(52):
        row, column = divmod(index, 13)
        card = scene.addRect(0, 0, width / 15, height / 5, brush=Qt.GlobalColor.white)
        card.setPos(column * width / 13, row * height / 4)
        scene.addSimpleText("A23456789TJQK"[column]).setParentItem(card)
    view = QGraphicsView(scene)
    view.setGeometry(0, 0, width, height)
    view.show()
    return application.exec()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
