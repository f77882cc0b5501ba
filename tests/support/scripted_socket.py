"""A server on loopback that lets a client connect, and then does on its WebSocket as scripted."""

import json
import logging
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

_ANSWERS = {
    "/server/info": {
        "server_id": "1",
        "name": "Scripted",
        "version": "1",
        "auth": "",
        "capabilities": [],
    },
    "/profile/get_me": {"user_id": "1", "display_name": "Ann"},
    "/health": "OK",
}
_quiet = logging.getLogger(__name__)
_quiet.setLevel(logging.CRITICAL)


class ScriptedSocket:
    """Use as a context manager. `script(socket)` runs for each link, after the welcome.

    Each of `refusals`, a status and headers, answers one handshake first.
    """

    def __init__(self, script, *, tls=None, greets=True, refusals=()):
        self.paths = []
        self._script, self._greets, self._refusals = script, greets, list(refusals)
        self._server = serve(
            self._handle, "127.0.0.1", 0, ssl=tls, process_request=self._answer, logger=_quiet
        )
        self.url = (
            f"{'https' if tls else 'http'}://127.0.0.1:{self._server.socket.getsockname()[1]}"
        )

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()

    def _answer(self, socket, request):
        self.paths.append(request.path)
        if request.path in _ANSWERS:
            return socket.respond(200, json.dumps(_ANSWERS[request.path]))
        if not self._refusals:
            return None
        status, headers = self._refusals.pop(0)
        response = socket.respond(status, "")
        response.headers.update(headers)
        return response

    def _handle(self, socket):
        with suppress(ConnectionClosed):
            if self._greets:
                socket.recv()
                socket.send(json.dumps({"type": "welcome", "user_id": "1"}))
            self._script(socket)
