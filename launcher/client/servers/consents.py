"""The servers whose games the player lets run on a system that cannot confine them."""

from functools import cache

from pydantic import Field

from launcher.client.servers.connection import Connection
from launcher.client.storage.files import StoredFile, VersionedFile
from launcher.client.storage.library import bundled_games
from launcher.system.folders import config_folder


class _Given(VersionedFile):
    servers: list[str] = Field(default_factory=list)


class Consents:
    def __init__(self) -> None:
        self.file = StoredFile(config_folder() / "consents.json", _Given)

    def cover(self, connection: Connection, client_hash: str) -> bool:
        """A bundled game needs none, whoever serves it: a download is checked against its hash."""
        return client_hash in _bundled_hashes() or _name(connection) in self.file.read().servers

    def give(self, connection: Connection) -> None:
        def add(given: _Given) -> None:
            given.servers = sorted({*given.servers, _name(connection)})

        self.file.change(add)


def _name(connection: Connection) -> str:
    if not connection.is_host:
        return connection.key
    # A friend's computer comes back on another port, and its address may pass to someone else.
    return f"{connection.address.host} {connection.info.server_id}"


@cache
def _bundled_hashes() -> frozenset[str]:
    return frozenset(package.info.client_hash for package in bundled_games())
