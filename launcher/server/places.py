"""Rooms and tables in memory, changed one at a time: store, then tell.

A room and its sessions are one place with one lock, so whatever happens there has one order.
On a shared database any process may change any place. Its write takes the place's next revision
or fails with `Conflict`, and then it catches up and tries again.
"""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from launcher.server.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.memory import Memory
from launcher.server.records import RoomRecord, SessionRecord, Step
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.places import PlaceStore
from launcher.server.table import Place, Table

P = ParamSpec("P")
T = TypeVar("T")
_MOST_ATTEMPTS = 200


def retried(action: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """For a method that enters a place and commits: on `Conflict` it begins again."""

    @wraps(action)
    async def attempt(*arguments: P.args, **options: P.kwargs) -> T:
        for _ in range(_MOST_ATTEMPTS):
            try:
                return await action(*arguments, **options)
            except Conflict:
                continue
        raise Conflict

    return attempt


class Places:
    def __init__(self, store: PlaceStore, memory: Memory) -> None:
        # Given a place whose write failed, and which the database may now know better.
        self.on_doubt: Callable[[Place], None] = lambda place: None
        self.memory = memory
        # For a caller that holds the lock. A room's current and last session are always there.
        self.held_room = memory.room
        self.held_table = memory.tables.get
        self._store = store

    @asynccontextmanager
    async def room(self, room_id: str) -> AsyncIterator[RoomRecord]:
        place = await self.enter(self.memory.place(room_id))
        try:
            if place.room is None:
                raise NoSuchRoom
            yield place.room
        finally:
            self.leave(place)

    def table(self, session_id: str, check: bool = True) -> "_TableVisit":
        """Without `check` it may be behind another process, which a commit would then show."""
        return _TableVisit(self, session_id, check)

    @asynccontextmanager
    async def new(self, place_id: str) -> AsyncIterator[None]:
        """Lock a place that the caller is about to store for the first time."""
        place = self.memory.place(place_id)
        place.is_stale = False
        await self.enter(place, check=False)
        try:
            yield
        finally:
            self.leave(place)

    async def catch_up(self, place_id: str) -> None:
        if place := self.memory.places.get(place_id):
            self.leave(await self.enter(place, check=False))

    async def was_behind(self, place: Place) -> bool:
        """Catch up with other processes, if there is need. The caller holds the lock."""
        before = place.revision
        if place.is_stale or await self._has_moved_on(place):
            await self._read(place)
        return place.revision != before

    async def room_id_of(self, session_id: str) -> str | None:
        known = self.held_table(session_id)
        return known.record.room_id if known else await self._store.room_id_of_session(session_id)

    async def room_exists(self, room_id: str) -> bool:
        try:
            async with self.room(room_id):
                return True
        except NoSuchRoom:
            return False

    async def current_session(self, room_id: str) -> SessionRecord | None:
        async with self.room(room_id) as room:
            table = self.held_table(room.session_id)
            return table.record if table else None

    async def commit(self, change: Change) -> None:
        """Store the change and tell its watchers. The caller holds the lock."""
        place = self._place_of(change)
        for record in (change.room, *change.sessions):
            if record:
                record.version += 1
                record.changed_at = time.time()
        change.place_id = place.id
        change.revision = place.revision + 1 if self._store.is_shared else 0
        plans = self.memory.plan(place, change)
        try:
            await self._store.apply(change)
        except Refused:
            self._doubt(place)
            raise
        place.is_ours = True
        await self.memory.take_change(place, change, plans)

    async def commit_step(self, table: Table, step: Step) -> None:
        """`commit` for most moves: a step in mid-game, which leaves the records as they are."""
        place = table.place
        revision = place.revision + 1 if self._store.is_shared else 0
        change = Change(step=step, place_id=place.id, revision=revision)
        plan = self.memory.plan_table(table, table.record, step, change)
        try:
            await self._store.apply(change)
        except Refused:
            self._doubt(place)
            raise
        place.is_ours = True
        self.memory.take_step(plan, step.position, revision)

    def _doubt(self, place: Place) -> None:
        place.is_stale = True
        self.on_doubt(place)

    def _place_of(self, change: Change) -> Place:
        if change.step and (table := self.held_table(change.step.session_id)):
            return table.place
        if change.sessions:
            return self.memory.places[change.sessions[0].room_id or change.sessions[0].id]
        if place_id := change.room.id if change.room else change.deleted_room:
            return self.memory.places[place_id]
        return self.memory.tables[change.deleted_session].place

    async def place_id_of(self, session_id: str) -> str:
        if (room_id := await self.room_id_of(session_id)) is None:
            raise NoSuchSession
        return room_id or session_id

    async def enter(self, place: Place, session_id: str = "", check: bool = True) -> Place:
        place.visitors += 1
        try:
            await place.lock.acquire()
        except BaseException:
            place.visitors -= 1
            raise
        try:
            if place.news:
                await self.memory.take_news(place)
            is_missing = session_id and session_id not in place.tables
            if place.is_stale or is_missing or (check and await self._has_moved_on(place)):
                await self._read(place, session_id)
        except BaseException:
            self.leave(place)
            raise
        return place

    def leave(self, place: Place) -> None:
        place.lock.release()
        place.visitors -= 1
        place.used_at = time.monotonic()
        if not (place.visitors or place.tables or place.room):
            self.memory.forget(place)

    async def _has_moved_on(self, place: Place) -> bool:
        return self._store.is_shared and await self._store.revision(place.id) != place.revision

    async def _read(self, place: Place, session_id: str = "") -> None:
        known = {key: table.version for key, table in place.tables.items()}
        # Cleared first, since a doubt that arises during the read is not settled by it.
        place.is_stale = False
        try:
            stored = await self._store.place(place.id, {session_id: None, **known})
        except BaseException:
            place.is_stale = True
            raise
        await self.memory.take_stored(place, stored)


class _TableVisit:
    """Every move makes one, and a generator's context manager costs several times as much."""

    __slots__ = ("_check", "_place", "_places", "_session_id")

    def __init__(self, places: Places, session_id: str, check: bool) -> None:
        self._places, self._session_id, self._check = places, session_id, check

    async def __aenter__(self) -> Table:
        places, session_id = self._places, self._session_id
        known = places.held_table(session_id)
        place = known.place if known else places.memory.place(await places.place_id_of(session_id))
        self._place = await places.enter(place, session_id, self._check)
        if session_id not in place.tables:
            places.leave(place)
            raise NoSuchSession
        return place.tables[session_id]

    async def __aexit__(self, *error: object) -> None:
        self._places.leave(self._place)
