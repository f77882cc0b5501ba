import subprocess
import sys

from launcher.windowing.environment import window_environment


def test_a_window_has_every_qt_class_before_two_threads_could_make_one():
    code = "from PySide6 import QtCore; print('QVariantAnimation' in vars(QtCore))"
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=window_environment()).strip()
        == b"True"
    )
