"""Makes `Qt.openUrlExternally` do nothing, whatever the scheme and whoever calls it.

Qt's public hooks miss a call made from outside any QML file, as from a promise. All calls pass
one virtual function of QML's "GUI provider", which is replaced here by its base class's refusal.
The function's place is looked up, never assumed: with a Qt that differs, nothing is changed.
"""

import ctypes
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

if sys.platform == "win32":
    _LIBRARY = "Qt6Qml.dll"
    _SET_PROVIDER = "?QQml_setGuiProvider@@YAPEAVQQmlGuiProvider@@PEAV1@@Z"
    _REFUSE = "?openUrlExternally@QQmlGuiProvider@@UEAA_NAEBVQUrl@@@Z"
    _BASE_TABLE, _BASE_TABLE_START = "??_7QQmlGuiProvider@@6B@", 0
else:
    _LIBRARY = "QtQml.framework/Versions/A/QtQml" if sys.platform == "darwin" else "libQt6Qml.so.6"
    _SET_PROVIDER = "_Z19QQml_setGuiProviderP15QQmlGuiProvider"
    _REFUSE = "_ZN15QQmlGuiProvider17openUrlExternallyERK4QUrl"
    _BASE_TABLE, _BASE_TABLE_START = "_ZTV15QQmlGuiProvider", 2

# Before a table's functions comes what describes its type.
_HEAD = 2
_MOST_FUNCTIONS = 16
_Table = ctypes.c_void_p * (_HEAD + _MOST_FUNCTIONS)
_POINTER_BYTES = ctypes.sizeof(ctypes.c_void_p)
_replacement = _Table()


@cache
def refuse_all_urls() -> bool:
    """Whether it worked. Call it before any QML runs."""
    # Loading this library is what installs the provider.
    import PySide6.QtQuick  # noqa: F401

    try:
        qml = ctypes.CDLL(_library_path())
        set_provider = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)((_SET_PROVIDER, qml))
        refuse = _address(qml, _REFUSE)
        base = _Table.from_address(_address(qml, _BASE_TABLE))
        place = _HEAD + base[_BASE_TABLE_START:].index(refuse)
    except (OSError, AttributeError, ValueError):
        return False
    provider = set_provider(None)
    set_provider(provider)
    if not provider:
        return False
    its_table = ctypes.c_void_p.from_address(provider)
    start = (its_table.value or 0) - _HEAD * _POINTER_BYTES
    ctypes.memmove(_replacement, start, ctypes.sizeof(_replacement))
    _replacement[place] = refuse
    its_table.value = ctypes.addressof(_replacement) + _HEAD * _POINTER_BYTES
    return True


def _library_path() -> str:
    """Elsewhere the bare name finds the copy that is already loaded."""
    if sys.platform != "darwin":
        return _LIBRARY
    return str(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath), _LIBRARY))


def _address(library: ctypes.CDLL, symbol: str) -> int:
    return ctypes.addressof(ctypes.c_char.in_dll(library, symbol))
