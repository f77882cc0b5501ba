"""Which other processes have the same rooms in memory. Only they are told of a room's changes."""

from collections.abc import Callable, Collection

from launcher.server.cluster.peers import Peers
from launcher.server.store.notifications import Audience, Survey


class Holders:
    def __init__(self, peers: Peers) -> None:
        # Given a room's id. The new holder was not told of the latest change.
        self.on_newcomer: list[Callable[[str], object]] = []
        # Given the ids of rooms that may have changed with nobody telling of it.
        self.on_doubt: list[Callable[[Collection[str]], object]] = []
        self.on_release: list[Callable[[str], object]] = []
        # For each room that this process holds. On SQLite, nothing is ever here.
        self.others: dict[str, set[str]] = {}
        self._peers = peers
        peers.listen("holds", self._heard_of_hold, Audience.ROOM)
        peers.listen("released", self._heard_of_release, Audience.ROOM)
        peers.listen("had released", self._heard_of_earlier_release)
        peers.on_link.append(self._store_all)
        peers.on_asked.append(lambda: peers.timers.soon("holders", self._check_all))
        peers.on_survey.append(self._take_survey)
        peers.on_loss.append(self._lost)

    def hold(self, room_id: str) -> None:
        """After `Peers.flush`, the room's presence is known and no later change is missed."""
        if self._peers.is_shared and room_id not in self.others:
            self.others[room_id] = set()
            outgoing = self._peers.outgoing
            outgoing.holds[room_id] = True
            outgoing.surveyed.add(room_id)
            self._peers.tell("holds", room_id)

    def release(self, room_id: str) -> None:
        if self.others.pop(room_id, None) is not None:
            self._peers.outgoing.holds[room_id] = False
            self._peers.tell("released", room_id)
            for listener in self.on_release:
                listener(room_id)

    def tell(self, topic: str, room_id: str, *fields: str) -> None:
        """With no look in the database, since a holder that is not known yet is a newcomer."""
        addresses = ((Audience.PROCESS, peer) for peer in self.others[room_id])
        self._peers.tell_these(addresses, topic, room_id, *fields)

    def _heard_of_hold(self, peer: str, room_id: str) -> None:
        if room_id not in self.others:
            self._peers.tell_these([(Audience.PROCESS, peer)], "had released", room_id)
        else:
            self._set(room_id, self.others[room_id] | {peer})

    def _heard_of_release(self, peer: str, room_id: str) -> None:
        self.others.get(room_id, set()).discard(peer)

    def _heard_of_earlier_release(self, peer: str, room_id: str) -> None:
        """It may have changed the room first, before it knew of this process."""
        self._heard_of_release(peer, room_id)
        self._doubt([room_id])

    def _take_survey(self, room_id: str, survey: Survey) -> None:
        if room_id in self.others:
            self._set(room_id, survey.holders)
        elif survey.holders:
            self._peers.tell_these([(Audience.ROOM, room_id)], "had released", room_id)

    def _set(self, room_id: str, peers: set[str]) -> None:
        before, self.others[room_id] = self.others[room_id], peers
        if peers - before:
            for listener in self.on_newcomer:
                listener(room_id)

    def _store_all(self) -> None:
        self._peers.outgoing.holds.update(dict.fromkeys(self.others, True))

    async def _check_all(self) -> None:
        self._peers.outgoing.surveyed.update(self.others)
        await self._peers.flush()
        self._doubt(list(self.others))

    def _doubt(self, room_ids: Collection[str]) -> None:
        for listener in self.on_doubt:
            listener(room_ids)

    def _lost(self, peer: str) -> None:
        for peers in self.others.values():
            peers.discard(peer)
