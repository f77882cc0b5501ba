"""Where an installed game came from, and so where its updates may come from."""

from enum import StrEnum

from launcher.protocol.base import WireModel


class OriginKind(StrEnum):
    # A folder or a zip on this computer.
    FILE = "file"
    # A server is a library too.
    LIBRARY = "library"
    ZIP = "zip"
    GIT = "git"
    FRIEND = "friend"


class Origin(WireModel):
    kind: OriginKind = OriginKind.FILE
    # A URL, which for a friend's computer holds its key, or else a path.
    address: str = ""
    # As messages name it.
    label: str = "a file"
    # Who published it, in a library that has several publishers.
    owner: str = ""
    # Of the zip that a library's index named.
    download_hash: str = ""

    def is_same_publisher(self, other: "Origin") -> bool:
        return (self.kind, self.address, self.owner) == (other.kind, other.address, other.owner)
