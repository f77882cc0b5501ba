"""The messages of the WebSocket at `/live`: one JSON object a text frame, named by `type`.

A push is a whole view, and pushes arrive in order, so the latest one replaces all before it.
Only a room's chat comes line by line, to clients that ask for that.
"""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from launcher.protocol.base import WireModel
from launcher.protocol.friends import Friends
from launcher.protocol.inbox import Inbox
from launcher.protocol.lobby import Lobby
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Move, MoveResult, Session, SessionPlan, Update
from launcher.protocol.users import User

LIVE_PATH = "/live"


class Hello(WireModel):
    """The client's first message. Answered by `Welcome`, or by `Problem` and a close.

    Sent again with a new token of the same user, it keeps the connection past the old one's end.
    """

    type: Literal["hello"] = "hello"
    token: str
    # Send each line of a room's chat only once: see `RoomPush` and `ChatPush`.
    chat_lines: bool = False


class WatchRoom(WireModel):
    """Answered by a `RoomPush` now and after each change, or by `Gone`."""

    type: Literal["watch_room"] = "watch_room"
    room_id: str


class WatchSession(WireModel):
    """Answered by `SessionPush` and, once started, `UpdatePush`; or by `Gone`.

    Watching is what makes a player present at the table.
    """

    type: Literal["watch_session"] = "watch_session"
    session_id: str
    # Take a free seat as well, unless the user has one.
    sit: bool = False


class StartNew(SessionPlan):
    """Creates a session and watches it. Answered by `NewSession`, or by `Gone` with this id."""

    type: Literal["start_new"] = "start_new"
    request_id: str = Field(max_length=64)
    game_id: str
    open_seats: int = Field(default=0, ge=0)


class ListName(StrEnum):
    FRIENDS = "friends"
    INBOX = "inbox"
    LOBBY = "lobby"


class WatchList(WireModel):
    """Answered by the push of the same name, now and after each change; or by `Gone`."""

    type: Literal["watch_list"] = "watch_list"
    name: ListName


class Unwatch(WireModel):
    type: Literal["unwatch"] = "unwatch"
    # A room's or a session's, or a list's name.
    id: str


class SendMove(Move):
    """Answered by `MoveAnswer`."""

    type: Literal["move"] = "move"
    session_id: str


class JoinQueue(WireModel):
    """Answered by `QueueStatus` until `MatchFound`; or by `Gone` with the game's id."""

    type: Literal["join_queue"] = "join_queue"
    game_id: str
    # Go on waiting for other games too. The first match ends every search.
    keep_others: bool = False


class LeaveQueue(WireModel):
    type: Literal["leave_queue"] = "leave_queue"
    # Empty for every game.
    game_id: str = ""


class AcceptBots(WireModel):
    type: Literal["accept_bots"] = "accept_bots"
    # Empty for the game that has been waited for longest.
    game_id: str = ""


class Welcome(WireModel):
    type: Literal["welcome"] = "welcome"
    user_id: str


class RoomPush(WireModel):
    type: Literal["room"] = "room"
    room: Room
    # If this is set, the room's chat has only the lines after the one of this number.
    chat_after: int | None = None
    # With it come the present names of those writers who are no longer members.
    past_writers: list[User] | None = None


class ChatPush(WireModel):
    """A member's line, when nothing else in the room has changed."""

    type: Literal["chat"] = "chat"
    room_id: str
    number: int
    user_id: str
    text: str
    sent_at: float


class SessionPush(WireModel):
    type: Literal["session"] = "session"
    session: Session


class NewSession(WireModel):
    """It follows the session's first push."""

    type: Literal["new_session"] = "new_session"
    request_id: str
    session_id: str


class UpdatePush(Update):
    type: Literal["update"] = "update"


class FriendsPush(Friends):
    type: Literal["friends"] = "friends"


class InboxPush(Inbox):
    type: Literal["inbox"] = "inbox"


class LobbyPush(Lobby):
    type: Literal["lobby"] = "lobby"


class MoveAnswer(MoveResult):
    type: Literal["move_answer"] = "move_answer"
    session_id: str
    move_id: str


class Gone(WireModel):
    """A watch, or a place in a queue, was refused or has ended."""

    type: Literal["gone"] = "gone"
    id: str
    reason: str
    message: str


class QueueStatus(WireModel):
    type: Literal["queue"] = "queue"
    game_id: str
    waiting: int
    needed: int
    bots_offered: bool


class MatchFound(WireModel):
    """The game has started, in a room of its own."""

    type: Literal["match_found"] = "match_found"
    room_id: str
    session_id: str


class Alert(WireModel):
    """Sent unasked to each connection of a player who is wanted at a game."""

    type: Literal["alert"] = "alert"
    # "started" when a game began while they were not in its room, or "nudged".
    kind: str
    session_id: str
    room_id: str
    game_name: str
    # The name of whoever started the game or nudged.
    by: str


class Problem(WireModel):
    type: Literal["problem"] = "problem"
    reason: str
    message: str


ClientMessage = (
    Hello
    | WatchRoom
    | WatchSession
    | StartNew
    | WatchList
    | Unwatch
    | SendMove
    | JoinQueue
    | LeaveQueue
    | AcceptBots
)
ServerMessage = (
    Welcome
    | RoomPush
    | ChatPush
    | SessionPush
    | NewSession
    | UpdatePush
    | FriendsPush
    | InboxPush
    | LobbyPush
    | MoveAnswer
    | Gone
    | QueueStatus
    | MatchFound
    | Alert
    | Problem
)


def encode(message: ClientMessage | ServerMessage) -> str:
    return message.model_dump_json(exclude_none=True)


def encode_as_bytes(message: ServerMessage) -> bytes:
    return message.__pydantic_serializer__.to_json(message, exclude_none=True)


def decode_client_message(frame: str | bytes) -> ClientMessage:
    """Raises `pydantic.ValidationError`."""
    return _client_reader()(frame)


def decode_server_message(frame: str | bytes) -> ServerMessage:
    """Raises `pydantic.ValidationError`, also for a kind from a newer server: skip those."""
    return _server_messages().validate_json(frame)


@cache
def _client_reader() -> Callable[[str | bytes], ClientMessage]:
    adapter: TypeAdapter[ClientMessage] = TypeAdapter(
        Annotated[ClientMessage, Field(discriminator="type")]
    )
    return adapter.validator.validate_json


@cache
def _server_messages() -> TypeAdapter[ServerMessage]:
    return TypeAdapter(Annotated[ServerMessage, Field(discriminator="type")])
