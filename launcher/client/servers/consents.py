"""The games that the player lets run although this system cannot confine them."""

from launcher.client.servers.connection import Connection
from launcher.client.storage.files import StoredFile, VersionedFile
from launcher.packages.consents import Agreed, consents_file
from launcher.packages.reader import Package
from launcher.protocol.sessions import Session


class _Given(VersionedFile, Agreed):
    pass


class Consents:
    def __init__(self) -> None:
        self.file = StoredFile(consents_file(), _Given)

    def cover_window(self, connection: Connection, session: Session) -> bool:
        given = self.file.read()
        return _window(connection, session) in given.windows or connection.key in given.servers

    def give_for_window(self, connection: Connection, session: Session) -> None:
        window = _window(connection, session)
        self.file.change(lambda given: given.windows.update({window: session.game_name}))

    def cover_rules(self, package: Package) -> bool:
        return package.content_hash in self.file.read().rules

    def give_for_rules(self, package: Package) -> None:
        name = package.info.display_name
        self.file.change(lambda given: given.rules.update({package.content_hash: name}))

    def names(self) -> list[str]:
        given = self.file.read()
        return sorted({*given.rules.values(), *given.windows.values(), *given.servers})


def _window(connection: Connection, session: Session) -> str:
    """A download is checked against its hash, but the original's servers give none."""
    return session.client_hash or f"{connection.key} {session.game_id}"
