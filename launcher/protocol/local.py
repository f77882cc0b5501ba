"""What only the launchers on this computer say to its local server."""

from launcher.protocol.base import WireModel

OWNER_KEY_HEADER = "X-Cavoke-Owner-Key"


class LocalAddress(WireModel):
    """The content of the local server's address file, which only its user can read."""

    format: int = 1
    port: int
    pid: int
    owner_key: str


class HostingRequest(WireModel):
    room_id: str
    # Hosting ends with this process, also while other launchers keep the server running.
    launcher_pid: int
    # The address to listen on.
    interface: str = "0.0.0.0"


class HostingStatus(WireModel):
    """Which room is open to the network: none while `room_id` is empty."""

    room_id: str = ""
    port: int = 0


class PackagePath(WireModel):
    path: str
