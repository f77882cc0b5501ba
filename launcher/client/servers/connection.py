"""One identity on one server, be it the local one, ours or an original."""

import threading
from pathlib import Path

from launcher.client.account.identity import Identity
from launcher.client.account.token_identity import TokenIdentity
from launcher.client.address import Address, Endpoint, possible_addresses
from launcher.client.api.downloads import Downloads
from launcher.client.api.feed import Feed, Link
from launcher.client.api.polling_link import PollingLink
from launcher.client.api.routes import Api
from launcher.client.api.socket_link import SocketLink
from launcher.client.http.probing import describe, first_server, is_original, refuse_older_host
from launcher.client.http.transport import Progress, Transport
from launcher.client.original.api import OriginalApi
from launcher.client.original.identity import OriginalIdentity
from launcher.client.storage.profile import LOCAL, Profile
from launcher.client.storage.tokens import Issuer
from launcher.protocol.games import Capability, GameInfo, ServerInfo
from launcher.protocol.users import Me


class Connection:
    """Making one talks to the server. A launcher gets them from `Servers`."""

    def __init__(
        self, place: Endpoint, who: Profile | str, key: str = "", info: ServerInfo | None = None
    ) -> None:
        """`who` is the profile that keeps the token, or a guest's token that is kept elsewhere."""
        self.info = info or describe(place)
        if not place.open_socket:
            refuse_older_host(self.info)
        # What `Servers` knows this server by: `LOCAL`, or its URL, which for a host holds its key.
        self.key = key or place.address.url
        self._transport = Transport(place)
        issuer = Issuer(self.key, self.info.server_id)
        self.identity: Identity
        self.api: Api
        link: Link
        if self.is_original and isinstance(who, Profile):
            self.identity = OriginalIdentity(self._transport, who, issuer)
            self.api = OriginalApi(self.identity)
            link = PollingLink(self.api)
        else:
            self.identity = (
                Identity(self._transport, who, issuer)
                if isinstance(who, Profile)
                else TokenIdentity(self._transport, issuer, who)
            )
            self.api = Api(self.identity)
            link = SocketLink(self.identity, PollingLink(self.api))
        self.feed = Feed(link)
        self._downloads = Downloads(self.identity)
        self.identity.on_change = self.feed.reconnect
        self.identity.establish()

    @classmethod
    def open(cls, typed_address: str, profile: Profile) -> "Connection":
        """Connects without remembering the server."""
        address, info = first_server(possible_addresses(typed_address))
        return cls(Endpoint(address), profile, info=info)

    @property
    def me(self) -> Me:
        return self.identity.me

    @property
    def address(self) -> Address:
        return self._transport.place.address

    @property
    def label(self) -> str:
        """As messages name it."""
        return self._transport.place.label

    @property
    def is_local(self) -> bool:
        return self.key == LOCAL

    @property
    def is_original(self) -> bool:
        return is_original(self.info)

    @property
    def is_host(self) -> bool:
        """Whether this is a friend's computer, where only the hosted room can be reached."""
        return self._transport.place.open_socket is not None

    @property
    def is_a_launcher(self) -> bool:
        """This computer or a friend's, whose rooms can be locked and given a new code."""
        return self.is_local or self.is_host

    @property
    def exposes_passwords(self) -> bool:
        """Whether a password would go over plain HTTP to another machine."""
        return self.address.exposes_passwords and not self.is_host

    def can(self, capability: Capability) -> bool:
        return capability in self.info.capabilities

    def fetch_client(
        self,
        game_id: str,
        client_hash: str,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Path:
        """The folder that holds the game's `app.qml`. Without a hash it is downloaded afresh.

        Setting `cancel` raises `Cancelled`.
        """
        return self._downloads.client(game_id, client_hash, progress, cancel)

    def fetch_cover(self, game: GameInfo) -> Path | None:
        return self._downloads.cover(game)

    def fetch_screenshot(self, game: GameInfo, number: int) -> Path | None:
        return self._downloads.screenshot(game, number)

    def close(self) -> None:
        self.feed.close()
        self._transport.close()
