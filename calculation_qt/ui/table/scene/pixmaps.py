"""Keeps the pixmaps that were drawn last, since the next move mostly needs the same."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QPixmap, QPixmapCache

_KIB_AT_UNIT_SCALE = 4096


def remembered(style: Hashable, name: object, draw: Callable[[], QPixmap]) -> QPixmap:
    """In one `style`, the `repr` of `name` must tell the picture from every other."""
    key, pixmap = f"{hash(style)} {name!r}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        QPixmapCache.insert(key, pixmap := draw())
    return pixmap


def make_room(scale: float) -> None:
    """The cache grows with the area of the cards. `scale` is in device pixels to a table unit."""
    QPixmapCache.setCacheLimit(round(_KIB_AT_UNIT_SCALE * max(scale, 1) ** 2))
