"""What a user is playing and has played."""

from typing import Annotated

from fastapi import Query

from launcher.protocol.rooms import Activity
from launcher.protocol.users import (
    GameStatistics,
    HistoryEntry,
    LeaderboardRow,
    UserGameStatistics,
    UserStatistics,
)
from launcher.server.web.callers import Caller, HostedRoom, Server
from launcher.server.web.routing import for_guests, new_router

router = new_router("records")
PageSize = Annotated[int, Query(ge=1, le=200)]


@router.get("/profile/my_activity")
@for_guests
async def my_activity(server: Server, caller: Caller, hosted_room: HostedRoom) -> Activity:
    return await server.queries.activity(caller, hosted_room)


@router.get("/profile/my_history")
async def my_history(
    server: Server,
    caller: Caller,
    game_id: str | None = None,
    before: float | None = None,
    limit: PageSize = 50,
) -> list[HistoryEntry]:
    return await server.statistics.history(caller, game_id, before, limit)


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
