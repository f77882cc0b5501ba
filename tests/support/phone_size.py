"""Shows a game as a phone does, and says what a finger or an eye would find wrong there."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtTest import QSignalSpy

from launcher.authoring.phone_sizes import PHONE_SIZES
from tests.support.driven_table_child import items_under
from tests.support.screen_audit import as_script_value

_LEAST_TARGET = 44
_LEAST_FONT = 11
_KEY_HINT = re.compile(
    r"\b(Enter|Return|Space|Esc|Escape|Tab|Shift|Ctrl|F\d+|[Kk]eys?|[Kk]eyboard|[Mm]ouse"
    r"|[Cc]lick\w*|[Hh]over\w*|[Pp]ress [A-Z0-9])\b|\([A-Z]\)|[←↑→↓↵⏎]"
)
_QUIET_MS = 200


def on_phone(stage, size=PHONE_SIZES[0]):
    """Makes the game on a `Stage` one on a touch screen of this size."""
    stage.view.engine().singletonInstance("Cavoke", "Theme").setProperty("touch", True)
    stage.view.resize(*size)
    root = stage.view.rootObject()
    stage.wait(lambda: (root.width(), root.height()) == size)
    stage.settle()
    # Drawing a frame settles the layouts.
    stage.view.grabWindow()


def phone_faults(stage, sizes=PHONE_SIZES, may_be_small=()):
    """At each size: small targets, key hints, and text that is cut, tiny or off the screen.

    A key's letter alone is known by its object name, which ends in "KeyHint". `may_be_small` has
    the starts of object names under which a target may be small, since there is another way to it.
    """
    faults = []
    for size in sizes:
        on_phone(stage, size)
        for item in filter(_is_shown, items_under(stage.view.rootObject())):
            found = []
            if item.inherits("QQuickText") and item.property("text"):
                found = _text_faults(item, size)
            elif _is_target(item):
                found = _target_faults(item, size, tuple(may_be_small))
            faults += [f"{size[0]}x{size[1]}: {_describe(item)} {fault}" for fault in found]
    return list(dict.fromkeys(faults))


def wait_until_still(stage):
    """Fails if the game keeps drawing, since a phone is sent every frame."""
    drawn = QSignalSpy(stage.view.frameSwapped)
    stage.wait(lambda: not drawn.wait(_QUIET_MS))


def _text_faults(label, size):
    text = label.property("text")
    scale = label.mapRectToScene(QRectF(0, 0, 1, 1)).height()
    pixels = as_script_value(label).property("fontInfo").property("pixelSize").toNumber() * scale
    if label.property("truncated") or label.property("contentWidth") > label.width() + 2:
        yield "is cut"
    # An avatar's initial is a picture, and the name is beside it.
    if round(pixels) < _LEAST_FONT and _kind(label.parentItem()) != "Avatar":
        yield f"is only {pixels:.0f} px high"
    if _KEY_HINT.search(text) or label.objectName().endswith("KeyHint"):
        yield "tells of a key or the mouse"
    if _is_off_screen(label, size):
        yield "is off the screen"


def _target_faults(target, size, may_be_small):
    box = _box(target)
    excused = any(each.objectName().startswith(may_be_small) for each in _lineage(target))
    if round(min(box.width(), box.height())) < _LEAST_TARGET and not excused:
        yield f"is only {box.width():.0f} by {box.height():.0f}"
    if _is_off_screen(target, size):
        yield "is off the screen"


def _is_target(item):
    is_area = item.inherits("QQuickMouseArea") and item.isEnabled()
    return is_area or item.inherits("QQuickAbstractButton")


def _is_shown(item):
    return item.isVisible() and all(each.opacity() and each.scale() for each in _lineage(item))


def _is_off_screen(item, size):
    scrolls = any(each.inherits("QQuickFlickable") for each in _lineage(item))
    return not scrolls and not QRectF(-1, -1, size[0] + 2, size[1] + 2).contains(_box(item))


def _box(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def _lineage(item):
    while item:
        yield item
        item = item.parentItem()


def _kind(item):
    return as_script_value(item).toString().partition("(")[0].partition("_")[0]


def _describe(item):
    name = next(filter(None, (each.objectName() for each in _lineage(item))), "the root")
    return f"{_kind(item)} {item.property('text') or ''!r} in {name}"
