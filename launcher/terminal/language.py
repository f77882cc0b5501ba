"""The language in which the terminal shows a game's own texts."""

import ctypes
import locale
import os
import sys

from launcher.client.storage.profile import Profile


def languages_of(profile: Profile) -> list[str]:
    return [profile.preferences.language, *_system_languages()]


def _system_languages() -> list[str]:
    named = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    languages = next(named, "").split(":")
    if sys.platform == "win32":
        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        languages.append(locale.windows_locale.get(language_id, ""))
    return languages
