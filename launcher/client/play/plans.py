"""Setting a session up as planned: in one call, or step by step where a server lacks that."""

from contextlib import suppress

from launcher.client.api.routes import Api
from launcher.client.errors import ClientError
from launcher.client.servers.connection import Connection
from launcher.protocol.games import Capability
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, SessionOptions, SessionPlan


def start_planned(connection: Connection, game_id: str, plan: SessionPlan) -> Session:
    """Returns it running. A session that fails to start is not left behind."""
    api = connection.api
    if connection.can(Capability.SESSION_PLANS):
        return api.start_new(game_id, plan)
    session_id = api.create_session(game_id).session_id
    try:
        _seat(api, session_id, plan)
        api.start(session_id, SessionOptions(**dict(plan)))
        return api.get_session(session_id)
    except ClientError:
        with suppress(ClientError):
            api.leave_session(session_id)
        raise


def open_planned_room(
    connection: Connection, name: str, listed: bool, game_id: str, plan: SessionPlan
) -> Room:
    """Its session waits. A room that cannot have it is not left behind."""
    api = connection.api
    if connection.can(Capability.SESSION_PLANS):
        return api.create_room_with_session(name, game_id, plan, listed)
    room_id = api.create_room(name, listed).room_id
    try:
        session_id = api.create_room_session(room_id, game_id).session_id
        if connection.can(Capability.LIVE):
            _seat(api, session_id, plan)
            if (options := SessionOptions(**dict(plan))) != SessionOptions():
                api.configure_session(session_id, options)
        return api.get_room(room_id)
    except ClientError:
        with suppress(ClientError):
            api.leave_room(room_id)
        raise


def _seat(api: Api, session_id: str, plan: SessionPlan) -> None:
    first, *others = plan.seats or [0]
    if first != 0:
        api.change_role(session_id, first)
    for seat in others:
        api.take_seat(session_id, seat)
    for seat, level in plan.bots.items():
        api.add_bot(session_id, seat, level)
