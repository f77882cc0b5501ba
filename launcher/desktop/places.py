"""What the launcher calls the server or computer where a game is played."""

from PySide6.QtCore import QCoreApplication

from launcher.client.servers.connection import Connection
from launcher.client.storage.history import Source
from launcher.client.storage.profile import LOCAL


def place_name(place: Connection | Source) -> str:
    if place.key == LOCAL:
        return QCoreApplication.translate("History", "This computer")
    if not place.is_host:
        return place.name if isinstance(place, Source) else place.info.name
    # Only the history knows whose computer it is.
    if isinstance(place, Source) and place.name:
        return QCoreApplication.translate("History", "{name}'s computer").format(name=place.name)
    return QCoreApplication.translate("History", "A friend's computer")
