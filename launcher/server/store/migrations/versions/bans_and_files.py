"""Bans, single sign-on, and games kept in the database."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text, false

revision = "3"
down_revision = "2"


def upgrade() -> None:
    for column in (
        Column("revision", BigInteger, nullable=False, server_default="0"),
        Column("subject", Text),
        Column("deleted", Boolean, nullable=False, server_default=false()),
        Column("banned_at", Double),
        Column("ban_reason", Text, nullable=False, server_default=""),
    ):
        op.add_column("users", column)
    op.execute(
        "UPDATE users SET deleted = true WHERE display_name = 'Deleted player' AND needs_token "
        "AND account_key IS NULL AND id NOT IN (SELECT user_id FROM tokens)"
    )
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
