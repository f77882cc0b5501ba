"""The authorization code flow with PKCE, through the player's own browser."""

import html
import secrets
import socketserver
import string
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from http.server import BaseHTTPRequestHandler
from string import Template
from urllib.parse import parse_qsl, quote

from authlib.oauth2 import OAuth2Client

from launcher.client.account import provider
from launcher.client.address import Address
from launcher.client.errors import Cancelled, ClientError
from launcher.client.storage.tokens import Grant, Login
from launcher.protocol.errors import Reason
from launcher.protocol.sign_on import SignOn
from launcher.system.folders import RESOURCES

_OFFLINE = "offline_access"
# Keycloak says the first to a user without that role.
_NO_OFFLINE_ACCESS = ("not_allowed", "invalid_scope")

TIMEOUT_SECONDS = 600
_LOOK_SECONDS = 0.1
Answer = dict[str, str]


class Redirect(socketserver.ThreadingTCPServer):
    """Use as a context manager. `finish` is given each answer that has `state`.

    It returns the address to send the browser on to, or nothing when it is done.
    """

    daemon_threads = True
    # On Windows this would let another program listen on the same port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, state: str, finish: Callable[[Answer], str]) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Page)
        except OSError as error:
            message = f"Signing in needs port {port} of this computer: {error.strerror}."
            raise ClientError(message) from None
        self.port = self.server_address[1]
        self._state = state
        self._finish = finish
        self._outcome: Future[None] = Future()
        self._finishing = threading.Lock()
        threading.Thread(target=self.serve_forever, args=[_LOOK_SECONDS], daemon=True).start()

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def wait(self, cancel: threading.Event) -> None:
        """Raises what `finish` raised."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not wait([self._outcome], _LOOK_SECONDS).done:
            if cancel.is_set() or time.monotonic() > deadline:
                late = ClientError("The browser did not come back in time.")
                with self._finishing:
                    if not self._outcome.done():
                        self._outcome.set_exception(Cancelled() if cancel.is_set() else late)
        # The page gets out first, also if the program is about to end.
        with self._finishing:
            self._outcome.result()

    def arrive(
        self, answer: Answer, show: Callable[[str], None], send_on: Callable[[str], None]
    ) -> None:
        """`show` is given what went wrong, or nothing."""
        # Any page or program can call this port, and must not end the wait.
        if answer.get("state") != self._state:
            show("This page belongs to an earlier attempt.")
            return
        with self._finishing:
            if not self._outcome.done():
                try:
                    if link := self._finish(answer):
                        send_on(link)
                        return
                    self._outcome.set_result(None)
                except Exception as error:
                    self._outcome.set_exception(error)
            failure = self._outcome.exception()
            show(str(failure) or "Something went wrong." if failure else "")

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up is no news."""


class _Page(BaseHTTPRequestHandler):
    server: Redirect
    timeout = 10

    def do_GET(self) -> None:
        self.server.arrive(dict(parse_qsl(self.path.partition("?")[2])), self._show, self._send_on)

    def log_message(self, format: str, *arguments: object) -> None:
        """The address holds the code."""

    def _send_on(self, link: str) -> None:
        self.send_response(303)
        self.send_header("Location", quote(link, safe=string.punctuation))
        self.send_header("Content-Length", "0")
        self.end_headers()

    def _show(self, problem: str) -> None:
        page = Template((RESOURCES / "signed_in.html").read_text("utf-8")).substitute(
            icon=(RESOURCES / "icons" / "cavoke.svg").read_text("utf-8"),
            title="You are not signed in" if problem else "You are signed in",
            problem=html.escape(problem),
            advice=f"Close this tab and {'try again in' if problem else 'go back to'} Cavoke.",
        )
        self.send_response(400 if problem else 200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(page.encode())))
        self.send_header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(page.encode())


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
