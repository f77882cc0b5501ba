"""Users, rooms, sessions, steps, results and submissions."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    _table("facts", {"name": Text}, value=Text)
    _table(
        "users",
        {"id": Text},
        display_name=Text,
        needs_token=Boolean,
        account_name=Text,
        password_hash=Text,
    )
    op.add_column("users", Column("account_key", Text))
    _table("tokens", {"hash": Text}, user_id=Text, created_at=Double)

    versioned = {"version": Integer, "changed_at": Double, "record": Text}
    _table("rooms", {"id": Text}, invite_code=Text, listed=Boolean, **versioned)
    _table("members", {"room_id": Text, "user_id": Text})
    _table("sessions", {"id": Text}, room_id=Text, status=Integer, package_hash=Text, **versioned)
    op.add_column("sessions", Column("due_at", Double))
    _table("players", {"session_id": Text, "user_id": Text})
    _table("steps", {"session_id": Text, "version": Integer}, move_id=Text, record=Text)

    _table(
        "results",
        {"session_id": Text, "user_id": Text},
        game_id=Text,
        finished_at=Double,
        outcome=Text,
    )
    op.add_column("results", Column("rating", Integer))
    _table(
        "player_totals",
        {"user_id": Text, "game_id": Text},
        games=Integer,
        decided=Integer,
        wins=Integer,
        seconds=Double,
        rated=Integer,
        mu=Double,
        sigma=Double,
    )
    _table("game_totals", {"game_id": Text}, games=Integer, players=Integer, seconds=Double)

    texts = ("game_id", "user_id", "about", "repository", "folder", "verdict", "note")
    _table("submissions", {"number": Integer}, submitted_at=Double, **dict.fromkeys(texts, Text))
    _table("owners", {"game_id": Text}, user_id=Text)

    op.create_index("users_by_account", "users", ["account_key"], unique=True)
    op.create_index("tokens_by_user", "tokens", ["user_id"])
    op.create_index("rooms_by_code", "rooms", ["invite_code"], unique=True)
    op.create_index("rooms_by_age", "rooms", ["changed_at"])
    op.create_index("members_by_user", "members", ["user_id"])
    op.create_index("sessions_by_status", "sessions", ["status", "changed_at"])
    op.create_index("players_by_user", "players", ["user_id"])
    op.create_index("results_by_user", "results", ["user_id", "finished_at"])
    op.create_index("player_totals_by_skill", "player_totals", ["game_id", "mu"])


def _table(name: str, key: dict[str, Any], **required: Any) -> None:
    op.create_table(
        name,
        *(Column(column, kind, primary_key=True) for column, kind in key.items()),
        *(Column(column, kind, nullable=False) for column, kind in required.items()),
    )
