"""The public keys of an OpenID Connect provider, which it may replace at any time."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from typing import Any

import jwt
import requests

from launcher.protocol.errors import Reason
from launcher.protocol.sign_on import DISCOVERY_PATH, is_safe_url
from launcher.server.errors import Refused

log = logging.getLogger(__name__)
_TRUSTED_SECONDS = 300
# However many strange tokens come, the provider is asked no more often than this.
_PAUSE_SECONDS = 1
_PATIENCE_SECONDS = 1
_REQUEST_SECONDS = 4


class SigningKeys:
    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._keys: list[jwt.PyJWK] = []
        self._asked_at = self._fetched_at = -math.inf
        self._fetching: asyncio.Task[bool] | None = None

    async def known(self) -> list[jwt.PyJWK]:
        """While the provider is slow or away, the keys from before go on working."""
        if self._keys and time.monotonic() - self._fetched_at > _TRUSTED_SECONDS:
            await asyncio.wait([self._fetch_once()], timeout=_PATIENCE_SECONDS)
        return self._keys

    async def fresh(self) -> list[jwt.PyJWK]:
        if not await asyncio.shield(self._fetch_once()):
            message = "The server cannot reach its sign-in provider. Try again in a moment."
            raise Refused(Reason.UNAVAILABLE, message)
        return self._keys

    def _fetch_once(self) -> asyncio.Task[bool]:
        if self._fetching is None or self._fetching.done():
            self._fetching = asyncio.create_task(self._fetch())
        return self._fetching

    async def _fetch(self) -> bool:
        await asyncio.sleep(max(self._asked_at + _PAUSE_SECONDS - time.monotonic(), 0))
        self._asked_at = time.monotonic()
        try:
            self._keys = await asyncio.to_thread(self._download)
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            log.warning("Cannot get the keys of %s: %.300r", self._issuer, error)
            return False
        self._fetched_at = time.monotonic()
        return True

    def _download(self) -> list[jwt.PyJWK]:
        description = _get_json(self._issuer + DISCOVERY_PATH)
        if description["issuer"].rstrip("/") != self._issuer:
            raise ValueError(f"It calls itself {description['issuer']}, so set oidc_issuer to that")
        keys = []
        for key in _get_json(description["jwks_uri"])["keys"]:
            if key.get("kty") == "RSA" and key.get("use", "sig") == "sig":
                with suppress(jwt.PyJWTError):
                    keys.append(jwt.PyJWK(key, "RS256"))
        return keys


def _get_json(url: str) -> Any:
    if not is_safe_url(url):
        raise ValueError(f"{url} is not an https:// address")
    with requests.Session() as session:
        # Only loopback may be plain HTTP, and no proxy leads there.
        session.trust_env = url.startswith("https")
        response = session.get(url, timeout=_REQUEST_SECONDS, allow_redirects=False)
    if response.status_code != 200:
        raise ValueError(f"{url} answers HTTP {response.status_code}")
    return response.json()
