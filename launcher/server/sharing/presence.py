"""Who is at which room or table, through this process or any other."""

from collections.abc import Callable

from launcher.server.sharing.peers import Peers

# Everyone who is connected is present here.
ANYWHERE = "*"

_ByPlace = dict[str, set[str]]


class Presence:
    def __init__(self, peers: Peers) -> None:
        self.on_change: Callable[[str], None] = lambda place_id: None
        self._peers = peers
        self._by_process: dict[str, _ByPlace] = {peers.own_id: {}}
        self.here = self._by_process[peers.own_id]
        # A peer's whole list while it is arriving, so that nobody seems to leave meanwhile.
        self._arriving: dict[str, _ByPlace] = {}
        peers.listen("present", self._heard)
        peers.listen("roll", self._roll_begun)
        peers.listen("on roll", self._on_roll)
        peers.listen("roll over", self._roll_over)
        peers.on_asked.append(self._call_roll)
        peers.on_loss.append(self._lost)

    def has(self, place_id: str, user_id: str) -> bool:
        return any(user_id in places.get(place_id, ()) for places in self._by_process.values())

    def places(self) -> set[str]:
        return set[str]().union(*self._by_process.values())

    def count_people(self) -> int:
        groups = (group for places in self._by_process.values() for group in places.values())
        return len(set[str]().union(*groups))

    def set_here(self, place_id: str, user_id: str, is_present: bool) -> None:
        if is_present != (user_id in self.here.get(place_id, ())):
            self._peers.tell("present", place_id, user_id, "yes" if is_present else "")
            self._set(self.here, place_id, user_id, is_present)

    def _set(self, places: _ByPlace, place_id: str, user_id: str, is_present: bool) -> None:
        was_present = self.has(place_id, user_id)
        if is_present:
            places.setdefault(place_id, set()).add(user_id)
        elif group := places.get(place_id):
            group.discard(user_id)
            if not group:
                del places[place_id]
        if was_present != self.has(place_id, user_id):
            self.on_change(place_id)

    def _heard(self, peer: str, place_id: str, user_id: str, is_present: str) -> None:
        self._set(self._by_process.setdefault(peer, {}), place_id, user_id, bool(is_present))

    def _call_roll(self) -> None:
        self._peers.tell("roll")
        for place_id, user_ids in self.here.items():
            for user_id in user_ids:
                self._peers.tell("on roll", place_id, user_id)
        self._peers.tell("roll over")

    def _roll_begun(self, peer: str) -> None:
        self._arriving[peer] = {}

    def _on_roll(self, peer: str, place_id: str, user_id: str) -> None:
        if peer in self._arriving:
            self._arriving[peer].setdefault(place_id, set()).add(user_id)

    def _roll_over(self, peer: str) -> None:
        if (now := self._arriving.pop(peer, None)) is not None:
            before, self._by_process[peer] = self._by_process.get(peer, {}), now
            for place_id in {*before, *now}:
                if before.get(place_id) != now.get(place_id):
                    self.on_change(place_id)

    def _lost(self, peer: str) -> None:
        self._arriving.pop(peer, None)
        for place_id in self._by_process.pop(peer, {}):
            self.on_change(place_id)
