"""The icon in the formats of Windows and macOS, drawn anew from the SVG at each size."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from launcher.system.folders import RESOURCES

_SIZES = {"ico": (256, 128, 64, 48, 40, 32, 24, 20, 16), "icns": (1024, 512, 256, 128, 64, 32)}


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for kind, sizes in _SIZES.items():
        largest, *smaller = map(_drawn, sizes)
        squares = [(size, size) for size in sizes]
        largest.save(folder / f"cavoke.{kind}", append_images=smaller, sizes=squares)
    # The side of the installer's first and last pages, at twice its usual size.
    side, icon = Image.new("RGB", (328, 628), "#14423c"), _drawn(200)
    side.paste(icon, (64, 110), icon)
    side.save(folder / "installer.bmp")


def _drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icons" / "cavoke.svg")).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
