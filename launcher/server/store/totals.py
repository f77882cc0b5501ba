"""Recording results, with running totals that keep statistics quick however many there are."""

from collections.abc import Sequence

from sqlalchemy import Connection

from launcher.protocol.users import Outcome
from launcher.rules.engine import Position
from launcher.server.records import SessionRecord
from launcher.server.scoring import Skill, new_skills, outcome_for
from launcher.server.store.statement import Bulk, Insert, replacing
from launcher.server.store.users import gone_for_good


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
