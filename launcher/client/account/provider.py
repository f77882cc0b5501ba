"""Requests to the provider. A server names it, so it is trusted no more than a server."""

import io
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import jwt
import requests
import urllib3.exceptions
from authlib.integrations.requests_client.oauth2_session import OAuth2ClientAuth
from authlib.oauth2 import OAuth2Client, OAuth2Error
from pydantic import BaseModel

from launcher.client.errors import ClientError, ClientReason
from launcher.client.http import failures
from launcher.client.http.deadline import Deadline
from launcher.client.http.session import HttpSession
from launcher.client.storage.tokens import Grant, Login
from launcher.protocol.sign_on import DISCOVERY_PATH, is_safe_url

_REQUEST_SECONDS = 10
_MOST_BYTES = 2**20
# A token is renewed once this much of its life has passed.
_RENEW_AFTER = 0.6
# With any other error the provider may only be having a bad moment.
_FINAL_ERRORS = ("invalid_grant", "invalid_client", "unauthorized_client", "unsupported_grant_type")


class Description(BaseModel):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    scopes_supported: list[str] = []


class _BoundedSession(HttpSession):
    cancel: threading.Event | None = None

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        options.update(stream=True, allow_redirects=False, timeout=_REQUEST_SECONDS)
        with Deadline(_REQUEST_SECONDS, 0, self.cancel, self.cut):
            response = super().send(request, **options)
            with response.raw as raw:
                content = raw.read(_MOST_BYTES, decode_content=True)
        response.raw = io.BytesIO(content)
        return response


def describe(issuer: str, cancel: threading.Event, *, loopback: bool) -> Description:
    """Only with `loopback` may the provider be plain HTTP on this computer."""
    _require_safe(issuer, loopback)
    with _talking_to(issuer, cancel) as session:
        response = session.get(issuer.rstrip("/") + DISCOVERY_PATH)
        description = Description.model_validate_json(response.content)
        if description.issuer.rstrip("/") != issuer.rstrip("/"):
            raise ValueError("It describes another issuer.")
    for endpoint in (description.authorization_endpoint, description.token_endpoint):
        _require_safe(endpoint, loopback)
    return description


def redeem(grant: Grant, cancel: threading.Event, nonce: str, **proof: Any) -> Login:
    """`proof` is the code, its verifier and the address that the browser brought it to."""
    try:
        with _talking_to(grant.token_endpoint, cancel) as session:
            client = _client(session, grant)
            reply = client.fetch_token(
                grant.token_endpoint, grant_type="authorization_code", **proof
            )
            if _claims(reply["id_token"]).get("nonce") != nonce:
                raise ValueError("The token is for another sign-in.")
            return _login(Login(), grant, reply["id_token"], reply)
    except OAuth2Error as error:
        raise refusal(str(error.description or error.error), str(error.error)) from None


def refresh(login: Login, grant: Grant) -> Login | None:
    """None if the provider will not prolong this sign-in."""
    try:
        with _talking_to(grant.token_endpoint) as session:
            reply = _client(session, grant).refresh_token(grant.token_endpoint, login.refresh_token)
            # An ID token is optional here, and an access token serves only if it is a JWT too.
            token = reply.get("id_token") or reply["access_token"]
            return _login(login, grant, token, reply) if token.count(".") == 2 else None
    except OAuth2Error as error:
        if error.error in _FINAL_ERRORS:
            return None
        raise refusal(str(error.description or error.error), ClientReason.UNREACHABLE) from None


def refusal(providers_words: str, reason: str = "") -> ClientError:
    return ClientError(f"The provider refused: {failures.fit_to_show(providers_words)}", reason)


def _require_safe(url: str, loopback: bool) -> None:
    if not is_safe_url(url, loopback=loopback):
        raise ClientError(
            "This server's sign-in provider does not use HTTPS. Tell the server's operator.",
            ClientReason.UNTRUSTED,
        )


def _client(session: HttpSession, grant: Grant) -> Any:
    client: Any = OAuth2Client(session, grant.client_id, grant.client_secret or None)
    client.client_auth_class = OAuth2ClientAuth
    return client


def _claims(token: str) -> dict[str, Any]:
    # It came straight from the provider, and the server checks it.
    return jwt.decode(token, options={"verify_signature": False})


def _login(earlier: Login, grant: Grant, token: str, reply: dict[str, Any]) -> Login:
    claims, now = _claims(token), time.time()
    # By its length of life, since this computer's clock may be wrong.
    life = float(claims["exp"]) - float(claims.get("iat", now))
    return Login(
        **earlier.model_dump(exclude={"token", "refresh_token", "grant"}),
        token=token,
        refresh_token=reply.get("refresh_token") or earlier.refresh_token,
        grant=grant.model_copy(update={"renew_at": now + max(life * _RENEW_AFTER, 1)}),
    )


@contextmanager
def _talking_to(url: str, cancel: threading.Event | None = None) -> Iterator[HttpSession]:
    host = urlsplit(url).netloc
    try:
        with _BoundedSession() as session:
            session.cancel = cancel
            yield session
    except requests.HTTPError:
        raise ClientError(
            f"{host} is out of order. Try again later.", ClientReason.UNREACHABLE
        ) from None
    except (OSError, urllib3.exceptions.HTTPError) as error:
        raise failures.unreachable(host, error) from None
    except (ValueError, LookupError, TypeError, AttributeError, jwt.PyJWTError):
        message = f"{host} did not answer like an OpenID Connect provider."
        raise ClientError(message, ClientReason.BAD_ANSWER) from None
