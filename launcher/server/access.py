"""Who may see or do what."""

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import Status
from launcher.server.errors import Refused
from launcher.server.records import RoomRecord, SessionRecord

_NO_SEAT = "You have no seat in this game."
_NO_HOST = "A quick match has no host, so nobody can do that."


def require_welcome(room: RoomRecord, user_id: str) -> None:
    if user_id in room.kicked:
        raise Refused(Reason.KICKED, "The host removed you from this room.")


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


def require_onlooker(session: SessionRecord, room: RoomRecord | None, user_id: str) -> None:
    if room:
        require_welcome(room, user_id)
    if session.seats_of(user_id) or (room and user_id in room.members):
        return
    # Without a room, the session's id is the invitation.
    if session.room_id or session.status is not Status.WAITING:
        raise Refused(Reason.FORBIDDEN, "You are not at this table.")


def require_player(session: SessionRecord, user_id: str) -> None:
    if not session.seats_of(user_id):
        raise Refused(Reason.FORBIDDEN, _NO_SEAT)


def require_waiting(session: SessionRecord) -> None:
    if session.status is not Status.WAITING:
        raise Refused(Reason.INVALID, "This game has already started.")


def visible_seats(session: SessionRecord) -> dict[str, list[int]]:
    """For everyone with a seat. One who left sees their old view only once it can help nobody."""
    is_over = session.status is Status.FINISHED
    visible: dict[str, list[int]] = {}
    for number, seat in sorted(session.seats.items()):
        own = visible.setdefault(seat.user_id, [])
        if is_over or not seat.departure:
            own.append(number)
    return visible


def own_seat(seats: list[int] | None, wanted: int | None, turn: list[int] | None) -> int:
    """Which of a user's visible seats a request is about: if not named, the one to move."""
    if not seats:
        raise Refused(Reason.FORBIDDEN, _NO_SEAT if seats is None else "You have left this game.")
    if wanted is not None and wanted not in seats:
        raise Refused(Reason.FORBIDDEN, "That is not your seat.")
    if wanted is None and len(seats) > 1:
        return next((seat for seat in seats if seat in (turn or ())), seats[0])
    return seats[0] if wanted is None else wanted
