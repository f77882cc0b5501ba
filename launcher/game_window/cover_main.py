"""The confined process that turns strangers' cover images into plain pixels."""

import base64

from PySide6.QtCore import QBuffer, Qt, QXmlStreamReader
from PySide6.QtGui import QImage, QImageReader

from launcher.game_window.application import start_confined
from launcher.game_window.pipe import LauncherPipe
from launcher.protocol.covers import LONGEST_SIDE, Decode, Pixels, decode_command
from launcher.protocol.window import Pong
from launcher.sandbox.lifetime import end_at_once

_FORMATS = {b"\x89PNG": b"png", b"\xff\xd8": b"jpeg", b"": b"svg"}
_INSIDE_THE_FILE = ("#", "data:image/png", "data:image/jpeg")


def main(arguments: list[str]) -> int:
    pipe = LauncherPipe(decode_command)
    start_confined()
    while command := pipe.receive():
        if isinstance(command, Decode):
            pipe.send(_pixels(base64.b64decode(command.image_base64)))
        else:
            pipe.send(Pong())
    end_at_once()


def _pixels(content: bytes) -> Pixels:
    kind = next(kind for start, kind in _FORMATS.items() if content.startswith(start))
    if kind == b"svg" and not _is_self_contained(content):
        return Pixels()
    source = _device(content)
    reader = QImageReader(source, kind)
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    size = reader.size()
    if kind == b"svg" or max(size.width(), size.height()) > LONGEST_SIDE:
        keep_shape = Qt.AspectRatioMode.KeepAspectRatio
        reader.setScaledSize(size.scaled(LONGEST_SIDE, LONGEST_SIDE, keep_shape))
    image = reader.read().convertToFormat(QImage.Format.Format_RGBA8888)
    if image.isNull():
        return Pixels()
    return Pixels(image.width(), image.height(), base64.b64encode(image.constBits()).decode())


def _is_self_contained(svg: bytes) -> bool:
    """Qt opens the files that an SVG names, and a cover is drawn even if the guards fail."""
    source = _device(svg)
    xml = QXmlStreamReader(source)
    while not xml.atEnd():
        xml.readNext()
        links = [each.value() for each in xml.attributes() if each.name() == "href"]  # type: ignore[attr-defined]
        if xml.processingInstructionTarget() == "xml-stylesheet":
            return False
        if xml.name() != "a" and not all(link.startswith(_INSIDE_THE_FILE) for link in links):
            return False
    return not xml.hasError()


def _device(content: bytes) -> QBuffer:
    device = QBuffer()
    device.setData(content)
    device.open(QBuffer.OpenModeFlag.ReadOnly)
    return device
