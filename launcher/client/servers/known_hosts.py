"""The other launchers that a profile knows: where each is, and which are worth calling."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from launcher.client.address import HostAddress
from launcher.client.invites.interfaces import require_iroh
from launcher.client.invites.relays import Relays
from launcher.client.servers.friend_hosts import FriendHosts
from launcher.client.storage.profile import Profile, SavedHost

if TYPE_CHECKING:
    from launcher.client.servers.joined_host import JoinedHost

# As long as a host keeps a game that nobody comes back to.
_PLACE_KEPT_SECONDS = 30 * 24 * 3600


class KnownHosts:
    """Each goes by its URL."""

    def __init__(self, profile: Profile, relays: Relays, friends: FriendHosts) -> None:
        self.places: dict[str, JoinedHost] = {}
        self._profile = profile
        self._relays = relays
        self._friends = friends

    def address_of(self, url: str) -> HostAddress | None:
        remembered = {saved.address.url: saved.address for saved in self._profile.hosts}
        return (remembered | self.to_call()).get(url)

    def expected(self) -> list[SavedHost]:
        """Those where the player may have a place in the hosted room."""
        return [saved for saved in self._profile.hosts if saved.ask_until > time.time()]

    def to_call(self) -> dict[str, HostAddress]:
        """Those, and friends. A room that was joined through a relay is called through it."""
        hosts = self._friends.to_call()
        for saved in self.expected():
            if saved.relay or saved.address.url not in hosts:
                hosts[saved.address.url] = saved.address
        return hosts

    def place_of(self, host: HostAddress) -> "JoinedHost":
        require_iroh()
        from launcher.client.servers.joined_host import JoinedHost

        if host.relay:
            self._relays.require_usable(host.relay)
        place = JoinedHost(host, self._profile.secret, self._note_reached)
        return self.places.setdefault(host.url, place)

    def expect(self, url: str) -> None:
        if place := self.places.get(url):
            # A relay that is used for friends must not outlast that switch.
            relay = place.invites_relay
            if relay is None:
                saved = (each for each in self._profile.hosts if each.key == place.host.key)
                relay = next((each.relay for each in saved), "")
            until = time.time() + _PLACE_KEPT_SECONDS
            self._profile.remember_host(replace(place.host, relay=relay), until)

    def stop_expecting(self, saved: SavedHost) -> None:
        """Unless the player has joined again since `saved` was read."""
        for now in self._profile.hosts:
            if (now.key, now.ask_until) == (saved.key, saved.ask_until):
                self._profile.remember_host(now.address, 0)

    def _note_reached(self, host: HostAddress, is_invited: bool) -> None:
        if is_invited or host.url not in self._friends.to_call():
            self._profile.remember_host(host)
        self._friends.note_address(host, is_invited)
