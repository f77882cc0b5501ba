"""Telling each watcher what they may know, and dismissing those who may no longer watch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pydantic_core import to_json

from launcher.protocol.live import RoomPush, SessionPush, encode_as_bytes
from launcher.protocol.sessions import Result
from launcher.rules.engine import Position
from launcher.server.access import require_member, require_onlooker
from launcher.server.errors import Refused
from launcher.server.hub import Hub, Subscriber
from launcher.server.records import RoomRecord
from launcher.server.table import Table
from launcher.server.views import Views, own_fields, shared_fields


@dataclass
class Pushes:
    hub: Hub
    views: Views

    async def room(self, room: RoomRecord, table: Table | None) -> None:
        if watchers := self._allowed(room.id, partial(require_member, room)):
            push = encode_as_bytes(RoomPush(room=await self.views.room(room, table)))
            for watcher in watchers:
                watcher.send_encoded(push)

    async def session(self, table: Table, room: RoomRecord | None) -> None:
        record = table.record
        if watchers := self._allowed(record.id, partial(require_onlooker, record, room)):
            push = encode_as_bytes(SessionPush(session=await self.views.session(table)))
            for watcher in watchers:
                watcher.send_encoded(push)

    async def update(
        self, table: Table, position: Position, only: Subscriber | None = None
    ) -> None:
        result = await self.views.result(table.record, position) if position.game.finished else None
        self.send_update(table, position, result, only)

    def send_update(
        self,
        table: Table,
        position: Position,
        result: Result | None = None,
        only: Subscriber | None = None,
    ) -> None:
        """Building an `UpdatePush` for each watcher would cost more than sending it."""
        shared = to_json(
            shared_fields(table, position, result, self.views.clock), exclude_none=True
        )
        opening = b'{"type":"update",%b,' % shared[1:-1]
        for watcher in [only] if only else self.hub.watchers(table.record.id):
            own = to_json(own_fields(table, position, watcher.user_id))
            watcher.send_encoded(opening + own[1:])

    def gone(self, place_id: str, refusal: Refused) -> None:
        for watcher in self.hub.watchers(place_id):
            self.hub.dismiss(watcher, place_id, refusal)

    def _allowed(self, place_id: str, require: Callable[[str], None]) -> list[Subscriber]:
        for watcher in self.hub.watchers(place_id):
            try:
                require(watcher.user_id)
            except Refused as refusal:
                self.hub.dismiss(watcher, place_id, refusal)
        return self.hub.watchers(place_id)
