"""In place of PyInstaller's hook, whose plugins bring a PDF engine, GTK and a screen keyboard."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies
from trimming import without_unused_plugins

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = without_unused_plugins(binaries)
