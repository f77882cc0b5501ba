"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

users = Table(
    "users",
    metadata,
    Column("id", Text, primary_key=True),
    Column("display_name", Text, nullable=False),
    Column("needs_token", Boolean, nullable=False),
    Column("account_name", Text, nullable=False),
    Column("account_key", Text),
    Column("password_hash", Text, nullable=False),
    # The "users" counter at the latest change, by which every process learns of it.
    Column("revision", BigInteger, nullable=False, server_default="0"),
    # For single sign-on: the issuer, a space, and the issuer's name for the user.
    Column("subject", Text),
    Column("deleted", Boolean, nullable=False, server_default=false()),
    Column("banned_at", Double),
    Column("ban_reason", Text, nullable=False, server_default=""),
    Column("avatar", Text, nullable=False, server_default=""),
    # The display name as it is searched for.
    Column("name_key", Text, nullable=False, server_default=""),
    Index("users_by_account", "account_key", unique=True),
    Index("users_by_name", "name_key"),
    Index("users_by_revision", "revision"),
    Index("users_by_subject", "subject", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("user_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Index("tokens_by_user", "user_id"),
)

# A provider's token would still pass for good, and other processes remember our own.
ended_tokens = Table(
    "ended_tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("user_id", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Index("ended_tokens_by_user", "user_id"),
    Index("ended_tokens_by_age", "ended_at"),
)

counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("invite_code", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    # A tournament has games to start, so a server that starts must load the room.
    Column("is_due", Boolean, nullable=False, server_default=false()),
    Column("record", Text, nullable=False),
    Index("rooms_by_code", "invite_code", unique=True),
    Index("rooms_by_age", "changed_at"),
)

members = Table(
    "members",
    metadata,
    Column("room_id", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Index("members_by_user", "user_id"),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("room_id", Text, nullable=False),
    Column("status", Integer, nullable=False),
    Column("package_hash", Text, nullable=False),
    # Set while the server has to act by itself: for a tick, a clock or a bot.
    Column("due_at", Double),
    Column("record", Text, nullable=False),
    Index("sessions_by_status", "status", "changed_at"),
)

# Only for sessions that have not finished; `results` takes over from there.
players = Table(
    "players",
    metadata,
    Column("session_id", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Index("players_by_user", "user_id"),
)

# The primary key is the version check: two writers cannot both store the next step.
# `step_forms.py` has the forms of a record, and of a pack's content.
steps = Table(
    "steps",
    metadata,
    Column("session_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("move_id", Text, nullable=False),
    Column("record", Text, nullable=False),
)

# A finished session's steps, in place of their rows. Only a very long game has more than one.
packs = Table(
    "packs",
    metadata,
    Column("session_id", Text, primary_key=True),
    Column("first_version", Integer, primary_key=True),
    Column("last_version", Integer, nullable=False),
    # Set in a session's last pack, for as long as its replay is kept.
    Column("finished_at", Double),
    Column("content", LargeBinary, nullable=False),
    Index("packs_by_age", "finished_at"),
)

# On a shared database, each change to a room or its sessions takes the room's next revision.
revisions = Table(
    "revisions",
    metadata,
    Column("place_id", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
)

# On a shared database, the rooms that each running process has in memory.
holders = Table(
    "holders",
    metadata,
    Column("room_id", Text, primary_key=True),
    Column("process_id", Text, primary_key=True),
)

# And who is present through each. A place is a room, one of its sessions, or "*" for a connection.
visits = Table(
    "visits",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("place_id", Text, primary_key=True),
    Column("process_id", Text, primary_key=True),
    Column("room_id", Text, nullable=False),
    Index("visits_by_room", "room_id"),
)

# Quick match. A ticket stays, naming its game's room and session, until its holder has been told.
tickets = Table(
    "tickets",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("process_id", Text, nullable=False),
    Column("since", Double, nullable=False),
    Column("room_id", Text, nullable=False),
    Column("session_id", Text, nullable=False),
)

# What one user wants of another: "friend" or "block". Friends have a "friend" row each.
relations = Table(
    "relations",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("other_id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("since", Double, nullable=False),
    Index("relations_by_other", "other_id"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("sender_id", Text, primary_key=True),
    Column("receiver_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("record", Text, nullable=False),
    Index("challenges_by_id", "id", unique=True),
    Index("challenges_by_receiver", "receiver_id"),
)

# Turns, challenges and friend requests are read from their own tables. A row without a record
# only says that one of those has been read.
notes = Table(
    "notes",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("sender_id", Text, nullable=False),
    Column("is_read", Boolean, nullable=False),
    # How many unread notes of this subject it stands for.
    Column("repeats", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Index("notes_by_age", "sent_at"),
)

results = Table(
    "results",
    metadata,
    Column("session_id", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("rating", Integer),
    Index("results_by_user", "user_id", "finished_at"),
    Index("results_by_user_and_game", "user_id", "game_id", "finished_at"),
)

player_totals = Table(
    "player_totals",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("decided", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("rated", Integer, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Index("player_totals_by_skill", "game_id", "mu"),
)

game_totals = Table(
    "game_totals",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("players", Integer, nullable=False),
    Column("seconds", Double, nullable=False),
)

submissions = Table(
    "submissions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("about", Text, nullable=False),
    Column("repository", Text, nullable=False),
    Column("folder", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("submitted_at", Double, nullable=False),
    # Once approved. The hash is cleared if the operator withdraws the game.
    Column("package_hash", Text, nullable=False, server_default=""),
    Column("version", Text, nullable=False, server_default=""),
)

# A published game's crashes, for its author. `fault` is the same for those with the same cause.
crashes = Table(
    "crashes",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("fault", Text, primary_key=True),
    Column("session_id", Text, primary_key=True),
    Column("owner_id", Text, nullable=False),
    Column("noted_at", Double, nullable=False),
    Column("record", Text, nullable=False),
)

owners = Table(
    "owners",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("user_id", Text, nullable=False),
)

published = Table(
    "published",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("package_hash", Text, nullable=False),
)

# Packages, clients and uploads. A file's row is written last, once all its parts are in.
files = Table(
    "files",
    metadata,
    Column("name", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("parts", Integer, nullable=False),
)

file_parts = Table(
    "file_parts",
    metadata,
    Column("file_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("stored_at", Double, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
