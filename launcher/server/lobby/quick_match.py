"""Quick match. The queue is in the database, and each process looks after those it holds.

A game is started by the process of the player who has waited longest, or who asked for bots.
"""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo, supports_bots
from launcher.protocol.live import MatchFound, QueueStatus
from launcher.rules.api import InvalidSettings
from launcher.rules.logic import LogicFailed
from launcher.server.cluster.peers import Peers
from launcher.server.lobby import seating
from launcher.server.lobby.membership import Members
from launcher.server.model.errors import Refused
from launcher.server.model.ids import new_id
from launcher.server.model.records import Seat
from launcher.server.model.settings import ServerSettings
from launcher.server.model.timers import Timers
from launcher.server.play.room import LiveRoom
from launcher.server.play.starter import Starter
from launcher.server.play.subscribers import Subscriber
from launcher.server.store.changes import Change
from launcher.server.store.failures import Conflict
from launcher.server.store.tickets import Ticket, TicketStore

# A ticket is left behind only by a process that died.
_FORGOTTEN_SECONDS = 24 * 3600


@dataclass
class _QueuedPlayer:
    subscriber: Subscriber
    ticket: Ticket
    # Remembered, since a game can leave the catalog while people wait for it.
    game: GameInfo
    keeps_others: bool
    sizes: list[int] = field(default_factory=list)
    is_stored: bool = False
    wants_bots: bool = False
    told: QueueStatus | None = None


class Matchmaking:
    def __init__(
        self,
        store: TicketStore,
        members: Members,
        starter: Starter,
        peers: Peers,
        timers: Timers,
        settings: ServerSettings,
    ) -> None:
        self.on_change: list[Callable[[], None]] = []
        self._clock = starter.clock
        self._store = store
        self._members = members
        self._starter = starter
        # By package hash.
        self._sizes: dict[str, list[int]] = {}
        self._peers = peers
        self._timers = timers
        self._settings = settings
        # By connection and game id, the earliest search first.
        self._players: dict[Subscriber, dict[str, _QueuedPlayer]] = {}
        # Ids of tickets whose search has ended, and which the next review removes.
        self._ended: list[str] = []
        self._reviewing = asyncio.Lock()
        peers.listen("queue", self._changed)
        peers.on_loss.append(self._changed)
        peers.on_asked.append(self._review_soon)

    def join(self, subscriber: Subscriber, game_id: str, keep_others: bool) -> None:
        game = self._starter.catalog.current(game_id).info
        self.leave(subscriber, game_id if keep_others else "")
        ticket = Ticket(
            new_id(), subscriber.user_id, game_id, self._peers.own_id, self._clock.now()
        )
        player = _QueuedPlayer(subscriber, ticket, game, keep_others)
        self._players.setdefault(subscriber, {})[game_id] = player
        self._review_soon()

    def leave(self, subscriber: Subscriber, game_id: str = "") -> None:
        for player in self._searches(subscriber, game_id):
            self._end(player)

    def accept_bots(self, subscriber: Subscriber, game_id: str) -> None:
        if player := next(filter(self._offers_bots, self._searches(subscriber, game_id)), None):
            player.wants_bots = True
            self._review_soon()

    async def waiting(self) -> dict[str, list[str]]:
        """The ids of the users who wait for each game, in any process."""
        waiting: dict[str, list[str]] = {}
        for ticket in filter(self._is_waiting, await self._store.oldest_first()):
            waiting.setdefault(ticket.game_id, []).append(ticket.user_id)
        return waiting

    async def clear_forgotten(self) -> None:
        await self._store.remove_far_from(self._clock.now(), _FORGOTTEN_SECONDS)

    def _searches(self, subscriber: Subscriber, game_id: str) -> list[_QueuedPlayer]:
        searches = self._players.get(subscriber, {})
        return [player for key, player in searches.items() if game_id in ("", key)]

    def _all_searches(self) -> list[_QueuedPlayer]:
        return [player for searches in self._players.values() for player in searches.values()]

    def _is_searching(self, player: _QueuedPlayer) -> bool:
        return self._players.get(player.subscriber, {}).get(player.ticket.game_id) is player

    def _is_waiting(self, ticket: Ticket) -> bool:
        is_held = self._peers.is_alive(ticket.process_id) and ticket.id not in self._ended
        return is_held and not ticket.room_id

    def _end(self, player: _QueuedPlayer, refusal: Refused | None = None) -> None:
        if self._is_searching(player):
            del self._players[player.subscriber][player.ticket.game_id]
            if not self._players[player.subscriber]:
                del self._players[player.subscriber]
            self._ended.append(player.ticket.id)
            self._review_soon()
            if refusal:
                player.subscriber.refuse(player.game.id, refusal)

    def _changed(self, peer: str) -> None:
        if peer != self._peers.own_id:
            self._review_soon()
        for listener in self.on_change:
            listener()

    def _review_soon(self) -> None:
        if self._players or self._ended:
            self._timers.soon("queue", self._review)

    async def _review(self) -> None:
        async with self._reviewing:
            await self._store_changes()
            ours = {each.ticket.id: each for each in self._all_searches() if each.is_stored}
            tickets = await self._store.oldest_first() if ours else []
            self._settle(ours, {ticket.id: ticket for ticket in tickets})
            waiting = list(filter(self._is_waiting, tickets))
            for game_id, sizes in {each.game.id: each.sizes for each in ours.values()}.items():
                queue = [ticket for ticket in waiting if ticket.game_id == game_id]
                await self._review_queue(game_id, sizes, queue, ours)

    async def _store_changes(self) -> None:
        new = [player for player in self._all_searches() if not player.is_stored]
        await asyncio.gather(*map(self._admit, new))
        new = list(filter(self._is_searching, new))
        ended = list(self._ended)
        if ended or new:
            writes = [self._store.put(player.ticket, player.keeps_others) for player in new]
            await asyncio.gather(self._store.remove(ended), *writes)
            del self._ended[: len(ended)]
            for player in new:
                player.is_stored = True
            self._peers.tell_all("queue")

    async def _admit(self, player: _QueuedPlayer) -> None:
        try:
            await self._members.quotas.allow_another_room(player.ticket.user_id)
            await self._members.quotas.allow_another_game(player.ticket.user_id)
            player.sizes = await self._sizes_of(player.game.id)
        except Refused as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                raise
            self._end(player, refusal)

    def _settle(self, ours: dict[str, _QueuedPlayer], stored: dict[str, Ticket]) -> None:
        matched: dict[Subscriber, Ticket] = {}
        for ticket_id, player in ours.items():
            if (ticket := stored.get(ticket_id)) is None:
                self._end(player, Refused(Reason.INVALID, "You began another search elsewhere."))
            elif ticket.room_id:
                matched[player.subscriber] = ticket
        for subscriber, ticket in matched.items():
            self.leave(subscriber)
            subscriber.send(MatchFound(room_id=ticket.room_id, session_id=ticket.session_id))

    async def _review_queue(
        self, game_id: str, sizes: list[int], queue: list[Ticket], ours: dict[str, _QueuedPlayer]
    ) -> None:
        needed, size, now = sizes[0], sizes[-1], self._clock.now()
        # With enough for a game but seats to spare, wait a moment for more.
        gathered_at = max((t.since for t in queue), default=now) + self._settings.gather_seconds
        matches, moments = [], []
        for group in (queue[first : first + size] for first in range(0, len(queue), size)):
            held = [ours[ticket.id] for ticket in group if ticket.id in ours]
            if len(group) == size or (len(group) >= needed and now >= gathered_at):
                if group[0].id in ours:
                    # Some games take only certain numbers. The latest to come wait on.
                    group = group[: max(each for each in sizes if each <= len(group))]
                    held = [player for player in held if player.ticket in group]
                    matches.append(self._match(group, held, with_bots=False))
            elif any(player.wants_bots for player in held):
                matches.append(self._match(group, held, with_bots=True))
            else:
                for player in held:
                    self._tell(player, len(group), needed)
                    moments += [gathered_at, player.ticket.since + self._settings.bot_offer_seconds]
        upcoming = min((moment for moment in moments if moment > now), default=None)
        self._clock.set_timer(("queue", game_id), upcoming, self._review)
        # All of them end before the review does, or the next could seat the same people.
        for failure in await asyncio.gather(*matches, return_exceptions=True):
            if failure:
                raise failure

    async def _match(self, group: list[Ticket], held: list[_QueuedPlayer], with_bots: bool) -> None:
        try:
            await self._members.rooms.create(self._seat, group, with_bots)
        except Conflict:
            # Someone has left, or another process has seated them. The next review shows which.
            pass
        except Refused as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                # It may even have been stored. Either way, the review is tried again.
                raise
            for player in held:
                self._end(player, refusal)
        self._peers.tell_all("queue")
        self._review_soon()

    async def _seat(self, live_room: LiveRoom, tickets: list[Ticket], with_bots: bool) -> None:
        """Start their game in a new room. Raises `Conflict` if a ticket is no longer valid."""
        package = self._starter.catalog.current(tickets[0].game_id)
        user_ids = [ticket.user_id for ticket in tickets]
        size = len(user_ids)
        if with_bots:
            sizes, wanted = (
                await self._sizes_of(package.info.id),
                max(size, package.info.usual_players),
            )
            size = next((each for each in sizes if each >= wanted), max(size, sizes[-1]))
        numbers = random.sample(package.info.seats_for(size), size)
        room = await self._members.new_room(live_room, "Quick match", user_ids)
        session = seating.new_session(package, room.host_id, room.id)
        room.strangers = user_ids
        if len(user_ids) > 1:
            seating.limit_turns(session, self._settings.quick_match_turn_seconds)
        for user_id in user_ids:
            session.seats[numbers.pop()] = Seat(user_id=user_id)
            room.members[user_id].wants_seat = True
        for number in sorted(numbers):
            seating.seat_bot(session, package.info, number)
        room.move_on_to(session)
        step = await self._starter.begin(session)
        used = tuple(ticket.id for ticket in tickets)
        await live_room.commit(Change(room=room, sessions=[session], step=step, tickets=used))

    async def _sizes_of(self, game_id: str) -> list[int]:
        """The numbers of players that the rules accept with the default settings, rising."""
        package = self._starter.catalog.current(game_id)
        if package.content_hash not in self._sizes:
            self._sizes[package.content_hash] = await self._ask_rules(
                package.content_hash, package.info
            )
        return self._sizes[package.content_hash]

    async def _ask_rules(self, package_hash: str, game: GameInfo) -> list[int]:
        sizes, why = [], ""
        try:
            logic = await self._starter.catalog.logic(package_hash)
            for size in [each for each in game.allowed_counts if each > 1] or [1]:
                try:
                    await logic.validate(dict(game.default_settings), game.seats_for(size))
                    sizes.append(size)
                except InvalidSettings as refusal:
                    why = str(refusal)
        except LogicFailed as failure:
            raise Refused(Reason.LOGIC_FAILED, str(failure)) from None
        if not sizes:
            raise Refused(Reason.INVALID_SETTINGS, f"This game has no quick match. {why}".strip())
        return sizes

    def _tell(self, player: _QueuedPlayer, waiting: int, needed: int) -> None:
        status = QueueStatus(
            game_id=player.game.id,
            waiting=waiting,
            needed=needed,
            bots_offered=self._offers_bots(player),
        )
        if status != player.told and self._is_searching(player):
            player.told = status
            player.subscriber.send(status)

    def _offers_bots(self, player: _QueuedPlayer) -> bool:
        waited = self._clock.now() >= player.ticket.since + self._settings.bot_offer_seconds
        return waited and supports_bots(player.game.features)
