"""Which relay a profile uses, and which ones its player has been told of."""

import os

from launcher.client.address import parse_address
from launcher.client.errors import ClientError, ClientReason
from launcher.client.invites.interfaces import INTERFACE_VARIABLE, chosen_interface
from launcher.client.storage.profile import Profile
from launcher.protocol.greeting import key_bytes
from launcher.protocol.relays import PUBLIC_RELAYS, relay_name

RELAY_VARIABLE = "CAVOKE_RELAY"


def parse_relay(typed: str) -> str:
    """Its URL, as iroh spells it. HTTPS is meant unless `typed` says otherwise."""
    address = parse_address(typed if "://" in typed else f"https://{typed.strip()}")
    if address.prefix:
        raise ClientError(
            f"A relay's address has no path. Leave out {address.prefix[:80]}.",
            ClientReason.BAD_ADDRESS,
        )
    return f"{address.url}/"


def relay_in_environment() -> str:
    return os.environ.get(RELAY_VARIABLE, "").strip()


class Relays:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def own(self) -> tuple[str, ...]:
        """The one that the player has named, or else the public ones."""
        if typed := relay_in_environment():
            try:
                return (parse_relay(typed),)
            except ClientError as error:
                raise ClientError(f"{RELAY_VARIABLE}: {error}", error.reason) from None
        typed = self._profile.preferences.relay
        return (parse_relay(typed),) if typed else PUBLIC_RELAYS

    def of_slot(self, slot: int) -> str:
        own = self.own()
        return own[slot % len(own)]

    def of_friend(self, key: str, known: str = "") -> str:
        """Where that launcher waits for its friends, or nothing if that relay may not be used.

        Its key picks one, so that friends who met on one network need not be told which.
        """
        try:
            relays = PUBLIC_RELAYS if known in PUBLIC_RELAYS else (known,) if known else self.own()
            relay = relays[key_bytes(key)[0] % len(relays)]
            self.require_usable(relay)
        except ClientError:
            return ""
        return relay

    def is_agreed(self, relay: str) -> bool:
        return _agreed_as(relay) in self._profile.agreed_relays

    def agree(self, relay: str) -> None:
        self._profile.agree_to_relay(_agreed_as(relay))

    def require_usable(self, relay: str) -> None:
        """Every use of a relay begins here."""
        if not self.is_agreed(relay):
            raise ClientError(
                f"You have not agreed to {relay_name(relay)}.", ClientReason.UNTRUSTED
            )
        if chosen_interface().startswith("127.") and not parse_address(relay).is_loopback:
            raise ClientError(
                f"{INTERFACE_VARIABLE} keeps hosting and joining on this computer, "
                f"so {relay_name(relay)} is not used.",
                ClientReason.BAD_ADDRESS,
            )


def _agreed_as(relay: str) -> str:
    return "public" if relay in PUBLIC_RELAYS else relay
