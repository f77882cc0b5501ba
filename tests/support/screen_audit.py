"""Reads a real window as it is drawn: its words, their contrast, and its controls."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtQml import QJSValue, qmlEngine

_CONTROLS = ("QQuickAbstractButton", "QQuickTextField", "QQuickSlider")


def contrast(*colours):
    """WCAG's ratio."""

    def luminance(colour):
        parts = colour.getRgbF()
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def as_script_value(item):
    """Never ask an item for its `metaObject()`.

    PySide's wrapper outlives it, and is then handed out for the next item at that address.
    """
    engine = next(filter(None, map(qmlEngine, [item, *_ancestors(item)])), None)
    return engine.toScriptValue(item) if engine else QJSValue()


def read_screen(window):
    """As plain data, so that a game window's process can send it."""
    image = window.grabWindow()
    items = list(_shown(_front(window)))
    covers = [_bounds(item) for item in _shown(window.contentItem()) if _floats(item)]
    was_active = QAccessible.isActive()
    QAccessible.setActive(True)
    try:
        return {
            "labels": [
                _read_label(item, image, covers)
                for item in items
                if item.inherits("QQuickText") and item.property("text")
            ],
            "controls": [_read_control(item) for item in items if _needs_a_name(item)],
        }
    finally:
        QAccessible.setActive(was_active)


def keyboard_faults(window, press_tab):
    """The controls that Tab never reaches, and those that do not show that it has."""
    faults = []
    for _ in range(3):
        stops = _tab_stops(window)
        unmarked, missed = _tab_through(window, set(stops), press_tab)
        faults += unmarked
        # News from the server may have replaced controls meanwhile, and moved the focus.
        if not missed or _tab_stops(window) == stops:
            return faults + [f"Tab misses {_describe(item)}" for item in missed]
    return [*faults, "The controls change too often for Tab to reach them all"]


def _tab_stops(window):
    controls = filter(_is_control, _shown(_front(window)))
    return {item for item in controls if item.isEnabled() and not _has_own_keys(item)}


def _tab_through(window, waiting, press_tab):
    unmarked = []
    for _ in range(2 * len(waiting) + 2):
        if not waiting:
            break
        press_tab()
        focused = window.activeFocusItem()
        if focused in waiting:
            waiting.remove(focused)
            ring = any(_kind(item).startswith("FocusRing") for item in _shown(focused))
            if not ring and not focused.property("cursorVisible"):
                unmarked.append(f"No focus mark on {_describe(focused)}")
    return unmarked, waiting


def _front(window):
    """A modal sheet shuts out all that is behind it."""
    shown = _shown(window.contentItem())
    return next((item for item in shown if item.objectName() == "sheet"), window.contentItem())


def _floats(item):
    return item.objectName() in ("toast", "linkBanner", "sheet") or item.inherits("QQuickPopupItem")


def _shown(item):
    if item.isVisible() and item.opacity() > 0:
        yield item
        for child in item.childItems():
            yield from _shown(child)


def _ancestors(item):
    while item := item.parentItem():
        yield item


def _kind(item):
    return as_script_value(item).toString().partition("(")[0]


def _describe(item):
    return f"{_kind(item)} {item.objectName()} {item.property('text')!r}"


def _is_control(item):
    return any(map(item.inherits, _CONTROLS))


def _needs_a_name(item):
    return _is_control(item) or item.objectName() == "sheet"


def _bounds(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def _sticks_out(item):
    """Sideways, from the window or from the card or button that it is in. Pages scroll down."""
    bounds = _bounds(item)
    around = [
        each
        for each in _ancestors(item)
        if each.clip()
        or not each.parentItem()
        or _kind(each).startswith("Card")
        or _is_control(each)
    ]
    return any(
        bounds.left() < outer.left() - 1 or bounds.right() > outer.right() + 1
        for outer in map(_bounds, around)
    )


def _read_control(item):
    interface = QAccessible.queryAccessibleInterface(item)
    # Qt withholds the name of a password field.
    part = QAccessible.Description if interface.state().passwordEdit else QAccessible.Name
    return {
        "what": _describe(item),
        "name": interface.text(part),
        "sticks_out": _sticks_out(item),
        "in_game": _is_in_game(item),
    }


def _has_own_keys(item):
    """The arrows work these, wherever the focus is."""
    return _is_in_game(item) or item.objectName() == "replaySlider"


def _is_in_game(item):
    return any(each.objectName() == "gameLoader" for each in _ancestors(item))


def _read_label(item, image, covers):
    font = item.property("font")
    is_large = font.pixelSize() >= (19 if font.bold() else 24)
    # An emoji has colours of its own.
    has_ink = any(map(str.isalnum, item.property("text")))
    too_wide = item.property("contentWidth") > item.width() + 2
    return {
        "text": item.property("text"),
        "name": item.objectName(),
        "cut": item.property("truncated") or too_wide,
        "sticks_out": _sticks_out(item),
        "contrast": _drawn_contrast(item, image, covers) if has_ink else None,
        "least_contrast": 3 if is_large else 4.5,
        "in_game": _is_in_game(item),
    }


def _drawn_contrast(item, image, covers):
    """Against the pixels behind its letters. None where it is disabled or out of sight."""
    bounds, lineage = _bounds(item), [item, *_ancestors(item)]
    clips = [_bounds(each) for each in lineage if each.clip() or not each.parentItem()]
    # The picture may be from just before the window grew.
    clips.append(QRectF(QPointF(), image.deviceIndependentSize()))
    covered = not any(map(_floats, lineage)) and any(map(bounds.intersects, covers))
    greyed_out = not item.isEnabled() and any(each.opacity() < 1 for each in lineage)
    if covered or greyed_out or not all(clip.contains(bounds) for clip in clips):
        return None
    ratio = image.devicePixelRatio()
    pixels = [
        image.pixelColor(
            int(ratio * (bounds.left() + bounds.width() * (across + 0.5) / 8)),
            int(ratio * (bounds.top() + bounds.height() * down)),
        )
        for across in range(8)
        for down in (0.03, 0.15, 0.97)
    ]
    ink = item.property("color")
    # Some samples hit the letters themselves, and those are the nearest to the ink.
    pixels.sort(key=lambda pixel: abs(pixel.lightness() - ink.lightness()))
    paper = pixels[3 * len(pixels) // 4]
    share = ink.alphaF()
    for each in lineage:
        share *= each.opacity()
    mixed = (
        share * a + (1 - share) * b for a, b in zip(ink.getRgbF(), paper.getRgbF(), strict=True)
    )
    return round(contrast(QColor.fromRgbF(*mixed), paper), 2)
