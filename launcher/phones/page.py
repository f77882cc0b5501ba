"""One connection to a browser. A slow one is sent only the latest view, and holds nobody up."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

# By part, as `views.py` makes them.
View = dict[str, Any]

# Past this, it is cut off. It loses nothing, since connecting again catches it up.
_MOST_UNSENT = 200
_GOODBYE_SECONDS = 2


@dataclass(frozen=True)
class Ending:
    """The page says this, and connects again only if the player chooses `action`."""

    title: str
    text: str
    action: str = ""


class Page:
    def __init__(self, socket: ServerConnection) -> None:
        self.has_ended = False
        self._socket = socket
        self._view: View = {}
        self._sent: View = {}
        self._unsent: deque[str | bytes] = deque()
        self._has_work = asyncio.Event()
        self._writer = asyncio.create_task(self._write())

    def show(self, view: View) -> None:
        """The parts that are left out stay as they are."""
        if not self.has_ended:
            self._view |= view
            self._has_work.set()

    def tell(self, kind: str, **facts: object) -> None:
        """For what happens once, such as a notice."""
        self.send(json.dumps({"type": kind, **facts}))

    def send(self, message: str | bytes) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self._socket.transport.abort()
        else:
            self._unsent.append(message)
            self._has_work.set()

    def end(self, ending: Ending) -> None:
        self.show({"screen": "end", "end": asdict(ending)})
        self.hang_up()

    def hang_up(self) -> None:
        """After what is still to be sent. Unless it was told to end, the page comes back."""
        self.has_ended = True
        self._has_work.set()
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._socket.transport.abort)

    def forget(self) -> None:
        self._writer.cancel()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while await self._has_work.wait():
                self._has_work.clear()
                is_last = self.has_ended
                changed = {k: v for k, v in self._view.items() if self._sent.get(k, ...) != v}
                self._sent = dict(self._view)
                if changed:
                    await self._socket.send(json.dumps({"type": "view", "parts": changed}))
                while self._unsent:
                    await self._socket.send(self._unsent.popleft())
                if is_last:
                    await self._socket.close()
                    return
