"""Quick match. The queue is in the database, and each process looks after those it holds.

A game is started by the process of the player who has waited longest, or who asked for bots.
"""

import asyncio
from dataclasses import dataclass, field

from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo, supports_bots
from launcher.protocol.live import MatchFound, QueueStatus
from launcher.server.alarms import Alarms
from launcher.server.errors import Refused
from launcher.server.game_clock import GameClock
from launcher.server.gathering.quick_start import QuickStart
from launcher.server.hub import Subscriber
from launcher.server.options import Tuning
from launcher.server.records import new_id
from launcher.server.sharing.peers import Peers
from launcher.server.store.failures import Conflict
from launcher.server.store.tickets import Ticket, TicketStore

# A ticket is left behind only by a process that died.
_FORGOTTEN_SECONDS = 24 * 3600


@dataclass
class _Seeker:
    subscriber: Subscriber
    ticket: Ticket
    # Remembered, since a game can leave the catalog while people wait for it.
    game: GameInfo
    sizes: list[int] = field(default_factory=list)
    is_stored: bool = False
    wants_bots: bool = False
    told: QueueStatus | None = None


class Matchmaking:
    def __init__(
        self,
        store: TicketStore,
        start: QuickStart,
        peers: Peers,
        alarms: Alarms,
        clock: GameClock,
        tuning: Tuning,
    ) -> None:
        self._clock = clock
        self._store = store
        self._start = start
        self._peers = peers
        self._alarms = alarms
        self._tuning = tuning
        self._seekers: dict[Subscriber, _Seeker] = {}
        # Ids of tickets whose search has ended, and which the next review removes.
        self._ended: list[str] = []
        self._reviewing = asyncio.Lock()
        peers.listen("queue", self._review_soon)
        peers.on_loss.append(self._review_soon)
        peers.on_asked.append(self._review_soon)

    def join(self, subscriber: Subscriber, game_id: str) -> None:
        game = self._start.game(game_id)
        self.leave(subscriber)
        ticket = Ticket(
            new_id(), subscriber.user_id, game_id, self._peers.own_id, self._clock.now()
        )
        self._seekers[subscriber] = _Seeker(subscriber, ticket, game)
        self._review_soon()

    def leave(self, subscriber: Subscriber) -> None:
        if seeker := self._seekers.get(subscriber):
            self._end(seeker)

    def accept_bots(self, subscriber: Subscriber) -> None:
        if (seeker := self._seekers.get(subscriber)) and self._offers_bots(seeker):
            seeker.wants_bots = True
            self._review_soon()

    async def clear_forgotten(self) -> None:
        await self._store.remove_far_from(self._clock.now(), _FORGOTTEN_SECONDS)

    def _end(self, seeker: _Seeker, refusal: Refused | None = None) -> None:
        if self._seekers.get(seeker.subscriber) is seeker:
            del self._seekers[seeker.subscriber]
            self._ended.append(seeker.ticket.id)
            self._review_soon()
            if refusal:
                seeker.subscriber.refuse(seeker.game.id, refusal)

    def _review_soon(self, _peer: str = "") -> None:
        if self._seekers or self._ended:
            self._alarms.soon("queue", self._review)

    async def _review(self) -> None:
        async with self._reviewing:
            await self._store_changes()
            ours = {each.ticket.id: each for each in self._seekers.values() if each.is_stored}
            tickets = await self._store.oldest_first() if ours else []
            self._settle(ours, {ticket.id: ticket for ticket in tickets})
            waiting = [t for t in tickets if not t.room_id and self._peers.is_alive(t.process_id)]
            waiting = [ticket for ticket in waiting if ticket.id not in self._ended]
            for game_id, sizes in {each.game.id: each.sizes for each in ours.values()}.items():
                queue = [ticket for ticket in waiting if ticket.game_id == game_id]
                await self._review_queue(game_id, sizes, queue, ours)

    async def _store_changes(self) -> None:
        new = [seeker for seeker in self._seekers.values() if not seeker.is_stored]
        await asyncio.gather(*map(self._admit, new))
        new = [seeker for seeker in new if self._seekers.get(seeker.subscriber) is seeker]
        ended = list(self._ended)
        if ended or new:
            writes = [self._store.put(seeker.ticket) for seeker in new]
            await asyncio.gather(self._store.remove(ended), *writes)
            del self._ended[: len(ended)]
            for seeker in new:
                seeker.is_stored = True
            self._peers.tell("queue")

    async def _admit(self, seeker: _Seeker) -> None:
        try:
            await self._start.allow(seeker.ticket.user_id)
            seeker.sizes = await self._start.sizes(seeker.game.id)
        except Refused as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                raise
            self._end(seeker, refusal)

    def _settle(self, ours: dict[str, _Seeker], stored: dict[str, Ticket]) -> None:
        for ticket_id, seeker in ours.items():
            if (ticket := stored.get(ticket_id)) is None:
                self._end(seeker, Refused(Reason.INVALID, "You began another search elsewhere."))
            elif ticket.room_id:
                self._end(seeker)
                found = MatchFound(room_id=ticket.room_id, session_id=ticket.session_id)
                seeker.subscriber.send(found)

    async def _review_queue(
        self, game_id: str, sizes: list[int], queue: list[Ticket], ours: dict[str, _Seeker]
    ) -> None:
        needed, size, now = sizes[0], sizes[-1], self._clock.now()
        # With enough for a game but seats to spare, wait a moment for more.
        gathered_at = max((t.since for t in queue), default=now) + self._tuning.gather_seconds
        matches, moments = [], []
        for group in (queue[first : first + size] for first in range(0, len(queue), size)):
            held = [ours[ticket.id] for ticket in group if ticket.id in ours]
            if len(group) == size or (len(group) >= needed and now >= gathered_at):
                if group[0].id in ours:
                    # Some games take only certain numbers. The latest to come wait on.
                    group = group[: max(each for each in sizes if each <= len(group))]
                    held = [seeker for seeker in held if seeker.ticket in group]
                    matches.append(self._match(group, held, with_bots=False))
            elif any(seeker.wants_bots for seeker in held):
                matches.append(self._match(group, held, with_bots=True))
            else:
                for seeker in held:
                    self._tell(seeker, len(group), needed)
                    moments += [gathered_at, seeker.ticket.since + self._tuning.bot_offer_seconds]
        upcoming = min((moment for moment in moments if moment > now), default=None)
        self._clock.set_alarm(("queue", game_id), upcoming, self._review)
        # All of them end before the review does, or the next could seat the same people.
        for failure in await asyncio.gather(*matches, return_exceptions=True):
            if failure:
                raise failure

    async def _match(self, group: list[Ticket], held: list[_Seeker], with_bots: bool) -> None:
        try:
            await self._start.seat(group, with_bots)
        except Conflict:
            # Someone has left, or another process has seated them. The next review shows which.
            pass
        except Refused as refusal:
            if refusal.reason is Reason.UNAVAILABLE:
                # It may even have been stored. Either way, the review is tried again.
                raise
            for seeker in held:
                self._end(seeker, refusal)
        self._peers.tell("queue")
        self._review_soon()

    def _tell(self, seeker: _Seeker, waiting: int, needed: int) -> None:
        status = QueueStatus(
            game_id=seeker.game.id,
            waiting=waiting,
            needed=needed,
            bots_offered=self._offers_bots(seeker),
        )
        if status != seeker.told:
            seeker.told = status
            seeker.subscriber.send(status)

    def _offers_bots(self, seeker: _Seeker) -> bool:
        waited = self._clock.now() >= seeker.ticket.since + self._tuning.bot_offer_seconds
        return waited and supports_bots(seeker.game.features)
