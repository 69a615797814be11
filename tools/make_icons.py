"""Draw the application icon in every format, and the menus' ticks: `python -m tools.make_icons`.

The icon is one list of filled outlines, which is both written as SVG and painted to pixels, so
the formats cannot drift apart.
"""

import argparse
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageWriter,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QTransform,
)

from calculation_qt.ui.art.canvas import outline, rounded_box, symmetric
from calculation_qt.ui.art.deck import suit_shape
from calculation_qt.ui.art.glyphs import rank_glyph
from calculation_qt.ui.drawing.icons import draw_icon

NAME = "calculation-qt"
ICON_FOLDER = Path(__file__).resolve().parent.parent / "resources" / "icon"
PNG_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}

SIDE = 256  # the drawing's own units, with the origin in the middle
LARGEST_SIMPLE_SIZE = 32
MACOS_SCALE = 0.86  # macOS expects a wider margin than other desktops

BLACK = "#171b28"
RED = "#c41e2f"
SHADOW = "#04170f"
PLUS = "M0 -21 L6 -21 6 -6 21 -6 21 6 6 6 6 21 0 21"


class Shape(NamedTuple):
    """An outline filled with one colour, or with a gradient from top to bottom."""

    path: QPainterPath
    colour: str
    bottom_colour: str | None = None
    opacity: float = 1.0


def placement(x: float, y: float, scale: float = 1, angle: float = 0) -> QTransform:
    return QTransform.fromTranslate(x, y).rotate(angle).scale(scale, scale)


def moved(shapes: Sequence[Shape], transform: QTransform) -> list[Shape]:
    return [shape._replace(path=transform.map(shape.path)) for shape in shapes]


def blank_card() -> list[Shape]:
    # Stacked translucent outlines stand in for a blur, which not every SVG reader has.
    shadow = [
        Shape(
            rounded_box(50 + spread, 70 + spread, 10 + spread).translated(0, 1), SHADOW, None, 0.06
        )
        for spread in (0.7, 1.4, 2.2, 3, 4, 5)
    ]
    return [*shadow, Shape(rounded_box(50, 70, 10), "#ffffff", "#f1ead9")]


def card(rank: int, suit: str) -> list[Shape]:
    colour = RED if suit in "DH" else BLACK
    return [*blank_card(), Shape(placement(-41, -61, 0.34).map(rank_glyph(rank)), colour)]


def detailed_icon() -> list[Shape]:
    """The run 2, 4, 6 and a plus sign: the game is about counting in steps."""
    badge = [
        Shape(outline("O0 2 38"), SHADOW, opacity=0.12),
        Shape(outline("O0 1.5 36"), SHADOW, opacity=0.2),
        Shape(outline("O0 0 34"), "#f7d36b", "#dca22f"),
        Shape(symmetric(PLUS), "#17493c"),
    ]
    spade = Shape(placement(0, 9, 0.62).map(suit_shape("S")), BLACK)
    return [
        Shape(rounded_box(120, 120, 54), "#2b8466", "#123d32"),
        *moved(card(2, "C"), placement(-36, 6, angle=-15)),
        *moved(card(4, "H"), placement(-1, -6, angle=-2)),
        *moved([*card(6, "S"), spade], placement(36, 1, angle=12)),
        *moved(badge, placement(-46, 66, 0.92)),
    ]


def simple_icon() -> list[Shape]:
    """One card, on whole pixels at 16 by 16, for sizes at which the lettering would blur."""
    return [
        Shape(rounded_box(128, 128, 52), "#2b8466", "#123d32"),
        Shape(rounded_box(80, 96, 20), "#ffffff", "#f1ead9"),
        Shape(placement(0, 0, 1.32).map(suit_shape("S")), BLACK),
    ]


def render(size: int, scale: float = 1.0) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(placement(size / 2, size / 2, scale * size / SIDE))
        for shape in simple_icon() if size <= LARGEST_SIMPLE_SIZE else detailed_icon():
            bounds = shape.path.boundingRect()
            paint = QLinearGradient(bounds.topLeft(), bounds.bottomLeft())
            paint.setColorAt(0, QColor(shape.colour))
            paint.setColorAt(1, QColor(shape.bottom_colour or shape.colour))
            painter.setOpacity(shape.opacity)
            painter.fillPath(shape.path, paint)
    return image


def png(size: int, scale: float = 1.0) -> bytes:
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(render(size, scale)):
        raise OSError("Qt could not encode a PNG image")
    return bytes(buffer.data().data())


def svg_path_data(path: QPainterPath) -> str:
    commands = {
        QPainterPath.ElementType.MoveToElement: "M",
        QPainterPath.ElementType.LineToElement: "L",
        QPainterPath.ElementType.CurveToElement: "C",
        QPainterPath.ElementType.CurveToDataElement: " ",
    }
    elements = (path.elementAt(index) for index in range(path.elementCount()))
    return "".join(f"{commands[step.type]}{step.x:.2f} {step.y:.2f}" for step in elements)


def svg() -> bytes:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}"'
        f' viewBox="{-SIDE // 2} {-SIDE // 2} {SIDE} {SIDE}" fill-rule="evenodd">'
    ]
    for number, shape in enumerate(detailed_icon()):
        fill = shape.colour
        if shape.bottom_colour:
            fill = f"url(#shade{number})"
            lines.append(
                f'<linearGradient id="shade{number}" x2="0" y2="1">'
                f'<stop offset="0" stop-color="{shape.colour}"/>'
                f'<stop offset="1" stop-color="{shape.bottom_colour}"/></linearGradient>'
            )
        lines.append(
            f'<path fill="{fill}" fill-opacity="{shape.opacity:g}"'
            f' d="{svg_path_data(shape.path)}"/>'
        )
    return "\n".join([*lines, "</svg>", ""]).encode()


def ico() -> bytes:
    """A Windows icon: a header, a directory of 16-byte entries, then the PNG images."""
    images = [png(size) for size in ICO_SIZES]
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(ICO_SIZES, images, strict=True):
        side = size % 256  # the field is one byte, and 0 stands for 256
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    """A macOS icon: one chunk for each PNG image, inside an outer chunk of the same form."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", len(content) + 8) + content

    images = (chunk(kind, png(size, MACOS_SCALE)) for kind, size in ICNS_SIZES.items())
    return chunk(b"icns", b"".join(images))


def tick(colour: str) -> QImage:
    """For the menus, whose style sheet can take a picture only from a file."""
    image = QImage(96, 96, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_icon(painter, "tick", QRectF(image.rect()), colour, 3.4)
    return image


def write_icons(folder: Path) -> None:
    files = {f"{NAME}-{size}.png": png(size) for size in PNG_SIZES}
    files |= {f"{NAME}.svg": svg(), f"{NAME}.ico": ico(), f"{NAME}.icns": icns()}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for colour in ("black", "white"):
        tick(colour).save(str(folder / f"tick-{colour}.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the application icon in every format.")
    parser.add_argument("folder", nargs="?", type=Path, default=ICON_FOLDER)
    write_icons(parser.parse_args().folder)


if __name__ == "__main__":
    main()
