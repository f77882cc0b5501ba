"""Finding users and what they have done, for the operator."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from sqlalchemy import Connection, Table, func, select

from launcher.server.model.user_records import UserRecord
from launcher.server.store.database import Database
from launcher.server.store.schema import members, owners, player_totals, tokens, users
from launcher.server.store.users import account_key


@dataclass(frozen=True)
class Footprint:
    sign_ins: int
    rooms: int
    games_played: int
    published: list[str]


class UserSearch:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def containing(self, text: str, only_banned: bool, limit: int) -> list[UserRecord]:
        part = account_key(text)
        return await self._matching(lambda name: part in name, only_banned, limit)

    async def called(self, name: str, limit: int) -> list[UserRecord]:
        return await self._matching(account_key(name).__eq__, False, limit)

    async def footprint(self, user_id: str) -> Footprint:
        def read(connection: Connection) -> Footprint:
            def count(table: Table) -> int:
                return (
                    connection.scalar(select(func.count()).where(table.c.user_id == user_id)) or 0
                )

            games = select(player_totals.c.games).where(player_totals.c.user_id == user_id)
            owned = select(owners.c.game_id).where(owners.c.user_id == user_id)
            played, published = sum(connection.scalars(games)), sorted(connection.scalars(owned))
            return Footprint(count(tokens), count(members), played, published)

        return await self._database.read(read)

    async def _matching(
        self, fits: Callable[[str], bool], only_banned: bool, limit: int
    ) -> list[UserRecord]:
        """Accounts first. Compared here, since SQLite knows the case of Latin letters only."""
        query = select(users).where(~users.c.deleted)
        if only_banned:
            query = query.where(users.c.banned_at.is_not(None))
        query = query.order_by(users.c.account_name == "", users.c.display_name, users.c.id)

        def read(connection: Connection) -> list[UserRecord]:
            with connection.execute(query.execution_options(yield_per=1000)) as rows:
                found = (
                    UserRecord.model_validate(row._asdict())
                    for row in rows
                    if any(
                        map(fits, map(account_key, (row.id, row.display_name, row.account_name)))
                    )
                )
                return list(islice(found, limit))

        return await self._database.read(read)
