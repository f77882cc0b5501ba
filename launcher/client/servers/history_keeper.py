"""Copies the player's finished games from each server and host into the profile's history.

A host may never be reached again, so a game there is also noted while it runs.
"""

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
from launcher.protocol.sessions import Departure, Session, Status
from launcher.protocol.users import HistoryEntry, HistoryPlayer, Outcome

_log = logging.getLogger(__name__)
# The first page is nearly always the only one.
_PAGE_SIZES = (20, *[200] * 500)
_PARTING_SECONDS = 3
# A running game's moves are noted no more often than this.
_NOTING_SECONDS = 30


class HistoryKeeper:
    def __init__(self, profile: Profile) -> None:
        self.history = History(profile.folder)
        # Called on any thread.
        self.on_change: Callable[[], None] = lambda: None
        self._fetching: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._heard_of: set[str] = set()
        # On the original's servers: each running game, and when it was first seen.
        self._running: dict[str, tuple[Session, float]] = {}
        # At hosts: each running game, as it was last noted.
        self._noted: dict[str, HistoryEntry] = {}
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

    def take_leave_of(self, host: Connection, room_id: str) -> None:
        """Leaving its room resigns, which may end a game, and the host will not be called again."""
        for noted in [each for each in self._noted.copy().values() if each.room_id == room_id]:
            players = [
                each.model_copy(update={"departure": each.departure or Departure.RESIGNED})
                if each.user.user_id == host.me.user_id
                else each
                for each in noted.players
            ]
            self._note(host, noted.model_copy(update={"players": players}))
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
            case live.UpdatePush() if noted := self._noted.get(event.session_id):
                if time.time() - noted.finished_at > _NOTING_SECONDS:
                    self._note(connection, noted)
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
            elif connection.is_host:
                entry = _seen_entry(session, connection.me.user_id)
                if (noted := self._noted.get(session_id)) is None or noted.players != entry.players:
                    self._note(connection, entry)
        elif connection.is_original:
            self._end_original(connection, session_id, "")
        else:
            self._noted.pop(session_id, None)
            self._copy(connection, session_id, partial(self.catch_up, connection, session_id))

    def _note(self, host: Connection, entry: HistoryEntry) -> None:
        def write() -> None:
            try:
                self.history.note_unfinished(self._source(host), now)
            except ClientError as error:
                _log.info("A running game was not noted in the history: %s", error)
            self.on_change()

        now = self._noted[entry.session_id] = entry.model_copy(update={"finished_at": time.time()})
        self._finish_before_closing(in_background(write))

    def _finish_before_closing(self, work: Future[None]) -> None:
        self._urgent.add(work)
        work.add_done_callback(self._urgent.discard)

    def _end_original(self, connection: Connection, session_id: str, note: str) -> None:
        """Such a server keeps no history, so there is only what this launcher has seen."""

        def add(entry: HistoryEntry) -> None:
            self.history.add(self._source(connection), [entry])
            self.on_change()

        if seen := self._running.pop(session_id, None):
            entry = _seen_entry(seen[0], connection.me.user_id)
            seconds = max(0, round(entry.finished_at - seen[1]))
            entry = entry.model_copy(update={"duration_sec": seconds, "note": note})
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
                self._finish_before_closing(copying)


def _seen_entry(session: Session, user_id: str) -> HistoryEntry:
    """With no result: it has none yet, or is the original's, whose winners include the losers."""
    players, own = (
        sorted(session.players, key=lambda each: each.player_id),
        session.seats_of(user_id),
    )
    side = next((team for team in session.teams if own in [[seat] for seat in team]), [])
    others = {
        each.player_id: each.user.display_name for each in players if each.player_id not in own
    }
    return HistoryEntry(
        session_id=session.session_id,
        game_id=session.game_id,
        game_name=session.game_name,
        finished_at=time.time(),
        duration_sec=0,
        outcome=Outcome.UNDECIDED,
        opponents=[name for seat, name in others.items() if seat not in side],
        partners=[name for seat, name in others.items() if seat in side],
        players=[
            HistoryPlayer(
                seat=each.player_id,
                user=each.user,
                # A bot may also stand in for someone who left.
                is_bot=each.is_bot and not each.departure,
                departure=each.departure or "",
                bot_level=each.bot_level,
            )
            for each in players
        ],
        room_id=session.room_id,
        settings=session.settings,
        turn_seconds=session.turn_seconds,
        clock=session.clock,
    )
