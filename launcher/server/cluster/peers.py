"""The other processes that share the database: telling them things, and knowing who is alive.

With SQLite there are none, and telling does nothing.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from launcher.server.model.errors import CannotStart
from launcher.server.model.timers import Timers
from launcher.server.store import notifications
from launcher.server.store.database import Database

if TYPE_CHECKING:
    from launcher.server.store.postgres import NotificationListener

log = logging.getLogger(__name__)

_HEARTBEATS_UNTIL_DEAD = 3
_FIRST_LINK_SECONDS = 30


class Peers:
    def __init__(self, database: Database, timers: Timers, silence_seconds: float) -> None:
        self.own_id = secrets.token_hex(8)
        # False while what the others tell cannot be heard.
        self.is_in_touch = not database.is_shared
        # This process was out of touch, so read the database again.
        self.on_catch_up: list[Callable[[], object]] = []
        # It has been out of touch for so long that the others count it as dead.
        self.on_cut_off: list[Callable[[], object]] = []
        # A peer may have missed something, so tell again what only this process knows.
        self.on_asked: list[Callable[[], object]] = []
        # Given the id of a peer that has stopped or died.
        self.on_loss: list[Callable[[str], object]] = []
        self._database = database
        self._send = partial(notifications.send, self.own_id)
        self._timers = timers
        self._silence_seconds = silence_seconds
        self._handlers: dict[str, Callable[..., object]] = {
            "hello": self._answer,
            "bye": self._lose,
        }
        # Counted in our own heartbeats as they come back, so our own trouble is not held
        # against a peer.
        self._silent_heartbeats: dict[str, int] = {}
        self._owes_hello = False
        self._listener: NotificationListener | None = None
        self._first_link = asyncio.Event()

    @property
    def count(self) -> int:
        return len(self._silent_heartbeats)

    def is_alive(self, process_id: str) -> bool:
        return process_id == self.own_id or process_id in self._silent_heartbeats

    def listen(self, topic: str, handler: Callable[..., object]) -> None:
        """The handler is given the sender's id and the fields, and must not wait."""
        self._handlers[topic] = handler

    def tell(self, topic: str, *fields: str) -> None:
        """Never waits. Fields are short, and hold no tab or line break."""
        if self._database.is_shared:
            sending = self._database.write_together(
                self._send, notifications.notice(topic, *fields)
            )
            sending.add_done_callback(self._note_failure)

    def tell_all(self, topic: str, *fields: str) -> None:
        self.tell(topic, *fields)
        self.tell_self(topic, *fields)

    def tell_self(self, topic: str, *fields: str) -> None:
        """Act here on what the others are told."""
        if handler := self._handlers.get(topic):
            handler(self.own_id, *fields)

    async def start(self) -> None:
        if self._database.is_shared:
            from launcher.server.store.postgres import NotificationListener

            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = NotificationListener(
                self._database.url,
                self._silence_seconds,
                lambda payload: soon(self._hear, payload),
                lambda is_up: soon(self._link_changed, is_up),
            )
            try:
                await asyncio.wait_for(self._first_link.wait(), _FIRST_LINK_SECONDS)
            except TimeoutError:
                message = "Cannot LISTEN to the database. It may have run out of connections."
                raise CannotStart(message) from None
            await self._heartbeat()

    async def close(self) -> None:
        if self._listener:
            self.tell("bye")
            self._listener.close()
            self._listener = None

    def _note_failure(self, sending: asyncio.Future[None]) -> None:
        if sending.exception():
            self._owes_hello = True

    async def _heartbeat(self) -> None:
        pause = self._silence_seconds / _HEARTBEATS_UNTIL_DEAD
        self._timers.set("heartbeat", pause, self._heartbeat)
        if self.is_in_touch:
            if self._owes_hello:
                self._greet()
            self.tell("beat")

    def _link_changed(self, is_up: bool) -> None:
        self.is_in_touch = is_up
        self._expect_link()
        if is_up and self._listener:
            self._greet()
            if self._first_link.is_set():
                log.info("Hearing the database's notices again.")
                for catch_up in self.on_catch_up:
                    catch_up()
            self._first_link.set()

    def _expect_link(self) -> None:
        seconds = None if self.is_in_touch else self._silence_seconds
        self._timers.set("cut off", seconds, self._still_out_of_touch)

    async def _still_out_of_touch(self) -> None:
        self._expect_link()
        for on_cut_off in self.on_cut_off:
            on_cut_off()

    def _greet(self) -> None:
        """Have everyone restate what they know, since something may have been lost."""
        self._owes_hello = False
        self.tell("hello")
        self._restate()

    def _restate(self) -> None:
        self.tell("here")
        for restate in self.on_asked:
            restate()

    def _answer(self, sender: str) -> None:
        self._restate()

    def _hear(self, payload: str) -> None:
        sender, lines = notifications.unpack(payload)
        if not self._listener:
            return
        if sender == self.own_id:
            if "beat" in lines:
                self._count_silence()
            return
        is_known = sender in self._silent_heartbeats
        self._silent_heartbeats[sender] = 0
        if not is_known and not {"hello", "here"}.intersection(lines):
            self._greet()
        for line in lines:
            topic, *fields = line.split("\t")
            if handler := self._handlers.get(topic):
                handler(sender, *fields)

    def _count_silence(self) -> None:
        for peer in list(self._silent_heartbeats):
            self._silent_heartbeats[peer] += 1
            if self._silent_heartbeats[peer] > _HEARTBEATS_UNTIL_DEAD:
                log.warning("The server process %s has fallen silent.", peer)
                self._lose(peer)

    def _lose(self, peer: str) -> None:
        self._silent_heartbeats.pop(peer, None)
        for on_loss in self.on_loss:
            on_loss(peer)
