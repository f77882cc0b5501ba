import subprocess
import sys

import psutil
import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from launcher.desktop.covers import CoverPress
from launcher.protocol.covers import Pixels
from launcher.windowing import pictures


def picture(kind, width=20, height=10):
    image, encoded = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("red"))
    image.save(encoded, kind)
    return bytes(encoded.data().data())


def svg(inside, before=""):
    return f"""{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 10"
        xmlns:xlink="http://www.w3.org/1999/xlink">{inside}</svg>""".encode()


RED_SVG = svg('<rect id="a" width="16" height="10" fill="red"/><use xlink:href="#a"/>')


@pytest.fixture(scope="module")
def press():
    with CoverPress() as press:
        yield press


@pytest.mark.parametrize(
    ("image", "size"),
    [
        (picture("PNG"), (20, 10)),
        (picture("JPEG", 2048, 1024), (1024, 512)),
        (RED_SVG, (1024, 640)),
        (b"\xef\xbb\xbf" + RED_SVG, (1024, 640)),
    ],
    ids=["png", "large jpeg", "svg", "svg with a byte-order mark"],
)
def test_a_cover_comes_back_as_a_png_of_our_own(press, image, size):
    redrawn = QImage(str(press.redraw(image + b"\n" * 9)), "PNG")
    assert redrawn.size().toTuple() == size
    assert redrawn.pixelColor(5, 5).red() > 250 > 5 > redrawn.pixelColor(5, 5).green()


def test_what_is_no_picture_or_names_other_files_gives_none(press, tmp_path):
    canary = tmp_path / "canary.png"
    canary.write_bytes(picture("PNG"))
    refused = [
        *(b"", b"rubbish", picture("PNG")[:40], picture("BMP")),
        svg(f'<image xlink:href="{canary}" width="16" height="10"/>'),
        svg("<rect/>", f'<?xml-stylesheet type="text/css" href="{canary}"?>'),
    ]
    assert [press.redraw(image) for image in refused] == [None] * len(refused)


def test_a_crash_costs_one_cover_and_known_covers_need_no_process(press):
    assert press.redraw(b"rubbish") is None
    psutil.Process(press.process.pid).kill()
    assert press.redraw(RED_SVG) is None
    path = press.redraw(RED_SVG)
    with CoverPress() as later:
        assert (later.redraw(RED_SVG), later.redraw(b"rubbish")) == (path, None)
        assert path and later.process is None


@pytest.mark.parametrize("pixels", [Pixels(9, 9, "AAAA"), Pixels(-1, -1, "AAAAAA==")], ids=str)
def test_pixels_that_do_not_fill_their_size_are_not_read(pixels):
    assert pictures._as_png(pixels) == b""


_QUIT_WHILE_WRITING = """
import base64, random, threading
from PySide6.QtGui import QGuiApplication
from launcher.protocol.covers import Pixels
from launcher.windowing import pictures

application, has_begun = QGuiApplication([]), threading.Event()
noise = Pixels(1024, 1024, base64.b64encode(random.Random(0).randbytes(4 * 2**20)).decode())

class Announced(pictures.QImage):
    def save(self, *arguments):
        has_begun.set()
        return super().save(*arguments)

pictures.QImage = Announced
threading.Thread(target=pictures._as_png, args=[noise], daemon=True).start()
has_begun.wait()
"""


def test_quitting_while_a_picture_is_written_is_no_crash():
    ended = subprocess.run([sys.executable, "-c", _QUIT_WHILE_WRITING], capture_output=True)
    assert (ended.returncode, ended.stderr) == (0, b"")
