"""What the first release stored about a host, which it knew by an IP address and a claimed id."""

from dataclasses import replace
from urllib.parse import urlsplit

from launcher.client.address import HostAddress
from launcher.client.servers.consents import Consents
from launcher.client.storage.profile import Profile
from launcher.client.storage.tokens import Issuer
from launcher.packages.consents import Agreed


def file_under_key(profile: Profile, host: HostAddress, server_id: str) -> None:
    """For a host that has just proved an invite. It inherits only if it is at the old address."""
    from launcher.client.invites import dialing

    tokens, new = profile.tokens, Issuer(host.url, server_id)
    for address in host.addresses:
        ip = address.rpartition(":")[0]
        old = Issuer(f"host:{ip}", server_id)
        with tokens.exclusively(new):
            if not tokens.has(old) or tokens.has(new):
                continue
            # A link can name any address, so the key must answer there.
            if not dialing.run(dialing.is_at(HostAddress(host.key, (address,)))):
                continue
            for issuer in (*tokens.variants_of(old, " "), old):
                if login := tokens.load(issuer):
                    tokens.save(replace(issuer, address=host.url), login, use_keyring=True)
                tokens.forget(issuer)
        for saved in profile.older_hosts:
            if (urlsplit(saved.url).hostname, saved.server_id) == (ip, server_id):
                profile.forget_server(saved.url)
        _move_consent(f"{ip} {server_id}", host.url)


def _move_consent(old: str, new: str) -> None:
    def rename(given: Agreed) -> None:
        given.servers = [new if name == old else name for name in given.servers]

    consents = Consents().file
    if old in consents.read().servers:
        consents.change(rename)
