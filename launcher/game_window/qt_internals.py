"""Every use of Qt's private parts, for the guards and calls that PySide cannot give.

A guard replaces a virtual function. Functions are looked up by name, so with a Qt that differs
these raise `LookupError`. Two names are given for each: that of GCC and Clang, then MSVC's.

Qt calls the guards of files from any of its threads, the one that draws included. So no call that
holds the GIL may wait for such a thread, as `loadData` does, and `grabWindow` of a window on show.
"""

import ctypes
import mmap
import platform
import sys
import threading
from collections.abc import Callable
from ctypes import CFUNCTYPE, PYFUNCTYPE, c_bool, c_int, c_size_t, c_uint64, c_ulong, c_void_p
from functools import cache
from pathlib import Path

from PySide6.QtCore import QIODevice, QLibraryInfo
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtQuick import QQuickRenderControl
from shiboken6 import getCppPointer

_IS_WINDOWS = sys.platform == "win32"
_POINTER_BYTES = ctypes.sizeof(c_void_p)
# Before a table's functions comes what describes its type.
_HEAD = 2
_MOST_FUNCTIONS = 96
# Ample for a file engine or its handler, which hold two pointers at most.
_OBJECT_BYTES = 128
_PAGE_READWRITE = 4
_Mode = QIODevice.OpenModeFlag
_ONLY_READING = (_Mode.ReadOnly | _Mode.Text | _Mode.Unbuffered | _Mode.ExistingOnly).value
# Qt calls through them for as long as the process lives.
_kept: list[object] = []
_this_thread = threading.local()


class _QString(ctypes.Structure):
    _fields_ = (("shared", c_void_p), ("units", c_void_p), ("length", ctypes.c_ssize_t))

    def text(self) -> str:
        return ctypes.string_at(self.units or 0, 2 * self.length).decode("utf-16-le", "replace")


def refuse_urls() -> None:
    """Every `Qt.openUrlExternally` passes QML's "GUI provider", whose base class refuses."""
    # Importing QtQuick, as this file does, is what installs the provider.
    set_provider = _symbol(
        "Qml",
        "_Z19QQml_setGuiProviderP15QQmlGuiProvider",
        "?QQml_setGuiProvider@@YAPEAVQQmlGuiProvider@@PEAV1@@Z",
    )
    refuse = _symbol(
        "Qml",
        "_ZN15QQmlGuiProvider17openUrlExternallyERK4QUrl",
        "?openUrlExternally@QQmlGuiProvider@@UEAA_NAEBVQUrl@@@Z",
    )
    swap = CFUNCTYPE(c_void_p, c_void_p)(set_provider)
    swap(provider := swap(None))
    _own_function(provider, _table("Qml", "QQmlGuiProvider"), refuse).value = refuse


def clipboard_switch() -> Callable[[bool], None]:
    """Given True, Qt uses the system's clipboard. Given False, one in memory with no selection."""
    integration = _symbol(
        "Gui",
        "_ZN22QGuiApplicationPrivate20platform_integrationE",
        "?platform_integration@QGuiApplicationPrivate@@2PEAVQPlatformIntegration@@EA",
    )
    in_memory = _symbol(
        "Gui",
        "_ZNK20QPlatformIntegration9clipboardEv",
        "?clipboard@QPlatformIntegration@@UEBAPEAVQPlatformClipboard@@XZ",
    )
    instance = c_void_p.from_address(integration).value
    getter = _own_function(instance, _table("Gui", "QPlatformIntegration"), in_memory)
    systems = getter.value

    def switch(to_system: bool) -> None:
        getter.value = systems if to_system else in_memory

    return switch


def open_only_to_read(may_read: Callable[[str], bool]) -> None:
    """No `QFile` opens for writing, and one opens for reading only if `may_read` its path."""
    optional = "NSt3__18optional{}E" if sys.platform == "darwin" else "St8optional{}"
    address = _symbol(
        "Core",
        "_ZN13QFSFileEngine4openE6QFlagsIN13QIODeviceBase12OpenModeFlagEE"
        + optional.format("IS0_IN11QFileDevice10PermissionEEE"),
        "?open@QFSFileEngine@@UEAA_NV?$QFlags@W4OpenModeFlag@QIODeviceBase@@@@"
        "V?$optional@V?$QFlags@W4Permission@QFileDevice@@@@@std@@@Z",
    )
    signature = CFUNCTYPE(c_bool, c_void_p, c_int, c_uint64)
    really_open, path_of = signature(address), _path_reader()

    def guarded_open(engine: int, mode: int, permissions: int) -> bool:
        is_allowed = not mode & ~_ONLY_READING and may_read(path_of(engine))
        return bool(is_allowed and really_open(engine, mode, permissions))

    table = _table("Core", "QFSFileEngine")
    entry = table + _place(table, address) * _POINTER_BYTES
    _make_writable(entry)
    c_void_p.from_address(entry).value = _keep(signature(guarded_open))


def hide_other_paths(may_read: Callable[[str], bool]) -> None:
    """To Qt, any other path does not exist, and the system is not asked about it.

    Qt offers each path to the handlers of file engines, and the base engine fails at everything.
    """
    if not _IS_WINDOWS and platform.machine() != "x86_64":
        raise LookupError("The handler's result goes in a register that ctypes cannot reach")
    construct = PYFUNCTYPE(None, c_void_p)
    make_engine = construct(
        _symbol("Core", "_ZN19QAbstractFileEngineC1Ev", "??0QAbstractFileEngine@@IEAA@XZ")
    )
    make_handler = construct(
        _symbol(
            "Core", "_ZN26QAbstractFileEngineHandlerC2Ev", "??0QAbstractFileEngineHandler@@QEAA@XZ"
        )
    )
    # Qt deletes the engines, so they must come from its own heap.
    allocate = ctypes.PyDLL("ucrtbase" if _IS_WINDOWS else None).malloc
    allocate.argtypes, allocate.restype = [c_size_t], c_void_p

    def create(first: int, second: int, path: int) -> int:
        _keep_thread_state()
        result = c_void_p.from_address(second if _IS_WINDOWS else first)
        result.value = None
        if not may_read(_QString.from_address(path).text()):
            make_engine(engine := allocate(_OBJECT_BYTES))
            result.value = engine
        return ctypes.addressof(result)

    # The other entries are destructors, and the handler is never destroyed.
    table = (c_void_p * 3)()
    table[1 if _IS_WINDOWS else 2] = _keep(CFUNCTYPE(*[c_void_p] * 4)(create))
    handler = c_void_p.from_address(allocate(_OBJECT_BYTES))
    functions = _keep(table)
    make_handler(ctypes.addressof(handler))
    handler.value = functions


def _keep_thread_state() -> None:
    """Or Python would set up and tear down its state for a thread of Qt's at every call."""
    if not vars(_this_thread):
        _this_thread.state = ctypes.pythonapi.PyGILState_Ensure()


def draw_without_gil(control: QQuickRenderControl) -> None:
    """PySide's own calls hold the GIL, and laying out a game may start a load."""
    steps = {
        "polishItems": ("_ZN19QQuickRenderControl11polishItemsEv", "QEAAXXZ"),
        "sync": ("_ZN19QQuickRenderControl4syncEv", "QEAA_NXZ"),
        "render": ("_ZN19QQuickRenderControl6renderEv", "QEAAXXZ"),
    }
    for step, (name, kind) in steps.items():
        function = _symbol("Quick", name, f"?{step}@QQuickRenderControl@@{kind}")
        CFUNCTYPE(None, c_void_p)(function)(getCppPointer(control)[0])


def try_shortcut(window: QWindow, press: QKeyEvent) -> bool:
    """Whether a `Shortcut` took the key. Qt tries them only for keys from the system."""
    function = _symbol(
        "Gui",
        "_Z28qt_sendShortcutOverrideEventP7QObjectmi6QFlagsIN2Qt16KeyboardModifierEERK7QStringbt",
        "?qt_sendShortcutOverrideEvent@@YA_NPEAVQObject@@KHV?$QFlags@W4KeyboardModifier@Qt@@@@"
        "AEBVQString@@_NG@Z",
    )
    send = CFUNCTYPE(c_bool, c_void_p, c_ulong, c_int, c_int, c_void_p, c_bool, c_int)(function)
    key, modifiers, no_text = press.key(), press.modifiers().value, ctypes.byref(_QString())
    return bool(send(getCppPointer(window)[0], 0, key, modifiers, no_text, False, 1))


def _path_reader() -> Callable[[int], str]:
    file_name = _symbol(
        "Core",
        "_ZNK13QFSFileEngine8fileNameEN19QAbstractFileEngine8FileNameE",
        "?fileName@QFSFileEngine@@UEBA?AVQString@@W4FileName@QAbstractFileEngine@@@Z",
    )
    assign = PYFUNCTYPE(None, c_void_p, c_void_p)(
        _symbol("Core", "_ZN7QStringaSERKS_", "??4QString@@QEAAAEAV0@AEBV0@@Z")
    )
    into = PYFUNCTYPE(None, c_void_p, c_void_p, c_int)(file_name)
    returned = PYFUNCTYPE(_QString, c_void_p, c_int)(file_name)

    def path_of(engine: int) -> str:
        if _IS_WINDOWS:
            into(engine, ctypes.byref(name := _QString()), 0)
        else:
            name = returned(engine, 0)
        text = name.text()
        # The destructor is inline, and this frees as much.
        assign(ctypes.byref(name), ctypes.byref(_QString()))
        return text

    return path_of


@cache
def _library(name: str) -> ctypes.CDLL:
    """`name` is such as "Qml", and must be loaded already."""
    if sys.platform == "darwin":
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath)
        return ctypes.CDLL(str(Path(folder, f"Qt{name}.framework/Versions/A/Qt{name}")))
    return ctypes.CDLL(f"Qt6{name}.dll" if _IS_WINDOWS else f"libQt6{name}.so.6")


def _symbol(library: str, name: str, name_on_windows: str) -> int:
    try:
        found = ctypes.c_char.in_dll(_library(library), name_on_windows if _IS_WINDOWS else name)
    except (OSError, ValueError) as error:
        raise LookupError(name) from error
    return ctypes.addressof(found)


def _table(library: str, of_class: str) -> int:
    """The address of the first of a class's virtual functions."""
    table = _symbol(library, f"_ZTV{len(of_class)}{of_class}", f"??_7{of_class}@@6B@")
    return table + (0 if _IS_WINDOWS else _HEAD * _POINTER_BYTES)


def _place(table: int, function: int) -> int:
    functions = (c_void_p * _MOST_FUNCTIONS).from_address(table)
    for place in range(_MOST_FUNCTIONS):
        if functions[place] == function:
            return place
    raise LookupError("No such virtual function")


def _own_function(instance: int | None, base_table: int, base_function: int) -> c_void_p:
    """Where this one object now finds its version of a base class's function. It can be set."""
    if not instance:
        raise LookupError("No such object")
    place = _place(base_table, base_function)
    its_table, copy = c_void_p.from_address(instance), (c_void_p * (_HEAD + _MOST_FUNCTIONS))()
    ctypes.memmove(copy, (its_table.value or 0) - _HEAD * _POINTER_BYTES, ctypes.sizeof(copy))
    its_table.value = _keep(copy) + _HEAD * _POINTER_BYTES
    return c_void_p.from_buffer(copy, (_HEAD + place) * _POINTER_BYTES)


def _make_writable(address: int) -> None:
    page, size = c_void_p(address & -mmap.PAGESIZE), c_size_t(mmap.PAGESIZE)
    if sys.platform == "win32":
        before = ctypes.byref(ctypes.c_ulong())
        worked = ctypes.windll.kernel32.VirtualProtect(page, size, _PAGE_READWRITE, before)
    else:
        worked = ctypes.CDLL(None).mprotect(page, size, mmap.PROT_READ | mmap.PROT_WRITE) == 0
    if not worked:
        raise LookupError("The table cannot be changed")


def _keep(pointee: "ctypes._CData") -> int:
    _kept.append(pointee)
    return ctypes.cast(pointee, c_void_p).value or 0
