"""Friends, requests and blocks."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, case, select

from launcher.server.model.user_records import NoteRecord
from launcher.server.store.database import Database
from launcher.server.store.notes import add_notes
from launcher.server.store.schema import challenges, relations, users
from launcher.server.store.statement import Insert
from launcher.server.store.users import SHUT_OUT

_FRIEND, _BLOCK = "friend", "block"
_COLUMNS = ("user_id", "other_id", "kind", "since")
_ASK = Insert("relations", *_COLUMNS, on_conflict="(user_id, other_id) DO NOTHING")
_PUT = Insert(
    "relations", *_COLUMNS, on_conflict="(user_id, other_id) DO UPDATE SET kind = excluded.kind"
)


@dataclass(frozen=True)
class Relations:
    """As one user may know them: without who has blocked them, and without banned users."""

    friends: set[str]
    # When each was asked or blocked, newest first.
    received: dict[str, float]
    sent: dict[str, float]
    blocked: dict[str, float]
    # With the banned, who may come back.
    everyone: set[str]


class FriendStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_user(self, user_id: str) -> Relations:
        is_own = relations.c.user_id == user_id
        other = case((is_own, relations.c.other_id), else_=relations.c.user_id)
        query = select(users.c.id, is_own, relations.c.kind, relations.c.since, SHUT_OUT)
        query = query.join_from(relations, users, users.c.id == other)
        query = query.where(is_own | (relations.c.other_id == user_id))
        rows = await self._database.rows(query.order_by(relations.c.since.desc()))
        found: dict[tuple[bool, str], dict[str, float]] = {}
        for other_id, own, kind, since, is_shut_out in rows:
            if not is_shut_out:
                found.setdefault((bool(own), kind), {})[other_id] = since
        asked, asking = found.get((True, _FRIEND), {}), found.get((False, _FRIEND), {})
        blocked = found.get((True, _BLOCK), {})
        return Relations(
            friends=asked.keys() & asking.keys(),
            received={k: at for k, at in asking.items() if k not in asked and k not in blocked},
            sent={key: at for key, at in asked.items() if key not in asking},
            blocked=blocked,
            everyone={row[0] for row in rows},
        )

    async def is_blocked_by(self, user_id: str, others: list[str]) -> bool:
        blocks = (relations.c.other_id == user_id) & (relations.c.kind == _BLOCK)
        query = select(relations.c.user_id).where(blocks, relations.c.user_id.in_(others))
        return bool(await self._database.texts(query))

    async def ask(self, user_id: str, other_id: str, if_agreed: NoteRecord) -> None:
        """The note is stored if this makes them friends."""
        theirs = select(relations.c.since).where(_is(other_id, user_id, _FRIEND))

        def work(connection: Connection) -> None:
            is_new = _ASK.run(connection, [_row(user_id, other_id, _FRIEND)])
            if is_new and connection.execute(theirs).first():
                add_notes(connection, [if_agreed])

        await self._database.write(work)

    async def remove(self, user_id: str, other_id: str) -> None:
        await self._database.write(lambda connection: _part(connection, user_id, other_id))

    async def block(self, user_id: str, other_id: str) -> None:
        def work(connection: Connection) -> None:
            _part(connection, user_id, other_id)
            _PUT.run(connection, [_row(user_id, other_id, _BLOCK)])

        await self._database.write(work)

    async def unblock(self, user_id: str, other_id: str) -> None:
        """A request that came during the block goes with it."""
        lift = relations.delete().where(_is(user_id, other_id, _BLOCK))

        def work(connection: Connection) -> None:
            if connection.execute(lift).rowcount:
                _part(connection, user_id, other_id)

        await self._database.write(work)


def _is(user_id: str, other_id: str, kind: str) -> ColumnElement[bool]:
    pair = (relations.c.user_id == user_id) & (relations.c.other_id == other_id)
    return pair & (relations.c.kind == kind)


def _row(user_id: str, other_id: str, kind: str) -> dict[str, object]:
    return dict(zip(_COLUMNS, (user_id, other_id, kind, time.time()), strict=True))


def _part(connection: Connection, *pair: str) -> None:
    """Ends the friendship, requests and challenges between two users. A block stays."""
    for one, other in sorted([pair, pair[::-1]]):
        connection.execute(relations.delete().where(_is(one, other, _FRIEND)))
        sent = (challenges.c.sender_id == one) & (challenges.c.receiver_id == other)
        connection.execute(challenges.delete().where(sent))
