"""An HTTP server on loopback whose answers a test writes."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes


@dataclass
class Reply:
    # Bytes, a list or dict to send as JSON, or an iterator of bytes to send piece by piece.
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


class ScriptedServer:
    """Use as a context manager. `answer(request)` gives a `Reply`, or None to hang up.

    It may also give an iterator of raw bytes, status line and all. `tls` is a server's context.
    """

    def __init__(self, answer, loopback="127.0.0.1", tls=None):
        self.answer = answer
        self.requests = []
        self._server = ThreadingHTTPServer((loopback, 0), _Handler)
        self._server.script = self
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://{loopback}:{self.port}"
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def count(self, path_ending):
        return sum(request.path.endswith(path_ending) for request in self.requests)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(
            self.command, url.path, dict(parse_qsl(url.query)), dict(self.headers), body
        )
        self.server.script.requests.append(request)
        if reply := self.server.script.answer(request):
            with suppress(OSError):
                self._send(reply)

    do_POST = do_CONNECT = do_GET

    def _send(self, reply):
        if not isinstance(reply, Reply):
            self.wfile.writelines(reply)
            return
        body = (
            json.dumps(reply.body).encode() if isinstance(reply.body, dict | list) else reply.body
        )
        length = {"Content-Length": len(body)} if isinstance(body, bytes) else {}
        self.send_response(reply.status)
        for name, value in (length | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [body] if isinstance(body, bytes) else body:
            self.wfile.write(piece)

    def log_message(self, *arguments):
        pass
