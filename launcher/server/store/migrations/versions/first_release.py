"""The tables of the first release. A new database is made from `schema.py` instead."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text, false

revision = "3"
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

    op.create_table(
        "revisions",
        Column("place_id", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
    )
    ids = ("id", "game_id", "process_id", "room_id", "session_id")
    op.create_table(
        "tickets",
        Column("user_id", Text, primary_key=True),
        Column("since", Double, nullable=False),
        *(Column(name, Text, nullable=False) for name in ids),
    )

    for column in (
        Column("revision", BigInteger, nullable=False, server_default="0"),
        Column("subject", Text),
        Column("deleted", Boolean, nullable=False, server_default=false()),
        Column("banned_at", Double),
        Column("ban_reason", Text, nullable=False, server_default=""),
    ):
        op.add_column("users", column)
    op.create_index("users_by_revision", "users", ["revision"])
    op.create_index("users_by_subject", "users", ["subject"], unique=True)
    op.create_index("results_by_user_and_game", "results", ["user_id", "game_id", "finished_at"])

    op.create_table(
        "ended_tokens",
        Column("hash", Text, primary_key=True),
        Column("user_id", Text, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
    op.create_index("ended_tokens_by_user", "ended_tokens", ["user_id"])
    op.create_index("ended_tokens_by_age", "ended_tokens", ["ended_at"])

    op.create_table(
        "counters",
        Column("name", Text, primary_key=True),
        Column("value", BigInteger, nullable=False),
    )

    op.create_table(
        "files",
        Column("name", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("parts", Integer, nullable=False),
    )
    op.create_table(
        "file_parts",
        Column("file_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("stored_at", Double, nullable=False),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "published",
        Column("game_id", Text, primary_key=True),
        Column("package_hash", Text, nullable=False),
    )


def _table(name: str, key: dict[str, Any], **required: Any) -> None:
    op.create_table(
        name,
        *(Column(column, kind, primary_key=True) for column, kind in key.items()),
        *(Column(column, kind, nullable=False) for column, kind in required.items()),
    )
