"""The other processes that share the database: telling them things, and knowing who is alive.

With SQLite there are none, and telling does nothing.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING

from launcher.server.model.errors import CannotStart
from launcher.server.model.timers import Timers
from launcher.server.store import notifications
from launcher.server.store.database import Database
from launcher.server.store.notifications import DROPPED, Address, Audience, Outgoing, Survey
from launcher.server.store.visits import VisitStore

if TYPE_CHECKING:
    from launcher.server.store.link import Link

log = logging.getLogger(__name__)

_HEARTBEATS_UNTIL_DEAD = 3
_HEARTBEATS_UNTIL_RELINK = 6
_FIRST_LINK_SECONDS = 30


class Peers:
    def __init__(self, database: Database, timers: Timers, silence_seconds: float) -> None:
        self.own_id = secrets.token_hex(8)
        self.database = database
        self.timers = timers
        self.is_shared = database.is_shared
        # False while what the others tell cannot be heard.
        self.is_in_touch = not database.is_shared
        # The database may have lost this process's rooms and visits, so store them all again.
        self.on_link: list[Callable[[], object]] = []
        # This process was out of touch, so read the database again.
        self.on_catch_up: list[Callable[[], object]] = []
        # It has been out of touch for so long that the others count it as dead.
        self.on_cut_off: list[Callable[[], object]] = []
        # A notice to or from a peer may have been lost, so check and tell again.
        self.on_asked: list[Callable[[], object]] = []
        # Given the id of a peer that has stopped or died.
        self.on_loss: list[Callable[[str], object]] = []
        self.on_heartbeat: list[Callable[[], object]] = []
        # Given a room's id, and what `Outgoing.surveyed` asked of it.
        self.on_survey: list[Callable[[str, Survey], object]] = []
        self._silence_seconds = silence_seconds
        self._handlers: dict[str, Callable[..., object]] = {
            "hello": lambda _sender: self._restate(),
            "bye": self._lose,
            DROPPED: lambda _sender: self._link_changed(True),
        }
        self._audiences: dict[str, Audience] = {}
        # Counted in our own heartbeats as they come back, so our own trouble is not held
        # against a peer.
        self._silent_heartbeats: dict[str, int] = {}
        self._own_heartbeats_unheard = 0
        self._owes_hello = False
        self._outgoing: Outgoing | None = None
        self._flushes: set[asyncio.Event] = set()
        self._link: Link | None = None
        self._first_link = asyncio.Event()

    @property
    def ids(self) -> Collection[str]:
        return self._silent_heartbeats.keys()

    @property
    def count(self) -> int:
        return len(self._silent_heartbeats)

    @property
    def outgoing(self) -> Outgoing:
        """What leaves after this turn of the loop. Only for a shared database."""
        if self._outgoing is None:
            self._outgoing = Outgoing()
            asyncio.get_running_loop().call_soon(self._hand_over)
        return self._outgoing

    def is_alive(self, process_id: str) -> bool:
        return process_id == self.own_id or process_id in self._silent_heartbeats

    def listen(
        self, topic: str, handler: Callable[..., object], audience: Audience = Audience.EVERYONE
    ) -> None:
        """The handler is given the sender's id and the fields, and must not wait.

        Where the topic's audience goes with an id, that is the first field.
        """
        self._handlers[topic], self._audiences[topic] = handler, audience

    def tell(self, topic: str, *fields: str) -> None:
        """Never waits. Fields are short, and hold no tab or line break."""
        audience = self._audiences.get(topic, Audience.EVERYONE)
        if self.is_shared and audience is not Audience.NOBODY:
            self.tell_these([(audience, fields[0] if fields else "")], topic, *fields)

    def tell_these(self, addresses: Iterable[Address], topic: str, *fields: str) -> None:
        self.outgoing.notices.append((notifications.notice(topic, *fields), tuple(addresses)))

    def tell_all(self, topic: str, *fields: str) -> None:
        self.tell(topic, *fields)
        self.tell_self(topic, *fields)

    def tell_self(self, topic: str, *fields: str) -> None:
        """Act here on what the others are told."""
        if handler := self._handlers.get(topic):
            handler(self.own_id, *fields)

    def report_untold_change(self) -> None:
        """For a write that failed, and may have been stored all the same."""
        self._owes_hello = True

    async def flush(self) -> None:
        """Wait until all that was said so far has taken effect, or the link is lost."""
        if self._link and self.is_in_touch:
            self._flushes.add(done := asyncio.Event())
            self.outgoing.on_sent.append(done.set)
            try:
                await done.wait()
            finally:
                self._flushes.remove(done)

    async def start(self) -> None:
        if self.is_shared:
            from launcher.server.store.link import Link

            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._link = Link(
                self.database.url,
                self.own_id,
                lambda payloads: soon(self._hear_all, payloads),
                lambda outgoing, surveys: soon(self._sent, outgoing, surveys),
                lambda is_up: soon(self._link_changed, is_up),
            )
            try:
                await asyncio.wait_for(self._first_link.wait(), _FIRST_LINK_SECONDS)
            except TimeoutError:
                message = "Cannot LISTEN to the database. It may have run out of connections."
                raise CannotStart(message) from None
            await self._heartbeat()
            self.timers.set("unknown peers", 2 * self._silence_seconds, self._drop_unknown)

    async def close(self) -> None:
        if self._link:
            self.outgoing.dropped.add(self.own_id)
            self.tell("bye")
            self._hand_over()
            self._link.close()
            self._link = None

    def _hand_over(self) -> None:
        outgoing, self._outgoing = self._outgoing, None
        if outgoing and self._link and self.is_in_touch:
            self._link.send(outgoing)

    def _sent(self, outgoing: Outgoing, surveys: dict[str, Survey]) -> None:
        for done in outgoing.on_sent:
            done()
        for room_id, survey in surveys.items():
            for listener in self.on_survey:
                listener(room_id, survey)

    async def _heartbeat(self) -> None:
        pause = self._silence_seconds / _HEARTBEATS_UNTIL_DEAD
        self.timers.set("heartbeat", pause, self._heartbeat)
        if self._link and self.is_in_touch:
            self._own_heartbeats_unheard += 1
            if self._own_heartbeats_unheard > _HEARTBEATS_UNTIL_RELINK:
                self._link.cut()
            if self._owes_hello:
                self._greet()
            self.tell("beat")
            _call(self.on_heartbeat)

    def _link_changed(self, is_up: bool) -> None:
        self.is_in_touch, self._own_heartbeats_unheard = is_up, 0
        self._expect_link()
        if not is_up:
            for done in self._flushes:
                done.set()
        elif self._link:
            self.outgoing.dropped.add(self.own_id)
            _call(self.on_link)
            self._greet()
            if self._first_link.is_set():
                log.info("Hearing the database's notices again.")
                _call(self.on_catch_up)
            self._first_link.set()

    def _expect_link(self) -> None:
        seconds = None if self.is_in_touch else self._silence_seconds
        self.timers.set("cut off", seconds, self._still_out_of_touch)

    async def _still_out_of_touch(self) -> None:
        self._expect_link()
        _call(self.on_cut_off)

    def _greet(self) -> None:
        """Have everyone check what they know, since something may have been lost."""
        self._owes_hello = False
        self.tell("hello")
        self._restate()

    def _restate(self) -> None:
        self.tell("here")
        _call(self.on_asked)

    def _hear_all(self, payloads: list[str]) -> None:
        for payload in payloads if self._link else ():
            self._hear(*notifications.unpack(payload))

    def _hear(self, sender: str, lines: list[str]) -> None:
        if sender == self.own_id:
            if "beat" in lines:
                self._count_silence()
            return
        is_known = sender in self._silent_heartbeats
        self._silent_heartbeats[sender] = 0
        if not is_known and "here" in lines:
            _call(self.on_asked)
        elif not is_known:
            self._greet()
        for line in lines:
            topic, *fields = line.split("\t")
            if handler := self._handlers.get(topic):
                handler(sender, *fields)

    def _count_silence(self) -> None:
        self._own_heartbeats_unheard = 0
        for peer in list(self._silent_heartbeats):
            self._silent_heartbeats[peer] += 1
            if self._silent_heartbeats[peer] > _HEARTBEATS_UNTIL_DEAD:
                log.warning("The server process %s has fallen silent.", peer)
                self.outgoing.dropped.add(peer)
                self._lose(peer)

    def _lose(self, peer: str) -> None:
        self._silent_heartbeats.pop(peer, None)
        for on_loss in self.on_loss:
            on_loss(peer)
        # It may have died between a commit and its notice.
        _call(self.on_asked)

    async def _drop_unknown(self) -> None:
        """Those that died while no other process was running to notice it."""
        found = await VisitStore(self.database).process_ids()
        self.outgoing.dropped.update(each for each in found if not self.is_alive(each))


def _call(listeners: list[Callable[[], object]]) -> None:
    for listener in listeners:
        listener()
