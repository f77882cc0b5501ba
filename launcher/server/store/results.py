"""Reading results, and the running totals that are kept of them."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, select

from launcher.protocol.users import GameStatistics, Outcome, UserGameStatistics
from launcher.server.records import SessionRecord
from launcher.server.scoring import Skill
from launcher.server.store.database import Database
from launcher.server.store.schema import game_totals, player_totals, results, sessions
from launcher.server.store.users import is_banned


@dataclass(frozen=True)
class StoredResult:
    session: SessionRecord
    outcome: Outcome
    rating: int | None


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_game(self, game_id: str) -> GameStatistics:
        rows = await self._database.rows(
            select(game_totals).where(game_totals.c.game_id == game_id)
        )
        games, players, seconds = rows[0][1:] if rows else (0, 0, 0)
        return GameStatistics(
            average_duration_sec=round(seconds / max(games, 1)),
            average_players_count=round(players / max(games, 1)),
            total_time_played_sec=round(seconds),
            total_games_played=games,
        )

    async def of_user(self, user_id: str) -> list[UserGameStatistics]:
        query = select(player_totals).where(player_totals.c.user_id == user_id)
        # Sorted here, since databases differ in how they order text.
        rows = sorted(await self._database.rows(query), key=lambda row: (-row.games, row.game_id))
        return [_statistics(row) for row in rows]

    async def best(self, game_id: str, limit: int) -> dict[str, UserGameStatistics]:
        rated = (player_totals.c.game_id == game_id) & (player_totals.c.rated > 0)
        query = select(player_totals).where(rated, ~is_banned(player_totals.c.user_id))
        query = query.order_by(player_totals.c.mu.desc(), player_totals.c.user_id)
        return {
            row.user_id: _statistics(row) for row in await self._database.rows(query.limit(limit))
        }

    async def history(
        self, user_id: str, game_id: str | None, before: float | None, limit: int
    ) -> list[StoredResult]:
        query = select(sessions.c.record, results.c.outcome, results.c.rating)
        query = query.join_from(results, sessions, sessions.c.id == results.c.session_id)
        query = query.where(results.c.user_id == user_id)
        if game_id:
            query = query.where(results.c.game_id == game_id)
        if before is not None:
            query = query.where(results.c.finished_at < before)
        query = query.order_by(results.c.finished_at.desc(), results.c.session_id)
        rows = await self._database.rows(query.limit(limit))
        return [
            StoredResult(SessionRecord.model_validate_json(record), Outcome(outcome), rating)
            for record, outcome, rating in rows
        ]


def _statistics(row: Row[Any]) -> UserGameStatistics:
    return UserGameStatistics(
        game_id=row.game_id,
        time_played_sec=round(row.seconds),
        games_played=row.games,
        win_rate=row.wins / max(row.decided, 1),
        wins=row.wins,
        decided_games=row.decided,
        rated_games=row.rated,
        rating=Skill(row.mu, row.sigma).rating,
    )
