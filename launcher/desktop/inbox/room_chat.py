"""Chat that the player misses in a room that the launcher has open.

To the server the player is in that room, so its inbox has no entry for those lines.
"""

from collections.abc import Callable

from launcher.client.servers.connection import Connection
from launcher.desktop.inbox.items import Item
from launcher.protocol.inbox import EntryKind, InboxEntry
from launcher.protocol.rooms import ChatLine, Room


class RoomChat:
    def __init__(
        self, is_seen: Callable[[Item], bool], is_blocked: Callable[[Connection, str], bool]
    ) -> None:
        self._is_seen = is_seen
        self._is_blocked = is_blocked
        # By the room's id.
        self._last_line: dict[str, int] = {}
        self._missed: dict[tuple[str, ...], Item] = {}

    def take(self, connection: Connection, room: Room, is_read: Callable[[Item], bool]) -> bool:
        """Whether the player has missed a line."""
        newest = max((line.number for line in room.chat), default=-1)
        known = self._last_line.get(room.room_id, newest)
        self._last_line[room.room_id], has_missed = newest, False
        for line in room.chat:
            writer = line.user.user_id
            if line.number <= known or writer == connection.me.user_id:
                continue
            subject = connection.key, room.room_id, writer
            before = self._missed.get(subject)
            unread = before.entry.lines if before and not is_read(before) else 0
            item = Item(connection, _entry(room, line, unread + 1))
            if not (self._is_seen(item) or self._is_blocked(connection, writer)):
                self._missed[subject], has_missed = item, True
        return has_missed

    def added_to(self, items: list[Item]) -> list[Item]:
        """As on the server, only the latest line of each writer in each room is listed."""
        chat = [item for item in items if item.entry.kind == EntryKind.CHAT]
        # A writer may have been blocked since.
        chat += [
            item
            for (_, _, writer), item in self._missed.items()
            if not self._is_blocked(item.connection, writer)
        ]
        by_age = sorted(chat, key=lambda item: item.entry.at)
        latest = {_subject(item): item for item in by_age}
        return [*(item for item in items if item.entry.kind != EntryKind.CHAT), *latest.values()]

    def forget(self, server_key: str) -> None:
        self._missed = {key: item for key, item in self._missed.items() if key[0] != server_key}


def _subject(item: Item) -> tuple[str, ...]:
    return item.connection.key, item.entry.room_id, item.entry.by.user_id if item.entry.by else ""


def _entry(room: Room, line: ChatLine, lines: int) -> InboxEntry:
    return InboxEntry(
        entry_id=f"line/{room.room_id}/{line.number}",
        kind=EntryKind.CHAT,
        at=line.sent_at,
        by=line.user,
        room_id=room.room_id,
        room_name=room.display_name,
        text=line.text,
        lines=lines,
    )
