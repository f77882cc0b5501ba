"""In place of PyInstaller's hook, which takes every QML module and all that those link to."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info
from trimming import without_unused_plugins, without_unused_qml

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
qml_binaries, qml_datas = pyside6_library_info.collect_qtqml_files()
binaries = without_unused_plugins(binaries) + without_unused_qml(qml_binaries)
datas += without_unused_qml(qml_datas)
