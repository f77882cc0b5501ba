"""Sessions, and playing them without the WebSocket."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Concatenate, ParamSpec

from fastapi import Query, Response

from launcher.protocol.errors import Reason
from launcher.protocol.sessions import (
    MAX_PAUSE_SECONDS,
    Export,
    GameState,
    LogLine,
    Move,
    MoveResult,
    Replay,
    Session,
    SessionOptions,
    SessionPlan,
    Status,
    TextView,
    Update,
    Validation,
)
from launcher.server.model.errors import NoSuchSession, Refused
from launcher.server.play.room import LiveSession
from launcher.server.services import Services
from launcher.server.web.callers import Caller, Server
from launcher.server.web.routing import Marks, for_guests, new_router

P = ParamSpec("P")
router = new_router("sessions")


@contextmanager
def _unknown_is_bad_request() -> Iterator[None]:
    """The original answers 400, not 404, to a join or a move for an unknown session."""
    try:
        yield
    except NoSuchSession as error:
        raise Refused(Reason.INVALID, str(error)) from None


async def _session_after(
    server: Services,
    session_id: str,
    action: Callable[Concatenate[LiveSession, str, P], Awaitable[object]],
    caller: str,
    *arguments: P.args,
    **options: P.kwargs,
) -> Session:
    """Acts and answers under one lock, so a shared database is not asked what has changed since."""

    async def act(live: LiveSession) -> Session:
        await action(live, caller, *arguments, **options)
        return await server.queries.session(live, caller)

    return await server.rooms.change_session(session_id, act)


@router.post("/sessions/create")
@Marks(rate="new_rooms_per_minute")
async def create_session(server: Server, caller: Caller, game_id: str) -> Session:
    live = await server.rooms.create(server.setup.create, caller, game_id)
    return await server.queries.session(live, caller)


@router.post("/sessions/start_new")
@Marks(rate="new_rooms_per_minute")
async def start_new(
    server: Server,
    caller: Caller,
    game_id: str,
    open_seats: Annotated[int, Query(ge=0)] = 0,
    body: SessionPlan | None = None,
) -> Session:
    plan = body or SessionPlan()
    live = await server.rooms.create(server.setup.start_new, caller, game_id, plan, open_seats)
    if live.record.status is Status.RUNNING:
        # Or it would pause in the moment before its player begins to watch.
        server.hub.polled(live.record.id, caller)
    return await server.queries.session(live, caller)


@router.post("/sessions/{session_id}/join")
@for_guests
async def join_session(
    server: Server, caller: Caller, session_id: str, position: int | None = None
) -> Session:
    with _unknown_is_bad_request():
        return await _session_after(server, session_id, server.setup.join, caller, position)


@router.post("/sessions/{session_id}/take_seat")
async def take_seat(
    server: Server, caller: Caller, session_id: str, position: int | None = None
) -> Session:
    return await _session_after(server, session_id, server.setup.take_seat, caller, position)


@router.post("/sessions/{session_id}/change_role", response_class=Response)
@for_guests
async def change_role(server: Server, caller: Caller, session_id: str, new_role: int) -> None:
    await server.rooms.change_session(session_id, server.setup.change_role, caller, new_role)


@router.post("/sessions/{session_id}/stand_up", response_class=Response)
@for_guests
async def stand_up(server: Server, caller: Caller, session_id: str) -> None:
    await server.rooms.change_session(session_id, server.setup.stand_up, caller)


@router.post("/sessions/{session_id}/add_bot")
@for_guests
async def add_bot(
    server: Server, caller: Caller, session_id: str, position: int | None = None, level: str = ""
) -> Session:
    return await _session_after(server, session_id, server.setup.add_bot, caller, position, level)


@router.post("/sessions/{session_id}/remove_bot")
@for_guests
async def remove_bot(server: Server, caller: Caller, session_id: str, position: int) -> Session:
    return await _session_after(server, session_id, server.setup.remove_bot, caller, position)


@router.post("/sessions/{session_id}/configure")
@for_guests
async def configure_session(
    server: Server, caller: Caller, session_id: str, body: SessionOptions
) -> Session:
    return await _session_after(server, session_id, server.setup.configure, caller, body)


@router.get("/sessions/{session_id}/get_info")
@for_guests
async def get_session(server: Server, caller: Caller, session_id: str) -> Session:
    await server.queries.poll(caller, session_id)
    return await server.rooms.change_session(session_id, server.queries.session, caller)


@router.post("/sessions/{session_id}/validate")
@for_guests
async def validate(server: Server, caller: Caller, session_id: str) -> Validation:
    return await server.rooms.change_session(session_id, server.setup.validate, caller)


@router.post("/sessions/{session_id}/start", response_class=Response)
@for_guests
async def start(
    server: Server, caller: Caller, session_id: str, body: SessionOptions | None = None
) -> None:
    await server.rooms.change_session(
        session_id, server.setup.start, caller, body or SessionOptions()
    )


@router.post("/sessions/{session_id}/leave", response_class=Response)
@for_guests
async def leave_session(server: Server, caller: Caller, session_id: str) -> None:
    await server.rooms.change_session(session_id, server.members.leave_session, caller)


@router.post("/sessions/{session_id}/rematch")
@for_guests
async def rematch(server: Server, caller: Caller, session_id: str, agree: bool = True) -> Session:
    return await _session_after(server, session_id, server.next_game.vote, caller, agree)


@router.post("/sessions/{session_id}/nudge")
@for_guests
async def nudge(server: Server, caller: Caller, session_id: str) -> Session:
    return await _session_after(server, session_id, server.nudges.nudge, caller)


@router.post("/sessions/{session_id}/start_clock")
@for_guests
async def start_clock(server: Server, caller: Caller, session_id: str) -> Session:
    return await _session_after(server, session_id, server.nudges.start_clock, caller)


@router.post("/sessions/{session_id}/call_off")
@for_guests
async def call_off(server: Server, caller: Caller, session_id: str) -> Session:
    return await _session_after(server, session_id, server.nudges.call_off, caller)


@router.post("/sessions/{session_id}/offer")
@Marks(for_guests=True, rate="offers_per_minute")
async def offer(server: Server, caller: Caller, session_id: str, kind: str) -> Session:
    return await _session_after(server, session_id, server.offers.offer, caller, kind)


@router.post("/sessions/{session_id}/answer_offer")
@for_guests
async def answer_offer(
    server: Server, caller: Caller, session_id: str, accept: bool, number: int | None = None
) -> Session:
    return await _session_after(server, session_id, server.offers.answer, caller, accept, number)


@router.post("/sessions/{session_id}/pause")
@Marks(for_guests=True, rate="offers_per_minute")
async def pause(
    server: Server,
    caller: Caller,
    session_id: str,
    seconds: Annotated[int | None, Query(ge=1, le=MAX_PAUSE_SECONDS)] = None,
) -> Session:
    return await _session_after(server, session_id, server.pauses.agree, caller, seconds)


@router.post("/sessions/{session_id}/resume")
@for_guests
async def resume(server: Server, caller: Caller, session_id: str) -> Session:
    return await _session_after(server, session_id, server.pauses.go_on, caller)


@router.post("/sessions/{session_id}/spectate")
@for_guests
async def spectate(server: Server, caller: Caller, session_id: str) -> Session:
    return await _session_after(server, session_id, server.spectators.admit, caller)


@router.get("/sessions/{session_id}/get_export")
@for_guests
async def get_export(server: Server, caller: Caller, session_id: str) -> Export:
    return await server.queries.export(caller, session_id)


@router.get("/play/{session_id}/get_log")
@for_guests
async def get_log(server: Server, caller: Caller, session_id: str) -> list[LogLine]:
    return await server.queries.log(caller, session_id)


@router.get("/sessions/{session_id}/get_replay")
@for_guests
async def get_replay(
    server: Server, caller: Caller, session_id: str, all_hands: bool = False
) -> Replay:
    return await server.rooms.change_session(session_id, server.queries.replay, caller, all_hands)


@router.post("/play/{session_id}/send_move")
@for_guests
async def send_move(server: Server, caller: Caller, session_id: str, body: Move) -> MoveResult:
    await server.queries.poll(caller, session_id)
    with _unknown_is_bad_request():
        return await server.rooms.change_session(session_id, server.referee.move, caller, body)


@router.get("/play/{session_id}/get_state")
@for_guests
async def get_state(
    server: Server,
    caller: Caller,
    session_id: str,
    legal_moves: bool = False,
    seat: int | None = None,
) -> GameState:
    await server.queries.poll(caller, session_id)
    return await server.queries.state(caller, session_id, seat, legal_moves)


@router.get("/play/{session_id}/get_text")
@for_guests
async def get_text(
    server: Server, caller: Caller, session_id: str, seat: int | None = None
) -> TextView:
    await server.queries.poll(caller, session_id)
    return await server.queries.text(caller, session_id, seat)


@router.get("/play/{session_id}/get_update")
@for_guests
async def get_update(
    server: Server, caller: Caller, session_id: str, public: bool = False
) -> Update:
    await server.queries.poll(caller, session_id)
    return await server.rooms.change_session(session_id, server.queries.update, caller, public)
