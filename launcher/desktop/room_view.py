"""A room as its page shows it."""

from typing import Any

from launcher.client.servers.connection import Connection
from launcher.desktop.seats import seat_entries, seat_names
from launcher.protocol.games import Capability, Feature, GameInfo, supports_bots
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, Status
from launcher.windowing.setting_fields import as_label

NO_GAME: dict[str, Any] = {
    "phase": "empty",
    "sessionId": "",
    "gameId": "",
    "gameName": "",
    "obstacle": "",
    "moreSeats": 0,
    "turnSeconds": 0,
    "hasTurns": False,
    "seated": False,
    "canAddBots": False,
    "levels": [],
}


def room_view(room: Room, connection: Connection, games: dict[str, GameInfo]) -> dict[str, Any]:
    me = connection.me.user_id
    host_id = "" if room.among_strangers else room.host_id
    is_host = host_id == me
    # A friend's computer offers its guests only the game that is in the room.
    has_choice = bool(games) and not connection.is_host
    view = {
        "roomId": room.room_id,
        "name": room.display_name,
        "code": room.invite_code,
        "hostName": next((m.display_name for m in room.members if m.user_id == host_id), ""),
        "isHost": is_host,
        "live": connection.can(Capability.LIVE),
        "onThisComputer": connection.is_local,
        "listed": room.listed,
        "canList": is_host and connection.can(Capability.ROOM_LIST) and not connection.is_local,
        "canChangeGame": is_host and has_choice and not is_running(room.session),
        "gameNames": [game.display_name for game in games.values()],
        "ready": any(member.ready for member in room.members if member.user_id == me),
        "members": [
            {
                "userId": member.user_id,
                "name": member.display_name,
                "mine": member.user_id == me,
                "host": member.user_id == host_id,
                "present": member.present,
                "ready": member.ready,
            }
            for member in room.members
        ],
        "chat": [
            {"name": line.user.display_name, "text": line.text, "mine": line.user.user_id == me}
            for line in room.chat
        ],
    }
    if room.session is None:
        return view | NO_GAME | {"seats": []}
    return view | _game_view(room.session, games.get(room.session.game_id), me, is_host)


def is_running(session: Session | None) -> bool:
    return session is not None and session.status == Status.RUNNING


def _game_view(session: Session, game: GameInfo | None, me: str, is_host: bool) -> dict[str, Any]:
    names = seat_names(session.role_names, game.players_num if game else len(session.role_names))
    seats = seat_entries(session, names, me)
    waiting = session.status == Status.WAITING
    return {
        "phase": session.status.name.lower(),
        "sessionId": session.session_id,
        "gameId": session.game_id,
        "gameName": session.game_name,
        "obstacle": session.obstacle,
        "seats": [seat for seat in seats if waiting or seat["taken"]],
        "moreSeats": len(names) - len(seats) if waiting else 0,
        "turnSeconds": session.turn_seconds,
        "hasTurns": Feature.TURN in session.features,
        "seated": bool(session.seats_of(me)),
        "canAddBots": is_host and game is not None and supports_bots(session.features),
        "levels": [as_label(level) for level in game.bot_levels] if game else [],
    }
