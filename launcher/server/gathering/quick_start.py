"""Starting a game, in a room of its own, for people whom quick match has brought together."""

import random
from dataclasses import dataclass

from launcher.protocol.games import GameInfo
from launcher.server.gathering import seating
from launcher.server.gathering.rooms import Rooms
from launcher.server.places import Places
from launcher.server.records import Seat
from launcher.server.starter import Starter
from launcher.server.store.changes import Change
from launcher.server.store.tickets import Ticket


@dataclass
class QuickStart:
    places: Places
    rooms: Rooms
    starter: Starter

    def game(self, game_id: str) -> GameInfo:
        return self.starter.catalog.current(game_id).info

    async def allow(self, user_id: str) -> None:
        await self.rooms.quotas.allow_another_room(user_id)
        await self.rooms.quotas.allow_another_game(user_id)

    async def seat(self, tickets: list[Ticket], with_bots: bool) -> None:
        """The tickets are marked with the game. Raises `Conflict` if one is no longer valid."""
        package = self.starter.catalog.current(tickets[0].game_id)
        user_ids = [ticket.user_id for ticket in tickets]
        size = max(len(user_ids), package.info.usual_players if with_bots else 0)
        numbers = random.sample(range(size), size)
        async with self.rooms.opening("Quick match", user_ids) as room:
            session = seating.new_session(package, room.host_id, room.id)
            for user_id in user_ids:
                session.seats[numbers.pop()] = Seat(user_id=user_id)
                room.members[user_id].wants_seat = True
            for number in sorted(numbers):
                seating.seat_bot(session, package.info, number)
            room.move_on_to(session)
            step = await self.starter.begin(session)
            used = tuple(ticket.id for ticket in tickets)
            await self.places.commit(Change(room=room, sessions=[session], step=step, tickets=used))
