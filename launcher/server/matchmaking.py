"""Quick match: a queue for each game, which lasts as long as its players' connections."""

import random
import time
from dataclasses import dataclass, field
from functools import partial

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo, supports_bots
from launcher.protocol.live import MatchFound, QueueStatus
from launcher.server import seating
from launcher.server.alarms import Alarms
from launcher.server.errors import Refused
from launcher.server.hub import Subscriber
from launcher.server.options import Tuning
from launcher.server.places import Places
from launcher.server.records import Seat
from launcher.server.rooms import Rooms
from launcher.server.starter import Starter
from launcher.server.store.places import Change


@dataclass
class Matchmaking:
    places: Places
    rooms: Rooms
    starter: Starter
    alarms: Alarms
    tuning: Tuning
    # By game: who waits, and since when.
    _queues: dict[str, dict[Subscriber, float]] = field(default_factory=dict)
    # Remembered, since a game can leave the catalog while people wait for it.
    _games: dict[str, GameInfo] = field(default_factory=dict)

    def join(self, subscriber: Subscriber, game_id: str) -> None:
        self._games[game_id] = self.starter.catalog.current(game_id).info
        self.leave(subscriber)
        queue = self._queues.setdefault(game_id, {})
        for twin in [other for other in queue if other.user_id == subscriber.user_id]:
            del queue[twin]
            twin.refuse(game_id, Refused(Reason.INVALID, "You began another search elsewhere."))
        queue[subscriber] = time.time()
        self._review(game_id)

    def leave(self, subscriber: Subscriber) -> None:
        for game_id, queue in self._queues.items():
            if queue.pop(subscriber, None) is not None:
                self._review(game_id)

    def accept_bots(self, subscriber: Subscriber) -> None:
        for game_id, queue in self._queues.items():
            if subscriber in queue and self._offers_bots(game_id, queue[subscriber]):
                self._match(game_id, with_bots=True)

    def _review(self, game_id: str) -> None:
        game, queue, now = self._games[game_id], self._queues[game_id], time.time()
        needed = min(max(game.fewest_players, 2), game.players_num)
        # With enough for a game but seats to spare, wait a moment for more.
        gathered_at = max(queue.values(), default=now) + self.tuning.gather_seconds
        if len(queue) >= game.players_num or (len(queue) >= needed and now >= gathered_at):
            self._match(game_id, with_bots=False)
        for subscriber, since in queue.items():
            subscriber.send(
                QueueStatus(
                    game_id=game_id,
                    waiting=len(queue),
                    needed=needed,
                    bots_offered=self._offers_bots(game_id, since),
                )
            )
        moments = [since + self.tuning.bot_offer_seconds for since in queue.values()]
        if len(queue) >= needed:
            moments.append(gathered_at)
        upcoming = min((moment for moment in moments if moment > now), default=None)
        self.alarms.set(("queue", game_id), upcoming, partial(self._review_later, game_id))

    async def _review_later(self, game_id: str) -> None:
        self._review(game_id)

    def _offers_bots(self, game_id: str, since: float) -> bool:
        waited = time.time() >= since + self.tuning.bot_offer_seconds
        return waited and supports_bots(self._games[game_id].features)

    def _match(self, game_id: str, with_bots: bool) -> None:
        # Taken off the queue before anything is awaited, so nobody can be matched twice.
        queue = self._queues[game_id]
        players = list(queue)[: self._games[game_id].players_num]
        for player in players:
            del queue[player]
        self.alarms.soon(object(), partial(self._seat, game_id, players, with_bots))

    async def _seat(self, game_id: str, players: list[Subscriber], with_bots: bool) -> None:
        try:
            found = await self._start(game_id, [player.user_id for player in players], with_bots)
        except Refused as refusal:
            for player in players:
                player.refuse(game_id, refusal)
        else:
            for player in players:
                player.send(found)

    async def _start(self, game_id: str, user_ids: list[str], with_bots: bool) -> MatchFound:
        package = self.starter.catalog.current(game_id)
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
            await self.places.commit(Change(room=room, sessions=[session], step=step))
        return MatchFound(room_id=room.id, session_id=session.id)
