"""The settings page: look, language, sound and the relay."""

import re
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication

from launcher import __version__
from launcher.client.errors import ClientError
from launcher.client.invites.relays import parse_relay, relay_in_environment
from launcher.client.storage.profile import Profile
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.error_messages import explain
from launcher.desktop.language import Language, native_name
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.protocol.translation import ENGLISH
from launcher.system.folders import translations
from launcher.windowing.view_model import ViewModel

_SAVE_SECONDS = 15
_MOST_LANGUAGES = 100


class Preferences(ViewModel):
    """`chosen` changes at once, and the file follows."""

    changed = Signal()

    def __init__(self, parent: QObject, profile: Profile, language: Language) -> None:
        super().__init__(
            parent,
            theme="",
            reducedMotion=False,
            language="",
            languages=[],
            languageNames=[],
            volume=0.0,
            muted=False,
            relay="",
            relayIsFixed=bool(relay_in_environment()),
            relayProblem="",
            version=__version__,
        )
        self.chosen = profile.preferences
        self.language = language
        self._profile = profile
        self._saving = Tasks(self, in_order=True)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self.offer_languages_of([])
        self._apply()

    @property
    def dark(self) -> bool:
        if self.chosen.theme == "system":
            return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return self.chosen.theme == "dark"

    @Slot(str)
    def setTheme(self, theme: str) -> None:
        self.change(theme=theme)

    @Slot(str)
    def setLanguage(self, code: str) -> None:
        self.change(language=code)

    @Slot(bool)
    def setReducedMotion(self, reduced: bool) -> None:
        self.change(reduced_motion=reduced)

    @Slot(float)
    def setVolume(self, volume: float) -> None:
        self.change(volume=round(volume, 2))

    @Slot(bool)
    def setMuted(self, muted: bool) -> None:
        self.change(muted=muted)

    @Slot(str)
    def setRelay(self, typed: str) -> None:
        try:
            relay = parse_relay(typed).rstrip("/") if typed.strip() else ""
        except ClientError as error:
            self.show(relayProblem=explain(error))
        else:
            self.show(relayProblem="")
            self.change(relay=relay)

    def offer_languages_of(self, games: list[GameInfo]) -> None:
        """Beside the launcher's own, and the one that is chosen."""
        more = {self.chosen.language, *(code for game in games for code in game.translations)}
        sound = sorted(code for code in more if re.fullmatch(r"[a-z]{2,3}(_\w{2,4}){0,2}", code))
        codes = list(dict.fromkeys([ENGLISH, *translations(), *sound[:_MOST_LANGUAGES]]))
        self.show(languages=codes, languageNames=[native_name(code) for code in codes])

    def change(self, **changes: Any) -> None:
        self.chosen = self.chosen.model_copy(update=changes)
        self._saving.run(lambda: self._profile.set_preferences(**changes), ignore, ignore)
        self._apply()

    def remember_game_settings(self, game_id: str, settings: Settings) -> None:
        self.chosen.game_settings[game_id] = settings
        self._saving.run(
            lambda: self._profile.remember_game_settings(game_id, settings), ignore, ignore
        )

    def remember_game_window(self, game_id: str, width: int, height: int) -> None:
        sizes = self.chosen.game_window_sizes | {game_id: (width, height)}
        self.change(game_window_sizes=sizes)

    def finish_saving(self) -> None:
        self._saving.wait(_SAVE_SECONDS)

    @Slot()
    def _apply(self) -> None:
        self.language.choose(self.chosen.language)
        self.show(
            language=self.chosen.language,
            theme=self.chosen.theme,
            reducedMotion=self.chosen.reduced_motion,
            volume=self.chosen.volume,
            muted=self.chosen.muted,
            relay=relay_in_environment() or self.chosen.relay,
        )
        self.changed.emit()
