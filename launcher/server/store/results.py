"""Results, and running totals that keep statistics quick however many games are stored."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, and_, select

from launcher.protocol.users import GameStatistics, Outcome, UserGameStatistics
from launcher.rules.engine import Position
from launcher.server.records import SessionRecord
from launcher.server.scoring import Skill, is_rated, outcome_for, skills_after
from launcher.server.store.database import Database
from launcher.server.store.schema import game_totals, player_totals, results, sessions
from launcher.server.store.users import gone_for_good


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
        rows = await self._database.rows(query.order_by(player_totals.c.games.desc()))
        return [_statistics(row) for row in rows]

    async def best(self, game_id: str, limit: int) -> dict[str, UserGameStatistics]:
        rated = (player_totals.c.game_id == game_id) & (player_totals.c.rated > 0)
        query = select(player_totals).where(rated).order_by(player_totals.c.mu.desc())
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
        rows = await self._database.rows(query.order_by(results.c.finished_at.desc()).limit(limit))
        return [
            StoredResult(SessionRecord.model_validate_json(record), Outcome(outcome), rating)
            for record, outcome, rating in rows
        ]


def record_result(connection: Connection, session: SessionRecord, final: Position) -> None:
    game_id = session.game_id
    seconds = max(session.finished_at - session.started_at, 0)
    outcomes = {user_id: outcome_for(user_id, session, final) for user_id in session.people()}
    skills = {}
    if is_rated(session, outcomes):
        before = {user_id: _skill(connection, user_id, game_id) for user_id in outcomes}
        skills = skills_after(before, outcomes)

    if not final.called_off:
        amounts = {"games": 1, "players": len(session.seats), "seconds": seconds}
        _add(connection, game_totals, {"game_id": game_id}, amounts, {})
    # Deleting an account resigns its games, but a larger one goes on and ends later.
    departed = [seat.user_id for seat in session.seats.values() if seat.departure]
    for user_id in gone_for_good(connection, departed) if departed else ():
        del outcomes[user_id]
    for user_id, outcome in outcomes.items():
        key = {"user_id": user_id, "game_id": game_id}
        skill = skills.get(user_id)
        result = {
            "session_id": session.id,
            "finished_at": session.finished_at,
            "outcome": outcome,
            "rating": skill.rating if skill else None,
        }
        connection.execute(results.insert(), {**key, **result})
        amounts = {
            "games": 1,
            "decided": int(outcome is not Outcome.UNDECIDED),
            "wins": int(outcome is Outcome.WIN),
            "seconds": seconds,
            "rated": int(skill is not None),
        }
        skill = skill or _skill(connection, user_id, game_id)
        _add(connection, player_totals, key, amounts, {"mu": skill.mu, "sigma": skill.sigma})


def _skill(connection: Connection, user_id: str, game_id: str) -> Skill:
    key = _matching(player_totals, {"user_id": user_id, "game_id": game_id})
    row = connection.execute(select(player_totals.c.mu, player_totals.c.sigma).where(key)).first()
    return Skill(*row) if row else Skill()


def _add(
    connection: Connection,
    table: Table,
    key: dict[str, str],
    amounts: dict[str, float],
    values: dict[str, float],
) -> None:
    sums = {column: table.c[column] + amount for column, amount in amounts.items()}
    update = table.update().where(_matching(table, key)).values({**sums, **values})
    if not connection.execute(update).rowcount:
        connection.execute(table.insert(), {**key, **amounts, **values})


def _matching(table: Table, key: dict[str, str]) -> ColumnElement[bool]:
    return and_(*(table.c[column] == value for column, value in key.items()))


def _statistics(row: Row[Any]) -> UserGameStatistics:
    return UserGameStatistics(
        game_id=row.game_id,
        time_played_sec=round(row.seconds),
        games_played=row.games,
        win_rate=row.wins / max(row.decided, 1),
        wins=row.wins,
        rated_games=row.rated,
        rating=Skill(row.mu, row.sigma).rating,
    )
