"""Failures in the player's language. Servers, and our own code without Qt, speak only English."""

from typing import cast

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from launcher.client.errors import ClientError, ClientReason
from launcher.protocol.errors import Reason

_BY_REASON = {
    Reason.FORBIDDEN: QT_TRANSLATE_NOOP("ClientReason", "That is not allowed."),
    Reason.FULL: QT_TRANSLATE_NOOP("ClientReason", "There is no room for more."),
    Reason.INVALID: QT_TRANSLATE_NOOP("ClientReason", "That cannot be done."),
    Reason.INVALID_SETTINGS: QT_TRANSLATE_NOOP("ClientReason", "The game refuses these settings."),
    Reason.KICKED: QT_TRANSLATE_NOOP("ClientReason", "The host removed you from this room."),
    Reason.LOGIC_FAILED: QT_TRANSLATE_NOOP("ClientReason", "The game's rules failed."),
    Reason.NOT_FOUND: QT_TRANSLATE_NOOP("ClientReason", "It was not found."),
    Reason.NOT_INVITED: QT_TRANSLATE_NOOP("ClientReason", "That invite has run out."),
    Reason.NO_RELAY: QT_TRANSLATE_NOOP("ClientReason", "No relay can be reached."),
    Reason.OLDER_LAUNCHER: QT_TRANSLATE_NOOP("ClientReason", "An older launcher must be updated."),
    Reason.NO_USER: QT_TRANSLATE_NOOP("ClientReason", "You are not signed in."),
    Reason.REPLAY_REMOVED: QT_TRANSLATE_NOOP("ClientReason", "This replay is no longer kept."),
    Reason.TOO_FAST: QT_TRANSLATE_NOOP("ClientReason", "Too many tries. Wait a little."),
    Reason.UNAVAILABLE: QT_TRANSLATE_NOOP("ClientReason", "The server cannot do that right now."),
    Reason.WRONG_PASSWORD: QT_TRANSLATE_NOOP("ClientReason", "The name or the password is wrong."),
    ClientReason.BAD_ADDRESS: QT_TRANSLATE_NOOP("ClientReason", "That is not a server's address."),
    ClientReason.BAD_ANSWER: QT_TRANSLATE_NOOP(
        "ClientReason", "The server's answer made no sense."
    ),
    ClientReason.BAD_DOWNLOAD: QT_TRANSLATE_NOOP(
        "ClientReason", "The game could not be downloaded."
    ),
    ClientReason.BAD_INVITE: QT_TRANSLATE_NOOP(
        "ClientReason", "That is not a code or an invite link."
    ),
    ClientReason.HOST_OFFLINE: QT_TRANSLATE_NOOP("ClientReason", "The host is offline."),
    ClientReason.NO_IROH: QT_TRANSLATE_NOOP(
        "ClientReason", "This system cannot host, or join a host."
    ),
    ClientReason.NO_HOSTS: QT_TRANSLATE_NOOP("ClientReason", "Nobody is hosting on this network."),
    ClientReason.SIGNED_OUT: QT_TRANSLATE_NOOP("ClientReason", "You were signed out."),
    ClientReason.STORAGE: QT_TRANSLATE_NOOP("ClientReason", "A file could not be saved or read."),
    ClientReason.UNREACHABLE: QT_TRANSLATE_NOOP("ClientReason", "The server cannot be reached."),
    ClientReason.UNSUPPORTED: QT_TRANSLATE_NOOP("ClientReason", "This server does not offer that."),
    ClientReason.UNTRUSTED: QT_TRANSLATE_NOOP(
        "ClientReason", "The server could not prove who it is."
    ),
    ClientReason.WRONG_CODE: QT_TRANSLATE_NOOP("ClientReason", "No room has this code."),
}
_FOR_ANY_OTHER = QT_TRANSLATE_NOOP("ClientReason", "That did not work.")


def explain(error: Exception) -> str:
    """The English message says more than its reason does, so it follows the translation."""
    message = str(error) or type(error).__name__
    reason = error.reason if isinstance(error, ClientError) else ""
    english = cast(dict[str, str], _BY_REASON).get(reason, cast(str, _FOR_ANY_OTHER))
    translated = QCoreApplication.translate("ClientReason", english)
    if translated == english:
        return message
    return translated if message == english else f"{translated} ({message})"
