"""The language in which the terminal shows a game's own texts."""

import ctypes
import locale
import os
import sys

from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.packages.languages import translation_in
from launcher.protocol.sessions import Session
from launcher.protocol.translation import ENGLISH, Translation, best_match


def translation_for(connection: Connection, profile: Profile, session: Session) -> Translation:
    """Blocks, since the texts come with the game's client. Raises `ClientError`."""
    wanted = [profile.preferences.language, *_system_languages()]
    if best_match(wanted, session.languages) == ENGLISH:
        return Translation()
    return translation_in(connection.fetch_client(session.game_id, session.client_hash), wanted)


def _system_languages() -> list[str]:
    named = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    languages = next(named, "").split(":")
    if sys.platform == "win32":
        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        languages.append(locale.windows_locale.get(language_id, ""))
    return languages
