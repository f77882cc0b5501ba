"""Users and the hashes of their tokens."""

import time
import unicodedata

from sqlalchemy import ColumnElement, Connection, select

from launcher.server.records import UserRecord
from launcher.server.store.database import Database
from launcher.server.store.schema import player_totals, results, tokens, users


def account_key(name: str) -> str:
    """Names that differ only in case or width are one account."""
    return unicodedata.normalize("NFKC", name).casefold()


class UserStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_ids(self, user_ids: list[str]) -> list[UserRecord]:
        return await self._find(users.c.id.in_(user_ids))

    async def by_account(self, name: str) -> UserRecord | None:
        found = await self._find(users.c.account_key == account_key(name))
        return found[0] if found else None

    async def token_owner(self, token_hash: str) -> str | None:
        query = select(tokens.c.user_id).where(tokens.c.hash == token_hash)
        return await self._database.first_text(query)

    async def add(self, user: UserRecord) -> None:
        """Raises `Conflict` if the id is taken."""
        statement = users.insert().values(_row(user))
        await self._database.write(lambda connection: connection.execute(statement))

    async def save(self, user: UserRecord, only_token: str | None = None) -> None:
        """Raises `Conflict` if the account name is taken. `only_token` ends all other tokens."""
        await self._database.write(lambda connection: _save(connection, user, only_token))

    async def erase(self, remains: UserRecord) -> None:
        """Keeps only `remains`, since other people's games still name the id."""

        def work(connection: Connection) -> None:
            _save(connection, remains, only_token="")
            for table in (results, player_totals):
                connection.execute(table.delete().where(table.c.user_id == remains.id))

        await self._database.write(work)

    async def add_token(self, user_id: str, token_hash: str) -> None:
        statement = tokens.insert().values(hash=token_hash, user_id=user_id, created_at=time.time())
        await self._database.write(lambda connection: connection.execute(statement))

    async def remove_token(self, token_hash: str) -> None:
        statement = tokens.delete().where(tokens.c.hash == token_hash)
        await self._database.write(lambda connection: connection.execute(statement))

    async def _find(self, condition: ColumnElement[bool]) -> list[UserRecord]:
        query = select(users).where(condition)
        rows = await self._database.rows(query)
        return [UserRecord.model_validate(row._asdict()) for row in rows]


def gone_for_good(connection: Connection, user_ids: list[str]) -> list[str]:
    """Those of them with neither a token nor an account, whom nobody can ever be again."""
    has_token = select(tokens).where(tokens.c.user_id == users.c.id).exists()
    gone = users.c.needs_token & users.c.account_key.is_(None) & ~has_token
    return list(connection.scalars(select(users.c.id).where(users.c.id.in_(user_ids), gone)))


def _save(connection: Connection, user: UserRecord, only_token: str | None) -> None:
    connection.execute(users.update().where(users.c.id == user.id).values(_row(user)))
    if only_token is not None:
        others = (tokens.c.user_id == user.id) & (tokens.c.hash != only_token)
        connection.execute(tokens.delete().where(others))


def _row(user: UserRecord) -> dict[str, object]:
    return {**user.model_dump(), "account_key": account_key(user.account_name) or None}
