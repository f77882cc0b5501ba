"""Single sign-on: what a server tells launchers about its OpenID Connect provider."""

import ipaddress
import re
from urllib.parse import urlsplit

from pydantic import Field

from launcher.protocol.base import WireModel

DISCOVERY_PATH = "/.well-known/openid-configuration"


class SignOn(WireModel):
    name: str
    issuer: str
    client_id: str
    # Some providers give one even to desktop programs, where it cannot be a secret.
    client_secret: str = ""
    # 0 for any free port.
    redirect_port: int = Field(default=0, ge=0, le=65535)


def is_safe_url(url: str, *, loopback: bool = True) -> bool:
    """Whether it is HTTPS or, with `loopback`, plain HTTP that stays on this computer."""
    # Browsers and libraries disagree on where the host is in anything stranger.
    if not re.fullmatch(r"https?://[\w.:\[\]-]+([/?][!-~]*)?", url, re.ASCII):
        return False
    try:
        parts = urlsplit(url)
        if parts.port == 0 or not parts.hostname:
            return False
        if parts.scheme == "https" or not loopback:
            return parts.scheme == "https"
        return parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname).is_loopback
    except ValueError:
        return False
