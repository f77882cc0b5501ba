"""Results, with running totals that keep statistics quick however many there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, case, func, select

from launcher.protocol.users import (
    GameStatistics,
    HeadToHead,
    Outcome,
    RatingPoint,
    UserGameStatistics,
)
from launcher.rules.engine import Position
from launcher.server.model.records import SessionRecord
from launcher.server.model.scoring import Skill, new_skills, outcome_for
from launcher.server.store.database import Database
from launcher.server.store.schema import game_totals, player_totals, results, sessions
from launcher.server.store.statement import Bulk, Insert, replacing
from launcher.server.store.users import gone_for_good, is_banned


@dataclass(frozen=True)
class StoredResult:
    session: SessionRecord
    outcome: Outcome
    rating: int | None
    # The user's rating in that game beforehand, unless this was their first rated one.
    rating_before: int | None


@dataclass(frozen=True)
class HistoryFilter:
    game_id: str | None = None
    before: float | None = None
    other_id: str | None = None
    room_id: str | None = None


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

    async def history(self, user_id: str, wanted: HistoryFilter, limit: int) -> list[StoredResult]:
        earlier, theirs = results.alias(), results.alias()
        before = select(earlier.c.rating).where(
            earlier.c.user_id == user_id,
            earlier.c.game_id == results.c.game_id,
            earlier.c.finished_at < results.c.finished_at,
            earlier.c.rating.is_not(None),
        )
        before = before.order_by(earlier.c.finished_at.desc()).limit(1)
        if_rated = case((results.c.rating.is_not(None), before.scalar_subquery()))
        query = select(sessions.c.record, results.c.outcome, results.c.rating, if_rated)
        query = query.join_from(results, sessions, sessions.c.id == results.c.session_id)
        query = query.where(results.c.user_id == user_id)
        if wanted.game_id:
            query = query.where(results.c.game_id == wanted.game_id)
        if wanted.before is not None:
            query = query.where(results.c.finished_at < wanted.before)
        if wanted.room_id:
            query = query.where(sessions.c.room_id == wanted.room_id)
        if wanted.other_id:
            query = query.join(theirs, theirs.c.session_id == results.c.session_id)
            query = query.where(theirs.c.user_id == wanted.other_id)
        query = query.order_by(results.c.finished_at.desc(), results.c.session_id)
        return [
            StoredResult(SessionRecord.from_json(record), Outcome(outcome), *ratings)
            for record, outcome, *ratings in await self._database.rows(query.limit(limit))
        ]

    async def outcomes(self, session_ids: list[str]) -> dict[tuple[str, str], Outcome]:
        """Everyone's, by the ids of the session and the user."""
        query = select(results.c.session_id, results.c.user_id, results.c.outcome)
        rows = await self._database.rows(query.where(results.c.session_id.in_(session_ids)))
        return {(row.session_id, row.user_id): Outcome(row.outcome) for row in rows}

    async def ratings(self, user_id: str, game_id: str, limit: int) -> list[RatingPoint]:
        """The latest ones, oldest first."""
        query = select(results.c.session_id, results.c.finished_at, results.c.rating).where(
            results.c.user_id == user_id,
            results.c.game_id == game_id,
            results.c.rating.is_not(None),
        )
        rows = await self._database.rows(query.order_by(results.c.finished_at.desc()).limit(limit))
        return [RatingPoint(**row._asdict()) for row in reversed(rows)]

    async def head_to_head(self, user_id: str, other_id: str) -> list[HeadToHead]:
        theirs = results.alias()
        kinds = (results.c.game_id, results.c.outcome, theirs.c.outcome)
        query = select(*kinds, func.count()).group_by(*kinds)
        query = query.join_from(results, theirs, theirs.c.session_id == results.c.session_id)
        query = query.where(results.c.user_id == user_id, theirs.c.user_id == other_id)
        by_game: dict[str, dict[tuple[str, str], int]] = {}
        for game_id, own, other, count in await self._database.rows(query):
            by_game.setdefault(game_id, {})[own, other] = count
        found = [
            HeadToHead(
                game_id=game_id,
                games=sum(counts.values()),
                wins=counts.get((Outcome.WIN, Outcome.LOSS), 0),
                losses=counts.get((Outcome.LOSS, Outcome.WIN), 0),
                draws=counts.get((Outcome.DRAW, Outcome.DRAW), 0),
            )
            for game_id, counts in by_game.items()
        ]
        return sorted(found, key=lambda each: (-each.games, each.game_id))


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


def _adding(table: str, key: Sequence[str], sums: Sequence[str], others: Sequence[str]) -> Insert:
    changes = [f"{name} = {table}.{name} + excluded.{name}" for name in sums]
    changes += replacing(others)
    update = f"({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
    return Insert(table, *key, *sums, *others, on_conflict=update)


_ADD_TO_GAME = _adding("game_totals", ["game_id"], ["games", "players", "seconds"], [])
_ADD_TO_PLAYER = _adding(
    "player_totals",
    ["user_id", "game_id"],
    ["games", "decided", "wins", "seconds", "rated"],
    ["mu", "sigma"],
)
_ADD_RESULT = Insert(
    "results", "session_id", "user_id", "game_id", "finished_at", "outcome", "rating"
)
# A cross join makes SQLite start from the few that are wanted.
_FIND_SKILLS = Bulk(
    "SELECT user_id, mu, sigma FROM (VALUES {}) AS wanted"
    " CROSS JOIN player_totals WHERE user_id = column1 AND game_id = column2",
    "user_id",
    "game_id",
)

Ending = tuple[SessionRecord, Position]


def record_results(connection: Connection, endings: list[Ending]) -> None:
    for game_id in sorted({session.game_id for session, _ in endings}):
        _record(connection, game_id, [each for each in endings if each[0].game_id == game_id])


def _record(connection: Connection, game_id: str, endings: list[Ending]) -> None:
    # This comes first: its row's lock makes processes take turns at the game's ratings.
    counted = [session for session, final in endings if not final.called_off]
    totals = {
        "game_id": game_id,
        "games": len(counted),
        "players": sum(len(session.seats) for session in counted),
        "seconds": sum(map(_seconds, counted), 0.0),
    }
    _ADD_TO_GAME.run(connection, [totals])

    seats = [seat for session, _ in endings for seat in session.seats.values()]
    wanted = [{"user_id": seat.user_id, "game_id": game_id} for seat in seats]
    skills = {key: Skill(mu, sigma) for key, mu, sigma in _FIND_SKILLS.rows(connection, wanted)}
    # Deleting an account resigns its games, but a larger one goes on and ends later.
    departed = [seat.user_id for seat in seats if seat.departure]
    erased = gone_for_good(connection, departed) if departed else []

    rows = [row for session, final in endings for row in _rows(session, final, skills)]
    rows = [row for row in rows if row["user_id"] not in erased]
    _ADD_RESULT.run(connection, rows)
    # PostgreSQL will not change one row twice in one statement.
    has_repeats = len({row["user_id"] for row in rows}) < len(rows)
    for part in [[row] for row in rows] if has_repeats else [rows]:
        _ADD_TO_PLAYER.run(connection, part)


def _rows(
    session: SessionRecord, final: Position, skills: dict[str, Skill]
) -> list[dict[str, object]]:
    """Each person's result, and what it adds to their totals. Brings `skills` up to date."""
    outcomes = {user_id: outcome_for(user_id, session, final) for user_id in session.people()}
    own = {user_id: skills.get(user_id) or Skill() for user_id in outcomes}
    rated = new_skills(session, outcomes, own)
    own.update(rated)
    skills.update(own)
    return [
        {
            "session_id": session.id,
            "user_id": user_id,
            "game_id": session.game_id,
            "finished_at": session.finished_at,
            "outcome": outcome.value,
            "rating": own[user_id].rating if user_id in rated else None,
            "games": 1,
            "decided": int(outcome is not Outcome.UNDECIDED),
            "wins": int(outcome is Outcome.WIN),
            "seconds": _seconds(session),
            "rated": int(user_id in rated),
            "mu": own[user_id].mu,
            "sigma": own[user_id].sigma,
        }
        for user_id, outcome in outcomes.items()
    ]


def _seconds(session: SessionRecord) -> float:
    return max(session.finished_at - session.started_at, 0.0)
