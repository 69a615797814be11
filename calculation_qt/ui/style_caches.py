"""Frees what Qt's styles would keep of widgets that are about to be deleted."""

from PySide6.QtGui import QPalette, QPixmapCache
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QComboBox, QWidget


def forget_dialog(closed: QWidget) -> None:
    """Fusion caches what it draws under each dialog's own palette, which no later one can use."""
    forget_style_rules(closed)
    QPixmapCache.clear()
    # Fusion also lists the names of those pixmaps, and only this empties the list.
    QApplication.style().polish(QPalette())


def forget_style_rules(closed: QWidget) -> None:
    """Qt drops the rules for a viewport or a combo box's popup only if it has its own sheet."""
    viewports = [area.viewport() for area in closed.findChildren(QAbstractScrollArea)]
    popups = [box.view().window() for box in closed.findChildren(QComboBox)]
    for part in (*viewports, *popups):
        part.setStyleSheet("* {}")
