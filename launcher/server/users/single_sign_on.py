"""Checking the tokens of an OpenID Connect provider against its keys."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import jwt
import requests
from jwt.utils import base64url_decode, base64url_encode

from launcher.protocol.errors import Reason
from launcher.protocol.lengths import MAX_NAME_LENGTH
from launcher.protocol.sign_on import DISCOVERY_PATH, SignOn, is_safe_url
from launcher.server.model.errors import CannotStart, Refused, one_line
from launcher.server.model.settings import ServerSettings

log = logging.getLogger(__name__)
CLOCK_LEEWAY_SECONDS = 30
_LONGEST_SUBJECT = 255
_TRUSTED_SECONDS = 300
# However many strange tokens come, the provider is asked no more often than this.
_PAUSE_SECONDS = 1
_TIMEOUT_SECONDS = 1
_REQUEST_SECONDS = 4


@dataclass(frozen=True)
class ProviderUser:
    """Someone for whom the provider vouches."""

    id: str
    # Unique among all providers.
    subject: str
    display_name: str
    account_name: str
    signed_in_at: float
    expires_at: float


class Provider:
    def __init__(self, settings: ServerSettings) -> None:
        self._issuer = settings.oidc_issuer.rstrip("/")
        self._audiences = [
            each for each in (settings.oidc_client_id, settings.oidc_audience) if each
        ]
        if not is_safe_url(self._issuer):
            raise CannotStart("Single sign-on needs oidc_issuer, the provider's https:// address.")
        if not self._audiences:
            raise CannotStart("Single sign-on needs oidc_client_id, which the provider gives you.")
        self._keys = SigningKeys(self._issuer)
        # What a launcher needs. Without a client, only programs that bring their token get in.
        self.offer = None
        if settings.oidc_client_id:
            self.offer = SignOn(
                name=settings.oidc_name or urlsplit(self._issuer).netloc,
                issuer=self._issuer,
                client_id=settings.oidc_client_id,
                client_secret=settings.oidc_client_secret,
                redirect_port=settings.oidc_redirect_port,
            )

    async def verify(self, token: str) -> ProviderUser | None:
        """Raises `Refused` only if the provider's keys are needed and out of reach."""
        try:
            self._require_our_kind(token)
            claims = self._decode(token, await self._keys.known())
            # The provider may have begun to sign with a new key.
            claims = claims or self._decode(token, await self._keys.fresh())
            if claims is None:
                raise jwt.InvalidTokenError("None of the provider's keys signed it")
            return self._visitor(claims)
        except (jwt.PyJWTError, ValueError, TypeError, OverflowError, RecursionError) as error:
            log.debug("Refused a token: %.200s", error)
            return None

    def _require_our_kind(self, token: str) -> None:
        """So that other people's tokens cause no request to the provider."""
        unchecked = jwt.decode_complete(token, options={"verify_signature": False})
        if unchecked["header"].get("alg") != "RS256":
            raise jwt.InvalidTokenError("Its algorithm is not RS256")
        # Providers differ on a closing slash, and operators on copying it.
        if (issuer := unchecked["payload"].get("iss")) not in (self._issuer, f"{self._issuer}/"):
            raise jwt.InvalidTokenError(f"Its issuer is {issuer!r}")
        # Signing out ends a token by its hash, so it must have only one spelling.
        signature = token.rpartition(".")[2]
        if base64url_encode(base64url_decode(signature)).decode() != signature:
            raise jwt.InvalidTokenError("Its signature is misspelt")

    def _decode(self, token: str, keys: list[jwt.PyJWK]) -> dict[str, Any] | None:
        for key in keys:
            with suppress(jwt.InvalidSignatureError):
                return jwt.decode(
                    token,
                    key,
                    algorithms=["RS256"],
                    audience=self._audiences,
                    leeway=CLOCK_LEEWAY_SECONDS,
                    options={"require": ["exp", "sub", "aud"]},
                )
        return None

    def _visitor(self, claims: dict[str, Any]) -> ProviderUser:
        user_id = claims["sub"]
        if not (0 < len(user_id) <= _LONGEST_SUBJECT and user_id.isprintable()):
            raise jwt.InvalidTokenError("Its subject is unusable")
        # Everyone sees the display name, so it never holds an e-mail address.
        public = _first_name(claims, "name", "nickname", "preferred_username").partition("@")[0]
        return ProviderUser(
            id=user_id,
            subject=f"{self._issuer} {user_id}",
            display_name=public[:MAX_NAME_LENGTH].strip() or "Player",
            account_name=_first_name(claims, "preferred_username", "email", "name") or user_id,
            signed_in_at=float(claims.get("auth_time") or claims.get("iat") or 0),
            expires_at=float(claims["exp"]) + CLOCK_LEEWAY_SECONDS,
        )


def _first_name(claims: dict[str, Any], *keys: str) -> str:
    for key in keys:
        if isinstance(name := claims.get(key), str):
            with suppress(Refused):
                return one_line(name, "A name", _LONGEST_SUBJECT)
    return ""


class SigningKeys:
    def __init__(self, issuer: str) -> None:
        self._issuer = issuer
        self._keys: list[jwt.PyJWK] = []
        self._asked_at = self._fetched_at = -math.inf
        self._fetching: asyncio.Task[bool] | None = None

    async def known(self) -> list[jwt.PyJWK]:
        """While the provider is slow or away, the keys from before go on working."""
        if self._keys and time.monotonic() - self._fetched_at > _TRUSTED_SECONDS:
            await asyncio.wait([self._fetch_once()], timeout=_TIMEOUT_SECONDS)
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
