"""Failures in the player's language. Servers, and our own code without Qt, speak only English."""

from typing import cast

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from launcher.client.errors import ClientError, Trouble
from launcher.protocol.errors import Reason

_BY_REASON = {
    Reason.FORBIDDEN: QT_TRANSLATE_NOOP("Trouble", "That is not allowed."),
    Reason.FULL: QT_TRANSLATE_NOOP("Trouble", "There is no room for more."),
    Reason.INVALID: QT_TRANSLATE_NOOP("Trouble", "That cannot be done."),
    Reason.INVALID_SETTINGS: QT_TRANSLATE_NOOP("Trouble", "The game refuses these settings."),
    Reason.KICKED: QT_TRANSLATE_NOOP("Trouble", "The host removed you from this room."),
    Reason.LOGIC_FAILED: QT_TRANSLATE_NOOP("Trouble", "The game's rules failed."),
    Reason.NOT_FOUND: QT_TRANSLATE_NOOP("Trouble", "It was not found."),
    Reason.NO_USER: QT_TRANSLATE_NOOP("Trouble", "You are not signed in."),
    Reason.TOO_FAST: QT_TRANSLATE_NOOP("Trouble", "Too many tries. Wait a little."),
    Reason.UNAVAILABLE: QT_TRANSLATE_NOOP("Trouble", "The server cannot do that right now."),
    Reason.WRONG_PASSWORD: QT_TRANSLATE_NOOP("Trouble", "The name or the password is wrong."),
    Trouble.BAD_ADDRESS: QT_TRANSLATE_NOOP("Trouble", "That is not a server's address."),
    Trouble.BAD_ANSWER: QT_TRANSLATE_NOOP("Trouble", "The server's answer made no sense."),
    Trouble.BAD_DOWNLOAD: QT_TRANSLATE_NOOP("Trouble", "The game could not be downloaded."),
    Trouble.BAD_INVITE: QT_TRANSLATE_NOOP("Trouble", "That is not a code or an invite link."),
    Trouble.NO_HOSTS: QT_TRANSLATE_NOOP("Trouble", "Nobody is hosting on this network."),
    Trouble.SIGNED_OUT: QT_TRANSLATE_NOOP("Trouble", "You were signed out."),
    Trouble.STORAGE: QT_TRANSLATE_NOOP("Trouble", "A file could not be saved or read."),
    Trouble.UNREACHABLE: QT_TRANSLATE_NOOP("Trouble", "The server cannot be reached."),
    Trouble.UNSUPPORTED: QT_TRANSLATE_NOOP("Trouble", "This server does not offer that."),
    Trouble.UNTRUSTED: QT_TRANSLATE_NOOP("Trouble", "The server could not prove who it is."),
    Trouble.WRONG_CODE: QT_TRANSLATE_NOOP("Trouble", "No room has this code."),
}
_FOR_ANY_OTHER = QT_TRANSLATE_NOOP("Trouble", "That did not work.")


def explain(error: Exception) -> str:
    """The English message says more than its reason does, so it follows the translation."""
    message = str(error) or type(error).__name__
    reason = error.reason if isinstance(error, ClientError) else ""
    english = cast(dict[str, str], _BY_REASON).get(reason, cast(str, _FOR_ANY_OTHER))
    translated = QCoreApplication.translate("Trouble", english)
    return message if translated == english else f"{translated} ({message})"
