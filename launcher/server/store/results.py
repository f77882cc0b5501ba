"""Results, and running totals that keep statistics quick however many games are stored."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, Table, bindparam, select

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


class _Totals:
    """Adds to rows of totals. Its statements are built once, as that costs more than their run."""

    def __init__(self, table: Table, sums: list[str], others: list[str]) -> None:
        self._insert = table.insert()
        key = [column == bindparam(f"new_{column.name}") for column in table.primary_key]
        changes: dict[str, Any] = {name: bindparam(f"new_{name}") for name in [*sums, *others]}
        changes.update({name: table.c[name] + changes[name] for name in sums})
        self._update = table.update().where(*key).values(changes)

    def add(self, connection: Connection, rows: list[dict[str, Any]], known: bool) -> None:
        if rows and known:
            changes = [{f"new_{name}": value for name, value in row.items()} for row in rows]
            connection.execute(self._update, changes)
        elif rows:
            connection.execute(self._insert, rows)


_GAME_TOTALS = _Totals(game_totals, ["games", "players", "seconds"], [])
_PLAYER_TOTALS = _Totals(
    player_totals, ["games", "decided", "wins", "seconds", "rated"], ["mu", "sigma"]
)
_FIND_GAME = select(game_totals.c.games).where(game_totals.c.game_id == bindparam("game_id"))
_FIND_SKILLS = select(player_totals.c.user_id, player_totals.c.mu, player_totals.c.sigma).where(
    player_totals.c.game_id == bindparam("game_id"),
    player_totals.c.user_id.in_(bindparam("user_ids", expanding=True)),
)
_INSERT_RESULT = results.insert()


def record_result(connection: Connection, session: SessionRecord, final: Position) -> None:
    game = {"game_id": session.game_id}
    seconds = max(session.finished_at - session.started_at, 0)
    if not final.called_off:
        row = {**game, "games": 1, "players": len(session.seats), "seconds": seconds}
        _GAME_TOTALS.add(connection, [row], known=connection.scalar(_FIND_GAME, game) is not None)

    outcomes = {user_id: outcome_for(user_id, session, final) for user_id in session.people()}
    found = connection.execute(_FIND_SKILLS, {**game, "user_ids": list(outcomes)})
    known = {user_id: Skill(mu, sigma) for user_id, mu, sigma in found}
    skills = {user_id: known.get(user_id, Skill()) for user_id in outcomes}
    if rated := is_rated(session, outcomes):
        skills = skills_after(skills, outcomes)
    # Deleting an account resigns its games, but a larger one goes on and ends later.
    departed = [seat.user_id for seat in session.seats.values() if seat.departure]
    for user_id in gone_for_good(connection, departed) if departed else ():
        del outcomes[user_id]

    entries, totals = [], []
    for user_id, outcome in outcomes.items():
        key, skill = {**game, "user_id": user_id}, skills[user_id]
        entries.append(
            {
                **key,
                "session_id": session.id,
                "finished_at": session.finished_at,
                "outcome": outcome,
                "rating": skill.rating if rated else None,
            }
        )
        totals.append(
            {
                **key,
                "games": 1,
                "decided": int(outcome is not Outcome.UNDECIDED),
                "wins": int(outcome is Outcome.WIN),
                "seconds": seconds,
                "rated": int(rated),
                "mu": skill.mu,
                "sigma": skill.sigma,
            }
        )
    if entries:
        connection.execute(_INSERT_RESULT, entries)
    for is_known in (True, False):
        rows = [row for row in totals if (row["user_id"] in known) == is_known]
        _PLAYER_TOTALS.add(connection, rows, is_known)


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
