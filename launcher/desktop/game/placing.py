"""Where a window goes, so that the launcher and its games look like one program."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QGuiApplication

from launcher.protocol.window import USUAL_SIZE

_TITLE_BAR_HEIGHT = 40


def game_place(launcher: QRect, chosen_size: tuple[int, int] | None) -> QRect:
    """It covers the launcher, unless the player has given this game a smaller window."""
    size = QSize(*chosen_size) if chosen_size else launcher.size().expandedTo(QSize(*USUAL_SIZE))
    return centred_on(launcher, size)


def centred_on(other: QRect, size: QSize) -> QRect:
    """Whole on the screen that `other` is on, with its title bar in reach."""
    screen = QGuiApplication.screenAt(other.center()) or QGuiApplication.primaryScreen()
    room = screen.availableGeometry()
    # A window that is higher up than that shows how little a title bar needs here.
    room.setTop(max(room.top(), min(other.top(), room.top() + _TITLE_BAR_HEIGHT)))
    place = QRect(other.topLeft(), size.boundedTo(room.size()))
    place.moveCenter(other.center())
    place.moveLeft(max(room.left(), min(place.left(), room.right() + 1 - place.width())))
    place.moveTop(max(room.top(), min(place.top(), room.bottom() + 1 - place.height())))
    return place
