"""Starting a game, in a room of its own, for people whom quick match has brought together."""

import random
from dataclasses import dataclass, field

from launcher.protocol.errors import Reason
from launcher.protocol.games import Feature, GameInfo
from launcher.rules.api import InvalidSettings
from launcher.rules.logic import LogicFailed
from launcher.server.errors import Refused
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
    turn_seconds: int
    _sizes: dict[str, list[int]] = field(default_factory=dict)

    def game(self, game_id: str) -> GameInfo:
        return self.starter.catalog.current(game_id).info

    async def sizes(self, game_id: str) -> list[int]:
        """The numbers of players that the rules accept with the default settings, rising."""
        package = self.starter.catalog.current(game_id)
        if package.content_hash not in self._sizes:
            self._sizes[package.content_hash] = await self._ask_rules(
                package.content_hash, package.info
            )
        return self._sizes[package.content_hash]

    async def _ask_rules(self, package_hash: str, game: GameInfo) -> list[int]:
        sizes, why = [], ""
        try:
            logic = await self.starter.catalog.logic(package_hash)
            for size in range(
                min(max(game.fewest_players, 2), game.players_num), game.players_num + 1
            ):
                try:
                    await logic.validate(dict(game.default_settings), list(range(size)))
                    sizes.append(size)
                except InvalidSettings as refusal:
                    why = str(refusal)
        except LogicFailed as failure:
            raise Refused(Reason.LOGIC_FAILED, str(failure)) from None
        if not sizes:
            raise Refused(Reason.INVALID_SETTINGS, f"This game has no quick match. {why}".strip())
        return sizes

    async def allow(self, user_id: str) -> None:
        await self.rooms.quotas.allow_another_room(user_id)
        await self.rooms.quotas.allow_another_game(user_id)

    async def seat(self, tickets: list[Ticket], with_bots: bool) -> None:
        """The tickets are marked with the game. Raises `Conflict` if one is no longer valid."""
        package = self.starter.catalog.current(tickets[0].game_id)
        user_ids = [ticket.user_id for ticket in tickets]
        size = len(user_ids)
        if with_bots:
            sizes, wanted = await self.sizes(package.info.id), max(size, package.info.usual_players)
            size = next((each for each in sizes if each >= wanted), max(size, sizes[-1]))
        numbers = random.sample(range(size), size)
        async with self.rooms.opening("Quick match", user_ids) as room:
            session = seating.new_session(package, room.host_id, room.id)
            room.strangers = user_ids
            if len(user_ids) > 1 and Feature.TURN in session.features:
                session.turn_seconds = self.turn_seconds
            for user_id in user_ids:
                session.seats[numbers.pop()] = Seat(user_id=user_id)
                room.members[user_id].wants_seat = True
            for number in sorted(numbers):
                seating.seat_bot(session, package.info, number)
            room.move_on_to(session)
            step = await self.starter.begin(session)
            used = tuple(ticket.id for ticket in tickets)
            await self.places.commit(Change(room=room, sessions=[session], step=step, tickets=used))
