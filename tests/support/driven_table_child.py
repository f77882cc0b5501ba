"""The real game window process, plus a control channel. See driven_table.py."""

import base64
import ctypes
import importlib
import json
import os
import runpy
import socket
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QMetaObject, QObject, QPointF, QSocketNotifier, Qt, QUrl, Signal
from PySide6.QtGui import QGuiApplication, QImage, QKeySequence, QWindow
from PySide6.QtQml import QJSValue, QQmlApplicationEngine, QQmlComponent
from PySide6.QtQuick import QQuickWindow
from shiboken6 import getCppPointer

from launcher.game_window import qt_internals
from launcher.sandbox import window_sandbox
from launcher.sandbox.lifetime import end_at_once
from launcher.system.children import CHILD_MODULES

# This file is run as a script, from any folder.
switch_off = runpy.run_path(str(Path(__file__).with_name("guard_switches.py")))["switch_off"]


# PySide forgets a window's items when the last reference to the window goes.
@cache
def window():
    for candidate in QGuiApplication.topLevelWindows():
        if isinstance(candidate, QQuickWindow) and candidate.isExposed():
            return candidate
    raise LookupError("The window is not showing yet")


class ImageBytes(ctypes.Structure):
    _fields_ = (("words", ctypes.c_void_p * 3),)


def grab():
    """PySide's `grabWindow` holds the GIL, which the thread that draws needs to open a file."""
    names = "_ZN12QQuickWindow10grabWindowEv", "?grabWindow@QQuickWindow@@QEAA?AVQImage@@XZ"
    function, image = qt_internals._symbol("Quick", *names), QImage()
    this, result = getCppPointer(window())[0], getCppPointer(image)[0]
    if sys.platform == "win32":
        ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(function)(this, result)
    else:
        grabbed = ctypes.CFUNCTYPE(ImageBytes, ctypes.c_void_p)(function)(this)
        # The first word is the table of virtual functions, which PySide's subclass keeps.
        ImageBytes.from_address(result).words[1:] = grabbed.words[1:]
    return image


def items_under(item):
    yield item
    for child in item.childItems():
        yield from items_under(child)


def find(name):
    """The visible item of that name, else a hidden one."""
    named = [item for item in items_under(window().contentItem()) if item.objectName() == name]
    if not named:
        raise LookupError(f"No item is named {name}")
    return max(named, key=lambda item: item.isVisible())


def do_centre(name, across=0.5, down=0.5):
    item = find(name)
    if not (item.isVisible() and item.isEnabled() and item.width() > 0):
        raise LookupError(f"{name} is hidden or disabled")
    # Drawing a frame settles the layouts.
    grab()
    point = item.mapToScene(QPointF(item.width() * across, item.height() * down))
    return [point.x(), point.y()]


class Hands(QObject):
    """QTest called from Python holds the GIL, and would deadlock a click that loads more QML."""

    clicked = Signal(QObject, float, float)
    pressed = Signal(int, int)
    typed = Signal(str)

    QML = b"""import QtQml
        import QtTest
        TestEvent { Component.onCompleted: {
            hands.clicked.connect((item, x, y) => mouseClick(item, x, y, Qt.LeftButton, 0, -1));
            hands.pressed.connect((key, modifiers) => keyClick(key, modifiers, -1));
            hands.typed.connect(letter => keyClickChar(letter, 0, -1));
        } }"""


@cache
def hands():
    made = Hands()
    engine = QQmlApplicationEngine(made)
    engine.rootContext().setContextProperty("hands", made)
    component = QQmlComponent(engine, made)
    component.setData(Hands.QML, QUrl())
    made.events = component.create()
    return made


def do_click_at(x, y):
    hands().clicked.emit(window().contentItem(), x, y)


def do_click(name, across, down):
    """In one step, so that no news can move the item between the aim and the click."""
    do_click_at(*do_centre(name, across, down))
    return True


def do_press(keys):
    combination = QKeySequence(keys)[0]
    hands().pressed.emit(combination.key().value, combination.keyboardModifiers().value)


def do_type(text):
    for letter in text:
        hands().typed.emit(letter)


def do_get(name, attribute):
    value = (find(name) if name else window()).property(attribute)
    return value.toVariant() if isinstance(value, QJSValue) else value


def do_texts():
    shown = [item for item in items_under(window().contentItem()) if item.isVisible()]
    labels = [
        item for item in shown if item.inherits("QQuickText") or item.inherits("QQuickTextEdit")
    ]
    return [label.property("text") for label in labels if label.property("text")]


def do_screenshot():
    buffer = QBuffer()
    grab().save(buffer, "PNG")
    return base64.b64encode(buffer.data().data()).decode()


def do_resize(width, height):
    window().resize(width, height)


@cache
def other_window():
    return QWindow()


def do_set_in_front(in_front):
    if in_front:
        window().requestActivate()
    else:
        other_window().show()
        other_window().requestActivate()


def do_close():
    """Not from Python: it waits for the thread that draws, which may need the GIL."""
    QMetaObject.invokeMethod(window(), "close", Qt.QueuedConnection)


def answer(channel, requests):
    line = requests.readline()
    if not line:
        end_at_once()
    command, *arguments = json.loads(line)
    try:
        reply = {"value": globals()[f"do_{command}"](*arguments)}
    except LookupError as error:
        reply = {"missing": str(error)}
    except Exception as error:
        reply = {"error": repr(error)}
    channel.sendall(json.dumps(reply, default=str).encode() + b"\n")


def run(child, port, log_path, *guards_off):
    for guard in guards_off:
        switch_off(guard)
    channel = socket.create_connection(("127.0.0.1", int(port)))
    os.dup2(os.open(f"{log_path}/{os.getpid()}.log", os.O_WRONLY | os.O_CREAT), 2)
    channel.sendall(f"{os.getpid()}\n".encode())
    requests = channel.makefile("rb")
    confine_calls = window_sandbox.after_display

    def confine_and_listen(readable):
        confine_calls(readable)
        app = QGuiApplication.instance()
        notifier = QSocketNotifier(channel.fileno(), QSocketNotifier.Type.Read, app)
        notifier.activated.connect(lambda: answer(channel, requests))

    window_sandbox.after_display = confine_and_listen
    return importlib.import_module(CHILD_MODULES[child]).main([])


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
