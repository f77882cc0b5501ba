"""Which of the inbox's entries the player has had a notification of."""

from pydantic import Field

from launcher.client.storage.files import StoredFile, VersionedFile
from launcher.client.storage.profile import Profile

_MOST_KEYS = 2000


class _NotifiedFile(VersionedFile):
    # Oldest first.
    keys: list[str] = Field(default_factory=list)


class Notified:
    def __init__(self, profile: Profile) -> None:
        self._file = StoredFile(profile.folder / "notified.json", _NotifiedFile)

    def claim(self, keys: list[str]) -> list[str]:
        """Those that no launcher of this profile has claimed before. Blocks."""
        new: list[str] = []

        def add(content: _NotifiedFile) -> None:
            known, asked = set(content.keys), set(keys)
            new.extend(key for key in keys if key not in known)
            content.keys = [*(key for key in content.keys if key not in asked), *keys][-_MOST_KEYS:]

        self._file.change(add)
        return new
