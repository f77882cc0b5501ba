"""Revisions and quick-match tickets, which let several processes share a database."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "revisions",
        Column("place_id", Text, primary_key=True),
        Column("revision", BigInteger, nullable=False),
    )
    texts = ("id", "game_id", "process_id", "room_id", "session_id")
    op.create_table(
        "tickets",
        Column("user_id", Text, primary_key=True),
        Column("since", Double, nullable=False),
        *(Column(name, Text, nullable=False) for name in texts),
    )
