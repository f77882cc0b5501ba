"""The catalog as it last looked, in use before anything that speaks to a server is imported.

Importing those parts takes longer than starting Qt does, so nothing on the way here may need them.
Nor may it use PySide's `Qt` namespace, whose enums take a sixth of Qt's start to build.
"""

import json
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path

from launcher import __version__
from launcher.system.folders import cache_folder
from launcher.windowing.view_model import Entry

_FORMAT = 2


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
    # For each card's id: its `page`, its `details`, and the `words` that a search looks in.
    games: dict[str, Entry] = field(default_factory=dict)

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


def _stamp(profile: str) -> list[object]:
    return [_FORMAT, __version__, profile]


def _path(profile: str) -> Path:
    return cache_folder() / f"first-screen-{zlib.crc32(ascii(profile).encode()):08x}"
