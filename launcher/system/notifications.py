"""Linux's desktop notifications. Qt sends them only from a tray, which GNOME does not have."""

from launcher.system.folders import RESOURCES

_ICON = RESOURCES / "icons" / "cavoke.svg"
_SERVICE = "org.freedesktop.Notifications"
_ANSWER_SECONDS = 5


def notify_by_dbus(title: str) -> bool:
    """Whether the desktop took it. Blocks."""
    from jeepney import DBusAddress, MessageType, new_method_call  # type: ignore
    from jeepney.io.blocking import open_dbus_connection  # type: ignore

    desktop = DBusAddress("/org/freedesktop/Notifications", _SERVICE, _SERVICE)
    hints = {"desktop-entry": ("s", "cavoke")}
    arguments: tuple[object, ...] = ("Cavoke", 0, str(_ICON), title, "", [], hints, -1)
    call = new_method_call(desktop, "Notify", "susssasa{sv}i", arguments)
    try:
        with open_dbus_connection() as bus:
            reply = bus.send_and_get_reply(call, timeout=_ANSWER_SECONDS)
    # These are for a session with no bus, and for an address of one that it cannot use.
    except (KeyError, RuntimeError, ValueError, OSError):
        return False
    return bool(reply.header.message_type == MessageType.method_return)
