"""The authorization code flow with PKCE, through the player's own browser."""

import secrets
import threading
from collections.abc import Callable
from urllib.parse import quote

from authlib.oauth2 import OAuth2Client

from launcher.client.account import provider
from launcher.client.account.redirect import Answer, Redirect
from launcher.client.address import Address
from launcher.client.errors import Cancelled, ClientError
from launcher.client.storage.tokens import Grant, Login
from launcher.protocol.errors import Reason
from launcher.protocol.sign_on import SignOn

_OFFLINE = "offline_access"
# Keycloak says the first to a user without that role.
_NO_OFFLINE_ACCESS = ("not_allowed", "invalid_scope")


def sign_in(
    offer: SignOn,
    server: Address,
    open_link: Callable[[str], object],
    adopt: Callable[[Login], object],
    cancel: threading.Event,
) -> None:
    """`adopt` runs before the browser gets its page, so that the page can say how it went."""
    described = provider.describe(offer.issuer, cancel, loopback=server.is_loopback)
    flow = _Flow(offer, described, adopt, cancel)
    with Redirect(offer.redirect_port, flow.state, flow.finish) as redirect:
        # The path names the server. One that passes off another's provider as its own, to be
        # handed that server's tokens, so asks for a path that the provider does not know.
        flow.back = f"http://127.0.0.1:{redirect.port}/{quote(server.label, safe='/:')}"
        open_link(flow.link())
        redirect.wait(cancel)


class _Flow:
    """It asks the least of the provider, and sends the browser round again where that fails."""

    def __init__(
        self,
        offer: SignOn,
        described: provider.Description,
        adopt: Callable[[Login], object],
        cancel: threading.Event,
    ) -> None:
        self.state = secrets.token_urlsafe(48)
        self.back = ""
        self._endpoint = described.authorization_endpoint
        self._grant = Grant(
            token_endpoint=described.token_endpoint,
            client_id=offer.client_id,
            client_secret=offer.client_secret,
        )
        self._adopt, self._cancel = adopt, cancel
        extras = [each for each in ("email", _OFFLINE) if each in described.scopes_supported]
        self._scopes = ["openid", "profile", *extras]
        self._prompts: list[str] = []
        # One that works, though only until its token runs out.
        self._brief_login: Login | None = None

    def link(self) -> str:
        self._nonce, self._verifier = secrets.token_urlsafe(48), secrets.token_urlsafe(48)
        client = OAuth2Client(None, self._grant.client_id, code_challenge_method="S256")
        link: str = client.create_authorization_url(
            self._endpoint,
            self.state,
            self._verifier,
            nonce=self._nonce,
            redirect_uri=self.back,
            scope=" ".join(self._scopes),
            prompt=" ".join(self._prompts) or None,
        )[0]
        return link

    def finish(self, answer: Answer) -> str:
        """Returns where the browser goes next, or nothing once signed in."""
        try:
            login = self._redeem(answer)
        except ClientError as error:
            if self._brief_login and not isinstance(error, Cancelled):
                login = self._brief_login
            elif error.reason in _NO_OFFLINE_ACCESS and _OFFLINE in self._scopes:
                self._scopes.remove(_OFFLINE)
                return self.link()
            else:
                raise
        if _OFFLINE in self._scopes and not login.refresh_token and "consent" not in self._prompts:
            # The standard lets a provider insist on this. Entra never does, and blocks users on it.
            self._brief_login = login
            self._prompts.append("consent")
            return self.link()
        try:
            self._adopt(login)
        except ClientError as error:
            if error.reason != Reason.NO_USER or "login" in self._prompts:
                raise
            # A user who was deleted must sign in anew, and the provider may have remembered them.
            self._brief_login = None
            self._prompts.append("login")
            return self.link()
        return ""

    def _redeem(self, answer: Answer) -> Login:
        if answer.get("error") == "access_denied" and not answer.get("error_description"):
            raise ClientError("The sign-in was declined in the browser.")
        if "code" not in answer:
            error = answer.get("error", "no code")
            raise provider.refusal(answer.get("error_description") or error, error)
        proof = {"code": answer["code"], "code_verifier": self._verifier, "redirect_uri": self.back}
        return provider.redeem(self._grant, self._cancel, self._nonce, **proof)
