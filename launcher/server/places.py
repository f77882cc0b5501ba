"""Rooms and tables in memory, changed one at a time: store, then tell.

A room and its sessions share one lock, so whatever happens there has one order.
"""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from launcher.server.errors import NoSuchRoom, NoSuchSession, Refused
from launcher.server.locks import Locks
from launcher.server.pushes import Pushes
from launcher.server.records import RoomRecord, SessionRecord
from launcher.server.store.places import Change, PlaceStore
from launcher.server.table import Table, due_to_store, next_due, plan_bots


class Places:
    def __init__(self, store: PlaceStore, pushes: Pushes, bot_pace_seconds: float) -> None:
        # Called once a table's new state is in place and before anyone is told.
        self.on_table_change: Callable[[Table], None] = lambda table: None
        self.on_room_change: Callable[[RoomRecord], None] = lambda room: None
        self._store = store
        self._pushes = pushes
        self._bot_pace = bot_pace_seconds
        self.locks = Locks()
        self._rooms: dict[str, RoomRecord] = {}
        self._tables: dict[str, Table] = {}

    @asynccontextmanager
    async def room(self, room_id: str) -> AsyncIterator[RoomRecord]:
        async with self.locks[room_id]:
            room = await self.held_room(room_id)
            if room is None:
                raise NoSuchRoom
            yield room

    @asynccontextmanager
    async def table(self, session_id: str) -> AsyncIterator[Table]:
        async with self.locks[await self.room_id_of(session_id) or session_id]:
            table = await self.held_table(session_id)
            if table is None:
                raise NoSuchSession
            yield table

    async def room_id_of(self, session_id: str) -> str | None:
        known = self._tables.get(session_id)
        return known.record.room_id if known else await self._store.room_id_of_session(session_id)

    async def room_exists(self, room_id: str) -> bool:
        async with self.locks[room_id]:
            return await self.held_room(room_id) is not None

    async def current_session(self, room_id: str) -> SessionRecord | None:
        async with self.room(room_id) as room:
            table = await self.held_table(room.session_id)
        return table.record if table else None

    async def held_room(self, room_id: str) -> RoomRecord | None:
        """For a caller that holds the lock."""
        if room_id and room_id not in self._rooms and (room := await self._store.room(room_id)):
            self._rooms[room_id] = room
        return self._rooms.get(room_id)

    async def held_table(self, session_id: str) -> Table | None:
        """For a caller that holds the lock."""
        table = self._tables.get(session_id)
        if table is None and session_id and (stored := await self._store.session(session_id)):
            table = Table(stored.record, stored.last_step, stored.move_ids, stored.due_at)
            table.bots_due = plan_bots(table.record, table.last_step, None, self._bot_pace)
            self._tables[session_id] = table
            self.on_table_change(table)
        if table:
            table.used_at = time.monotonic()
        return table

    def room_in_memory(self, room_id: str) -> RoomRecord | None:
        """Needs no lock. A place where someone is present is always in memory."""
        return self._rooms.get(room_id)

    def table_in_memory(self, session_id: str) -> Table | None:
        return self._tables.get(session_id)

    async def commit(self, change: Change) -> None:
        """Store the change and tell its watchers. The caller holds the lock."""
        for record in (change.room, *change.sessions):
            if record:
                record.version += 1
                record.changed_at = time.time()
        drafts = {record.id: record for record in change.sessions}
        if (step := change.step) and step.session_id not in drafts:
            drafts[step.session_id] = self._tables[step.session_id].record

        planned = []
        for session_id, draft in drafts.items():
            table = self._tables.get(session_id) or Table(draft)
            last_step = step if step and step.session_id == session_id else table.last_step
            bots_due = plan_bots(draft, last_step, table, self._bot_pace)
            due_at = due_to_store(table.stored_due_at, next_due(draft, last_step, bots_due))
            if due_at != table.stored_due_at:
                change.due[session_id] = due_at
            planned.append((table, draft, last_step, bots_due, due_at))
        try:
            await self._store.apply(change)
        except Refused:
            # The database may know better than we do now.
            for session_id in drafts:
                self._tables.pop(session_id, None)
            if change.room and self._rooms.pop(change.room.id, None):
                await self.held_room(change.room.id)
            raise

        if change.room:
            self._rooms[change.room.id] = change.room
        self._rooms.pop(change.deleted_room, None)
        self._tables.pop(change.deleted_session, None)
        for table, draft, last_step, bots_due, due_at in planned:
            table.record, table.last_step = draft, last_step
            table.bots_due, table.stored_due_at = bots_due, due_at
            if last_step and last_step.move_id:
                table.move_ids.add(last_step.move_id)
            self._tables[draft.id] = table
            self.on_table_change(table)
        if change.room:
            self.on_room_change(change.room)
        await self._tell(change)

    async def announce(self, room_id: str, tables: list[Table]) -> None:
        """Push these sessions, their room and its current session. The caller holds the lock."""
        room = await self.held_room(room_id)
        current = await self.held_table(room.session_id) if room else None
        shown = {table.record.id: table for table in (*tables, current) if table}
        for table in shown.values():
            await self._pushes.session(table, room)
        if room:
            await self._pushes.room(room, current)

    def forget_idle(self, seconds: float, is_watched: Callable[[str], bool]) -> None:
        cutoff = time.monotonic() - seconds
        for session_id, table in list(self._tables.items()):
            busy = table.absent_since or self.locks.in_use(table.record.room_id or session_id)
            if table.used_at < cutoff and not busy and not is_watched(session_id):
                del self._tables[session_id]
        for room_id, room in list(self._rooms.items()):
            busy_room = room.session_id in self._tables or self.locks.in_use(room_id)
            if room.changed_at < time.time() - seconds and not (busy_room or is_watched(room_id)):
                del self._rooms[room_id]

    async def _tell(self, change: Change) -> None:
        self._pushes.gone(change.deleted_room, NoSuchRoom())
        self._pushes.gone(change.deleted_session, NoSuchSession())
        if change.room or change.sessions:
            room_id = change.room.id if change.room else change.sessions[0].room_id
            await self.announce(room_id, [self._tables[record.id] for record in change.sessions])
        if change.step:
            await self._pushes.update(self._tables[change.step.session_id])
