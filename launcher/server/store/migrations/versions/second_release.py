"""What the second release adds to the first."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text, false, text

from launcher.server.store.users import account_key

revision = "4"
down_revision = "3"


def upgrade() -> None:
    _keep_json_states()
    op.add_column("users", Column("avatar", Text, nullable=False, server_default=""))
    op.add_column("rooms", Column("is_due", Boolean, nullable=False, server_default=false()))
    _index_names()
    _key_tickets_by_game()
    _add_holders_and_visits()
    _add_friends_and_inbox()
    _add_versions_and_crashes()
    _add_packs()


def _keep_json_states() -> None:
    """States become pickles. The packages stored so far keep JSON, on which they may rely."""
    op.execute(
        "INSERT INTO facts (name, value) "
        "SELECT 'json_state/' || substr(name, 10), 'yes' FROM files WHERE name LIKE 'packages/%' "
        "UNION SELECT 'json_state/' || package_hash, 'yes' FROM sessions "
        "UNION SELECT 'json_state/submission/' || CAST(number AS text), 'yes' FROM submissions "
        "WHERE verdict = 'pending'"
    )


def _index_names() -> None:
    op.add_column("users", Column("name_key", Text, nullable=False, server_default=""))
    connection = op.get_bind()
    page = text("SELECT id, display_name FROM users WHERE id > :id ORDER BY id LIMIT 5000")
    after = ""
    while found := connection.execute(page, {"id": after}).all():
        keys = [{"id": user_id, "key": account_key(name)} for user_id, name in found]
        connection.execute(text("UPDATE users SET name_key = :key WHERE id = :id"), keys)
        after = found[-1].id
    op.create_index("users_by_name", "users", ["name_key"])


def _key_tickets_by_game() -> None:
    """A ticket lasts no longer than its process, so none is lost."""
    op.drop_table("tickets")
    op.create_table(
        "tickets",
        *_key("user_id", "game_id"),
        *_texts("id", "process_id", "room_id", "session_id"),
        Column("since", Double, nullable=False),
    )


def _add_holders_and_visits() -> None:
    op.create_table("holders", *_key("room_id", "process_id"))
    op.create_table("visits", *_key("user_id", "place_id", "process_id"), *_texts("room_id"))
    op.create_index("visits_by_room", "visits", ["room_id"])


def _add_friends_and_inbox() -> None:
    op.create_table(
        "relations",
        *_key("user_id", "other_id"),
        *_texts("kind"),
        Column("since", Double, nullable=False),
    )
    op.create_index("relations_by_other", "relations", ["other_id"])
    op.create_table(
        "challenges",
        *_key("sender_id", "receiver_id", "game_id"),
        *_texts("id", "record"),
        Column("sent_at", Double, nullable=False),
    )
    op.create_index("challenges_by_id", "challenges", ["id"], unique=True)
    op.create_index("challenges_by_receiver", "challenges", ["receiver_id"])
    op.create_table(
        "notes",
        *_key("user_id", "subject"),
        *_texts("id", "sender_id", "record"),
        Column("sent_at", Double, nullable=False),
        Column("is_read", Boolean, nullable=False),
        Column("repeats", Integer, nullable=False),
    )
    op.create_index("notes_by_age", "notes", ["sent_at"])


def _add_versions_and_crashes() -> None:
    """Of the versions approved so far, only the one that is published can still be told."""
    for name in ("package_hash", "version"):
        op.add_column("submissions", Column(name, Text, nullable=False, server_default=""))
    op.execute(
        "UPDATE submissions SET package_hash = "
        "(SELECT package_hash FROM published WHERE published.game_id = submissions.game_id) "
        "WHERE number IN (SELECT max(number) FROM submissions "
        "JOIN published USING (game_id) JOIN owners USING (game_id, user_id) "
        "WHERE verdict = 'approved' GROUP BY game_id)"
    )
    op.create_table(
        "crashes",
        *_key("game_id", "fault", "session_id"),
        *_texts("owner_id", "record"),
        Column("noted_at", Double, nullable=False),
    )


def _add_packs() -> None:
    """The server packs the games that have finished so far, a few at a time, once it is running."""
    op.create_table(
        "packs",
        *_key("session_id"),
        Column("first_version", Integer, primary_key=True),
        Column("last_version", Integer, nullable=False),
        Column("finished_at", Double),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_index("packs_by_age", "packs", ["finished_at"])


def _key(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]
