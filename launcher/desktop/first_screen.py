"""The catalog as it last looked, drawn before anything that speaks to a server is imported.

Importing those parts takes longer than starting Qt does, so nothing on the way here may need them.
Nor may it use PySide's `Qt` namespace, whose enums take a sixth of Qt's start to build.
"""

import json
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject

from launcher import __version__
from launcher.desktop.card_rows import CardRows
from launcher.system.folders import cache_folder
from launcher.windowing.view_model import Entry, ViewModel

_FORMAT = 1


@dataclass(frozen=True)
class FirstScreen:
    theme: str = "system"
    reduced_motion: bool = False
    language: str = ""
    size: tuple[int, int] | None = None
    maximized: bool = False
    name: str = ""
    avatar: str = ""
    server_names: list[str] = field(default_factory=list)
    current_server: int = 0
    cards: list[Entry] = field(default_factory=list)

    @classmethod
    def recall(cls, profile: str) -> "FirstScreen":
        """The usual one where none was kept, or it is damaged or from another version."""
        try:
            stamp, fields = json.loads(zlib.decompress(_path(profile).read_bytes()))
            return cls(**fields) if stamp == _stamp(profile) else cls()
        except (OSError, ValueError, TypeError, zlib.error):
            return cls()

    def keep(self, profile: str) -> None:
        # Compressed for its checksum: a half-written file is refused whole.
        content = zlib.compress(json.dumps([_stamp(profile), asdict(self)]).encode())
        _path(profile).parent.mkdir(parents=True, exist_ok=True)
        _path(profile).write_bytes(content)

    def stand_ins(self, parent: QObject) -> dict[str, ViewModel]:
        """The values that the sidebar and the catalog read, under the names in App.qml."""
        catalog = ViewModel(parent, games=CardRows(), query="", loading=not self.cards)
        catalog.show(games=self.cards)
        return {
            "account": ViewModel(parent, name=self.name, avatar=self.avatar),
            "catalog": catalog,
            "inbox": ViewModel(parent, badge=0),
            "preferences": ViewModel(parent, theme=self.theme, reducedMotion=self.reduced_motion),
            "room": ViewModel(parent, entered=False),
            "servers": ViewModel(
                parent, names=self.server_names, current=self.current_server, problem=""
            ),
            "shell": ViewModel(parent, page="catalog", section="catalog"),
        }


def _stamp(profile: str) -> list[object]:
    return [_FORMAT, __version__, profile]


def _path(profile: str) -> Path:
    return cache_folder() / f"first-screen-{zlib.crc32(ascii(profile).encode()):08x}"
