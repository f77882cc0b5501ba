"""The authorization code flow with PKCE, through the player's own browser."""

import secrets
import threading
from collections.abc import Callable
from urllib.parse import quote

from authlib.oauth2 import OAuth2Client

from launcher.client.address import Address
from launcher.client.errors import ClientError
from launcher.client.sign_on import provider
from launcher.client.sign_on.redirect import Answer, Redirect
from launcher.client.tokens import Grant, Login
from launcher.protocol.sign_on import SignOn


def sign_in(
    offer: SignOn,
    server: Address,
    open_link: Callable[[str], object],
    adopt: Callable[[Login], object],
    cancel: threading.Event,
) -> None:
    """`adopt` runs before the browser gets its page, so that the page can say how it went."""
    described = provider.describe(offer.issuer, cancel, loopback=server.is_loopback)
    grant = Grant(
        token_endpoint=described.token_endpoint,
        client_id=offer.client_id,
        client_secret=offer.client_secret,
    )
    state, nonce, verifier = (secrets.token_urlsafe(48) for _ in range(3))
    extras = [each for each in ("email", "offline_access") if each in described.scopes_supported]

    def finish(answer: Answer) -> None:
        if answer.get("error") == "access_denied" and not answer.get("error_description"):
            raise ClientError("The sign-in was declined in the browser.")
        if "code" not in answer:
            raise provider.refusal(
                answer.get("error_description") or answer.get("error", "no code")
            )
        proof = {"code": answer["code"], "code_verifier": verifier, "redirect_uri": back}
        adopt(provider.redeem(grant, cancel, nonce, **proof))

    with Redirect(offer.redirect_port, state, finish) as redirect:
        # The path names the server. One that passes off another's provider as its own, to be
        # handed that server's tokens, so asks for a path that the provider does not know.
        back = f"http://127.0.0.1:{redirect.port}/{quote(server.label, safe='/:')}"
        client = OAuth2Client(None, offer.client_id, code_challenge_method="S256")
        link, _ = client.create_authorization_url(
            described.authorization_endpoint,
            state,
            verifier,
            nonce=nonce,
            redirect_uri=back,
            scope=" ".join(["openid", "profile", *extras]),
            # The standard has a provider ignore offline_access without this.
            prompt="consent" if "offline_access" in extras else None,
        )
        open_link(link)
        redirect.wait(cancel)
