"""What only the launchers on this computer say to its local server."""

from enum import StrEnum

from pydantic import Field

from launcher.protocol.base import WireModel

OWNER_KEY_HEADER = "X-Cavoke-Owner-Key"
PHONES_PORT = 7680


class LocalAddress(WireModel):
    """The content of the local server's address file, which only its user can read."""

    # A server that writes 1 would host without encryption.
    format: int = 2
    port: int
    pid: int
    owner_key: str


class HostingRequest(WireModel):
    room_id: str
    # Hosting ends with this process, also while other launchers keep the server running.
    launcher_pid: int
    # The secret half of the hosting profile's key, in hexadecimal.
    secret: str = Field(repr=False, pattern="^[0-9a-f]{64}$")
    # The one address to listen on, or none for all.
    interface: str = ""


class FriendsRequest(WireModel):
    # Whose friends to listen to. With nobody, it stops.
    user_id: str = ""
    # As for hosting, but its room is ignored.
    listening: HostingRequest
    # Where friends from other networks look, if the player has agreed to it.
    relay: str = ""


class RelayRequest(WireModel):
    # The nearest of them is used. With none, the room is for the local network only.
    relays: list[str]


class PhonesRequest(WireModel):
    # Random, in hexadecimal. The QR code's secret is made from it. Empty shuts the phones out.
    seed: str = Field(default="", repr=False, pattern="^([0-9a-f]{32})?$")
    # Another is taken if this one is in use.
    port: int = Field(default=PHONES_PORT, ge=0, le=65535)


class Route(StrEnum):
    NETWORK = "network"
    DIRECT = "direct"
    RELAY = "relay"


class HostingStatus(WireModel):
    """Which room is open to guests: none while `room_id` is empty."""

    room_id: str = ""
    code: str = ""
    room_pass: str = ""
    key: str = ""
    # UDP.
    port: int = 0
    # Empty unless the room is open to the internet.
    relay: str = ""
    relay_is_down: bool = False
    # 0 until one has been taken.
    slot: int = 0
    # So many wrong codes have come lately that the next is turned away, even if it is right.
    refuses_codes: bool = False
    # By user id, for those who are connected.
    routes: dict[str, Route] = {}
    # TCP. 0 unless phones may join.
    phones_port: int = 0
    phones_secret: str = ""
    # The ids of the members who came in a browser.
    on_phones: list[str] = []
    # The key of the profile that lets friends reach it, also while another one hosts.
    friends_key: str = ""
    # UDP. 0 unless they can reach it right now.
    friends_port: int = 0
    friends_problem: str = ""


class PackagePath(WireModel):
    path: str
