"""The address on this computer to which the provider sends the browser back."""

import html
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

from launcher.client.errors import Cancelled, ClientError
from launcher.system.folders import RESOURCES

PATIENCE_SECONDS = 600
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
        deadline = time.monotonic() + PATIENCE_SECONDS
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
