"""What is being played and has been played."""

from typing import Annotated

from fastapi import Query

from launcher.protocol.lobby import Lobby
from launcher.protocol.rooms import Activity
from launcher.protocol.users import (
    GameStatistics,
    HeadToHead,
    HistoryEntry,
    LeaderboardRow,
    RatingPoint,
    UserGameStatistics,
    UserStatistics,
)
from launcher.server.store.results import HistoryFilter
from launcher.server.web.callers import Caller, OnlyRoom, Server
from launcher.server.web.routing import for_guests, new_router

router = new_router("records")
PageSize = Annotated[int, Query(ge=1, le=200)]


@router.get("/profile/my_activity")
@for_guests
async def my_activity(server: Server, caller: Caller, hosted_room: OnlyRoom) -> Activity:
    activity = await server.queries.activity(caller, hosted_room)
    received, sent = ([], []) if hosted_room else await server.challenges.received_and_sent(caller)
    return activity.model_copy(update={"challenges": received, "sent_challenges": sent})


@router.get("/server/lobby")
async def lobby(server: Server, _caller: Caller) -> Lobby:
    return await server.goings_on.lobby()


@router.get("/profile/my_history")
@for_guests
async def my_history(
    server: Server,
    caller: Caller,
    hosted_room: OnlyRoom,
    game_id: str | None = None,
    other_id: str | None = None,
    before: float | None = None,
    limit: PageSize = 50,
) -> list[HistoryEntry]:
    wanted = HistoryFilter(game_id, before, other_id, hosted_room)
    host_id = server.guest_keys.host_id
    keys = await server.guest_keys.of_host(caller) if server.settings.is_local else {}
    return await server.statistics.history(caller, wanted, limit, host_id, keys)


@router.get("/profile/my_ratings/{game_id}")
async def my_ratings(
    server: Server, caller: Caller, game_id: str, limit: PageSize = 200
) -> list[RatingPoint]:
    return await server.statistics.store.ratings(caller, game_id, limit)


@router.get("/profile/head_to_head")
async def head_to_head(server: Server, caller: Caller, other_id: str) -> list[HeadToHead]:
    return await server.statistics.store.head_to_head(caller, other_id)


@router.get("/profile/my_games")
async def my_games(server: Server, caller: Caller) -> list[UserGameStatistics]:
    return await server.statistics.games_of(caller)


@router.get("/profile/my_user_statistics")
async def my_statistics(server: Server, caller: Caller) -> UserStatistics:
    return await server.statistics.of_user(caller)


@router.get("/profile/my_user_game_statistics/{game_id}")
async def my_game_statistics(server: Server, caller: Caller, game_id: str) -> UserGameStatistics:
    return await server.statistics.of_user_in_game(caller, game_id)


@router.get("/statistics/game/{game_id}")
async def game_statistics(server: Server, game_id: str) -> GameStatistics:
    return await server.statistics.of_game(game_id)


@router.get("/statistics/user/{user_id}")
async def user_statistics(server: Server, user_id: str) -> UserStatistics:
    return await server.statistics.of_user(user_id)


@router.get("/statistics/user/{user_id}/game/{game_id}")
async def user_game_statistics(server: Server, user_id: str, game_id: str) -> UserGameStatistics:
    return await server.statistics.of_user_in_game(user_id, game_id)


@router.get("/statistics/leaderboard/{game_id}")
async def leaderboard(server: Server, game_id: str, limit: PageSize = 20) -> list[LeaderboardRow]:
    return await server.statistics.leaderboard(game_id, limit)
