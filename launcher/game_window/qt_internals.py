"""Qt's own symbols and tables of virtual functions, for guards that its public hooks cannot give.

A function's place is looked up, never assumed: with a Qt that differs, these raise `LookupError`.
"""

import ctypes
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

_IS_WINDOWS = sys.platform == "win32"
_POINTER_BYTES = ctypes.sizeof(ctypes.c_void_p)
# Before a table's functions comes what describes its type.
_HEAD = 2
# Qt calls through them for as long as the process lives.
_own_tables: list[object] = []


def symbol(library: str, name: str, name_on_windows: str) -> int:
    """`library` is such as "Qml", and must be loaded already."""
    if sys.platform == "darwin":
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath)
        path = str(Path(folder, f"Qt{library}.framework/Versions/A/Qt{library}"))
    else:
        path = f"Qt6{library}.dll" if _IS_WINDOWS else f"libQt6{library}.so.6"
    try:
        found = ctypes.c_char.in_dll(ctypes.CDLL(path), name_on_windows if _IS_WINDOWS else name)
    except (OSError, ValueError) as error:
        raise LookupError(name) from error
    return ctypes.addressof(found)


def virtual_function(
    instance: int | None, base_table: int, base_function: int, most: int
) -> ctypes.c_void_p:
    """Where this one object now finds its version of a base class's function. It can be set.

    The object is given a copy of its class's table, which holds at most `most` functions.
    """
    start = base_table + (0 if _IS_WINDOWS else _HEAD * _POINTER_BYTES)
    functions = (ctypes.c_void_p * most).from_address(start)
    place = next((index for index in range(most) if functions[index] == base_function), None)
    if place is None or not instance:
        raise LookupError("No such virtual function")
    its_table, copy = ctypes.c_void_p.from_address(instance), (ctypes.c_void_p * (_HEAD + most))()
    ctypes.memmove(copy, (its_table.value or 0) - _HEAD * _POINTER_BYTES, ctypes.sizeof(copy))
    _own_tables.append(copy)
    its_table.value = ctypes.addressof(copy) + _HEAD * _POINTER_BYTES
    return ctypes.c_void_p.from_buffer(copy, (_HEAD + place) * _POINTER_BYTES)
