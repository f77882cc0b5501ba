"""The page's WebSocket without a browser, for what a browser would never send."""

import json
import time
from urllib.parse import urlsplit

from websockets.sync.client import connect

LOOK = {"dark": False, "reduced_motion": True, "as_text": True}


def open_socket(link, origin=None, **options):
    parts = urlsplit(link)
    origin = origin or f"{parts.scheme}://{parts.netloc}"
    return connect(f"ws{link.removeprefix('http')}/socket", origin=origin, proxy=None, **options)


class BarePage:
    """It plays as text unless `look` says otherwise, and so needs no seat's process."""

    def __init__(self, link, options=(), **hello):
        self.socket = open_socket(link, **dict(options)).__enter__()
        self.view, self.told, self.received = {}, [], []
        empty = dict.fromkeys(("token", "room_id", "game_id", "mode"), "")
        usual = {"base": link.rpartition("/")[0] + "/", "languages": ["en"], "look": LOOK}
        self.send("Hello", **(empty | usual | hello))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.socket.close()

    def send(self, kind, /, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not (found := condition(self.view)):
            try:
                self.received.append(text := self.socket.recv(deadline - time.monotonic()))
            except Exception as error:
                raise AssertionError(self.view | {"words": self.told}) from error
            if isinstance(text, str):
                message = json.loads(text)
                self.view |= message.get("parts", {})
                self.told += [message["text"]] if "text" in message else []
        return found

    def sees(self, screen):
        self.until(lambda view: view.get("screen") == screen)
        return self.view.get(screen)

    def hears(self, part):
        self.until(lambda view: any(part in text for text in self.told))

    def enter(self, name, then="room"):
        self.sees("name")
        self.send("Enter", name=name)
        self.sees(then)
        return self
