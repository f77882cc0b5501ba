"""The quick-match queue."""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, Connection, select

from launcher.server.model.records import RoomRecord
from launcher.server.store.database import Database
from launcher.server.store.failures import Conflict
from launcher.server.store.schema import tickets
from launcher.server.store.statement import Insert, replacing

_REPLACED = [column.name for column in tickets.columns if not column.primary_key]
_PUT = Insert(
    "tickets",
    "user_id",
    "game_id",
    *_REPLACED,
    on_conflict="(user_id, game_id) DO UPDATE SET " + ", ".join(replacing(_REPLACED)),
)


@dataclass(frozen=True)
class Ticket:
    id: str
    user_id: str
    game_id: str
    # The process that holds the user's connection.
    process_id: str
    since: float
    # Set once a game has been found.
    room_id: str = ""
    session_id: str = ""


class TicketStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, ticket: Ticket, keep_others: bool) -> None:
        """It replaces its user's earlier ones, or with `keep_others` only that for its game."""

        def work(connection: Connection) -> None:
            if not keep_others:
                connection.execute(tickets.delete().where(tickets.c.user_id == ticket.user_id))
            _PUT.run(connection, [asdict(ticket)])

        await self._database.write(work)

    async def oldest_first(self) -> list[Ticket]:
        rows = await self._database.rows(select(tickets).order_by(tickets.c.since, tickets.c.id))
        return [Ticket(**row._asdict()) for row in rows]

    async def remove(self, ticket_ids: list[str]) -> None:
        await self._remove(tickets.c.id.in_(ticket_ids))

    async def remove_far_from(self, now: float, seconds: float) -> None:
        await self._remove(~tickets.c.since.between(now - seconds, now + seconds))

    async def _remove(self, condition: ColumnElement[bool]) -> None:
        statement = tickets.delete().where(condition)
        await self._database.write(lambda connection: connection.execute(statement))


def use_tickets(connection: Connection, ticket_ids: tuple[str, ...], room: RoomRecord) -> None:
    """Raises `Conflict` if one has been used or withdrawn, so that nobody is matched twice.

    Their users' tickets for other games are used up with them.
    """
    unused = tickets.c.user_id.in_(room.members) & (tickets.c.room_id == "")
    # Locked in one order, so that two matches which share a player cannot deadlock.
    query = select(tickets.c.id).where(unused).order_by(tickets.c.id).with_for_update()
    if not set(connection.scalars(query)).issuperset(ticket_ids):
        raise Conflict
    use = tickets.update().where(unused).values(room_id=room.id, session_id=room.session_id)
    connection.execute(use)
