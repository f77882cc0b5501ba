"""Users and the hashes of their tokens."""

import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, select, union

from launcher.server.model.user_records import UserRecord
from launcher.server.store.database import Database
from launcher.server.store.failures import Conflict
from launcher.server.store.metadata import take_turn
from launcher.server.store.schema import (
    challenges,
    counters,
    crashes,
    ended_tokens,
    members,
    notes,
    player_totals,
    players,
    relations,
    results,
    tokens,
    users,
)

# Far longer than any provider's tokens last.
_ENDED_TOKEN_SECONDS = 90 * 24 * 3600
SHUT_OUT = users.c.deleted | users.c.banned_at.is_not(None)
_CHANGED = select(users).where(users.c.revision > bindparam("since")).order_by(users.c.revision)
_TOKEN_OWNER = select(users).where(
    users.c.id == tokens.c.user_id, tokens.c.hash == bindparam("hash")
)
# A row goes with the user whom any of these names.
_ERASED_BY = (
    *(results.c.user_id, player_totals.c.user_id, relations.c.user_id, relations.c.other_id),
    *(challenges.c.sender_id, challenges.c.receiver_id, notes.c.user_id, notes.c.sender_id),
    crashes.c.owner_id,
)


class Outdated(Conflict):
    """The user has changed since their record was read."""


@dataclass(frozen=True)
class UserChange:
    user: UserRecord
    ended_tokens: set[str]


def account_key(name: str) -> str:
    """Names that differ only in case or width are one account."""
    return unicodedata.normalize("NFKC", name).casefold()


class UserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_ids(self, user_ids: list[str]) -> list[UserRecord]:
        # No id has unprintable letters, and PostgreSQL cannot even look for some of them.
        possible = [user_id for user_id in user_ids if user_id.isprintable()]
        return await self._find(select(users).where(users.c.id.in_(possible)))

    async def by_account(self, name: str) -> UserRecord | None:
        return await self._first(select(users).where(users.c.account_key == account_key(name)))

    async def called(self, name: str, limit: int) -> list[UserRecord]:
        """The account of that name first. A user without a token is left out: the id is theirs."""
        is_account = users.c.account_key.is_not_distinct_from(key := account_key(name))
        query = select(users).where((users.c.account_key == key) | (users.c.name_key == key))
        query = query.where(users.c.needs_token, ~SHUT_OUT)
        return await self._find(query.order_by(is_account.desc(), users.c.id.desc()).limit(limit))

    async def by_subject(self, subject: str) -> UserRecord | None:
        return await self._first(select(users).where(users.c.subject == subject))

    async def by_token(self, token_hash: str) -> UserRecord | None:
        return await self._first(_TOKEN_OWNER, hash=token_hash)

    async def ended(self, hashes: list[str]) -> dict[str, float]:
        """When each of them was ended, if it was."""
        query = select(ended_tokens.c.hash, ended_tokens.c.ended_at)
        return dict(await self._database.rows(query.where(ended_tokens.c.hash.in_(hashes))))

    async def latest_revision(self) -> int:
        query = select(counters.c.value).where(counters.c.name == "users")
        return next((row.value for row in await self._database.rows(query)), 0)

    async def changed_since(self, revision: int) -> list[UserChange]:
        def read(connection: Connection) -> list[UserChange]:
            changed = _read_users(connection, _CHANGED, since=revision)
            changes = {user.id: UserChange(user, set()) for user in changed}
            if changes:
                theirs = select(users.c.id).where(users.c.revision > revision)
                query = select(ended_tokens).where(ended_tokens.c.user_id.in_(theirs))
                for row in connection.execute(query):
                    if row.user_id in changes:
                        changes[row.user_id].ended_tokens.add(row.hash)
            return list(changes.values())

        return await self._database.read(read)

    async def shut_out_but_seated(self) -> list[str]:
        """Banned and deleted users who are still in a room or a game."""
        seated = union(select(members.c.user_id), select(players.c.user_id))
        return await self._database.texts(
            select(users.c.id).where(users.c.id.in_(seated), SHUT_OUT)
        )

    async def add(self, user: UserRecord, token_hash: str = "") -> None:
        """Raises `Conflict` if the id or the subject is taken."""

        def work(connection: Connection) -> None:
            connection.execute(users.insert(), _row(user))
            if token_hash:
                _add_token(connection, user.id, token_hash)

        await self._database.write(work)

    async def add_token(self, user: UserRecord, token_hash: str) -> None:
        """Raises `Outdated` if the password is no longer the one in `user`."""
        same = (users.c.id == user.id) & (users.c.password_hash == user.password_hash)

        def work(connection: Connection) -> None:
            if connection.scalar(select(users.c.id).where(same).with_for_update()) is None:
                raise Outdated
            _add_token(connection, user.id, token_hash)

        await self._database.write(work)

    async def save(self, user: UserRecord, only_token: str | None = None) -> None:
        """Raises `Outdated`, or `Conflict` if the account name is taken.

        `only_token` ends all other tokens.
        """

        def end_others(connection: Connection) -> None:
            if only_token is not None:
                _end(connection, user.id, set(_tokens_of(connection, user.id)) - {only_token})

        await self._change(user, end_others)

    async def end_token(self, user: UserRecord, token_hash: str) -> None:
        await self._change(user, lambda connection: _end(connection, user.id, {token_hash}))

    async def erase(self, user: UserRecord, ended: set[str]) -> None:
        """Only the id stays, since other people's games still name it."""
        remains = UserRecord(
            id=user.id, display_name="Deleted player", deleted=True, revision=user.revision
        )

        def work(connection: Connection) -> None:
            _end(connection, user.id, {*ended, *_tokens_of(connection, user.id)})
            for column in _ERASED_BY:
                connection.execute(column.table.delete().where(column == user.id))

        await self._change(remains, work)

    async def _change(self, user: UserRecord, also: Callable[[Connection], None]) -> None:
        as_read = (users.c.id == user.id) & (users.c.revision == user.revision)

        def work(connection: Connection) -> None:
            row = {**_row(user), "revision": take_turn(connection, "users")}
            if not connection.execute(users.update().where(as_read).values(row)).rowcount:
                raise Outdated
            also(connection)

        await self._database.write(work)

    async def _find(self, query: Select[Any], **values: object) -> list[UserRecord]:
        return await self._database.read(
            lambda link: _read_users(link, query, **values), "one query"
        )

    async def _first(self, query: Select[Any], **values: object) -> UserRecord | None:
        return next(iter(await self._find(query, **values)), None)


def _read_users(connection: Connection, query: Select[Any], **values: object) -> list[UserRecord]:
    return [UserRecord.model_validate(row._asdict()) for row in connection.execute(query, values)]


def is_banned(user_id: ColumnElement[str]) -> ColumnElement[bool]:
    return select(users.c.id).where(users.c.id == user_id, users.c.banned_at.is_not(None)).exists()


def gone_for_good(connection: Connection, user_ids: list[str]) -> list[str]:
    """Those of them with neither a token nor an account, whom nobody can ever be again."""
    has_token = select(tokens).where(tokens.c.user_id == users.c.id).exists()
    gone = users.c.needs_token & (users.c.account_name == "") & ~has_token
    return list(connection.scalars(select(users.c.id).where(users.c.id.in_(user_ids), gone)))


def _add_token(connection: Connection, user_id: str, token_hash: str) -> None:
    row = {"hash": token_hash, "user_id": user_id, "created_at": time.time()}
    connection.execute(tokens.insert(), row)


def _tokens_of(connection: Connection, user_id: str) -> list[str]:
    return list(connection.scalars(select(tokens.c.hash).where(tokens.c.user_id == user_id)))


def _end(connection: Connection, user_id: str, hashes: set[str]) -> None:
    if not hashes:
        return
    now = time.time()
    forgettable = ended_tokens.c.ended_at < now - _ENDED_TOKEN_SECONDS
    connection.execute(tokens.delete().where(tokens.c.hash.in_(hashes)))
    connection.execute(ended_tokens.delete().where(forgettable | ended_tokens.c.hash.in_(hashes)))
    rows = [{"hash": each, "user_id": user_id, "ended_at": now} for each in hashes]
    connection.execute(ended_tokens.insert(), rows)


def _row(user: UserRecord) -> dict[str, object]:
    # A provider's names need not be unique, and nobody signs in by them.
    key = None if user.subject else account_key(user.account_name) or None
    return {**user.model_dump(), "account_key": key, "name_key": account_key(user.display_name)}
