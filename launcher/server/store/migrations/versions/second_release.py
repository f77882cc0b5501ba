"""What the second release adds to the first."""

from alembic import op
from sqlalchemy import Column, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    _keep_json_states()
    op.add_column("users", Column("avatar", Text, nullable=False, server_default=""))


def _keep_json_states() -> None:
    """States become pickles. The packages stored so far keep JSON, on which they may rely."""
    op.execute(
        "INSERT INTO facts (name, value) "
        "SELECT 'json_state/' || substr(name, 10), 'yes' FROM files WHERE name LIKE 'packages/%' "
        "UNION SELECT 'json_state/' || package_hash, 'yes' FROM sessions "
        "UNION SELECT 'json_state/submission/' || CAST(number AS text), 'yes' FROM submissions "
        "WHERE verdict = 'pending'"
    )
