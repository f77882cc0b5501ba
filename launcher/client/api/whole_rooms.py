"""A connection gets each line of chat once. Its listeners get whole rooms all the same."""

from launcher.protocol import live
from launcher.protocol.rooms import CHAT_LINES_KEPT, ChatLine, Room
from launcher.protocol.users import User


class WholeRooms:
    """For one connection. The next one is sent each room whole when it watches again."""

    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}

    def forget(self, room_id: str) -> None:
        self._rooms.pop(room_id, None)

    def complete(self, message: live.ServerMessage) -> live.ServerMessage | None:
        """None for a late push about a room that is no longer watched."""
        match message:
            case live.Gone():
                self.forget(message.id)
            case live.RoomPush(chat_after=None):
                self._rooms[message.room.room_id] = message.room
            case live.RoomPush(room=room):
                if (known := self._rooms.get(room.room_id)) is None:
                    return None
                named = _members(room) | {each.user_id: each for each in message.past_writers or ()}
                renamed = [
                    line.model_copy(update={"user": named.get(line.user.user_id, line.user)})
                    for line in known.chat
                ]
                return self._keep(room, [*renamed, *room.chat])
            case live.ChatPush():
                known = self._rooms.get(message.room_id)
                if known is None or (user := _members(known).get(message.user_id)) is None:
                    return None
                return self._keep(known, [*known.chat, ChatLine(user=user, **dict(message))])
        return message

    def _keep(self, room: Room, chat: list[ChatLine]) -> live.RoomPush:
        # The copy shares the other parts, so a listener can tell that their countdowns are not new.
        room = self._rooms[room.room_id] = room.model_copy(update={"chat": chat[-CHAT_LINES_KEPT:]})
        return live.RoomPush(room=room)


def _members(room: Room) -> dict[str, User]:
    return {member.user_id: User(**dict(member)) for member in room.members}
