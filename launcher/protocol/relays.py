"""Relays, which carry encrypted traffic between launchers in different homes."""

from urllib.parse import urlsplit

# Run by n0, who make iroh. A slot's number picks one, so the order must stay.
PUBLIC_RELAYS = tuple(
    f"https://{place}-1.relay.n0.iroh.link./" for place in ("aps1", "euc1", "use1", "usw1")
)


def relay_name(relay: str) -> str:
    """As it reads in the middle of a sentence."""
    if relay in PUBLIC_RELAYS:
        return "iroh's public relay (run by n0, its makers)"
    return f"the relay at {urlsplit(relay).netloc}"


def no_relay(relay: str) -> str:
    return (
        f"No relay can be reached: {relay_name(relay)} does not answer. "
        "Check your connection, or name another relay in Settings."
    )
