"""Who may see or do what."""

from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature
from launcher.protocol.sessions import Status
from launcher.server.model.errors import Refused
from launcher.server.model.records import NO_SEAT, RoomRecord, SessionRecord

REMOVED = "The host removed you from this room."
_NO_HOST = "A quick match has no host, so nobody can do that."


def require_welcome(room: RoomRecord, user_id: str) -> None:
    if user_id in room.kicked:
        raise Refused(Reason.KICKED, REMOVED)


def require_may_enter(room: RoomRecord, user_id: str, key: str) -> None:
    """`key` is that of a hosted room's guest, who would otherwise come back as a new user."""
    require_welcome(room, user_id)
    if key in room.kicked_keys:
        raise Refused(Reason.KICKED, REMOVED)
    if room.locked and user_id not in room.members:
        raise Refused(Reason.FORBIDDEN, "The host has locked this room. Ask them to unlock it.")


def require_member(room: RoomRecord, user_id: str) -> None:
    require_welcome(room, user_id)
    if user_id not in room.members:
        raise Refused(Reason.FORBIDDEN, "You are not in this room.")


def require_room_host(room: RoomRecord, user_id: str) -> None:
    require_member(room, user_id)
    if room.among_strangers:
        raise Refused(Reason.FORBIDDEN, _NO_HOST)
    if user_id != room.host_id:
        raise Refused(Reason.FORBIDDEN, "Only the room's host can do that.")


def is_host(session: SessionRecord, room: RoomRecord | None, user_id: str) -> bool:
    return user_id == session.host_id or (room is not None and user_id == room.host_id)


def require_session_host(session: SessionRecord, room: RoomRecord | None, user_id: str) -> None:
    if room and room.among_strangers:
        raise Refused(Reason.FORBIDDEN, _NO_HOST)
    if not is_host(session, room, user_id):
        raise Refused(Reason.FORBIDDEN, "Only the host can do that.")


def require_may_watch(session: SessionRecord, room: RoomRecord | None, user_id: str) -> None:
    if room:
        require_welcome(room, user_id)
    if session.seats_of(user_id) or (room and user_id in room.members):
        return
    if user_id in session.spectators and not (room and room.locked):
        return
    # Without a room, the session's id is the invitation.
    if session.room_id or session.status is not Status.WAITING:
        raise Refused(Reason.FORBIDDEN, "You are not at this table.")


def can_be_spectated(session: SessionRecord, room: RoomRecord | None) -> bool:
    """By a player's friend."""
    is_shown = session.status is Status.RUNNING and Feature.PUBLIC_VIEW in session.features
    return is_shown and not (room and room.locked)


def is_public(session: SessionRecord, room: RoomRecord | None) -> bool:
    """Whether anyone may watch it."""
    is_open = room is not None and (room.listed or room.among_strangers)
    return is_open and can_be_spectated(session, room)


def require_no_tournament(room: RoomRecord | None) -> None:
    if room and room.is_in_tournament:
        raise Refused(Reason.FORBIDDEN, "This room's tournament has not finished.")


def require_player(session: SessionRecord, user_id: str) -> None:
    if not session.seats_of(user_id):
        raise Refused(Reason.FORBIDDEN, NO_SEAT)


def require_waiting(session: SessionRecord) -> None:
    if session.status is not Status.WAITING:
        raise Refused(Reason.INVALID, "This game has already started.")


def require_playing(session: SessionRecord, user_id: str) -> None:
    require_player(session, user_id)
    if session.status is not Status.RUNNING:
        raise Refused(Reason.INVALID, "This game is not running.")
    if not session.seats_played_by(user_id):
        raise Refused(Reason.FORBIDDEN, "You have left this game.")
