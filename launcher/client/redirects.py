"""Which redirects are followed: only those that stay within the server that was asked."""

from urllib.parse import unquote, urljoin, urlsplit

from launcher.client import failures
from launcher.client.address import Address, parse_address
from launcher.client.errors import ClientError, Trouble


def redirected(server: Address, label: str, url: str, location: str) -> str:
    """The URL to ask next, with no query: the request brings its own again."""
    try:
        target = parse_address(urljoin(url, location))
    except (ValueError, ClientError):
        raise failures.nonsense(label) from None
    # A proxy may decode or drop part of a path, and only then resolve its dots.
    steps = unquote(target.prefix).replace("\\", "/").replace(";", "/").split("/")
    is_below = unquote(f"{target.prefix}/").startswith(unquote(f"{server.prefix}/"))
    if target.same_origin(server) and is_below and ".." not in steps:
        return target.url
    route = urlsplit(url).path.removeprefix(server.prefix)
    raise ClientError(
        f"{label} redirects to {target.url.removesuffix(route)[:200]}. "
        "If you trust that address, add it as a server.",
        Trouble.BAD_ADDRESS,
    )
