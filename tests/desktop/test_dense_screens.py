import os
import subprocess
import sys

from PySide6.QtGui import QImage

from launcher.system.folders import RESOURCES

# A process of its own, since Qt fixes its scale as it starts.
DRAW_A_COVER = """
import sys
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickView
qml, picture, drawn = sys.argv[1:]
application, view = QGuiApplication([]), QQuickView()
view.engine().addImportPath(qml)
view.setInitialProperties({"width": 256, "source": QUrl.fromLocalFile(picture)})
view.setSource(QUrl.fromLocalFile(f"{qml}/launcher/controls/Cover.qml"))
view.show()
[image] = [each for each in view.rootObject().childItems() if each.inherits("QQuickImage")]
while image.property("progress") < 1:
    application.processEvents()
view.grabWindow().save(drawn)
"""


def test_a_cover_keeps_its_finest_lines_at_twice_the_scale(tmp_path):
    stripes = QImage(bytes([0, 255] * 256 * 320), 512, 320, QImage.Format_Grayscale8)
    picture, drawn = str(tmp_path / "stripes.png"), str(tmp_path / "drawn.png")
    stripes.save(picture)
    subprocess.run(
        [sys.executable, "-c", DRAW_A_COVER, str(RESOURCES / "qml"), picture, drawn],
        env=os.environ | {"QT_SCALE_FACTOR": "2"},
        check=True,
    )
    image = QImage(drawn)
    assert [image.pixelColor(x, 100).lightness() for x in range(100, 104)] == [0, 255, 0, 255]
