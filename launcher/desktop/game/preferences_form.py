"""A game's preferences as a form, on its page and in its windows."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.play.preferences import change_preference, read_preferences
from launcher.client.storage.profile import Profile
from launcher.desktop.background import Tasks
from launcher.protocol.base import Settings
from launcher.protocol.preferences import default_preferences
from launcher.protocol.table import PreferencesPane
from launcher.windowing.settings_form import SettingsForm

_LONGEST_TEXT = 500


class PreferenceStore(QObject):
    """What all the forms of one launcher share, so that a change in one shows in the others."""

    # With the game's id.
    changed = Signal(str)

    def __init__(self, parent: QObject, profile: Profile) -> None:
        super().__init__(parent)
        self.profile = profile
        self.saving = Tasks(self, in_order=True)


class PreferencesForm(SettingsForm):
    # `accepted`, or what the form shows.
    changed = Signal()

    def __init__(self, parent: QObject, store: PreferenceStore) -> None:
        super().__init__(parent)
        # Only what the schema has accepted. The form itself shows an edit at once.
        self.accepted: Settings = {}
        self._store = store
        self._game_id = ""
        self._schema: Settings = {}
        self._reading = Tasks(self)
        store.changed.connect(self._read_again)

    def open(
        self, game_id: str, schema: Settings, then: Callable[[], object] = lambda: None
    ) -> None:
        """Calls `then` once the player's choices have been read."""
        self._game_id, self._schema = game_id, schema
        self._reading.drop_pending()
        self.accepted = default_preferences(schema)
        self.load_preferences(schema, {})
        if schema:
            self._read(then)
        else:
            then()

    def translate_by(self, words: Callable[[str], str]) -> None:
        self.words = words
        self.load_preferences(self._schema, self.accepted)

    def pane(self) -> PreferencesPane | None:
        """For a game's window, whose pipe carries no infinity."""
        fields = [
            {name: None if part in (inf, -inf) else part for name, part in entry.items()}
            for entry in self.entries
        ]
        return PreferencesPane(fields, self.shown["problem"]) if fields else None

    @Slot(str, str)
    def edit(self, key: str, text: str) -> None:
        """A game's window may send any key and any text."""
        if len(text) > _LONGEST_TEXT:
            self.show(problem=self.tr("That is too long."))
        else:
            with suppress(LookupError):
                super().edit(key, text)
                if not self.shown["problem"]:
                    self._save(key)
        self.changed.emit()

    def _save(self, key: str) -> None:
        store, game_id = self._store, self._game_id
        change = partial(
            change_preference, store.profile, game_id, self._schema, key, self.settings[key]
        )
        store.saving.run(
            change, lambda _: store.changed.emit(game_id), self._reading.relay(self._refused)
        )

    def _refused(self, problem: str) -> None:
        self._fill(self.accepted)
        self.show(problem=problem)
        self.changed.emit()

    def _read_again(self, game_id: str) -> None:
        if game_id == self._game_id and self._schema:
            self._read(lambda: None)

    def _read(self, then: Callable[[], object]) -> None:
        def take(values: Settings) -> None:
            self.accepted = values
            self._fill(values)
            self.changed.emit()
            then()

        # Behind the changes that are still being saved, so that none of them is undone on screen.
        self._store.saving.run(
            partial(read_preferences, self._store.profile, self._game_id, self._schema),
            self._reading.relay(take),
            self._reading.relay(lambda _: take(default_preferences(self._schema))),
        )
