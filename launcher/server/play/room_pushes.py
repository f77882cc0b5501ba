"""Sending a room to its watchers. One that takes chat line by line gets each line once."""

from msgspec.structs import asdict

from launcher.protocol.live import ChatPush, RoomPush, encode_as_bytes
from launcher.protocol.rooms import Room
from launcher.server.model.records import RoomRecord
from launcher.server.play.room import RoomEvent
from launcher.server.play.subscribers import Subscriber

_CHANGED_BY_CHAT = dict.fromkeys(("version", "changed_at", "chat", "chat_lines_sent"))


def is_only_chat(event: RoomEvent) -> bool:
    before, after = event.record_before, event.room.record_if_any
    if not (before and after) or event.sessions or event.deleted_sessions:
        return False
    return (
        after.chat_lines_sent > before.chat_lines_sent
        and asdict(before) | _CHANGED_BY_CHAT == asdict(after) | _CHANGED_BY_CHAT
    )


def send_room(watchers: list[Subscriber], room: Room) -> None:
    last = room.chat[-1].number if room.chat else 0
    for after, group in _by_last_line(watchers, room.room_id).items():
        encoded = encode_as_bytes(_continued(room, after) if after else RoomPush(room=room))
        for watcher in group:
            watcher.send_encoded(encoded)
            if watcher.chat_sent is not None:
                watcher.chat_sent[room.room_id] = last


def send_new_lines(watchers: list[Subscriber], room: RoomRecord) -> list[Subscriber]:
    """Returns those who need the room itself."""
    others = []
    for after, group in _by_last_line(watchers, room.id).items():
        lines = [line for line in room.chat if line.number > (after or 0)]
        # A client knows only the members' names.
        if after is None or any(line.user_id not in room.members for line in lines):
            others += group
            continue
        for line in lines:
            encoded = encode_as_bytes(ChatPush(room_id=room.id, **asdict(line)))
            for watcher in group:
                watcher.send_encoded(encoded)
                assert watcher.chat_sent is not None
                watcher.chat_sent[room.id] = line.number
    return others


def _by_last_line(watchers: list[Subscriber], room_id: str) -> dict[int | None, list[Subscriber]]:
    groups: dict[int | None, list[Subscriber]] = {}
    for watcher in watchers:
        groups.setdefault((watcher.chat_sent or {}).get(room_id), []).append(watcher)
    return groups


def _continued(room: Room, after: int) -> RoomPush:
    members = {member.user_id for member in room.members}
    writers = {line.user.user_id: line.user for line in room.chat}
    lines = [line for line in room.chat if line.number > after]
    return RoomPush(
        room=room.model_copy(update={"chat": lines}),
        chat_after=after,
        past_writers=[user for user_id, user in writers.items() if user_id not in members],
    )
