"""A game's settings as a form, on the game's page and in a room."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo, Preset
from launcher.protocol.preferences import default_preferences
from launcher.windowing.setting_fields import Field, fields_in, fields_of
from launcher.windowing.view_model import Entry, Rows, ViewModel


class SettingsForm(ViewModel):
    edited = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, fields=Rows(), presets=[], preset=-1, presetHelps=[], problem="")
        self.settings: Settings = {}
        self._defaults: Settings = {}
        self._fields: dict[str, Field] = {}
        self._presets: list[Preset] = []
        # Puts the game's own texts into the player's language. Set it before loading.
        self.words: Callable[[str], str] = str

    def load(self, game: GameInfo | None, settings: Settings) -> None:
        self._fields = (
            {field.key: field.translated(self.words) for field in fields_of(game)} if game else {}
        )
        self._defaults = game.default_settings if game else {}
        self._presets = game.presets if game else []
        self._fill(settings)

    def load_preferences(self, schema: Settings, chosen: Settings) -> None:
        self._defaults, self._presets = default_preferences(schema), []
        self._fields = {
            field.key: field.translated(self.words) for field in fields_in(schema, self._defaults)
        }
        self._fill(chosen)

    @property
    def entries(self) -> list[Entry]:
        return [field.entry(self.settings) for field in self._fields.values()]

    def restore(self, remembered: Settings) -> None:
        """Settings from an earlier game count only while the game still has them all."""
        if remembered.keys() <= self.settings.keys() | self._fields.keys():
            self._fill(remembered)

    @Slot(str, str)
    def edit(self, key: str, text: str) -> None:
        try:
            value = self._fields[key].parse(text)
        except ValueError as error:
            self.show(problem=str(error))
        else:
            self._fill({**self.settings, key: value})
            self.edited.emit()

    @Slot(int)
    def choosePreset(self, index: int) -> None:
        self._fill(self._presets[index].settings)
        self.edited.emit()

    def _fill(self, settings: Settings) -> None:
        self.settings = self._defaults | settings
        matches = [self._defaults | preset.settings == self.settings for preset in self._presets]
        chosen = matches.index(True) if any(matches) else -1
        self.show(
            fields=self.entries,
            presets=[self.words(preset.name) for preset in self._presets],
            preset=chosen,
            presetHelps=[self.words(preset.description) for preset in self._presets],
            problem="",
        )
