"""A library on loopback, whose games and answers a test changes."""

import json

from launcher.packages.library_entry import library_entry
from launcher.packages.reader import package_of
from tests.support.made_games import game_files
from tests.support.scripted_server import Reply, ScriptedServer


def made_package(rules="", files=None, **config):
    written = game_files(rules, **config) | (files or {})
    return package_of({n: c.encode() if isinstance(c, str) else c for n, c in written.items()})


class MadeLibrary(ScriptedServer):
    """`entries` holds the index's games by id. `replies` overrides the answer for a path."""

    def __init__(self, name="Club"):
        super().__init__(self._answer)
        self.url += "/games"
        self.name, self.entries, self.replies = name, {}, {}

    def publish(self, package, owner=""):
        """Returns the path of its zip. That of the version before is gone, as after a build."""
        entry, files = library_entry(package, owner)
        if before := self.entries.get(entry.id):
            del self.replies[before["package"]["path"]]
        self.entries[entry.id] = entry.model_dump()
        self.replies |= {path: Reply(content) for path, content in files.items()}
        return entry.package.path

    @property
    def index(self):
        index = {"format": 1, "name": self.name, "games": list(self.entries.values())}
        return json.dumps(index).encode()

    def _answer(self, request):
        replies = {"index.json": Reply(self.index)} | self.replies
        return replies.get(request.path.removeprefix("/games/"), Reply(status=404))
