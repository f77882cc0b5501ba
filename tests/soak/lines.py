"""The two ways to play, HTTP and the WebSocket, over connections that keep failing."""

import json
import time
from contextlib import contextmanager

import requests
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.soak.witness import Broken

_ANSWER_SECONDS = 30


class Dropped(Exception):
    """No answer came, or the server said to try again. The request may have taken effect."""


@contextmanager
def _dropping():
    try:
        yield
    except (OSError, WebSocketException) as error:
        raise Dropped(repr(error)) from None


class HttpLine:
    def __init__(self, url, token, session_id=""):
        self._url = url
        self._session_id = session_id
        self._http = requests.Session()
        self._http.trust_env = False
        self._http.headers["Authorization"] = f"Bearer {token}"

    def call(self, method, path, body=None, **params):
        with _dropping():
            response = self._http.request(
                method, self._url + path, params=params, json=body, timeout=_ANSWER_SECONDS
            )
        if response.status_code == 503:
            raise Dropped(response.text)
        if response.status_code != 200:
            raise Broken(f"{method} {path}: {response.status_code} {response.text}")
        return response.json() if response.content else None

    def read(self):
        return self.call("GET", f"/play/{self._session_id}/get_update")

    def wait(self):
        time.sleep(0.15)
        return self.read()

    def move(self, move, move_id):
        body = {"move": move, "move_id": move_id}
        return self.call("POST", f"/play/{self._session_id}/send_move", body)

    def close(self):
        self._http.close()


class LiveLine:
    def __init__(self, url, token, session_id):
        self._session_id = session_id
        self._latest = None
        with _dropping():
            address = url.replace("http", "ws") + "/live"
            self._socket = connect(address, proxy=None, close_timeout=2, legacy=True)
        try:
            self._send("hello", token=token)
            self._until("welcome")
            self._send("watch_session", session_id=session_id)
            self._until("update")
        except BaseException:
            self.close()
            raise

    def read(self):
        """A move's update comes before its answer, so this is as new as any answer."""
        return self._latest

    def wait(self):
        return self._until("update")

    def move(self, move, move_id):
        self._send("move", session_id=self._session_id, move=move, move_id=move_id)
        return self._until("move_answer")

    def close(self):
        self._socket.close()

    def _send(self, kind, **fields):
        with _dropping():
            self._socket.send(json.dumps({"type": kind, **fields}))

    def _until(self, kind):
        while True:
            with _dropping():
                message = json.loads(self._socket.recv(_ANSWER_SECONDS))
            if message["type"] in ("gone", "problem"):
                raise (Dropped if message["reason"] == "unavailable" else Broken)(message)
            if message["type"] == "update":
                self._latest = message
            if message["type"] == kind:
                return message
