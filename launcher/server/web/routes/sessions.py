"""Sessions, and playing them without the WebSocket."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Response

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import (
    GameState,
    Move,
    MoveResult,
    Replay,
    Session,
    SessionOptions,
    TextView,
    Update,
    Validation,
)
from launcher.server.errors import NoSuchSession, Refused
from launcher.server.web.callers import Caller, Server
from launcher.server.web.routing import new_router

router = new_router("sessions")


@contextmanager
def _unknown_is_bad_request() -> Iterator[None]:
    """The original answers 400, not 404, to a join or a move for an unknown session."""
    try:
        yield
    except NoSuchSession as error:
        raise Refused(Reason.INVALID, str(error)) from None


@router.post("/sessions/create")
async def create_session(server: Server, caller: Caller, game_id: str) -> Session:
    return await server.reading.session(caller, await server.lobby.create(caller, game_id))


@router.post("/sessions/{session_id}/join")
async def join_session(
    server: Server, caller: Caller, session_id: str, position: int | None = None
) -> Session:
    with _unknown_is_bad_request():
        await server.lobby.join(caller, session_id, position)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/take_seat")
async def take_seat(
    server: Server, caller: Caller, session_id: str, position: int | None = None
) -> Session:
    await server.lobby.take_seat(caller, session_id, position)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/change_role", response_class=Response)
async def change_role(server: Server, caller: Caller, session_id: str, new_role: int) -> None:
    await server.lobby.change_role(caller, session_id, new_role)


@router.post("/sessions/{session_id}/stand_up", response_class=Response)
async def stand_up(server: Server, caller: Caller, session_id: str) -> None:
    await server.lobby.stand_up(caller, session_id)


@router.post("/sessions/{session_id}/add_bot")
async def add_bot(
    server: Server, caller: Caller, session_id: str, position: int | None = None, level: str = ""
) -> Session:
    await server.lobby.add_bot(caller, session_id, position, level)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/remove_bot")
async def remove_bot(server: Server, caller: Caller, session_id: str, position: int) -> Session:
    await server.lobby.remove_bot(caller, session_id, position)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/configure")
async def configure_session(
    server: Server, caller: Caller, session_id: str, body: SessionOptions
) -> Session:
    await server.lobby.configure(caller, session_id, body)
    return await server.reading.session(caller, session_id)


@router.get("/sessions/{session_id}/get_info")
async def get_session(server: Server, caller: Caller, session_id: str) -> Session:
    await server.reading.poll(caller, session_id)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/validate")
async def validate(server: Server, caller: Caller, session_id: str) -> Validation:
    return await server.lobby.validate(caller, session_id)


@router.post("/sessions/{session_id}/start", response_class=Response)
async def start(
    server: Server, caller: Caller, session_id: str, body: SessionOptions | None = None
) -> None:
    await server.lobby.start(caller, session_id, body or SessionOptions())


@router.post("/sessions/{session_id}/leave", response_class=Response)
async def leave_session(server: Server, caller: Caller, session_id: str) -> None:
    await server.rooms.leave_session(caller, session_id)


@router.post("/sessions/{session_id}/rematch")
async def rematch(server: Server, caller: Caller, session_id: str, agree: bool = True) -> Session:
    await server.next_game.vote(caller, session_id, agree)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/nudge")
async def nudge(server: Server, caller: Caller, session_id: str) -> Session:
    await server.nudges.nudge(caller, session_id)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/start_clock")
async def start_clock(server: Server, caller: Caller, session_id: str) -> Session:
    await server.nudges.start_clock(caller, session_id)
    return await server.reading.session(caller, session_id)


@router.post("/sessions/{session_id}/call_off")
async def call_off(server: Server, caller: Caller, session_id: str) -> Session:
    await server.nudges.call_off(caller, session_id)
    return await server.reading.session(caller, session_id)


@router.get("/sessions/{session_id}/get_replay")
async def get_replay(server: Server, caller: Caller, session_id: str) -> Replay:
    return await server.reading.replay(caller, session_id)


@router.post("/play/{session_id}/send_move")
async def send_move(server: Server, caller: Caller, session_id: str, body: Move) -> MoveResult:
    await server.reading.poll(caller, session_id)
    with _unknown_is_bad_request():
        return await server.referee.move(caller, session_id, body)


@router.get("/play/{session_id}/get_state")
async def get_state(
    server: Server,
    caller: Caller,
    session_id: str,
    legal_moves: bool = False,
    seat: int | None = None,
) -> GameState:
    await server.reading.poll(caller, session_id)
    return await server.referee.state(caller, session_id, seat, legal_moves)


@router.get("/play/{session_id}/get_text")
async def get_text(
    server: Server, caller: Caller, session_id: str, seat: int | None = None
) -> TextView:
    await server.reading.poll(caller, session_id)
    return await server.referee.text(caller, session_id, seat)


@router.get("/play/{session_id}/get_update")
async def get_update(server: Server, caller: Caller, session_id: str) -> Update:
    await server.reading.poll(caller, session_id)
    return await server.reading.update(caller, session_id)
