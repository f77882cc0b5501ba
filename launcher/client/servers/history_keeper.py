"""Copies the player's finished games from each server and host into the profile's history."""

import logging
import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial

from launcher.client.api.feed import Event
from launcher.client.errors import ClientError
from launcher.client.http.probing import in_background
from launcher.client.servers.connection import Connection
from launcher.client.servers.replays import keep_replay
from launcher.client.storage.history import History, Source
from launcher.client.storage.profile import Profile
from launcher.client.storage.tokens import Issuer
from launcher.protocol import live
from launcher.protocol.games import Capability
from launcher.protocol.sessions import Session, Status
from launcher.protocol.users import HistoryEntry, HistoryPlayer, Outcome

_log = logging.getLogger(__name__)
# The first page is nearly always the only one.
_PAGE_SIZES = (20, *[200] * 500)
_PARTING_SECONDS = 3


class HistoryKeeper:
    def __init__(self, profile: Profile) -> None:
        self.history = History(profile.folder)
        # Called on any thread.
        self.on_change: Callable[[], None] = lambda: None
        self._fetching: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._heard_of: set[str] = set()
        # On the original's servers: each running game, and when it was first seen.
        self._running: dict[str, tuple[Session, float]] = {}
        # Work for games that cannot be fetched later.
        self._urgent: set[Future[None]] = set()

    def follow(self, connection: Connection) -> None:
        """From now on, each game there is copied as it ends."""
        connection.feed.overhear(partial(self._hear, connection))

    def catch_up(self, connection: Connection, ended: str = "") -> None:
        """Blocks, and raises `ClientError`. `ended` is a session whose replay is to be kept."""
        if not (connection.is_host or connection.can(Capability.HISTORY)):
            return
        with self._fetching[connection.key]:
            source = self._source(connection)
            self._fetch_games(connection, source)
            # This computer's own server is always at hand.
            lacking = [] if connection.is_local else self.history.lacking_replays(source)
            for session_id in [each for each in lacking if connection.is_host or each == ended]:
                try:
                    keep_replay(self.history, source, connection, session_id)
                except ClientError as error:
                    if error.is_temporary:
                        raise
                self.on_change()

    def take_leave_of(self, host: Connection) -> None:
        """Leaving its room may have ended a game, and the host will not be called again."""
        with suppress(ClientError):
            self.catch_up(host)

    def finish(self) -> None:
        """Before the connections close."""
        wait(self._urgent.copy(), _PARTING_SECONDS)

    def _source(self, connection: Connection) -> Source:
        issuer = Issuer(connection.key, connection.info.server_id)
        return self.history.source(issuer, connection.me, connection.info.name, connection.is_host)

    def _fetch_games(self, connection: Connection, source: Source) -> None:
        before, newest = None, 0.0
        for size in _PAGE_SIZES:
            page = connection.api.my_history(before=before, limit=size)
            if connection.me.user_id != source.user_id:
                return
            has_the_rest = self.history.add(source, page)
            self.on_change()
            newest = newest or (page[0].finished_at if page else 0)
            if has_the_rest or len(page) < size:
                break
            # Games that ended at the same instant may lie on both sides of a page's end.
            last = page[-1].finished_at
            before = last if page[0].finished_at == last else math.nextafter(last, math.inf)
        self.history.mark_complete(source, newest)

    def _hear(self, connection: Connection, event: Event) -> None:
        match event:
            case live.SessionPush(session=session):
                self._see(connection, session)
            case live.RoomPush(room=room) if room.session:
                self._see(connection, room.session)
            case live.UpdatePush(result=result) if result and connection.is_original:
                self._end_original(connection, event.session_id, result.note)
            case live.InboxPush():
                results = (each.session_id for each in event.entries if each.kind == "result")
                if missed := next(results, ""):
                    self._copy(connection, missed, partial(self.catch_up, connection, missed))

    def _see(self, connection: Connection, session: Session) -> None:
        session_id = session.session_id
        if not session.seats_of(connection.me.user_id) or session.status == Status.WAITING:
            return
        if session.status == Status.RUNNING:
            if connection.is_original:
                self._running.setdefault(session_id, (session, time.time()))
        elif connection.is_original:
            self._end_original(connection, session_id, "")
        else:
            self._copy(connection, session_id, partial(self.catch_up, connection, session_id))

    def _end_original(self, connection: Connection, session_id: str, note: str) -> None:
        """Such a server keeps no history, so there is only what this launcher has seen."""

        def add(entry: HistoryEntry) -> None:
            self.history.add(self._source(connection), [entry])
            self.on_change()

        if seen := self._running.pop(session_id, None):
            entry = _original_entry(*seen, connection.me.user_id, note)
            self._copy(connection, session_id, partial(add, entry))

    def _copy(self, connection: Connection, session_id: str, work: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                work()
            except ClientError as error:
                _log.info("A finished game was not copied to the history: %s", error)
                # The next push about it, as after a reconnect, tries again.
                self._heard_of.discard(session_id)

        if session_id not in self._heard_of:
            self._heard_of.add(session_id)
            copying = in_background(attempt)
            if connection.is_host or connection.is_original:
                self._urgent.add(copying)
                copying.add_done_callback(self._urgent.discard)


def _original_entry(session: Session, began: float, user_id: str, note: str) -> HistoryEntry:
    players, now = sorted(session.players, key=lambda each: each.player_id), time.time()
    return HistoryEntry(
        session_id=session.session_id,
        game_id=session.game_id,
        game_name=session.game_name,
        finished_at=now,
        duration_sec=max(0, round(now - began)),
        # Its winners include the losers.
        outcome=Outcome.UNDECIDED,
        opponents=[each.user.display_name for each in players if each.user.user_id != user_id],
        note=note,
        players=[HistoryPlayer(seat=each.player_id, user=each.user) for each in players],
        room_id=session.room_id,
    )
